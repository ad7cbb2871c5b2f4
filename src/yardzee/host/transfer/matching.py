"""How a game in a file stands to the game of the same id that is already here."""

from typing import Literal

from yardzee.game.fields import Json
from yardzee.game.game import Game
from yardzee.game.position import Seat
from yardzee.rules.cards.card import Card

Status = Literal["added", "extended", "known", "diverges", "deleted"]

# The store fills these in, so they prove no difference.
_FILLED_IN = ("format", "started", "at", "person")


def _played(value: object) -> object:
    if isinstance(value, dict):
        return {name: _played(part) for name, part in value.items() if name not in _FILLED_IN}
    return [_played(part) for part in value] if isinstance(value, list) else value


def match_records(incoming: Json, here: Json) -> Status:
    shared = min(len(incoming["moves"]), len(here["moves"]))
    first, second = ({**record, "moves": record["moves"][:shared]} for record in (incoming, here))
    if first != second and _played(first) != _played(second):
        return "diverges"
    return "extended" if len(incoming["moves"]) > shared else "known"


def match_cards(incoming: Game, here: Game) -> Status:
    """A sheet has no moves to compare. It is known if it says nothing that the cards here don't."""
    seats = {seat.name: seat for seat in here.position.seats}
    same = incoming.rules == here.rules and all(
        seat.name in seats and _is_part_of(seat, seats[seat.name])
        for seat in incoming.position.seats
    )
    return "known" if same else "diverges"


def _is_part_of(part: Seat, whole: Seat) -> bool:
    assert isinstance(part.card, Card) and isinstance(whole.card, Card)
    if part.card.extras != whole.card.extras and part.card.turns >= whole.card.turns:
        return False
    return part.card.boxes.items() <= whole.card.boxes.items()
