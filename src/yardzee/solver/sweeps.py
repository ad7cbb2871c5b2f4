"""A turn's throws and keeps: from the worth of each final roll to the worth of the turn.

Every lane is a state of its own. Nothing is divided until the end: a keep holds the sum over its
throws, not their mean, and exact powers of six bring keeps of different sizes to one scale.
"""

from itertools import groupby

from yardzee.rules.dice import ROLLS
from yardzee.solver.compiling import step
from yardzee.solver.lanes import Floats, Lanes, divide, load, spread
from yardzee.solver.lattice import (
    KEEP_NUMBERS,
    KEEPS,
    ROLL_COUNT,
    SIDES,
    THROW_OUTCOMES,
    one_fewer,
    one_more,
    ways,
)
from yardzee.solver.unrolling import SlotWriter, unrolled


@step
def turn_worth(slots: Floats, throws: int) -> Lanes:
    """The rolls' slots hold what each is worth as the last throw. All keeps' slots are used up."""
    outcomes = THROW_OUTCOMES
    # With a constant count LLVM would copy the sweeps, and overflow the decoded-instruction cache.
    for _ in range(throws - 1):
        outcomes *= THROW_OUTCOMES
        sum_throws(slots)
        choose_keeps(slots)
    _sum_first_throw(slots)
    return divide(load(slots, 0), spread(outcomes))


@unrolled
def sum_throws(slots: SlotWriter) -> None:
    """Each keep becomes the sum over every way that the other dice can fall."""
    for keep in KEEPS[ROLL_COUNT:]:
        slots.store(KEEP_NUMBERS[keep], slots.total([slots.load(more) for more in one_more(keep)]))


@unrolled
def choose_keeps(slots: SlotWriter) -> None:
    """Each keep and roll becomes the best keep within it, times `THROW_OUTCOMES`."""
    for keep in reversed(KEEPS[:-1]):
        whole = slots.times(slots.load(KEEP_NUMBERS[keep]), SIDES ** len(keep))
        slots.store(KEEP_NUMBERS[keep], slots.largest([whole, *map(slots.load, one_fewer(keep))]))


@unrolled
def _sum_first_throw(slots: SlotWriter) -> None:
    """Into slot 0."""
    parts = [
        slots.times(slots.total([slots.load(KEEP_NUMBERS[roll]) for roll in rolls]), weight)
        for weight, rolls in groupby(sorted(ROLLS, key=ways), ways)
    ]
    slots.store(0, slots.total(parts))
