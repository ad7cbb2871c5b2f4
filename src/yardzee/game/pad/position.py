"""Where a game on the pad stands, when it ends, and its two moves."""

from dataclasses import dataclass, replace
from functools import cached_property

from yardzee.errors import BadInputError, IllegalMoveError
from yardzee.game.moves import Amend, Tally
from yardzee.game.player import Player
from yardzee.game.position import NO_LIMIT, Position, Seat
from yardzee.rules.pad.rules import MOST_TURNS, PadRules, Tallies
from yardzee.words import say


@dataclass(frozen=True)
class PadPosition(Position[Tallies]):
    rules: PadRules

    def new_seat(self, number: int, player: Player) -> Seat[Tallies]:
        if player.digital:
            raise BadInputError(
                say(
                    "The pad only keeps score, so {name} needs real dice.",
                    name=player.name,
                )
            )
        return Seat(number, player, Tallies())

    @cached_property
    def target_is_reached(self) -> bool:
        target = self.rules.target
        return target is not None and any(
            seat.card.peak is not None and seat.card.peak + seat.player.head_start >= target
            for seat in self.seats
        )

    def full_game(self, seat: Seat) -> int:
        """A correction may find that the target fell earlier. Turns played since then stand."""
        if self.target_is_reached:
            return max(other.furthest_turn for other in self.seats)
        return self.rules.turns or NO_LIMIT

    @property
    def ended_early(self) -> bool:
        return bool(self.rules.turns or self.rules.target) and super().ended_early


def tally(position: PadPosition, move: Tally) -> PadPosition:
    seat = position.current
    if seat.card.turns >= MOST_TURNS:
        raise IllegalMoveError(
            say("The pad holds {most} turns each. End this game.", most=MOST_TURNS)
        )
    points, line = seat.card.points, seat.line_of(seat.next_turn)
    card = Tallies((*points[:line], move.points, *points[line:]))
    return position.with_seat(seat.after_turn(card, position.round)).settled()


def amend(position: PadPosition, move: Amend) -> PadPosition:
    seat = position.seat(move.seat)
    seat.check_has_line(move.turn)
    points = seat.card.points
    card = Tallies((*points[: move.turn - 1], move.points, *points[move.turn :]))
    return position.with_seat(replace(seat, card=card)).without_empty_round().settled()
