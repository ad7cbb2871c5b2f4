"""Playing a Farkle bot alone for many games."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from yardzee.coach.farkle_bots import banks, sets_aside
from yardzee.coach.farkle_outlook import FarkleOutlook, dice_after
from yardzee.rules.dice import FACES, Dice, in_order
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import DICE, FarkleRules
from yardzee.solver.tally import Tally

_GAMES_BETWEEN_REPORTS = 100
_CHOICES_KEPT = 1 << 17


def simulate_farkle(
    rules: FarkleRules,
    level: str,
    games: int,
    seed: int,
    progress: Callable[[float], None] = lambda _: None,
) -> Tally:
    """Every game ends near the target, so the tally's totals are those of single turns."""
    random, turns = Random(seed), Counter[int]()

    @lru_cache(maxsize=_CHOICES_KEPT)
    def choose(least_bank: int, farkle_costs: int, dice: Dice, points: int) -> tuple[int, int]:
        return _choice(level, FarkleOutlook(rules, least_bank, farkle_costs), dice, points)

    for game in range(games):
        if game % _GAMES_BETWEEN_REPORTS == 0:
            progress(game / games)
        column = Column(rules)
        while column.total < rules.target:
            choice = partial(choose, column.least_bank, column.farkle_costs)
            points, to_throw = 0, DICE
            while to_throw:
                points, to_throw = choice(in_order(random.choices(FACES, k=to_throw)), points)
            column = column.bank(points)
        turns.update(column.changes)
    return Tally(turns, Counter(turns=sum(points * count for points, count in turns.items())))


def _choice(level: str, outlook: FarkleOutlook, dice: Dice, points: int) -> tuple[int, int]:
    """The turn's points after a throw, and the dice to throw next: none once the turn is over."""
    if not outlook.rules.best(dice):
        return 0, 0
    aside = sets_aside(level, outlook, dice, points)
    points, to_throw = points + outlook.rules.points(aside), dice_after(len(dice), len(aside))
    return points, 0 if banks(level, outlook, points, to_throw) else to_throw
