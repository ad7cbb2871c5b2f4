"""How often `champion` beats `expert`: `python benchmarks/champion.py [--games N] [--seed S]`.

Both bots play whole games, seats alternated. Counting wins would take tens of thousands of games,
so each game is scored by what the champion's plans added to its chance. docs/champion.md says why
that has the same mean.
"""

import argparse
import math
import statistics
import sys
from random import Random

from report import Figure, report

from yardzee import apply, new_game, rules_for
from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.bots import bot_move
from yardzee.coach.cards.odds import live_odds
from yardzee.coach.cards.outlook import Outlook, Worth
from yardzee.coach.cards.winning import winning_worth
from yardzee.game.game import Game
from yardzee.game.position import Position
from yardzee.host.throwing import move_from
from yardzee.rules.games import card_rules
from yardzee.rules.ruleset import Rules

CALCULATOR = Calculator()
ERRORS_FOR_95_PERCENT = 1.96


def play_turn(game: Game, worth: Worth | None, dice: Random) -> Game:
    table = CALCULATOR.table(card_rules(game.rules))
    while True:
        move = bot_move(game.position, lambda: table, worth)
        game = apply(game, move_from(move, game.position, dice))
        if move["move"] == "score":
            return game


def chance_as_expert(position: Position, place: int) -> float:
    return live_odds(CALCULATOR, position)[place]


def play_game(rules: Rules, place: int, dice: Random) -> tuple[float, float]:
    """The champion's score in this game: by its plans, and by the outcome."""
    levels = ["champion", "expert"] if place == 0 else ["expert", "champion"]
    game = new_game([{"name": level, "bot": level, "dice": "digital"} for level in levels], rules)
    by_plans = 0.5
    while not game.finished:
        before = game.position
        worth = winning_worth(CALCULATOR, before) if before.place == place else None
        game = play_turn(game, worth, dice)
        if worth:
            planned = Outlook(before.current.card, worth).before_throwing
            still_to_come = worth(game.position.seats[place].card)
            by_plans += planned - chance_as_expert(before, place)
            by_plans -= still_to_come - chance_as_expert(game.position, place)
    return by_plans, chance_as_expert(game.position, place)


def interval(scores: list[float]) -> tuple[float, float]:
    """The mean and its margin at 95%, in percent. A game from each seat makes one sample."""
    pairs = [50 * (first + second) for first, second in zip(scores[::2], scores[1::2], strict=True)]
    error = statistics.stdev(pairs) / math.sqrt(len(pairs))
    return statistics.fmean(pairs), ERRORS_FOR_95_PERCENT * error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="yahtzee")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    rules, dice = rules_for(asked.game), Random(asked.seed)
    count = max(4, asked.games + asked.games % 2)
    games = [play_game(rules, number % 2, dice) for number in range(count)]
    by_plans, by_outcomes = (interval(list(scores)) for scores in zip(*games, strict=True))
    return report(
        f"Champion against expert at {rules.summary}, {count:,} games. At 95%, it wins\n"
        "{:.2f}% ± {:.2f} by its plans, and {:.1f}% ± {:.1f} by outcomes.".format(
            *by_plans, *by_outcomes
        ),
        [Figure("Most that it loses, at 95%", 100 - by_plans[0] + by_plans[1], "%", 50)],
    )


if __name__ == "__main__":
    sys.exit(main())
