"""A million expert games against the published figures, and how fast games and odds come.

python benchmarks/simulation.py
"""

import math
import sys
import time
from statistics import fmean

from report import Figure, report

from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.odds import distribution
from yardzee.coach.cards.simulation import simulate_bot
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.games import card_rules, rules_for
from yardzee.solver.tally import BONUS, Tally

GAMES = 1_000_000
SEED = 1
GAMES_A_SECOND = 50_000
MOST_ERRORS = 3


def agreement(tally: Tally) -> list[Figure]:
    """How far each figure is from the published one, in standard errors of this sample."""
    mean, sd = tally.mean, tally.sd
    fourth = fmean([(total - mean) ** 4 for total in tally.totals], list(tally.totals.values()))
    measured = [
        ("Mean", mean, 254.59, tally.error),
        ("SD", sd, 59.61, math.sqrt((fourth - sd**4) / GAMES) / (2 * sd)),
    ]
    for name, column, published in ("Bonus %", BONUS, 68.12), ("Fifty %", "five-of-a-kind", 33.74):
        percent = 100 * tally.scored[column] / GAMES
        measured.append((name, percent, published, math.sqrt(percent * (100 - percent) / GAMES)))
    figures = [
        Figure(f"{name} {ours:.2f} against {theirs}", abs(ours - theirs) / error, "SE", MOST_ERRORS)
        for name, ours, theirs, error in measured
    ]
    median = tally.percentile(50)
    return [*figures, Figure(f"Median {median} against 248", abs(median - 248), "points", 1)]


def slowest_odds(rules: CardRules) -> Figure:
    """Over a card at each turn, with the upper boxes open longest: those leave the most states."""
    card, slowest = Card(rules), 0.0
    for box in reversed(rules.boxes):
        started = time.perf_counter()
        distribution(Calculator(), card)
        slowest = max(slowest, time.perf_counter() - started)
        card = card.score(box.id, box.example)
    return Figure(f"Slowest card's odds, {rules.summary}", 1000 * slowest, "ms", 500)


def main() -> int:
    published = card_rules(rules_for("yahtzee", {"joker": "free"}))
    yard = card_rules(rules_for())
    for rules in published, yard:
        simulate_bot(rules, "expert", 1, SEED)  # Solve and compile before the clock starts.
    started = time.perf_counter()
    tally = simulate_bot(published, "expert", GAMES, SEED)
    seconds = time.perf_counter() - started
    figures = [
        *agreement(tally),
        Figure("A million games", seconds, "s", GAMES / GAMES_A_SECOND),
        Figure("Speed", GAMES / seconds, "games/s"),
        *map(slowest_odds, (published, yard)),
    ]
    return report("Simulation", figures)


if __name__ == "__main__":
    sys.exit(main())
