"""A turn's throws and keeps: from the worth of each final roll to the worth of the turn.

Every lane is a state of its own. Nothing is divided until the end: a keep holds the sum over its
throws, not their mean, and exact powers of six bring keeps of different sizes to one scale.
"""

from yardzee.rules.five_dice import THROWS
from yardzee.solver.compiling import step
from yardzee.solver.lanes import (
    LANES,
    Floats,
    Lanes,
    add,
    divide,
    larger,
    load,
    multiply,
    spread,
    store,
)
from yardzee.solver.lattice import KEEP_COUNT, ROLL_COUNT, THROW_OUTCOMES, Lattice

_TURN_OUTCOMES = float(THROW_OUTCOMES**THROWS)


@step
def turn_worth(lattice: Lattice, slots: Floats) -> Lanes:
    """The rolls' slots hold what each is worth as the last throw. All keeps' slots are used up."""
    for _ in range(THROWS - 1):
        _sum_throws(lattice, slots)
        _choose_keeps(lattice, slots)
    return divide(_sum_first_throw(lattice, slots), spread(_TURN_OUTCOMES))


@step
def _sum_throws(lattice: Lattice, slots: Floats) -> None:
    more = lattice.one_more
    for keep in range(KEEP_COUNT - ROLL_COUNT):
        low = add(load(slots, more[keep, 0]), load(slots, more[keep, 1]))
        middle = add(load(slots, more[keep, 2]), load(slots, more[keep, 3]))
        high = add(load(slots, more[keep, 4]), load(slots, more[keep, 5]))
        store(slots, (ROLL_COUNT + keep) * LANES, add(add(low, middle), high))


@step
def _choose_keeps(lattice: Lattice, slots: Floats) -> None:
    fewer, runs = lattice.one_fewer, lattice.runs
    for run in range(len(runs)):
        faces, scale = runs[run, 2], spread(runs[run, 3])
        for keep in range(runs[run, 0], runs[run, 1]):
            best = multiply(load(slots, keep * LANES), scale)
            best = larger(best, load(slots, fewer[keep, 0]))
            if faces > 1:
                best = larger(best, load(slots, fewer[keep, 1]))
            if faces > 2:
                best = larger(best, load(slots, fewer[keep, 2]))
            if faces > 3:
                best = larger(best, load(slots, fewer[keep, 3]))
            if faces > 4:
                best = larger(best, load(slots, fewer[keep, 4]))
            store(slots, keep * LANES, best)


@step
def _sum_first_throw(lattice: Lattice, slots: Floats) -> Lanes:
    ways, total = lattice.ways, spread(0)
    # In groups, for less rounding and so that one addition need not wait for the last.
    for first in range(0, ROLL_COUNT, 12):
        group = spread(0)
        for offset in range(12):
            roll = first + offset
            group = add(group, multiply(load(slots, roll * LANES), spread(ways[roll])))
        total = add(total, group)
    return total
