"""What a Farkle turn is worth from any point in it, by backward induction over its points."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from yardzee.rules.dice import FACES, Dice
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import DICE, MOST_IN_A_TURN, STEP, FarkleRules

_COUNTS = range(1, DICE + 1)

_Menu = tuple[tuple[int, int], ...]
"""What a throw offers: each aside's points in steps, and how many dice are then thrown."""
_Row = dict[int, float]
"""A worth for each number of dice to throw."""


def dice_after(thrown: int, aside: int) -> int:
    return thrown - aside or DICE


@dataclass(frozen=True)
class _Throw:
    """All that a throw of some number of dice can come to."""

    menus: tuple[tuple[float, _Menu], ...]
    """Each with its chance."""
    farkle: float
    gain: float
    """The mean of the most that it scores, with 0 for a farkle."""

    def worth(self, rows: list[_Row], level: int) -> float:
        """Of the throws that score, with the best aside from each. A row is a step of points."""
        # Plain loops take half the time of `sum` and `max`, and every command waits for this.
        total = 0.0
        for chance, menu in self.menus:
            best = -math.inf
            for steps, left in menu:
                if (worth := rows[level + steps][left]) > best:
                    best = worth
            total += chance * best
        return total


@lru_cache(maxsize=16)
def _throws(rules: FarkleRules) -> dict[int, _Throw]:
    # More points never hurt, so of the asides of one size only the best can matter.
    best_by_size: dict[Dice, tuple[int, ...]] = {(): ()}
    throws = {}
    for count in _COUNTS:
        ways: Counter[_Menu] = Counter()
        for dice in combinations_with_replacement(FACES, count):
            one_fewer = [best_by_size[dice[:at] + dice[at + 1 :]] for at in range(count)]
            best_by_size[dice] = (*map(max, zip(*one_fewer, strict=True)), rules.points(dice))
            menu = tuple(
                (points // STEP, dice_after(count, size))
                for size, points in enumerate(best_by_size[dice], 1)
                if points
            )
            ways[menu] += _orders(dice)
        chances = {menu: orders / len(FACES) ** count for menu, orders in ways.items()}
        farkle = chances.pop(())
        menus = tuple((chance, menu) for menu, chance in chances.items())
        gain = sum(chance * STEP * max(menu)[0] for chance, menu in menus)
        throws[count] = _Throw(menus, farkle, gain)
    return throws


def _orders(dice: Dice) -> int:
    repeats = math.prod(math.factorial(dice.count(face)) for face in set(dice))
    return math.factorial(len(dice)) // repeats


def _longest_stride(throws: dict[int, _Throw]) -> int:
    return max(max(menu)[0] for _, menu in throws[DICE].menus)


@lru_cache(maxsize=32)
def _points_by_throwing(rules: FarkleRules, least_bank: int, farkle_costs: int) -> list[_Row]:
    """A row for each step of points below those at which banking always wins.

    One more throw and then a bank gains `gain - farkle * (points + farkle_costs)`. Once that is
    no gain with any number of dice it never is again, as points only grow. The points in hand are
    then a supermartingale under any play, and every throw may end the turn, so no plan beats
    banking them.
    """
    throws = _throws(rules)
    break_even = max(throw.gain / throw.farkle for throw in throws.values()) - farkle_costs
    bound = math.ceil(max(break_even, least_bank) / STEP)
    levels = range(bound + _longest_stride(throws))
    best: list[_Row] = [dict.fromkeys(_COUNTS, level * STEP) for level in levels]
    throwing: list[_Row] = []
    for level in reversed(range(bound)):
        row = {n: t.worth(best, level) - t.farkle * farkle_costs for n, t in throws.items()}
        banking = level * STEP if level * STEP >= least_bank else -math.inf
        best[level] = {count: max(worth, banking) for count, worth in row.items()}
        throwing.append(row)
    return throwing[::-1]


@lru_cache(maxsize=32)
def _chances_by_throwing(rules: FarkleRules, goal: int) -> list[_Row]:
    """The best chance of gaining `goal` steps, from each step on the way."""
    throws = _throws(rules)
    rows = [dict.fromkeys(_COUNTS, 1.0)] * (goal + _longest_stride(throws))
    for level in reversed(range(goal)):
        rows[level] = {count: throw.worth(rows, level) for count, throw in throws.items()}
    return rows


@dataclass(frozen=True)
class FarkleOutlook:
    """One player's turn. A worth is the turn's expected points, those in hand included."""

    rules: FarkleRules
    least_bank: int = STEP
    farkle_costs: int = 0
    needed: int | None = None
    """On a last turn, the points that take the lead."""

    @classmethod
    def of(cls, column: Column, needed: int | None = None) -> "FarkleOutlook":
        return cls(column.rules, column.least_bank, column.farkle_costs, needed)

    @property
    def goal(self) -> int | None:
        """The least bank that takes the lead, if a turn can hold that much."""
        if self.needed is None or self.needed > MOST_IN_A_TURN:
            return None
        return max(self.needed, self.least_bank)

    @property
    def before_throwing(self) -> float:
        return self.throwing(0, DICE)

    def farkle_chance(self, count: int) -> float:
        return _throws(self.rules)[count].farkle

    def throwing(self, points: int, count: int) -> float:
        rows = _points_by_throwing(self.rules, self.least_bank, self.farkle_costs)
        if points // STEP < len(rows):
            return rows[points // STEP][count]
        throw = _throws(self.rules)[count]
        return points + throw.gain - throw.farkle * (points + self.farkle_costs)

    def chance_by_throwing(self, points: int, count: int) -> float:
        """Of going on to bank the goal."""
        assert self.goal is not None
        if points >= self.goal:
            return 1 - self.farkle_chance(count)
        goal = self.goal // STEP
        # Only the shortfall matters, so goals of a similar size share a table.
        shared = 1 << goal.bit_length()
        return _chances_by_throwing(self.rules, shared)[shared - goal + points // STEP][count]

    def gain_by_taking(self, points: int, count: int) -> float:
        """Of a piggyback on so many points and dice, against a fresh throw."""
        return self.throwing(points, count) - self.before_throwing

    def should_take(self, points: int, count: int) -> bool:
        if self.goal is None:
            return self.gain_by_taking(points, count) > 0
        return self.chance_by_throwing(points, count) > self.chance_by_throwing(0, DICE)
