"""Loops that run in Python while a kernel compiles, and leave straight-line machine code.

Every slot's address is then a constant, and neighbouring steps share loads in registers.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from yardzee.rules.cards.lattice import Lattice, lattice_of
from yardzee.solver.vectors import LANES, VECTOR, Floats, emit_larger

# Left alone, LLVM holds values for far longer than it has registers for, and compiles slowly.
_STORES_BETWEEN_FENCES = 40


class SlotWriter:
    """Emits code that works on an array of slots, which must come from `aligned_floats`."""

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

    def times(self, lanes: Any, factor: int) -> Any:
        return self._builder.fmul(lanes, VECTOR([float(factor)] * LANES))

    def largest(self, terms: Sequence[Any]) -> Any:
        return reduce(lambda left, right: emit_larger(self._builder, left, right), terms)

    def total(self, terms: Sequence[Any]) -> Any:
        """In halves, which rounds less and lets the additions overlap."""
        if len(terms) == 1:
            return terms[0]
        middle = (len(terms) + 1) // 2
        return self._builder.fadd(self.total(terms[:middle]), self.total(terms[middle:]))

    def _address(self, slot: int) -> Any:
        return self._builder.gep(self._slots, [ir.IntType(32)(slot)])


def unrolled(
    write: Callable[[SlotWriter, Lattice], None],
) -> Callable[[Floats, tuple[int, ...]], None]:
    """Make a step that a kernel calls with its slots, and with `RuleArrays.dice`."""

    def typing(_: Any, array: Any, dice: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
            slots = SlotWriter(builder, context.make_array(array)(context, builder, values[0]).data)
            slots.fence()
            write(slots, lattice_of(len(dice)))
            slots.fence()

        return types.none(array, dice), emit

    made: Callable[[Floats, tuple[int, ...]], None] = intrinsic(typing)
    return made
