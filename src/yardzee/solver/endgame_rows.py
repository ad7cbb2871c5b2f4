"""The rows of an endgame: every way that the last turns can fill boxes and earn ticks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.card import Card
from yardzee.rules.cards.compiled import NO_MOVE, closed_boxes
from yardzee.solver.rule_arrays import SIDES, RuleArrays

GAME_OVER = 0
FIRST_ROW = 1


class EndgameRows(NamedTuple):
    """A row comes before all that follow it in play, except for `GAME_OVER`."""

    filled: NDArray[np.int32]
    """[row]: a bit for each filled box."""
    upper_reach: NDArray[np.int32]
    """[row]: the most that its turns can add to the upper boxes."""
    on_top: NDArray[np.int32]
    """[row]: what all alike earn besides their box."""
    after_mixed: NDArray[np.int32]
    """[row, box]: the row that dice that are not all alike lead to, or `NO_MOVE`."""
    after_alike: NDArray[np.int32]
    """[row, box]: the same for all alike. One past the last box stands for a tick."""


def endgame_rows(card: Card, rules: RuleArrays, turns: int) -> EndgameRows:
    box_count, tiers = rules.box_count, card.rules.compiled.tiers
    # Extras on top change no choice, but rows that count them have far shorter runs of totals.
    keys = [(0, 0, 0, 0), (turns, card.filled, card.tier, 0)]
    numbers: dict[tuple[int, int, int, int], int] = {}

    def row_for(*key: *tuple[int, int, int, int]) -> int:
        if not key[0]:
            return GAME_OVER
        if key not in numbers:
            numbers[key] = len(keys)
            keys.append(key)
        return numbers[key]

    reach, on_top, after_mixed, after_alike = [], [], [], []
    for left, filled, tier, extras in keys:  # It grows as rows are found.
        mixed, alike = [NO_MOVE] * (box_count + 1), [NO_MOVE] * (box_count + 1)
        next_tiers, extras_after = tiers[tier].after_alike, extras + tiers[tier].earns_on_top
        for box in range(box_count if left else 0):
            if not closed_boxes(filled, rules.in_order) >> box & 1:
                mixed[box] = row_for(left - 1, filled | 1 << box, tier, extras)
                alike[box] = row_for(left - 1, filled | 1 << box, next_tiers[box], extras_after)
        if left and next_tiers[box_count] != NO_MOVE:
            alike[box_count] = row_for(left - 1, filled, next_tiers[box_count], extras)
        reach.append(rules.upper_reach[filled & rules.upper_bits, min(left, SIDES)])
        on_top.append(rules.on_top[tier])
        after_mixed.append(mixed)
        after_alike.append(alike)
    columns = [key[1] for key in keys], reach, on_top, after_mixed, after_alike
    return EndgameRows(*(np.array(column, np.int32) for column in columns))
