"""Where a card game stands."""

from dataclasses import dataclass, replace
from typing import Self

from yardzee.game.player import Player
from yardzee.game.position import Moment, Position, Seat
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.dice import Dice


@dataclass(frozen=True)
class Turn:
    """A turn in progress."""

    dice: Dice
    throws: int
    kept: Dice | None = None
    own: bool = True
    """False while the dice are another player's, taken and not thrown since."""


@dataclass(frozen=True)
class Offer:
    """The dice that Roll & Swap lets the next player take."""

    seat: int
    dice: Dice


@dataclass(frozen=True)
class CardPosition(Position[Card]):
    rules: CardRules
    turn: Turn | None = None
    offer: Offer | None = None

    def new_seat(self, number: int, player: Player) -> Seat[Card]:
        return Seat(number, player, Card(self.rules))

    def full_game(self, seat: Seat) -> int:
        return self.rules.turns

    @property
    def dice_to_take(self) -> Dice | None:
        if self.offer and self.turn is None and self.offer.seat != self.current.number:
            return None if self.finished else self.offer.dice
        return None

    def after_turn(self, card: Card, offer: Offer | None = None) -> Self:
        if any(self.has_played_since(seat, self.moment) for seat in self.seats):
            offer = None  # Those dice have been thrown again.
        scored = self.with_seat(self.current.after_turn(card, self.round))
        return replace(scored, turn=None, offer=offer).settled()

    def turn_afresh(self, start: Self) -> Self:
        return replace(self, turn=None, offer=start.offer)

    def set_to(self, moment: Moment, turn: int) -> Self:
        return replace(super().set_to(moment, turn), offer=None)

    def set_back(self, left: Self, was_up: bool) -> Self:
        return replace(super().set_back(left, was_up), offer=self.offer if was_up else left.offer)
