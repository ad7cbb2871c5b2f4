"""The kernel that plays one turn of many games.

Games in the same state share one plan, and `PLANS` states are planned side by side, so that the
inner loops become vector code. It works in float64 and breaks ties as `coach.outlook` does, so it
makes the very moves that a bot makes at the table.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.compiled import NO_MOVE
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.compiling import kernel, step
from yardzee.solver.rule_arrays import (
    BARRED,
    MIXED,
    SIDES,
    RuleArrays,
    alike_situation,
    closed,
    row_after_alike,
)

PLANS = 32
_SAME = 1e-9

Worths = NDArray[np.float64]


class Player(NamedTuple):
    """Values a card by a solved table or, if `starts` is empty, by its hopes for the open boxes."""

    starts: NDArray[np.uint32]
    values: NDArray[np.float32]
    hopes: Worths
    upper_liking: float = 0.0
    """What it adds to the worth of each point in an upper box."""
    settles_for: float = np.inf
    """It stops throwing once its best box gives this many points."""


class Cards(NamedTuple):
    """Each is indexed by game."""

    rows: NDArray[np.int32]
    """As `table.row_number` gives."""
    needs: NDArray[np.int32]
    """What the bonus still needs, or 0 once it is won or out of reach."""
    points: NDArray[np.int32]
    """[game, column]: the boxes, then the extras, then the bonus."""


class Paths(NamedTuple):
    """How keeps, rolls and boxes lead to each other."""

    one_more: NDArray[np.uint16]
    """[keep, face - 1], for the keeps that are not rolls."""
    within_starts: NDArray[np.uint16]
    within: NDArray[np.uint16]
    """Each roll's keeps, the most dice first."""
    alike_rolls: NDArray[np.uint16]
    outcomes: NDArray[np.uint16]
    """[roll, box]: the row of `Plans.ahead` that filling the box leads to."""
    count_steps: NDArray[np.int8]
    """[box]: the step between the counts of dice that lead it to different cards."""


class Plans(NamedTuple):
    """The last index of each is the plan."""

    first_games: NDArray[np.int64]
    """Where its games start, in the order of play."""
    ahead: Worths
    """[box * (dice + 1) + dice that count, plan]: a new bonus and all to come.

    A tick is a last box. In a lower box no dice count, unless all alike there change the tier.
    """
    keeps: Worths
    """[throws left - 1, keep, plan]."""


def blank_plans(rules: RuleArrays, paths: Paths) -> Plans:
    ahead = np.zeros(((rules.box_count + 1) * (len(rules.dice) + 1), PLANS))
    keeps = np.zeros((max(1, rules.throws - 1), len(paths.one_more), PLANS))
    return Plans(np.zeros(PLANS + 1, np.int64), ahead, keeps)


@lru_cache(maxsize=16)
def paths_for(rules: CardRules) -> Paths:
    lattice, dice = rules.compiled.lattice, rules.dice_count
    one_more = np.zeros((len(lattice.keeps), SIDES), np.uint16)
    one_more[list(lattice.one_more)] = list(lattice.one_more.values())
    within = [
        [lattice.numbers[keep] for keep in lattice.keeps_within(roll)] for roll in lattice.rolls
    ]
    alike_rolls = np.array(lattice.all_alike, np.uint16)
    counted = np.array(
        [[roll.count(box.face or 0) for box in rules.boxes] for roll in lattice.rolls]
    )
    count_steps = [1 if box.upper else dice + 1 for box in rules.boxes] + [dice + 1]
    for number, tier in enumerate(rules.compiled.tiers):
        for box in np.flatnonzero(np.array(tier.after_alike[:-1]) != number):
            counted[alike_rolls, box] = count_steps[box] = dice
    return Paths(
        one_more,
        np.cumsum([0, *map(len, within)], dtype=np.uint16),
        np.concatenate(within).astype(np.uint16),
        alike_rolls,
        (counted + (dice + 1) * np.arange(len(rules.boxes))).astype(np.uint16),
        np.array(count_steps, np.int8),
    )


