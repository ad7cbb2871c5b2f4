"""A rule set as the arrays and numbers that kernels read.

Boxes are numbered as in `rules.boxes`, so the upper ones are 0 to 5. Rolls are numbered as in
`ROLLS`.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.boxes import FIVE_OF_A_KIND
from yardzee.rules.dice import FACES, ROLLS
from yardzee.rules.five_dice import THROWS, FiveDiceRules
from yardzee.solver.compiling import step
from yardzee.solver.lattice import DICE, SIDES

BARRED = -np.inf
_SITUATIONS = 8


class RuleArrays(NamedTuple):
    points: NDArray[np.int16]
    """[box, roll]. Any open box takes any roll but five alike."""
    alike_points: NDArray[np.float32]
    """[face - 1, `alike_situation`, box]: what five alike give in an open box, or `BARRED`."""
    throws: int
    box_count: int
    five_alike_box: int
    extra_also: bool
    extra_instead: bool
    extra_points: int
    bonus: int
    bonus_at: int


def rule_arrays(rules: FiveDiceRules) -> RuleArrays:
    return RuleArrays(
        np.array([list(map(box.score, ROLLS)) for box in rules.boxes], np.int16),
        _alike_points(rules),
        THROWS,
        len(rules.boxes),
        list(rules.box_by_id).index(FIVE_OF_A_KIND),
        rules.extra == "also",
        rules.extra == "instead",
        rules.extra_points,
        rules.bonus,
        rules.bonus_at,
    )


@step
def alike_situation(rules: RuleArrays, filled: int, own_box: int) -> int:
    """All that a joker depends on, from a bit for each filled box."""
    lower_is_full = filled >> SIDES == (1 << (rules.box_count - SIDES)) - 1
    return 4 * lower_is_full + 2 * (filled >> rules.five_alike_box & 1) + (filled >> own_box & 1)


def _alike_points(rules: FiveDiceRules) -> NDArray[np.float32]:
    """Ask the rules about the emptiest card of each situation; every card would take too long."""
    lower = {box.id for box in rules.boxes if not box.upper}
    points = np.empty((SIDES, _SITUATIONS, len(rules.boxes)), np.float32)
    for face, own in zip(FACES, rules.boxes, strict=False):
        choices: list[list[set[str]]] = [
            [set(), ids] for ids in (lower, {FIVE_OF_A_KIND}, {own.id})
        ]
        for situation, parts in enumerate(product(*choices)):
            legal = rules.legal_boxes(set().union(*parts), (face,) * DICE)
            points[face - 1, situation] = [legal.get(box.id, BARRED) for box in rules.boxes]
    return points
