"""What the terminal needs from each family of games."""

from collections.abc import Sequence
from typing import Protocol, TypeVar, overload

from yardzee.cli.terminal import Terminal
from yardzee.game.fields import Json
from yardzee.game.record import rules_in
from yardzee.game.shapes import (
    CardPlayer,
    CardTurn,
    CardView,
    FarklePlayer,
    FarkleTurn,
    FarkleView,
    PadPlayer,
    PadTurn,
    PadView,
    SharedPlayer,
    SharedTurn,
    View,
)
from yardzee.rules.ruleset import Rules

V = TypeVar("V", bound=View, contravariant=True)
P = TypeVar("P", bound=SharedPlayer, contravariant=True)


class Kind(Protocol[V, P]):
    hint_help: str
    correction_example: str

    def draw_turn(self, terminal: Terminal, view: V) -> None:
        """The dice and the choices of the person who is up."""

    def bot_line(self, view: V, move: Json) -> str:
        """What a bot just did, if the view's news leaves it out."""

    def guide(self, view: V) -> str:
        """What to type now, in a line."""

    def commands(self, view: V) -> Sequence[tuple[str, str]]:
        """For `help`: an example of each, and what it does."""

    def moves_for(self, line: str, view: V) -> list[Json]:
        """The moves that a line stands for. There are none if it only changes the guide."""

    def correction(self, line: str, player: P) -> Json:
        """The move that mends this player's card, without its seat."""


@overload
def turn_of(view: CardView) -> CardTurn: ...
@overload
def turn_of(view: FarkleView) -> FarkleTurn: ...
@overload
def turn_of(view: PadView) -> PadTurn: ...
def turn_of(view: View) -> SharedTurn:
    assert view["turn"], "the game is over"
    return view["turn"]


@overload
def seated(view: CardView) -> CardPlayer: ...
@overload
def seated(view: FarkleView) -> FarklePlayer: ...
@overload
def seated(view: PadView) -> PadPlayer: ...
def seated(view: View) -> SharedPlayer:
    """The player who is up."""
    return next(p for p in view["players"] if p["seat"] == turn_of(view)["seat"])


def rules_of_view(view: View) -> Rules:
    return rules_in(dict(view))


def digital(view: View) -> bool:
    """Whether the player who is up has digital dice."""
    return bool(seated(view)["dice"] == "digital")


def helps_with_digital(view: View) -> bool:
    """Whether `help` is about digital dice. At a mixed table it follows the player who is up."""
    kinds = {player["dice"] for player in view["players"] if not player["bot"]}
    return digital(view) if view["turn"] and len(kinds) > 1 else "real" not in kinds


def sentence(news: str) -> str:
    return news if news.endswith("!") else f"{news}."
