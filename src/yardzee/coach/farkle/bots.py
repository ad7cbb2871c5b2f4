"""What a bot does next in Farkle, and how it does over many games."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from random import Random

from yardzee.coach.farkle.advice import options_for, ranked
from yardzee.coach.farkle.outlook import FarkleOutlook, dice_after
from yardzee.game.farkle.position import FarklePosition
from yardzee.game.fields import Json
from yardzee.rules.dice import FACES, Dice, in_order
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import DICE, FarkleRules
from yardzee.solver.tally import Tally

BANKS_AT: Mapping[str, Mapping[int, int]] = {
    "beginner": {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0},
    "casual": {1: 300, 2: 300, 3: 500, 4: 500, 5: 500, 6: 1500},
}
"""The points at which a level stops, by the dice left to throw. The others follow the coach."""
_DICE_WORTH_TAKING = 3
_GAMES_BETWEEN_REPORTS = 100
_CHOICES_KEPT = 1 << 17


def outlook_in(position: FarklePosition) -> FarkleOutlook:
    """For the player who is up."""
    return FarkleOutlook.of(position.current.card, position.needed_to_win)


def farkle_bot_move(position: FarklePosition) -> Json:
    level, turn = position.current.player.bot or "", position.turn_so_far
    outlook = outlook_in(position)
    if turn.dice:
        return {"move": "aside", "dice": list(sets_aside(level, outlook, turn.dice, turn.points))}
    if (offer := position.piggyback) and _takes(level, outlook, offer.points, offer.to_throw):
        return {"move": "take"}
    stops = not turn.must_throw and banks(level, outlook, turn.points, turn.to_throw)
    return {"move": "bank" if stops else "throw"}


def _takes(level: str, outlook: FarkleOutlook, points: int, to_throw: int) -> bool:
    if level in BANKS_AT:
        return to_throw >= _DICE_WORTH_TAKING
    return outlook.should_take(points, to_throw)


def sets_aside(level: str, outlook: FarkleOutlook, dice: Dice, points: int) -> Dice:
    if level in BANKS_AT:
        return next(iter(outlook.rules.asides(dice)))
    return ranked(options_for(outlook, dice, points))[0].aside


def banks(level: str, outlook: FarkleOutlook, points: int, to_throw: int) -> bool:
    # Even a beginner sees that a last bank short of the lead is no use.
    if outlook.goal is not None:
        return points >= outlook.goal
    if points < outlook.least_bank:
        return False
    if level in BANKS_AT:
        return points >= BANKS_AT[level][to_throw]
    return points >= outlook.throwing(points, to_throw)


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
