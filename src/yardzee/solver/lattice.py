"""The 462 keeps, each joined to the keeps with one die more and one die fewer.

The 252 rolls are the keeps of five dice, and come first. A kernel holds a vector of lanes for each
keep, and a keep's *slot* is where that vector starts: its number times `LANES`.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, groupby
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.dice import FACES, ROLLS, Dice, in_order
from yardzee.solver.lanes import LANES

DICE = 5
SIDES = len(FACES)
ROLL_COUNT = len(ROLLS)
THROW_OUTCOMES = SIDES**DICE

Slots = NDArray[np.uint16]


def _shape(keep: Dice) -> tuple[int, int]:
    return len(keep), len(set(keep))


KEEPS: tuple[Dice, ...] = tuple(
    keep
    for size in range(DICE, -1, -1)
    for keep in sorted(combinations_with_replacement(FACES, size), key=_shape)
)
KEEP_COUNT = len(KEEPS)
KEEP_NUMBERS = {keep: number for number, keep in enumerate(KEEPS)}


class Lattice(NamedTuple):
    one_more: Slots
    """[keep - ROLL_COUNT, face]: the keep with one more die."""
    one_fewer: Slots
    """[keep, which of its faces]: the keep with one die fewer."""
    runs: NDArray[np.uint16]
    """Keeps of one size and as many faces, from one die up: first, end, faces, SIDES ** size."""
    ways: NDArray[np.float32]
    """[roll]: in how many of the `THROW_OUTCOMES` five dice show it."""


@cache
def lattice() -> Lattice:
    runs = []
    for (size, faces), group in groupby(KEEPS[:-1], _shape):
        numbers = [KEEP_NUMBERS[keep] for keep in group]
        runs.append((numbers[0], numbers[-1] + 1, faces, SIDES**size))
    return Lattice(
        np.array([_slots((*keep, face) for face in FACES) for keep in KEEPS[ROLL_COUNT:]], "u2"),
        np.array([(_slots(_one_fewer(keep)) + [0] * DICE)[:DICE] for keep in KEEPS], "u2"),
        np.array(runs[::-1], np.uint16),
        np.array([_ways(roll) for roll in KEEPS[:ROLL_COUNT]], np.float32),
    )


def _slots(keeps: Iterable[Dice]) -> list[int]:
    return [KEEP_NUMBERS[in_order(keep)] * LANES for keep in keeps]


def _one_fewer(keep: Dice) -> list[Dice]:
    return [keep[:die] + keep[die + 1 :] for die in map(keep.index, set(keep))]


def _ways(roll: Dice) -> int:
    return factorial(DICE) // prod(factorial(roll.count(face)) for face in set(roll))
