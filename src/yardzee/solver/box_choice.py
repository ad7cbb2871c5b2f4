"""Finding each roll's best box, without trying every box for every roll.

A kernel keeps its numbers in *slots*, one vector each. To begin a turn it needs, in the slot of
each roll, the worth of that roll's best box. Rolls share most of that search:

1. The lower boxes. Rolls that score the same in every one of them are of one *kind*: in Yacht,
   1-1-2-4-6 and 1-2-3-4-4 both give 14 in Chance and nothing elsewhere. The kernel finds the best
   lower box once for each kind, and copies that to the kind's rolls.
2. The upper boxes. Fours is worth the same to every roll with two 4s, so the kernel works out each
   upper box once for each count of its face. `weigh_upper_boxes` then gives each roll the best of
   its six, where that beats its lower box.

Dice that are all alike can meet jokers and extras, so each of those six rolls is a kind by itself,
which the kernel works out in full.

The slots after the rolls belong to the keeps, which are not needed yet, so they are borrowed:

    rolls | upper boxes, by face and count | all alike, by face | kinds
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.lattice import Lattice, lattice_of
from yardzee.rules.dice import FACES
from yardzee.solver.rule_arrays import SIDES, RuleArrays
from yardzee.solver.sweeps import SlotWriter
from yardzee.solver.unrolling import unrolled
from yardzee.solver.vectors import LANES

_LOW_FACES = 3


class Borrowed(NamedTuple):
    """The first slot of each group."""

    upper: int
    """Slot `upper + (face - 1) * (dice + 1) + count` is that face's box, with so many dice."""
    alike: int
    kinds: int


def _borrowed(lattice: Lattice) -> Borrowed:
    upper = len(lattice.rolls)
    alike = upper + SIDES * (lattice.dice + 1)
    return Borrowed(upper, alike, alike + SIDES)


class BoxChoice(NamedTuple):
    """The arrays give a slot as its place in the array of slots: its number times `LANES`."""

    first: Borrowed
    slot_count: int
    kind_count: int
    roll_kinds: NDArray[np.uint16]
    """[roll]: the slot of its kind."""
    fit_starts: NDArray[np.uint16]
    """[box]: where its fits start. A *fit* is a kind that scores more than 0 in a lower box."""
    fit_kinds: NDArray[np.uint16]
    fit_points: NDArray[np.float32]


def box_choice(rules: RuleArrays) -> BoxChoice:
    lattice = lattice_of(len(rules.dice))
    first, lower_points = _borrowed(lattice), rules.points * (rules.faces == 0)[:, None]
    kinds: dict[tuple[int, ...], int] = {}
    roll_kinds = [
        first.alike + lattice.all_alike.index(roll)
        if roll in lattice.all_alike
        else first.kinds + kinds.setdefault(tuple(points), len(kinds))
        for roll, points in enumerate(lower_points.T.tolist())
    ]
    kind_points = np.array(list(kinds)).T
    boxes, fit_kinds = np.nonzero(kind_points)
    most_borrowed = first.kinds + max(len(kinds), len(_high_counts(lattice)))
    return BoxChoice(
        first,
        max(len(lattice.keeps), most_borrowed),
        len(kinds),
        np.array(roll_kinds, np.uint16) * np.uint16(LANES),
        np.searchsorted(boxes, np.arange(rules.box_count + 1)).astype(np.uint16),
        ((first.kinds + fit_kinds) * LANES).astype(np.uint16),
        kind_points[boxes, fit_kinds].astype(np.float32),
    )


def _high_counts(lattice: Lattice) -> list[tuple[int, ...]]:
    """Every count of 4s, 5s and 6s that a roll can have."""
    return sorted({tuple(map(roll.count, FACES[_LOW_FACES:])) for roll in lattice.rolls})


@unrolled
def weigh_upper_boxes(slots: SlotWriter, lattice: Lattice) -> None:
    """Each roll that is not all alike becomes the better of itself and its best upper box.

    Many rolls have the same counts of 4s, 5s and 6s, so the best of those three boxes is found
    first, in the slots that the kinds have finished with.
    """
    first, high_counts = _borrowed(lattice), _high_counts(lattice)

    def upper_slots(faces: tuple[int, ...], counts: tuple[int, ...]) -> list[int]:
        pairs = zip(faces, counts, strict=True)
        return [first.upper + (face - 1) * (lattice.dice + 1) + count for face, count in pairs]

    for slot, counts in enumerate(high_counts, first.kinds):
        high = upper_slots(FACES[_LOW_FACES:], counts)
        slots.store(slot, slots.largest([*map(slots.load, high)]))
    by_counts = {tuple(map(roll.count, FACES)): number for number, roll in enumerate(lattice.rolls)}
    # Rolls with the same counts of 1s, 2s and 3s follow each other, so those stay in registers.
    for counts, roll in sorted(by_counts.items()):
        if roll not in lattice.all_alike:
            low = upper_slots(FACES[:_LOW_FACES], counts[:_LOW_FACES])
            best_high = first.kinds + high_counts.index(counts[_LOW_FACES:])
            slots.store(roll, slots.largest([*map(slots.load, (*low, best_high, roll))]))
