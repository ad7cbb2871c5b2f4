"""The kernel: each row's values, from those of the rows that are one turn further on.

The lanes are the neighbouring values of one row, so they differ only in what the bonus needs. No
worth is negative, so a box that cannot be taken is simply worth 0.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.compiled import NO_MOVE
from yardzee.solver.box_choice import BoxChoice, weigh_upper_boxes
from yardzee.solver.compiling import kernel, step
from yardzee.solver.rule_arrays import (
    BARRED,
    MIXED,
    NO_BOX,
    SIDES,
    RuleArrays,
    alike_situation,
    closed,
    row_after_alike,
)
from yardzee.solver.unrolling import offer_stop, sweep_back, turn_worth
from yardzee.solver.vectors import (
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

MARGIN = 256
"""Spare values before and after the rows: loads overshoot a row, and drop those lanes."""
_OUT_OF_REACH = 1000


class Rows(NamedTuple):
    starts: NDArray[np.uint32]
    least_need: NDArray[np.int16]
    upper_bits: int
    values: Floats


@kernel
def solve_rows(
    numbers: NDArray[np.int64], rows: Rows, rules: RuleArrays, choice: BoxChoice, slots: Floats
) -> None:
    for row in numbers:
        start, end = int(rows.starts[row]), int(rows.starts[row + 1])
        for place in range(start, end, LANES):
            first_need = rows.least_need[row & rows.upper_bits] + place - start - 1
            needs = add(lane_numbers(), spread(first_need))
            if place == start:
                needs = where_above(lane_numbers(), spread(0), needs, spread(_OUT_OF_REACH))
            _score_upper_boxes(rows, rules, choice, slots, row, first_need, needs)
            _score_lower_boxes(rows, rules, choice, slots, row, first_need, needs)
            _score_all_alike(rows, rules, choice, slots, row, first_need, needs)
            for roll in range(len(choice.roll_kinds)):
                store(slots, roll * LANES, load(slots, choice.roll_kinds[roll]))
            weigh_upper_boxes(slots, rules.dice)
            scale = sweep_back(slots, rules.dice, rules.throws)
            _score_first_throws(rows, rules, slots, row, first_need, needs, scale)
            store(slots, 0, turn_worth(slots, rules.dice, scale))
            # Lane by lane, since the next row may be another thread's.
            for lane in range(min(LANES, end - place)):
                rows.values[MARGIN + place + lane] = slots[lane]


@step
def _find(rows: Rows, row: int, first_need: int) -> tuple[int, int, Lanes]:
    """In `row`: the first lane's place, the highest need, and the worth with the bonus settled."""
    start, least_need = int(rows.starts[row]), int(rows.least_need[row & rows.upper_bits])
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
    rows: Rows,
    rules: RuleArrays,
    choice: BoxChoice,
    slots: Floats,
    row: int,
    first_need: int,
    needs: Lanes,
) -> None:
    counts = len(rules.dice) + 1
    for side in range(SIDES):
        box, first_slot = rules.upper_boxes[side], choice.first.upper + side * counts
        if box == NO_BOX or closed(rules, row) >> box & 1:
            for count in range(counts):
                store(slots, (first_slot + count) * LANES, spread(0))
            continue
        place, most_need, settled = _find(rows, row | 1 << box, first_need)
        won = add(settled, spread(rules.bonus))
        for count in range(counts):
            gain = (side + 1) * count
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
    for box in rules.lower_boxes:
        if not closed(rules, row) >> box & 1:
            ahead = _ahead(rows, row | 1 << box, first_need, needs)
            store(slots, box * LANES, ahead)
            best_zero = larger(best_zero, ahead)
    for kind in range(choice.kind_count):
        store(slots, (choice.first.kinds + kind) * LANES, best_zero)
    for box in rules.lower_boxes:
        if not closed(rules, row) >> box & 1:
            ahead = load(slots, box * LANES)
            for fit in range(choice.fit_starts[box], choice.fit_starts[box + 1]):
                kind, worth = choice.fit_kinds[fit], add(ahead, spread(choice.fit_points[fit]))
                store(slots, kind, larger(worth, load(slots, kind)))


@step
def _score_all_alike(
    rows: Rows,
    rules: RuleArrays,
    choice: BoxChoice,
    slots: Floats,
    row: int,
    first_need: int,
    needs: Lanes,
) -> None:
    """First the slot with each box's number gets the points to come, after all alike go there."""
    dice, tier = len(rules.dice), row >> rules.box_count
    tick = spread(0)
    after_tick = row_after_alike(rules, row, rules.box_count)
    if after_tick != NO_MOVE:
        tick = add(_ahead(rows, after_tick, first_need, needs), spread(rules.tick_points))
    for box in range(rules.box_count):
        if closed(rules, row) >> box & 1:
            store(slots, box * LANES, spread(BARRED))
        elif rules.faces[box]:
            with_none = choice.first.upper + (rules.faces[box] - 1) * (dice + 1)
            store(slots, box * LANES, load(slots, with_none * LANES))
        elif rules.after_alike[tier, box] != tier:
            after = row_after_alike(rules, row, box)
            store(slots, box * LANES, _ahead(rows, after, first_need, needs))

    on_top = spread(rules.on_top[tier])
    for side in range(SIDES):
        situation, own_box = alike_situation(rules, row, side), rules.upper_boxes[side]
        # Its own box is never barred, and is the only upper box that it can score in.
        best = larger(tick, load(slots, (choice.first.upper + side * (dice + 1) + dice) * LANES))
        for box in range(rules.box_count):
            points = rules.alike_points[side, situation, box] if box != own_box else BARRED
            best = larger(best, add(load(slots, box * LANES), spread(points)))
        store(slots, (choice.first.alike + side) * LANES, add(best, on_top))


@step
def _score_first_throws(
    rows: Rows,
    rules: RuleArrays,
    slots: Floats,
    row: int,
    first_need: int,
    needs: Lanes,
    scale: float,
) -> None:
    for box in rules.served_boxes:
        if closed(rules, row) >> box & 1:
            continue
        after_mixed = _ahead(rows, row | 1 << box, first_need, needs)
        after_alike = _ahead(rows, row_after_alike(rules, row, box), first_need, needs)
        for roll in range(len(rules.alike_side)):
            more, side = rules.served[box, roll], rules.alike_side[roll]
            if more and side == MIXED:
                worth = add(after_mixed, spread(more + rules.points[box, roll]))
                offer_stop(slots, roll, worth, scale)
            elif more:
                points = rules.alike_points[side, alike_situation(rules, row, side), box]
                gain = more + points + rules.on_top[row >> rules.box_count]
                offer_stop(slots, roll, add(after_alike, spread(gain)), scale)
