"""A plan for finding each roll's best box, which shares the work between like rolls.

A roll's best box is the best of three: the best of Ones to Threes, which depends on three counts
only; the same for Fours to Sixes; and the best lower box, which is the same for every roll of a
*kind*, the rolls that score alike in all lower boxes. These parts borrow the slots after the rolls.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.dice import FACES
from yardzee.solver.lanes import LANES
from yardzee.solver.lattice import DICE, KEEP_COUNT, KEEPS, ROLL_COUNT, SIDES, Slots
from yardzee.solver.rule_arrays import RuleArrays

COUNTS = DICE + 1
FIRST_UPPER = ROLL_COUNT
"""Slot number `FIRST_UPPER + box * COUNTS + count` is that upper box filled with so many dice."""
FIRST_HALF = FIRST_UPPER + SIDES * COUNTS


class BoxChoice(NamedTuple):
    half_parts: Slots
    """[half, 3]: the upper slots to take the best of."""
    roll_parts: Slots
    """[roll, 3]: its two halves and its kind. Five alike follow rules of their own."""
    first_kind: int
    end_of_kinds: int
    fit_starts: NDArray[np.uint16]
    """[box]: where its fits start. A fit is a kind that scores in a lower box."""
    fit_slots: Slots
    fit_points: NDArray[np.float32]


def box_choice(rules: RuleArrays) -> BoxChoice:
    half_parts, roll_halves = _halves()
    kinds: dict[tuple[int, ...], int] = {}
    lower_points = rules.points[SIDES:, SIDES:].T.tolist()
    roll_kinds = [0] * SIDES + [kinds.setdefault(tuple(row), len(kinds)) for row in lower_points]
    first_kind = FIRST_HALF + len(half_parts)
    kind_points = np.array(list(kinds)).T
    lower_boxes, fitting_kinds = np.nonzero(kind_points)
    return BoxChoice(
        _slots(half_parts),
        _slots(np.column_stack([roll_halves, first_kind + np.array(roll_kinds)])),
        first_kind,
        first_kind + len(kinds),
        np.searchsorted(SIDES + lower_boxes, np.arange(rules.box_count + 1)).astype(np.uint16),
        _slots(first_kind + fitting_kinds),
        kind_points[lower_boxes, fitting_kinds].astype(np.float32),
    )


def slot_count(choice: BoxChoice) -> int:
    return max(KEEP_COUNT, choice.end_of_kinds)


def _slots(numbers: NDArray[np.int64]) -> Slots:
    return np.ascontiguousarray(numbers * LANES, np.uint16)


@cache
def _halves() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    halves: dict[tuple[int, ...], int] = {}
    roll_halves = []
    for roll in KEEPS[:ROLL_COUNT]:
        parts = tuple(FIRST_UPPER + (face - 1) * COUNTS + roll.count(face) for face in FACES)
        roll_halves.append(
            [halves.setdefault(half, len(halves)) for half in (parts[:3], parts[3:])]
        )
    return np.array(list(halves)), FIRST_HALF + np.array(roll_halves)
