"""Finding each roll's best box, with the work shared between like rolls.

Rolls of one *kind* score alike in every lower box, so they share their best lower box. The best of
Ones to Threes depends on three counts only, and so does the best of Fours to Sixes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.dice import ROLLS
from yardzee.solver.lanes import LANES
from yardzee.solver.lattice import DICE, FIVE_ALIKE, KEEP_COUNT, ROLL_COUNT, SIDES
from yardzee.solver.rule_arrays import RuleArrays
from yardzee.solver.unrolling import SlotWriter, unrolled

COUNTS = DICE + 1
# Until the sweeps begin, the slots after the rolls are free to borrow.
FIRST_UPPER = ROLL_COUNT
"""Slot `FIRST_UPPER + box * COUNTS + count` is that upper box, filled with so many dice."""
FIRST_ALIKE = FIRST_UPPER + SIDES * COUNTS
"""Five alike follow rules of their own, so each face is a kind of its own."""
FIRST_KIND = FIRST_ALIKE + SIDES
_FIRST_HALF = FIRST_KIND
"""The halves come after the kinds have gone to their rolls."""


class BoxChoice(NamedTuple):
    """Slots are given as places in the array: their numbers times `LANES`."""

    roll_kinds: NDArray[np.uint16]
    kind_count: int
    fit_starts: NDArray[np.uint16]
    """[box]: where its fits start. A fit is a kind that scores in a lower box."""
    fit_kinds: NDArray[np.uint16]
    fit_points: NDArray[np.float32]


def box_choice(rules: RuleArrays) -> BoxChoice:
    kinds: dict[tuple[int, ...], int] = {}
    roll_kinds = [
        FIRST_ALIKE + FIVE_ALIKE.index(roll)
        if roll in FIVE_ALIKE
        else FIRST_KIND + kinds.setdefault(tuple(points), len(kinds))
        for roll, points in enumerate(rules.points[SIDES:].T.tolist())
    ]
    kind_points = np.array(list(kinds)).T
    lower_boxes, fit_kinds = np.nonzero(kind_points)
    return BoxChoice(
        np.array(roll_kinds, np.uint16) * np.uint16(LANES),
        len(kinds),
        np.searchsorted(SIDES + lower_boxes, np.arange(rules.box_count + 1)).astype(np.uint16),
        ((FIRST_KIND + fit_kinds) * LANES).astype(np.uint16),
        kind_points[lower_boxes, fit_kinds].astype(np.float32),
    )


def slot_count(choice: BoxChoice) -> int:
    return max(KEEP_COUNT, FIRST_KIND + choice.kind_count)


@unrolled
def weigh_upper_boxes(slots: SlotWriter) -> None:
    """Each roll but five alike becomes the better of itself and its best upper box."""
    parts = {
        number: tuple(FIRST_UPPER + box * COUNTS + roll.count(box + 1) for box in range(SIDES))
        for number, roll in enumerate(ROLLS)
        if number not in FIVE_ALIKE
    }
    high_halves = sorted({upper[3:] for upper in parts.values()})
    for slot, half in enumerate(high_halves, _FIRST_HALF):
        slots.store(slot, slots.largest([*map(slots.load, half)]))
    # Rolls with the same low half follow each other, so that it stays in a register.
    for roll, upper in sorted(parts.items(), key=lambda item: item[1]):
        high_half = _FIRST_HALF + high_halves.index(upper[3:])
        slots.store(roll, slots.largest([*map(slots.load, (*upper[:3], high_half, roll))]))
