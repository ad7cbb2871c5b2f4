"""Where a game stands, and whose turn comes next.

A seat is due while it has had fewer turns than the round's number. That one rule lets a latecomer
catch up and a skipped turn be made up: the player goes again until level with the others.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from yardzee.errors import IllegalMoveError
from yardzee.game.player import Player
from yardzee.rules.card import Card
from yardzee.rules.dice import Dice
from yardzee.rules.farkle import FarkleRules
from yardzee.rules.farkle_column import Column
from yardzee.rules.games import five_dice
from yardzee.rules.order import places
from yardzee.rules.ruleset import Rules

_NO_LIMIT = 1 << 30


@dataclass(frozen=True)
class Seat:
    number: int
    player: Player
    card: Card | Column
    left: bool = False
    limit: int | None = None
    """In Farkle's last round, the number of this seat's last turn."""

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def full_game(self) -> int:
        """How many turns the rules give this seat."""
        return self.card.rules.turns or (_NO_LIMIT if self.limit is None else self.limit)

    @property
    def quit(self) -> bool:
        """Whether the player left with turns unplayed, and so is placed after those who stayed."""
        return self.left and self.card.turns < self.full_game


@dataclass(frozen=True)
class Turn:
    """A five-dice turn in progress."""

    dice: Dice
    throws: int
    kept: Dice | None = None
    own: bool = True
    """False while the dice are another player's, taken and not thrown since."""


@dataclass(frozen=True)
class FarkleTurn:
    dice: Dice = ()
    """The throw, until some of it is set aside."""
    aside: Dice = ()
    """Empty again once all six have scored."""
    points: int = 0
    throws: int = 0
    """Counts the asides too, so that each moment of a turn has its own number."""

    @property
    def to_throw(self) -> int:
        return FarkleRules.dice_count - len(self.aside)


@dataclass(frozen=True)
class Offer:
    """The dice that Roll & Swap lets the next player take."""

    seat: int
    dice: Dice


@dataclass(frozen=True)
class Position:
    rules: Rules
    seats: tuple[Seat, ...]
    """In order of play."""
    place: int = 0
    """The index in `seats` of the player who is up."""
    round: int = 1
    turn: Turn | FarkleTurn | None = None
    offer: Offer | None = None
    last_round: int | None = None
    """Set once the players agree to stop after a round."""
    stopped: bool = False
    closer: int | None = None
    """The seat that reached Farkle's target, and so began the last round."""

    def turn_limit(self, seat: Seat) -> int:
        """How many turns this seat will have had when the game is over."""
        if seat.left or self.stopped:
            return seat.card.turns
        return min(seat.full_game, self.last_round or _NO_LIMIT)

    @cached_property
    def finished(self) -> bool:
        return all(seat.card.turns >= self.turn_limit(seat) for seat in self.seats)

    @property
    def ended_early(self) -> bool:
        return self.finished and any(seat.card.turns < seat.full_game for seat in self.playing)

    @property
    def current(self) -> Seat:
        return self.seats[self.place]

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def places(self) -> list[int]:
        return places([(not seat.quit, seat.card.total) for seat in self.seats])

    @property
    def dice_to_take(self) -> Dice | None:
        if self.offer and self.turn is None and self.offer.seat != self.current.number:
            return None if self.finished else self.offer.dice
        return None

    def seat(self, number: int | None) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        seats = ", ".join(f"{seat.number} is {seat.name}" for seat in self.seats)
        wanted = "Say which seat" if number is None else f"There is no seat {number}"
        raise IllegalMoveError(f"{wanted}: {seats}.")

    def with_seat(self, changed: Seat) -> "Position":
        seats = tuple(changed if seat.number == changed.number else seat for seat in self.seats)
        return replace(self, seats=seats)

    def upcoming(self, passing: bool = False) -> Iterator[tuple[int, int, int]]:
        """The turns to come, as (place, round, turns that the seat has had before it)."""
        limits = [self.turn_limit(seat) for seat in self.seats]
        taken = [seat.card.turns for seat in self.seats]
        final_round = max(map(self.turn_limit, self.playing))
        place, round_ = self.place + passing, self.round
        while any(turns < limit for turns, limit in zip(taken, limits, strict=True)):
            if place == len(self.seats):
                place, round_ = 0, max(round_, min(round_ + 1, final_round))
            if taken[place] < min(round_, limits[place]):
                yield place, round_, taken[place]
                taken[place] += 1
            else:
                place += 1

    def settled(self, passing: bool = False) -> "Position":
        """The position with the turn handed on, if the player who is up is no longer due."""
        if self.finished:
            # Whole cards can finish a game without its rounds being played.
            played = max(seat.card.turns for seat in self.seats)
            return replace(self, round=max(self.round, played), turn=None)
        place, round_, _ = next(self.upcoming(passing))
        if (place, round_) == (self.place, self.round):
            return self
        return replace(self, place=place, round=round_, turn=None)

    def after_turn(self, card: Card, offer: Offer | None = None) -> "Position":
        scored = self.with_seat(replace(self.current, card=card))
        return replace(scored, turn=None, offer=offer).settled()


def empty_card(rules: Rules) -> Card | Column:
    return Column(rules) if isinstance(rules, FarkleRules) else Card(five_dice(rules))
