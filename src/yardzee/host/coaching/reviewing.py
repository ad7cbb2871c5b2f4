"""A game's review: the coach's accounts, with what the solver can add."""

from functools import partial

from yardzee.coach.farkle_review import review_farkle
from yardzee.coach.review import review
from yardzee.game.fields import Json
from yardzee.game.game import Game
from yardzee.game.record import record_of, replay
from yardzee.host.calculator import Calculator
from yardzee.host.coaching.odds import share_below
from yardzee.host.coaching.winning import winning_worth
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import card_rules


def review_of(calculator: Calculator, game: Game) -> Json:
    if isinstance(game.rules, FarkleRules):
        players = [{**player, "beats": None} for player in review_farkle(game)]
    else:
        players = _five_dice_accounts(calculator, game)
    return {"summary": game.rules.summary, "finished": game.finished, "players": players}


def review_apart(calculator: Calculator, game: Game) -> Json:
    """The same, worked out wherever the calculator does its slow work."""
    if not isinstance(game.rules, FarkleRules):
        calculator.table(card_rules(game.rules))  # Says so, if it is still being solved.
    return calculator.run_with_calculator(_review_of_record, record_of(game))


def _review_of_record(calculator: Calculator, record: Json) -> Json:
    return review_of(calculator, replay(record))


def _five_dice_accounts(calculator: Calculator, game: Game) -> list[Json]:
    rules = card_rules(game.rules)
    players = review(game, calculator.table(rules), partial(winning_worth, calculator))
    for player in players:
        known = calculator.can_run and player["turns"] == rules.turns
        player["beats"] = share_below(calculator, rules, player["scored"]) if known else None
    return players