@kernel
def play_turn(
    order: NDArray[np.int64],
    throws: NDArray[np.uint16],
    cards: Cards,
    player: Player,
    rules: RuleArrays,
    paths: Paths,
    plans: Plans,
) -> None:
    """`order` puts games in one state together. `throws[game, throw]` is its dice in base six."""
    place = 0
    while place < len(order):
        count = 0
        while count < PLANS and place < len(order):
            plans.first_games[count] = place
            row, need = cards.rows[order[place]], cards.needs[order[place]]
            _look_ahead(player, rules, paths, plans.ahead, count, row, need)
            count += 1
            while place < len(order) and (
                cards.rows[order[place]] == row and cards.needs[order[place]] == need
            ):
                place += 1
        plans.first_games[count] = place

        _weigh_mixed_rolls(rules, paths, plans, count)
        for plan in range(count):
            row = cards.rows[order[plans.first_games[plan]]]
            for roll in paths.alike_rolls:
                plans.keeps[0, roll, plan] = _best_box(rules, paths, plans, plan, row, roll, 0)[2]
        _weigh_keeps(rules, paths, plans, count)

        for plan in range(count):
            for game in order[plans.first_games[plan] : plans.first_games[plan + 1]]:
                row = cards.rows[game]
                roll, box, points = _play(throws[game], player, rules, paths, plans, plan, row)
                _enter(cards, rules, paths, game, roll, box, points)


@step
def _to_come(player: Player, rules: RuleArrays, row: int, need: int) -> float:
    if len(player.starts) == 0:
        hoped = 0.0
        for box in range(rules.box_count):
            hoped += 0.0 if row >> box & 1 else player.hopes[box]
        return hoped
    spent_reach = rules.upper_reach[0, SIDES] - rules.upper_reach[row & rules.upper_bits, SIDES]
    start = np.int64(player.starts[row])
    place = start + 1 + max(0, need - max(1, rules.bonus_at - spent_reach))
    return float(player.values[place if need > 0 and place < player.starts[row + 1] else start])


@step
def _row_after(rules: RuleArrays, row: int, box: int, alike: bool) -> int:
    return row_after_alike(rules, row, box) if alike else row | 1 << box


@step
def _look_ahead(
    player: Player, rules: RuleArrays, paths: Paths, ahead: Worths, plan: int, row: int, need: int
) -> None:
    dice = len(rules.dice)
    for box in range(rules.box_count + 1):
        is_tick = box == rules.box_count
        for counted in range(0, dice + 1, paths.count_steps[box]):
            worth, next_row = BARRED, _row_after(rules, row, box, is_tick or counted == dice)
            if next_row != NO_MOVE and (is_tick or not closed(rules, row) >> box & 1):
                upper_gain = 0 if is_tick else rules.faces[box] * counted
                still_needed = need - upper_gain
                worth = _to_come(player, rules, next_row, still_needed)
                worth += player.upper_liking * upper_gain
                worth += rules.bonus if still_needed <= 0 < need else 0
            ahead[box * (dice + 1) + counted, plan] = worth


@step
def _weigh_mixed_rolls(rules: RuleArrays, paths: Paths, plans: Plans, count: int) -> None:
    for roll in range(len(rules.alike_side)):
        best = plans.keeps[0, roll]
        for plan in range(count):
            best[plan] = BARRED
        for box in range(rules.box_count):
            ahead, points = plans.ahead[paths.outcomes[roll, box]], float(rules.points[box, roll])
            for plan in range(count):
                best[plan] = max(best[plan], ahead[plan] + points)


