"""The kernel: each row's values, from those of the rows that are one turn further on.

The lanes are the neighbouring values of one row, so they differ only in what the bonus needs. No
worth is negative, so a box that cannot be taken is simply worth 0.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.solver.box_choice import COUNTS, FIRST_HALF, FIRST_UPPER, BoxChoice
from yardzee.solver.compiling import kernel, step
from yardzee.solver.lanes import (
    LANES,
    Floats,
    Lanes,
    add,
    lane_numbers,
    larger,
    load,
    spread,
    store,
    where_above,
)
from yardzee.solver.lattice import ROLL_COUNT, SIDES, Lattice, Slots
from yardzee.solver.layout import UPPER_SETS
from yardzee.solver.rule_arrays import BARRED, RuleArrays, alike_situation
from yardzee.solver.sweeps import turn_worth

MARGIN = 256
"""Spare values before and after the rows: loads overshoot a row, and drop those lanes."""
_OUT_OF_REACH = 1000


class Rows(NamedTuple):
    starts: NDArray[np.uint32]
    least_need: NDArray[np.int16]
    values: Floats


@kernel
def solve_rows(
    numbers: NDArray[np.int64],
    rows: Rows,
    rules: RuleArrays,
    choice: BoxChoice,
    lattice: Lattice,
    slots: Floats,
) -> None:
    for row in numbers:
        start, end = int(rows.starts[row]), int(rows.starts[row + 1])
        for place in range(start, end, LANES):
            first_need = rows.least_need[row % UPPER_SETS] + place - start - 1
            needs = add(lane_numbers(), spread(first_need))
            if place == start:
                needs = where_above(lane_numbers(), spread(0), needs, spread(_OUT_OF_REACH))
            _score_rolls(rows, rules, choice, slots, row, first_need, needs)
            store(slots, 0, turn_worth(lattice, slots))
            # Lane by lane, since the next row may be another thread's.
            for lane in range(min(LANES, end - place)):
                rows.values[MARGIN + place + lane] = slots[lane]


@step
def _ahead(rows: Rows, bonus: int, row: int, first_need: int, needs: Lanes, gain: int) -> Lanes:
    """The points to come after moving to `row` and adding `gain` to the upper boxes."""
    start, least_need = int(rows.starts[row]), rows.least_need[row % UPPER_SETS]
    most_need = least_need + int(rows.starts[row + 1]) - start - 2
    settled = spread(rows.values[MARGIN + start])
    ahead = load(rows.values, MARGIN + start + 1 + first_need - gain - least_need)
    ahead = where_above(needs, spread(most_need + gain), settled, ahead)
    return where_above(needs, spread(gain), ahead, add(settled, spread(bonus)))


@step
def _score_rolls(
    rows: Rows,
    rules: RuleArrays,
    choice: BoxChoice,
    slots: Floats,
    row: int,
    first_need: int,
    needs: Lanes,
) -> None:
    """Put in each roll's slot what it is worth in its best box."""
    for box in range(SIDES):
        for count in range(COUNTS):
            worth, gain = spread(0), (box + 1) * count
            if not row >> box & 1:
                ahead = _ahead(rows, rules.bonus, row | 1 << box, first_need, needs, gain)
                worth = add(ahead, spread(gain))
            store(slots, (FIRST_UPPER + box * COUNTS + count) * LANES, worth)

    # The rolls' slots are free for now, so each lower box's points to come wait in its own.
    best_zero = spread(0)
    for box in range(SIDES, rules.box_count):
        if not row >> box & 1:
            ahead = _ahead(rows, rules.bonus, row | 1 << box, first_need, needs, 0)
            store(slots, box * LANES, ahead)
            best_zero = larger(best_zero, ahead)
    for kind in range(choice.first_kind, choice.end_of_kinds):
        store(slots, kind * LANES, best_zero)
    for box in range(SIDES, rules.box_count):
        if not row >> box & 1:
            ahead = load(slots, box * LANES)
            for fit in range(choice.fit_starts[box], choice.fit_starts[box + 1]):
                slot, worth = choice.fit_slots[fit], add(ahead, spread(choice.fit_points[fit]))
                store(slots, slot, larger(worth, load(slots, slot)))

    _score_five_alike(rows, rules, slots, row, first_need, needs)
    for half in range(len(choice.half_parts)):
        store(slots, (FIRST_HALF + half) * LANES, _best_part(slots, choice.half_parts, half))
    for roll in range(SIDES, ROLL_COUNT):
        store(slots, roll * LANES, _best_part(slots, choice.roll_parts, roll))


@step
def _best_part(slots: Floats, parts: Slots, whole: int) -> Lanes:
    best = larger(load(slots, parts[whole, 0]), load(slots, parts[whole, 1]))
    return larger(best, load(slots, parts[whole, 2]))


@step
def _score_five_alike(
    rows: Rows, rules: RuleArrays, slots: Floats, row: int, first_need: int, needs: Lanes
) -> None:
    next_tier = 1 << rules.box_count
    earns_extra = row >= next_tier
    on_top = spread(rules.extra_points if earns_extra and rules.extra_also else 0)
    tick = spread(0)
    if earns_extra and rules.extra_instead:
        ahead = _ahead(rows, rules.bonus, row + next_tier, first_need, needs, 0)
        tick = add(ahead, spread(rules.extra_points))
    fifty = rules.five_alike_box
    if not row >> fifty & 1 and (rules.extra_also or rules.extra_instead):
        ahead = _ahead(rows, rules.bonus, (row | 1 << fifty) + next_tier, first_need, needs, 0)
        store(slots, fifty * LANES, ahead)

    for own_box in range(SIDES):
        situation = alike_situation(rules, row & (next_tier - 1), own_box)
        best = tick
        for box in range(rules.box_count):
            points = rules.alike_points[own_box, situation, box]
            if row >> box & 1 or points == BARRED:
                continue
            if box < SIDES:
                count = COUNTS - 1 if points else 0
                worth = load(slots, (FIRST_UPPER + box * COUNTS + count) * LANES)
            else:
                worth = add(load(slots, box * LANES), spread(points))
            best = larger(best, worth)
        store(slots, own_box * LANES, add(best, on_top))
