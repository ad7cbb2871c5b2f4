"""Loops that run in Python while a kernel compiles, and leave straight-line machine code.

Every slot's address is then a constant, and neighbouring steps share loads in registers.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from yardzee.rules.cards.lattice import Lattice, lattice_of
from yardzee.solver import sweeps
from yardzee.solver.compiling import step
from yardzee.solver.rule_arrays import SIDES, DiceCount
from yardzee.solver.sweeps import SlotWriter
from yardzee.solver.vectors import (
    LANES,
    VECTOR,
    Floats,
    Lanes,
    divide,
    emit_larger,
    larger,
    load,
    multiply,
    spread,
    store,
)

# Left alone, LLVM holds values for far longer than it has registers for, and compiles slowly.
_STORES_BETWEEN_FENCES = 40


class _MachineWriter(SlotWriter):
    """Its array of slots must come from `aligned_floats`."""

    def __init__(self, builder: Any, data: Any) -> None:
        self._builder = builder
        self._slots = builder.bitcast(data, VECTOR.as_pointer())
        self._stores = 0

    def load(self, slot: int) -> Any:
        return self._builder.load(self._address(slot), align=4 * LANES)

    def store(self, slot: int, lanes: Any) -> None:
        self._builder.store(lanes, self._address(slot), align=4 * LANES)
        self._stores += 1
        if self._stores % _STORES_BETWEEN_FENCES == 0:
            self.fence()

    def fence(self) -> None:
        """Binds the compiler only: a fence within one thread is no instruction."""
        self._builder.fence("seq_cst", "singlethread")

    def times(self, lanes: Any, factor: float) -> Any:
        return self._builder.fmul(lanes, VECTOR([float(factor)] * LANES))

    def add(self, left: Any, right: Any) -> Any:
        return self._builder.fadd(left, right)

    def larger(self, left: Any, right: Any) -> Any:
        return emit_larger(self._builder, left, right)

    def _address(self, slot: int) -> Any:
        return self._builder.gep(self._slots, [ir.IntType(32)(slot)])


def unrolled(
    write: Callable[[SlotWriter, Lattice], None],
) -> Callable[[Floats, tuple[int, ...]], None]:
    """Make a step that a kernel calls with its slots, and with `RuleArrays.dice`."""

    def typing(_: Any, array: Any, dice: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
            data = context.make_array(array)(context, builder, values[0]).data
            slots = _MachineWriter(builder, data)
            slots.fence()
            write(slots, lattice_of(len(dice)))
            slots.fence()

        return types.none(array, dice), emit

    made: Callable[[Floats, tuple[int, ...]], None] = intrinsic(typing)
    return made


_sum_throws = unrolled(sweeps.sum_throws)
_choose_keeps = unrolled(sweeps.choose_keeps)
_sum_first_throw = unrolled(sweeps.sum_first_throw)


@step
def sweep_back(slots: Floats, dice: DiceCount, throws: int) -> float:
    """From each roll's worth as the last throw to its worth as the first, times what is returned.

    All keeps' slots are used up.
    """
    scale = 1.0
    # With a constant count LLVM would copy the sweeps, and overflow the decoded-instruction cache.
    for _ in range(throws - 1):
        scale *= SIDES ** len(dice)
        _sum_throws(slots, dice)
        _choose_keeps(slots, dice)
    return scale


@step
def turn_worth(slots: Floats, dice: DiceCount, scale: float) -> Lanes:
    """After `sweep_back`."""
    _sum_first_throw(slots, dice)
    return divide(load(slots, 0), spread(scale * SIDES ** len(dice)))


@step
def offer_stop(slots: Floats, roll: int, worth: Lanes, scale: float) -> None:
    """After `sweep_back`: stopping on a first throw may be worth more than it would be later."""
    scaled = multiply(worth, spread(scale))
    store(slots, roll * LANES, larger(load(slots, roll * LANES), scaled))
