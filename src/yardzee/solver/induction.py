"""The kernel: each row's values, from those of the rows that are one turn further on.

The lanes are the neighbouring values of one row, so they differ only in what the bonus needs. No
worth is negative, so a box that cannot be taken is simply worth 0.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.solver.box_choice import (
    COUNTS,
    FIRST_ALIKE,
    FIRST_KIND,
    FIRST_UPPER,
    BoxChoice,
    weigh_upper_boxes,
)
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
from yardzee.solver.lattice import DICE, ROLL_COUNT, SIDES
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
    numbers: NDArray[np.int64], rows: Rows, rules: RuleArrays, choice: BoxChoice, slots: Floats
) -> None:
    for row in numbers:
        start, end = int(rows.starts[row]), int(rows.starts[row + 1])
        for place in range(start, end, LANES):
            first_need = rows.least_need[row % UPPER_SETS] + place - start - 1
            needs = add(lane_numbers(), spread(first_need))
            if place == start:
                needs = where_above(lane_numbers(), spread(0), needs, spread(_OUT_OF_REACH))
            _score_upper_boxes(rows, rules, slots, row, first_need, needs)
            _score_lower_boxes(rows, rules, choice, slots, row, first_need, needs)
            _score_five_alike(rows, rules, slots, row, first_need, needs)
            for roll in range(ROLL_COUNT):
                store(slots, roll * LANES, load(slots, choice.roll_kinds[roll]))
            weigh_upper_boxes(slots)
            store(slots, 0, turn_worth(slots, rules.throws))
            # Lane by lane, since the next row may be another thread's.
            for lane in range(min(LANES, end - place)):
                rows.values[MARGIN + place + lane] = slots[lane]


@step
def _find(rows: Rows, row: int, first_need: int) -> tuple[int, int, Lanes]:
    """In `row`: the first lane's place, the highest need, and the worth with the bonus settled."""
    start, least_need = int(rows.starts[row]), int(rows.least_need[row % UPPER_SETS])
    most_need = least_need + int(rows.starts[row + 1]) - start - 2
    place = MARGIN + start + 1 + first_need - least_need
    return place, most_need, spread(rows.values[MARGIN + start])


@step
def _ahead(rows: Rows, row: int, first_need: int, needs: Lanes) -> Lanes:
    """The points to come after a turn that leads to `row` and fills no upper box."""
    place, most_need, settled = _find(rows, row, first_need)
    return where_above(needs, spread(most_need), settled, load(rows.values, place))


@step
def _score_upper_boxes(
    rows: Rows, rules: RuleArrays, slots: Floats, row: int, first_need: int, needs: Lanes
) -> None:
    for box in range(SIDES):
        first_slot = FIRST_UPPER + box * COUNTS
        if row >> box & 1:
            for count in range(COUNTS):
                store(slots, (first_slot + count) * LANES, spread(0))
            continue
        place, most_need, settled = _find(rows, row | 1 << box, first_need)
        won = add(settled, spread(rules.bonus))
        for count in range(COUNTS):
            gain = (box + 1) * count
            still_needed = add(needs, spread(-gain))
            ahead = load(rows.values, place - gain)
            ahead = where_above(still_needed, spread(most_need), settled, ahead)
            ahead = where_above(still_needed, spread(0), ahead, won)
            store(slots, (first_slot + count) * LANES, add(ahead, spread(gain)))


@step
def _score_lower_boxes(
    rows: Rows,
    rules: RuleArrays,
    choice: BoxChoice,
    slots: Floats,
    row: int,
    first_need: int,
    needs: Lanes,
) -> None:
    """Score the kinds. Each open box's points to come stay in the slot with its number."""
    best_zero = spread(0)
    for box in range(SIDES, rules.box_count):
        if not row >> box & 1:
            ahead = _ahead(rows, row | 1 << box, first_need, needs)
            store(slots, box * LANES, ahead)
            best_zero = larger(best_zero, ahead)
    for kind in range(choice.kind_count):
        store(slots, (FIRST_KIND + kind) * LANES, best_zero)
    for box in range(SIDES, rules.box_count):
        if not row >> box & 1:
            ahead = load(slots, box * LANES)
            for fit in range(choice.fit_starts[box], choice.fit_starts[box + 1]):
                kind, worth = choice.fit_kinds[fit], add(ahead, spread(choice.fit_points[fit]))
                store(slots, kind, larger(worth, load(slots, kind)))


@step
def _score_five_alike(
    rows: Rows, rules: RuleArrays, slots: Floats, row: int, first_need: int, needs: Lanes
) -> None:
    tier = 1 << rules.box_count
    earns_extra = row >= tier
    on_top = spread(rules.extra_points if earns_extra and rules.extra_also else 0)
    tick = spread(0)
    if earns_extra and rules.extra_instead:
        tick = add(_ahead(rows, row + tier, first_need, needs), spread(rules.extra_points))
    fifty = rules.five_alike_box
    if not row >> fifty & 1 and (rules.extra_also or rules.extra_instead):
        store(slots, fifty * LANES, _ahead(rows, (row | 1 << fifty) + tier, first_need, needs))
    for box in range(SIDES, rules.box_count):
        if row >> box & 1:
            store(slots, box * LANES, spread(BARRED))
    for box in range(SIDES):
        ahead = load(slots, (FIRST_UPPER + box * COUNTS) * LANES)
        store(slots, box * LANES, spread(BARRED) if row >> box & 1 else ahead)

    for own_box in range(SIDES):
        situation = alike_situation(rules, row & (tier - 1), own_box)
        # Its own box is never barred, and is the only upper box that it can score in.
        best = larger(tick, load(slots, (FIRST_UPPER + own_box * COUNTS + DICE) * LANES))
        for box in range(rules.box_count):
            points = rules.alike_points[own_box, situation, box] if box != own_box else BARRED
            best = larger(best, add(load(slots, box * LANES), spread(points)))
        store(slots, (FIRST_ALIKE + own_box) * LANES, add(best, on_top))
