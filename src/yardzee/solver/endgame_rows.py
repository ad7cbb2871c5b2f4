"""The rows of an endgame: every way that the last turns can fill boxes and earn ticks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.boxes import FIVE_OF_A_KIND
from yardzee.rules.card import Card
from yardzee.solver.lattice import DICE, SIDES

GAME_OVER = 0
FIRST_ROW = 1
NO_MOVE = -1


class EndgameRows(NamedTuple):
    """A row comes before all that follow it in play, except for `GAME_OVER`."""

    filled: NDArray[np.int32]
    """[row]: a bit for each filled box."""
    upper_reach: NDArray[np.int32]
    """[row]: the most that its turns can add to the upper boxes."""
    on_top: NDArray[np.int32]
    """[row]: what five alike earn besides their box."""
    after_mixed: NDArray[np.int32]
    """[row, box]: the row that dice other than five alike lead to, or `NO_MOVE`."""
    after_alike: NDArray[np.int32]
    """[row, box]: the same for five alike. One past the last box stands for a tick."""


def endgame_rows(card: Card, turns: int) -> EndgameRows:
    rules = card.rules
    box_count, fifty_box = len(rules.boxes), list(rules.box_by_id).index(FIVE_OF_A_KIND)
    has_extras, extra_also = rules.extra != "none", rules.extra == "also"
    filled = sum(1 << number for number, box in enumerate(rules.boxes) if box.id in card.boxes)
    # Ticks on top change no choice, but rows that count them have far shorter runs of totals.
    keys = [(0, 0, False, 0), (turns, filled, has_extras and card.holds_fifty, 0)]
    numbers: dict[tuple[int, int, bool, int], int] = {}

    def row_for(*key: *tuple[int, int, bool, int]) -> int:
        if not key[0]:
            return GAME_OVER
        if key not in numbers:
            numbers[key] = len(keys)
            keys.append(key)
        return numbers[key]

    reach, on_top, after_mixed, after_alike = [], [], [], []
    for left, filled, earns_extra, ticks in keys:  # It grows as rows are found.
        mixed, alike = [NO_MOVE] * (box_count + 1), [NO_MOVE] * (box_count + 1)
        for box in range(box_count if left else 0):
            if filled >> box & 1:
                continue
            with_box = filled | 1 << box
            mixed[box] = alike[box] = row_for(left - 1, with_box, earns_extra, ticks)
            if box == fifty_box:
                alike[box] = row_for(left - 1, with_box, has_extras, ticks)
            elif earns_extra and extra_also:
                alike[box] = row_for(left - 1, with_box, True, ticks + 1)
        if earns_extra and not extra_also:
            alike[box_count] = row_for(left - 1, filled, True, ticks + 1)
        open_faces = [face for face in range(SIDES, 0, -1) if not filled >> (face - 1) & 1]
        reach.append(DICE * sum(open_faces[:left]))
        on_top.append(rules.extra_points if earns_extra and extra_also else 0)
        after_mixed.append(mixed)
        after_alike.append(alike)
    columns = [key[1] for key in keys], reach, on_top, after_mixed, after_alike
    return EndgameRows(*(np.array(column, np.int32) for column in columns))
