"""The coach of Farkle. It needs no solved table, and has no odds."""

from dataclasses import dataclass

from yardzee.coach.calculator import Calculator
from yardzee.coach.coach import NO_DICE
from yardzee.coach.farkle.advice import (
    advice_after_aside,
    advice_as_asked,
    advice_on_piggyback,
    advice_on_throw,
    checked_points,
    refuse_card_aims,
)
from yardzee.coach.farkle.bots import farkle_bot_move, outlook_in
from yardzee.coach.farkle.review import review_farkle
from yardzee.coach.shapes import AccountJson, AdviceJson, Odds, OddsHistory, TakingJson
from yardzee.errors import IllegalMoveError
from yardzee.game.farkle.position import FarklePosition
from yardzee.game.fields import Json, read_flag
from yardzee.game.game import Game
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import only_for_cards
from yardzee.words import say

_OF_A_TURN = ("points", "opened", "needed", "farkles")


@dataclass(frozen=True)
class FarkleCoach:
    rules: FarkleRules
    calculator: Calculator

    why_not = None
    has_odds = False

    def prepare(self) -> None:
        pass

    def check_ready(self) -> None:
        pass

    def advise(self, asked: Json) -> AdviceJson:
        refuse_card_aims(self.rules, asked.get("target"))
        turn = {name: asked[name] for name in _OF_A_TURN if name in asked}
        return advice_as_asked(self.rules, asked.get("dice", ""), **turn).to_json()

    def hint(self, position: FarklePosition, asked: Json) -> AdviceJson | TakingJson:
        outlook, turn = outlook_in(position), position.turn_so_far
        to_win = read_flag(asked.get("win", False), "win")
        refuse_card_aims(self.rules, asked.get("target"), to_win)
        if "dice" in asked:
            dice = self.rules.read_throw(asked["dice"])
            points = checked_points(asked.get("points", turn.points))
            return advice_on_throw(outlook, dice, points).to_json()
        if turn.dice:
            return advice_on_throw(outlook, turn.dice, turn.points).to_json()
        if turn.points:
            return advice_after_aside(
                outlook, turn.points, turn.to_throw, turn.must_throw
            ).to_json()
        if offer := position.piggyback:
            return advice_on_piggyback(outlook, offer.points, offer.to_throw)
        raise IllegalMoveError(NO_DICE)

    def bot_move(self, position: FarklePosition) -> Json:
        return farkle_bot_move(position)

    def accounts(self, game: Game, with_odds: bool = True) -> list[AccountJson]:
        return review_farkle(game)

    def odds(self, position: FarklePosition) -> Odds:
        raise only_for_cards(self.rules, say("The chance of winning"))

    def odds_history(self, game: Game) -> OddsHistory:
        raise only_for_cards(self.rules, say("The chance of winning"))
