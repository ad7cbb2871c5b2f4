"""Every roll of so many dice, and every keep, each joined to the keeps with one die more or fewer.

A *roll* is all the dice and a *keep* is any of them, both in order and with no regard to which die
is which. Five dice have 252 rolls and 462 keeps. The rolls count as keeps and are numbered first,
and the keep of no dice is last.
"""

from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from yardzee.rules.dice import FACES, Dice, in_order


class Lattice:
    """Get one from `lattice_of`."""

    def __init__(self, dice: int) -> None:
        self.dice = dice
        self.rolls: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, dice))
        self.outcomes: int = len(FACES) ** dice
        """How many ways one throw of all the dice can fall."""

    @cached_property
    def keeps(self) -> tuple[Dice, ...]:
        sizes = range(self.dice, -1, -1)
        return tuple(keep for size in sizes for keep in combinations_with_replacement(FACES, size))

    @cached_property
    def numbers(self) -> dict[Dice, int]:
        return {keep: number for number, keep in enumerate(self.keeps)}

    @cached_property
    def all_alike(self) -> tuple[int, ...]:
        """By face, the number of the roll in which every die shows it."""
        return tuple(self.numbers[(face,) * self.dice] for face in FACES)

    @cached_property
    def one_more(self) -> dict[int, list[int]]:
        """For each keep that is not a roll, fewest dice first: the keep that each face makes it."""
        partial = sorted(self.keeps[len(self.rolls) :], key=len)
        return {
            self.numbers[keep]: [self.numbers[in_order((*keep, face))] for face in FACES]
            for keep in partial
        }

    def one_fewer(self, keep: Dice) -> list[int]:
        return [self.numbers[keep[:die] + keep[die + 1 :]] for die in map(keep.index, set(keep))]

    def keeps_within(self, roll: Dice) -> list[Dice]:
        """Those that leave a die to throw, the most dice first."""
        sizes = range(self.dice - 1, -1, -1)
        return list(dict.fromkeys(keep for size in sizes for keep in combinations(roll, size)))

    def ways(self, roll: Dice) -> int:
        """In how many of the `outcomes` the dice show this roll."""
        return factorial(self.dice) // prod(factorial(roll.count(face)) for face in set(roll))


@cache
def lattice_of(dice: int) -> Lattice:
    return Lattice(dice)
