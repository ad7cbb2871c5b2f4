"""The kernel that plays one turn of many games.

Games in the same state share one plan, and `PLANS` states are planned side by side, so that the
inner loops become vector code. It works in float64 and breaks ties as `coach.outlook` does, so it
makes the very moves that a bot makes at the table.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.boxes import FIVE_OF_A_KIND
from yardzee.rules.dice import ROLLS
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.solver.box_choice import COUNTS
from yardzee.solver.compiling import kernel, step
from yardzee.solver.lattice import (
    DICE,
    FIVE_ALIKE,
    KEEP_COUNT,
    KEEP_NUMBERS,
    KEEPS,
    ROLL_COUNT,
    SIDES,
    one_more,
)
from yardzee.solver.layout import UPPER_SETS
from yardzee.solver.rule_arrays import BARRED, RuleArrays, alike_situation

PLANS = 32
_KEEP_NOTHING = KEEP_COUNT - 1
_MIXED = -1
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
    """[keep - ROLL_COUNT, face - 1]."""
    within_starts: NDArray[np.uint16]
    within: NDArray[np.uint16]
    """Each roll's keeps, the most dice first."""
    alike_box: NDArray[np.int8]
    """[roll]: the upper box of five alike, or `_MIXED`."""
    outcomes: NDArray[np.uint16]
    """[roll, box]: the row of `Plans.ahead` that filling the box leads to."""
    upper_reach: NDArray[np.int32]
    """[filled upper boxes]: the most that the others can add."""


class Plans(NamedTuple):
    """The last index of each is the plan."""

    first_games: NDArray[np.int64]
    """Where its games start, in the order of play."""
    ahead: Worths
    """[box * COUNTS + dice that count, plan]: a new bonus and all to come. A tick is a last box."""
    last_keeps: Worths
    """[keep, plan], with one throw left."""
    first_keeps: Worths
    """[keep, plan], with two."""


def blank_plans(rules: RuleArrays) -> Plans:
    ahead = np.zeros(((rules.box_count + 1) * COUNTS, PLANS))
    last_keeps, first_keeps = np.zeros((2, KEEP_COUNT, PLANS))
    return Plans(np.zeros(PLANS + 1, np.int64), ahead, last_keeps, first_keeps)


