"""A turn's throws and keeps: from the worth of each final roll to the worth of the turn.

These run while a kernel is being written, for the processor or for WebAssembly, and leave
straight-line code. A kernel keeps its numbers in *slots*, one vector each. Every lane of a vector
is a state of its own, and each keep has the slot with its number in the lattice. Nothing is divided
until the end: a keep holds the sum over its throws, not their mean, and exact powers of six bring
keeps of different sizes to one scale.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from typing import Any

from yardzee.rules.cards.lattice import Lattice
from yardzee.rules.dice import FACES


class SlotWriter(ABC):
    """Emits code. What its methods give and take stands for a vector that the code will have."""

    @abstractmethod
    def load(self, slot: int) -> Any: ...

    @abstractmethod
    def store(self, slot: int, lanes: Any) -> None: ...

    @abstractmethod
    def times(self, lanes: Any, factor: float) -> Any: ...

    @abstractmethod
    def add(self, left: Any, right: Any) -> Any: ...

    @abstractmethod
    def larger(self, left: Any, right: Any) -> Any: ...

    def largest(self, terms: Sequence[Any]) -> Any:
        return reduce(self.larger, terms)

    def total(self, terms: Sequence[Any]) -> Any:
        """In halves, which rounds less and lets the additions overlap."""
        if len(terms) == 1:
            return terms[0]
        middle = (len(terms) + 1) // 2
        return self.add(self.total(terms[:middle]), self.total(terms[middle:]))


def sum_throws(slots: SlotWriter, lattice: Lattice) -> None:
    """Each keep becomes the sum over every way that the other dice can fall."""
    for keep, larger in sorted(lattice.one_more.items()):
        slots.store(keep, slots.total([*map(slots.load, larger)]))


def choose_keeps(slots: SlotWriter, lattice: Lattice) -> None:
    """Each keep and roll becomes the best keep within it, times the outcomes of one throw."""
    for keep in reversed(lattice.keeps[:-1]):
        slot = lattice.numbers[keep]
        whole = slots.times(slots.load(slot), len(FACES) ** len(keep))
        slots.store(slot, slots.largest([whole, *map(slots.load, lattice.one_fewer(keep))]))


def sum_first_throw(slots: SlotWriter, lattice: Lattice) -> None:
    """Into slot 0."""
    parts = [
        slots.times(slots.total([slots.load(lattice.numbers[roll]) for roll in rolls]), weight)
        for weight, rolls in groupby(sorted(lattice.rolls, key=lattice.ways), lattice.ways)
    ]
    slots.store(0, slots.total(parts))
