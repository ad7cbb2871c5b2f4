"""What the terminal needs from each family of games."""

from collections.abc import Sequence
from typing import Protocol

from yardzee.cli.terminal import Terminal
from yardzee.game.fields import Json


class Kind(Protocol):
    def draw_turn(self, terminal: Terminal, view: Json) -> None:
        """The dice and the choices of the person who is up."""

    def draw_rules(self, terminal: Terminal) -> None: ...

    def bot_line(self, view: Json, move: Json) -> str:
        """What a bot just did, if the view's news leaves it out."""

    def guide(self, view: Json) -> str:
        """What to type now, in a line."""

    def commands(self, view: Json) -> Sequence[tuple[str, str]]:
        """For `help`: an example of each, and what it does."""

    def moves_for(self, line: str, view: Json) -> list[Json]:
        """The moves that a line stands for. There are none if it only changes the guide."""

    def correction(self, line: str) -> Json:
        """The `correct` move that a line stands for, without its seat."""


def seated(view: Json) -> Json:
    """The player who is up."""
    player: Json = next(p for p in view["players"] if p["seat"] == view["turn"]["seat"])
    return player