@step
def _weigh_keeps(rules: RuleArrays, paths: Paths, plans: Plans, count: int) -> None:
    keep_count, roll_count = len(paths.one_more), len(rules.alike_side)
    _average_throws(paths, plans.keeps[0], count)
    for level in range(1, rules.throws - 1):
        keeps, later = plans.keeps[level], plans.keeps[level - 1]
        # Until it is averaged, each keep holds the best of the later keeps within it.
        for keep in range(keep_count):
            for plan in range(count):
                keeps[keep, plan] = later[keep, plan]
        for keep in range(keep_count - 1, roll_count - 1, -1):
            fewer = keeps[keep]
            for side in range(SIDES):
                more = keeps[paths.one_more[keep, side]]
                for plan in range(count):
                    more[plan] = max(more[plan], fewer[plan])
        _average_throws(paths, keeps, count)


@step
def _average_throws(paths: Paths, keeps: Worths, count: int) -> None:
    for keep in range(len(paths.outcomes), len(paths.one_more)):
        mean, more = keeps[keep], paths.one_more[keep]
        one, two, three = keeps[more[0]], keeps[more[1]], keeps[more[2]]
        four, five, six = keeps[more[3]], keeps[more[4]], keeps[more[5]]
        for plan in range(count):
            total = one[plan] + two[plan] + three[plan] + four[plan] + five[plan] + six[plan]
            mean[plan] = total / SIDES


@step
def _best_box(
    rules: RuleArrays, paths: Paths, plans: Plans, plan: int, row: int, roll: int, first: int
) -> tuple[int, float, float]:
    """The box, its points and its worth. `first` is 1 for a first throw."""
    side = rules.alike_side[roll]
    situation = 0 if side == MIXED else alike_situation(rules, row, side)
    best_box, best_points, best = 0, 0.0, BARRED
    for box in range(rules.box_count):
        if side == MIXED:
            points = float(rules.points[box, roll])
        else:
            points = float(rules.alike_points[side, situation, box])
        points += first * rules.served[box, roll]
        worth = points + plans.ahead[paths.outcomes[roll, box], plan]
        if worth > best + _SAME:
            best_box, best_points, best = box, points, worth
    if side == MIXED:
        return best_box, best_points, best
    tick = rules.tick_points + plans.ahead[rules.box_count * (len(rules.dice) + 1), plan]
    if tick > best + _SAME:
        return rules.box_count, float(rules.tick_points), tick
    return best_box, best_points, best + rules.on_top[row >> rules.box_count]


@step
def _play(
    throws: NDArray[np.uint16],
    player: Player,
    rules: RuleArrays,
    paths: Paths,
    plans: Plans,
    plan: int,
    row: int,
) -> tuple[int, int, int]:
    """The roll that the turn ends on, the box that it fills, and the points."""
    keep, roll, box, points = len(paths.one_more) - 1, 0, 0, 0.0
    for throw in range(rules.throws):
        roll, dice = keep, int(throws[throw])
        while roll >= len(rules.alike_side):
            roll, dice = int(paths.one_more[roll, dice % SIDES]), dice // SIDES
        box, points, best = _best_box(rules, paths, plans, plan, row, roll, int(throw == 0))
        rerolls = rules.throws - 1 - throw
        if rerolls == 0 or points >= player.settles_for:
            break
        keep, worths = roll, plans.keeps[rerolls - 1]
        for other in paths.within[paths.within_starts[roll] : paths.within_starts[roll + 1]]:
            if worths[other, plan] > best + _SAME:
                keep, best = int(other), worths[other, plan]
        if keep == roll:
            break
    return roll, box, int(points)


@step
def _enter(
    cards: Cards, rules: RuleArrays, paths: Paths, game: int, roll: int, box: int, points: int
) -> None:
    row, need, alike = cards.rows[game], cards.needs[game], rules.alike_side[roll] != MIXED
    cards.points[game, box] += points
    if alike:
        cards.points[game, rules.box_count] += rules.on_top[row >> rules.box_count]
    cards.rows[game] = _row_after(rules, row, box, alike)
    if need > 0 and box < rules.box_count and rules.faces[box]:
        need -= points
        if need <= 0:
            cards.points[game, rules.box_count + 1] = rules.bonus
        in_reach = 0 < need <= rules.upper_reach[cards.rows[game] & rules.upper_bits, SIDES]
        cards.needs[game] = need if in_reach else 0
