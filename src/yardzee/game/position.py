"""Where a game stands, and whose turn comes next.

A seat is due while it owes a turn of this round or an earlier one. That one rule lets a latecomer
catch up and a skipped turn be made up: the player goes again until level with the others.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from yardzee.errors import IllegalMoveError
from yardzee.game.player import Player
from yardzee.rules.cards.card import Card
from yardzee.rules.dice import Dice
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import DICE, FarkleRules
from yardzee.rules.games import card_rules
from yardzee.rules.order import places
from yardzee.rules.ruleset import Rules

NO_LIMIT = 1 << 30


class Moment(NamedTuple):
    """When a turn is played. Moments sort in the order of play."""

    round: int
    place: int


@dataclass(frozen=True)
class Seat:
    number: int
    player: Player
    card: Card | Column
    left: bool = False
    gaps: tuple[int, ...] = ()
    """The turns, by number, that are missing before one that is on the card."""
    latest_round: int = 0
    """The latest in which it has played."""

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def furthest_turn(self) -> int:
        return self.card.turns + len(self.gaps)

    @property
    def next_turn(self) -> int:
        """Its number, counted from 1."""
        return self.turn_after(self.card.turns)

    def turn_after(self, turns: int) -> int:
        """The number of its next turn once it has had so many. Gaps are filled first."""
        further = turns - self.card.turns
        return self.gaps[further] if further < len(self.gaps) else turns + 1

    def has_played(self, turn: int) -> bool:
        return turn <= self.furthest_turn and turn not in self.gaps

    def line_of(self, turn: int) -> int:
        """How many of the turns on the card come before this one."""
        return turn - 1 - sum(gap < turn for gap in self.gaps)

    def after_turn(self, card: Card | Column, round_: int) -> "Seat":
        latest = max(self.latest_round, round_)
        return Seat(self.number, self.player, card, self.left, self.gaps[1:], latest)


@dataclass(frozen=True)
class Turn:
    """A card game's turn in progress."""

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
        return DICE - len(self.aside)


@dataclass(frozen=True)
class Offer:
    """The dice that Roll & Swap lets the next player take."""

    seat: int
    dice: Dice


@dataclass(frozen=True)
class Closing:
    """A seat has reached Farkle's target, and so everyone else has one more turn."""

    seat: int
    moment: Moment
    limits: Mapping[int, int]
    """By seat, the number of its last turn."""

    def limit(self, seat: Seat) -> int:
        return self.limits.get(seat.number, 1)  # A latecomer has one turn, like everyone else.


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
    out_of_order: bool = False
    """Whether a turn has been entered at another moment than its own."""
    closing: Closing | None = None
    """Farkle's last round, once it has begun."""
    closings: tuple[Closing, ...] | None = ()
    """All that a correction could bring into force, earliest first. None where none are kept."""

    @property
    def closer(self) -> int | None:
        return self.closing.seat if self.closing else None

    def full_game(self, seat: Seat) -> int:
        """How many turns the rules give this seat."""
        return self.rules.turns or (self.closing.limit(seat) if self.closing else NO_LIMIT)

    def agreed_turns(self, seat: Seat) -> int:
        return min(self.full_game(seat), self.last_round or NO_LIMIT)

    def turn_limit(self, seat: Seat) -> int:
        """How many turns this seat will have had when the game is over."""
        return seat.card.turns if seat.left or self.stopped else self.agreed_turns(seat)

    @cached_property
    def finished(self) -> bool:
        return all(seat.card.turns >= self.turn_limit(seat) for seat in self.seats)

    @property
    def ended_early(self) -> bool:
        return self.finished and any(s.card.turns < self.full_game(s) for s in self.playing)

    @property
    def current(self) -> Seat:
        return self.seats[self.place]

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    def gave_up(self, seat: Seat) -> bool:
        """Whether the player left with turns unplayed, and so is placed after those who stayed."""
        # In a game that was stopped, the round that it stopped in was owed by nobody.
        owed = min(self.agreed_turns(seat), self.round - 1 if self.stopped else NO_LIMIT)
        return seat.left and seat.card.turns < owed

    @property
    def contenders(self) -> list[Seat]:
        """Those who can win."""
        return [seat for seat in self.seats if not self.gave_up(seat)]

    def places_among(self, seats: Sequence[Seat]) -> list[int]:
        """The one ranking, for the view, the printed card and the record book."""
        return places([(not self.gave_up(seat), seat.card.total) for seat in seats])

    @property
    def places(self) -> list[int]:
        return self.places_among(self.seats)

    @property
    def moment(self) -> Moment:
        return Moment(self.round, self.place)

    def place_of(self, seat: Seat) -> int:
        return [other.number for other in self.seats].index(seat.number)

    def has_played_since(self, seat: Seat, moment: Moment) -> bool:
        """Whether a turn that was played after that moment is on the seat's card already."""
        return self.out_of_order and Moment(seat.latest_round, self.place_of(seat)) > moment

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
        if self.closing and self.closings is not None and not self.last_round:
            # Or the last turn of one who was skipped would share a moment with the turn missed.
            final_round = max(final_round, self.closing.moment.round + 1)
        place, round_ = self.place + passing, self.round
        while any(turns < limit for turns, limit in zip(taken, limits, strict=True)):
            if place == len(self.seats):
                place, round_ = 0, max(round_, min(round_ + 1, final_round))
            number = self.seats[place].turn_after(taken[place])
            if number <= round_ and taken[place] < limits[place]:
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
        if any(self.has_played_since(seat, self.moment) for seat in self.seats):
            offer = None  # Those dice have been thrown again.
        scored = self.with_seat(self.current.after_turn(card, self.round))
        return replace(scored, turn=None, offer=offer).settled()


def empty_card(rules: Rules) -> Card | Column:
    return Column(rules) if isinstance(rules, FarkleRules) else Card(card_rules(rules))
