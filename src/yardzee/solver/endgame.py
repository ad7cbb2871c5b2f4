"""The last turns, solved exactly for a payoff that depends on the final total."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb

import numpy as np

from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.dice import all_alike
from yardzee.solver.box_choice import BoxChoice, box_choice
from yardzee.solver.endgame_induction import SETTLED, States, Work, find_totals, solve_states
from yardzee.solver.endgame_rows import FIRST_ROW, GAME_OVER, EndgameRows, endgame_rows
from yardzee.solver.rule_arrays import RuleArrays, rule_arrays
from yardzee.solver.vectors import LANES, Floats, aligned_floats

_NO_TOTAL = 1 << 30
# A short game has few turns and many open boxes. These hold its wait to some seconds.
_MOST_SETS_OF_BOXES = 12_000
_MOST_VALUES = 20_000_000


class TooManyEndingsError(Exception):
    pass


def best_payoffs(card: Card, turns: int, payoffs: Sequence[float]) -> dict[Card, float]:
    """The best expected payoff of each card that can follow this turn, the first of `turns`.

    `payoffs` is by final total, and its last holds for every higher total. It must not be negative
    or ever fall: the kernel takes it that a box which fits is no worse than a 0 there.
    """
    rules, choice = _arrays(card.rules)
    choices = len(card.open_boxes)
    if sum(comb(choices, filled) for filled in range(turns)) > _MOST_SETS_OF_BOXES:
        raise TooManyEndingsError
    rows = endgame_rows(card, rules, turns)
    states = _states(card, rules, rows)
    values = _lay_out(states, payoffs)
    slots = aligned_floats(choice.slot_count * LANES)
    solve_states(Work(rules, choice, rows, states.origin, values), states, len(payoffs) - 1, slots)

    box_numbers = {box: number for number, box in enumerate(card.rules.box_by_id)}
    found = {}
    for dice, first_throw in product(card.rules.compiled.lattice.rolls, (False, True)):
        next_rows = rows.after_alike if all_alike(dice) else rows.after_mixed
        for box, entry in card.entries(dice, first_throw).items():
            found[box, entry] = next_rows[FIRST_ROW, box_numbers.get(box, rules.box_count)]
    following = {card.enter(*move): row for move, row in found.items()}
    return {
        after: float(values[states.origin[row, _need(after, rows, row)] + after.total])
        for after, row in following.items()
    }


@lru_cache(maxsize=16)
def _arrays(rules: CardRules) -> tuple[RuleArrays, BoxChoice]:
    arrays = rule_arrays(rules)
    return arrays, box_choice(arrays)


def _need(card: Card, rows: EndgameRows, row: int) -> int:
    need = card.rules.bonus_at - card.upper
    return need if card.rules.bonus and 0 < need <= rows.upper_reach[row] else SETTLED


def _states(card: Card, rules: RuleArrays, rows: EndgameRows) -> States:
    need = _need(card, rows, FIRST_ROW)
    shape = len(rows.filled), need + 1
    states = States(*(np.full(shape, blank, np.int32) for blank in (_NO_TOTAL, -1, 0)))
    states.least_total[FIRST_ROW, need] = states.most_total[FIRST_ROW, need] = card.total
    most_mixed = [max(points) for points in card.rules.ordinary_points.values()]
    find_totals(rules, rows, np.array(most_mixed, np.int16), states)
    return states


def _lay_out(states: States, payoffs: Sequence[float]) -> Floats:
    """Give each state whole vectors of its own. A finished game reads the payoffs themselves."""
    vectors = np.maximum((states.most_total - states.least_total) // LANES + 1, 0)
    vectors[GAME_OVER] = 0
    payoff_count = int(states.most_total[GAME_OVER, SETTLED]) + LANES
    ends = payoff_count + LANES * vectors.cumsum(dtype=np.int64).reshape(vectors.shape)
    if ends[-1, -1] > _MOST_VALUES:
        raise TooManyEndingsError
    states.origin[:] = np.where(vectors, ends - LANES * vectors - states.least_total, 0)
    # The last lanes of a load may lie past a state's totals, and so past the last state.
    values = np.zeros(ends[-1, -1] + LANES, np.float32)
    given = payoffs[:payoff_count]
    values[:payoff_count] = payoffs[-1]
    values[: len(given)] = given
    return values
