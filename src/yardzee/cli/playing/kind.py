"""What the terminal needs from each family of games."""

from collections.abc import Sequence
from typing import Protocol

from yardzee.cli.terminal import Terminal
from yardzee.game.fields import Json


class Kind(Protocol):
    hint_help: str
    correction_example: str

    def draw_turn(self, terminal: Terminal, view: Json) -> None:
        """The dice and the choices of the person who is up."""

    def bot_line(self, view: Json, move: Json) -> str:
        """What a bot just did, if the view's news leaves it out."""

    def guide(self, view: Json) -> str:
        """What to type now, in a line."""

    def commands(self, view: Json) -> Sequence[tuple[str, str]]:
        """For `help`: an example of each, and what it does."""

    def moves_for(self, line: str, view: Json) -> list[Json]:
        """The moves that a line stands for. There are none if it only changes the guide."""

    def correction(self, line: str, player: Json) -> Json:
        """The move that mends this player's card, without its seat."""


def seated(view: Json) -> Json:
    """The player who is up."""
    player: Json = next(p for p in view["players"] if p["seat"] == view["turn"]["seat"])
    return player


def digital(view: Json) -> bool:
    """Whether the player who is up has digital dice."""
    return bool(seated(view)["dice"] == "digital")


def helps_with_digital(view: Json) -> bool:
    """Whether `help` is about digital dice. At a mixed table it follows the player who is up."""
    kinds = {player["dice"] for player in view["players"] if not player["bot"]}
    return digital(view) if view["turn"] and len(kinds) > 1 else "real" not in kinds


def sentence(news: str) -> str:
    return news if news.endswith("!") else f"{news}."