@lru_cache(maxsize=16)
def paths_for(rules: FiveDiceRules) -> Paths:
    sizes = range(DICE - 1, -1, -1)
    within = [
        dict.fromkeys(KEEP_NUMBERS[keep] for size in sizes for keep in combinations(roll, size))
        for roll in ROLLS
    ]
    alike_box = np.full(ROLL_COUNT, _MIXED, np.int8)
    alike_box[list(FIVE_ALIKE)] = range(SIDES)
    counted = np.array([[roll.count(box.face or 0) for box in rules.boxes] for roll in ROLLS])
    counted[list(FIVE_ALIKE), list(rules.box_by_id).index(FIVE_OF_A_KIND)] = DICE
    reach = [
        sum(DICE * (box + 1) for box in range(SIDES) if not filled >> box & 1)
        for filled in range(UPPER_SETS)
    ]
    return Paths(
        np.array([one_more(keep) for keep in KEEPS[ROLL_COUNT:]], np.uint16),
        np.cumsum([0, *map(len, within)], dtype=np.uint16),
        np.array([keep for keeps in within for keep in keeps], np.uint16),
        alike_box,
        (counted + COUNTS * np.arange(len(rules.boxes))).astype(np.uint16),
        np.array(reach, np.int32),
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
    """`order` puts games in one state together. `throws[game, throw]` is five dice in base six."""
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
            for roll in FIVE_ALIKE:
                plans.last_keeps[roll, plan] = _best_box(rules, paths, plans, plan, row, roll)[2]
        _weigh_keeps(paths, plans, count)

        for plan in range(count):
            for game in order[plans.first_games[plan] : plans.first_games[plan + 1]]:
                row = cards.rows[game]
                roll, box, points = _play(throws[game], player, rules, paths, plans, plan, row)
                _enter(cards, rules, paths, game, roll, box, points)


@step
def _to_come(player: Player, rules: RuleArrays, paths: Paths, row: int, need: int) -> float:
    if len(player.starts) == 0:
        hoped = 0.0
        for box in range(rules.box_count):
            hoped += 0.0 if row >> box & 1 else player.hopes[box]
        return hoped
    spent_reach = paths.upper_reach[0] - paths.upper_reach[row % UPPER_SETS]
    start = np.int64(player.starts[row])
    place = start + 1 + need - max(1, rules.bonus_at - spent_reach)
    return float(player.values[place if need > 0 and place < player.starts[row + 1] else start])


@step
def _row_after(rules: RuleArrays, row: int, box: int, alike: bool) -> int:
    """A tick's own bit is the step to the next tier."""
    opens_extras = (
        alike and box == rules.five_alike_box and (rules.extra_also or rules.extra_instead)
    )
    return row + (1 << box) + (1 << rules.box_count if opens_extras else 0)


@step
def _look_ahead(
    player: Player, rules: RuleArrays, paths: Paths, ahead: Worths, plan: int, row: int, need: int
) -> None:
    may_tick = rules.extra_instead and row >> rules.box_count > 0
    for box in range(rules.box_count + 1):
        is_open = may_tick if box == rules.box_count else row >> box & 1 == 0
        stride = 1 if box < SIDES else DICE if box == rules.five_alike_box else COUNTS
        for counted in range(0, COUNTS, stride):
            worth = BARRED
            if is_open:
                upper_gain = (box + 1) * counted if box < SIDES else 0
                still_needed = need - upper_gain
                next_row = _row_after(rules, row, box, counted == DICE)
                worth = _to_come(player, rules, paths, next_row, still_needed)
                worth += player.upper_liking * upper_gain
                worth += rules.bonus if still_needed <= 0 < need else 0
            ahead[box * COUNTS + counted, plan] = worth


@step
def _weigh_mixed_rolls(rules: RuleArrays, paths: Paths, plans: Plans, count: int) -> None:
    for roll in range(ROLL_COUNT):
        best = plans.last_keeps[roll]
        for plan in range(count):
            best[plan] = BARRED
        for box in range(rules.box_count):
            ahead, points = plans.ahead[paths.outcomes[roll, box]], float(rules.points[box, roll])
            for plan in range(count):
                best[plan] = max(best[plan], ahead[plan] + points)


@step
def _weigh_keeps(paths: Paths, plans: Plans, count: int) -> None:
    _average_throws(paths, plans.last_keeps, count)
    # Until it is averaged, each of the first keeps holds the best of the last keeps within it.
    for keep in range(KEEP_COUNT):
        for plan in range(count):
            plans.first_keeps[keep, plan] = plans.last_keeps[keep, plan]
    for keep in range(_KEEP_NOTHING, ROLL_COUNT - 1, -1):
        fewer = plans.first_keeps[keep]
        for face in range(SIDES):
            more = plans.first_keeps[paths.one_more[keep - ROLL_COUNT, face]]
            for plan in range(count):
                more[plan] = max(more[plan], fewer[plan])
    _average_throws(paths, plans.first_keeps, count)


@step
def _average_throws(paths: Paths, keeps: Worths, count: int) -> None:
    for keep in range(ROLL_COUNT, KEEP_COUNT):
        mean, more = keeps[keep], paths.one_more[keep - ROLL_COUNT]
        one, two, three = keeps[more[0]], keeps[more[1]], keeps[more[2]]
        four, five, six = keeps[more[3]], keeps[more[4]], keeps[more[5]]
        for plan in range(count):
            total = one[plan] + two[plan] + three[plan] + four[plan] + five[plan] + six[plan]
            mean[plan] = total / SIDES


@step
def _extra_on_top(rules: RuleArrays, row: int) -> int:
    return rules.extra_points if rules.extra_also and row >> rules.box_count > 0 else 0


@step
def _best_box(
    rules: RuleArrays, paths: Paths, plans: Plans, plan: int, row: int, roll: int
) -> tuple[int, float, float]:
    """The box, its points and its worth."""
    own_box = paths.alike_box[roll]
    filled = row & ((1 << rules.box_count) - 1)
    situation = 0 if own_box == _MIXED else alike_situation(rules, filled, own_box)
    best_box, best_points, best = 0, 0.0, BARRED
    for box in range(rules.box_count):
        if own_box == _MIXED:
            points = float(rules.points[box, roll])
        else:
            points = float(rules.alike_points[own_box, situation, box])
        worth = points + plans.ahead[paths.outcomes[roll, box], plan]
        if worth > best + _SAME:
            best_box, best_points, best = box, points, worth
    if own_box == _MIXED:
        return best_box, best_points, best
    tick = rules.extra_points + plans.ahead[rules.box_count * COUNTS, plan]
    if tick > best + _SAME:
        return rules.box_count, float(rules.extra_points), tick
    return best_box, best_points, best + _extra_on_top(rules, row)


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
    keep, roll, box, points = _KEEP_NOTHING, 0, 0, 0.0
    for throw in range(rules.throws):
        roll, dice = keep, int(throws[throw])
        while roll >= ROLL_COUNT:
            roll, dice = int(paths.one_more[roll - ROLL_COUNT, dice % SIDES]), dice // SIDES
        box, points, best = _best_box(rules, paths, plans, plan, row, roll)
        rerolls = rules.throws - 1 - throw
        if rerolls == 0 or points >= player.settles_for:
            break
        keep, worths = roll, plans.last_keeps if rerolls == 1 else plans.first_keeps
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
    row, need, alike = cards.rows[game], cards.needs[game], paths.alike_box[roll] != _MIXED
    cards.points[game, box] += points
    if alike:
        cards.points[game, rules.box_count] += _extra_on_top(rules, row)
    cards.rows[game] = _row_after(rules, row, box, alike)
    if box < SIDES and need > 0:
        need -= points
        if need <= 0:
            cards.points[game, rules.box_count + 1] = rules.bonus
        in_reach = 0 < need <= paths.upper_reach[cards.rows[game] % UPPER_SETS]
        cards.needs[game] = need if in_reach else 0
