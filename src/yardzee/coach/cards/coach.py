"""The coach of a card game."""

from dataclasses import dataclass
from functools import partial

from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.advice import advice_on_taking, advise_with
from yardzee.coach.cards.bots import bot_move
from yardzee.coach.cards.odds import odds_by_seat, odds_history, share_below
from yardzee.coach.cards.outlook import table_for_turn, turns_to_play
from yardzee.coach.cards.review import review
from yardzee.coach.cards.winning import advise_to_win, winning_worth
from yardzee.coach.coach import NO_DICE
from yardzee.coach.shapes import AccountJson, AdviceJson, Odds, OddsHistory, TakingJson
from yardzee.errors import IllegalMoveError
from yardzee.game.cards.position import CardPosition
from yardzee.game.fields import Json, read_flag, read_object
from yardzee.game.game import Game
from yardzee.rules.cards.possible import read_card
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.table import Table
from yardzee.words.phrases import in_quotes


@dataclass(frozen=True)
class CardCoach:
    rules: CardRules
    calculator: Calculator

    def _table(self) -> Table:
        return self.calculator.table(self.rules)

    @property
    def has_odds(self) -> bool:
        return self.calculator.has_solver

    def prepare(self) -> None:
        self.calculator.prepare(self.rules)

    def check_ready(self) -> None:
        self._table()

    def advise(self, asked: Json) -> AdviceJson:
        boxes = read_object(asked.get("boxes", {}), in_quotes("boxes"))
        card = read_card(self.rules, boxes, asked.get("extras", 0))
        dice, rerolls = asked.get("dice", ""), asked.get("rerolls")
        return advise_with(self.calculator, card, dice, rerolls, asked.get("target")).to_json()

    def hint(self, position: CardPosition, asked: Json) -> AdviceJson | TakingJson:
        card, turn = position.current.card, position.turn
        turns = turns_to_play(position, position.current)
        if "dice" in asked:
            dice, rerolls = asked["dice"], asked.get("rerolls")
        elif turn:
            dice, rerolls = turn.dice, self.rules.throws - turn.throws
        elif offer := position.dice_to_take:
            return advice_on_taking(card, offer, table_for_turn(self._table(), turns))
        else:
            raise IllegalMoveError(NO_DICE)
        if read_flag(asked.get("win", False), "win"):
            return advise_to_win(self.calculator, position, dice, rerolls).to_json()
        target = asked.get("target")
        return advise_with(self.calculator, card, dice, rerolls, target, turns).to_json()

    def bot_move(self, position: CardPosition) -> Json:
        has_a_choice = position.turn or position.dice_to_take
        plays_to_win = position.current.player.bot == "champion" and has_a_choice
        worth = winning_worth(self.calculator, position) if plays_to_win else None
        return bot_move(position, self._table, worth)

    def accounts(self, game: Game, with_odds: bool = True) -> list[AccountJson]:
        if not (with_odds and self.has_odds):
            return review(game, self._table())
        accounts = review(game, self._table(), partial(winning_worth, self.calculator))
        for account in accounts:
            if account["turns"] == self.rules.turns:
                account["beats"] = share_below(self.calculator, self.rules, account["scored"])
        return accounts

    def odds(self, position: CardPosition) -> Odds:
        return {"chances": odds_by_seat(self.calculator, position)}

    def odds_history(self, game: Game) -> OddsHistory:
        return {"history": odds_history(self.calculator, game)}
