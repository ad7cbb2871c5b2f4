"""A turn's throws and keeps: from the worth of each final roll to the worth of the turn.

Every lane is a state of its own, and each keep has the slot with its number in the lattice. Nothing
is divided until the end: a keep holds the sum over its throws, not their mean, and exact powers of
six bring keeps of different sizes to one scale.
"""

from itertools import groupby

from yardzee.rules.cards.lattice import Lattice
from yardzee.solver.compiling import step
from yardzee.solver.rule_arrays import SIDES, DiceCount
from yardzee.solver.unrolling import SlotWriter, unrolled
from yardzee.solver.vectors import Floats, Lanes, divide, load, spread


@step
def turn_worth(slots: Floats, dice: DiceCount, throws: int) -> Lanes:
    """The rolls' slots hold what each is worth as the last throw. All keeps' slots are used up."""
    one_throw = 1.0
    for _ in range(len(dice)):
        one_throw *= SIDES
    outcomes = one_throw
    # With a constant count LLVM would copy the sweeps, and overflow the decoded-instruction cache.
    for _ in range(throws - 1):
        outcomes *= one_throw
        sum_throws(slots, dice)
        choose_keeps(slots, dice)
    _sum_first_throw(slots, dice)
    return divide(load(slots, 0), spread(outcomes))


@unrolled
def sum_throws(slots: SlotWriter, lattice: Lattice) -> None:
    """Each keep becomes the sum over every way that the other dice can fall."""
    for keep, larger in sorted(lattice.one_more.items()):
        slots.store(keep, slots.total([*map(slots.load, larger)]))


@unrolled
def choose_keeps(slots: SlotWriter, lattice: Lattice) -> None:
    """Each keep and roll becomes the best keep within it, times the outcomes of one throw."""
    for keep in reversed(lattice.keeps[:-1]):
        slot = lattice.numbers[keep]
        whole = slots.times(slots.load(slot), SIDES ** len(keep))
        slots.store(slot, slots.largest([whole, *map(slots.load, lattice.one_fewer(keep))]))


@unrolled
def _sum_first_throw(slots: SlotWriter, lattice: Lattice) -> None:
    """Into slot 0."""
    parts = [
        slots.times(slots.total([slots.load(lattice.numbers[roll]) for roll in rolls]), weight)
        for weight, rolls in groupby(sorted(lattice.rolls, key=lattice.ways), lattice.ways)
    ]
    slots.store(0, slots.total(parts))
