"""How far ahead a turn looks, in a game that may end before the card is full."""

from yardzee.coach.outlook import Solved
from yardzee.game.position import Position, Seat
from yardzee.rules.cards.card import Card


class _NothingToCome:
    def remaining(self, card: Card) -> float:
        return 0.0


_NOTHING_TO_COME: Solved = _NothingToCome()


def turns_to_play(position: Position, seat: Seat) -> int:
    """A turn in progress is one of them."""
    return max(0, position.turn_limit(seat) - seat.card.turns)


def table_for_turn(table: Solved, turns: int) -> Solved:
    """For the first of `turns`. A last turn is worth only what it puts on the card."""
    return _NOTHING_TO_COME if turns == 1 else table
