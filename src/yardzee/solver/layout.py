"""Which rows a table has, and where each one's values go. `table.py` describes a row."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.dice import FACES
from yardzee.solver.lattice import DICE, SIDES
from yardzee.solver.rule_arrays import RuleArrays

UPPER_SETS = 1 << SIDES


class Layout(NamedTuple):
    starts: NDArray[np.uint32]
    """[row]: where its values start, and the row before it ends. A row of no card is empty."""
    least_need: NDArray[np.int16]
    """[row % UPPER_SETS]: what the bonus still needs at the row's second value."""
    turns_left: NDArray[np.int8]
    """[row], or -1 for a row of no card."""


def layout(rules: RuleArrays) -> Layout:
    tiers = 1 + (rules.box_count if rules.extra_instead else rules.extra_also)
    filled = np.arange(1 << rules.box_count)
    open_boxes = rules.box_count - np.bitwise_count(filled).astype(np.int8)
    ticks = np.maximum(np.arange(tiers, dtype=np.int8) - 1, 0)
    turns_left = np.maximum(open_boxes - ticks[:, None], -1)
    turns_left[1:, filled >> rules.five_alike_box & 1 == 0] = -1
    turns_left = turns_left.ravel()

    most = _most_upper_points()
    least_need = np.maximum(1, rules.bonus_at - (most[0, SIDES] - most[:, SIDES]))
    needs = np.maximum(np.minimum(most, rules.bonus_at) - least_need[:, None] + 1, 0)
    widths = 1 + needs * bool(rules.bonus)

    rows = np.flatnonzero(turns_left >= 0)
    starts = np.zeros(len(turns_left) + 1, np.uint32)
    starts[rows + 1] = widths[rows % UPPER_SETS, np.minimum(turns_left[rows], SIDES)]
    return Layout(starts.cumsum(dtype=np.uint32), least_need.astype(np.int16), turns_left)


@cache
def _most_upper_points() -> NDArray[np.int64]:
    """[filled upper boxes, turns]: the most that so many turns can add to the upper boxes."""
    most = []
    for filled in range(UPPER_SETS):
        best_first = [DICE * face for face in reversed(FACES) if not filled >> (face - 1) & 1]
        most.append([sum(best_first[:turns]) for turns in range(SIDES + 1)])
    return np.array(most)
