"""The 462 keeps, each joined to the keeps with one die more and one die fewer.

A kernel holds a vector of lanes for each keep, in the *slot* with the keep's number. The 252 rolls
are the keeps of five dice, and come first, numbered as in `ROLLS`.
"""

from itertools import combinations_with_replacement
from math import factorial, prod

from yardzee.rules.dice import FACES, ROLLS, Dice, in_order

DICE = 5
SIDES = len(FACES)
ROLL_COUNT = len(ROLLS)
THROW_OUTCOMES: int = SIDES**DICE

KEEPS: tuple[Dice, ...] = ROLLS + tuple(
    keep for size in reversed(range(DICE)) for keep in combinations_with_replacement(FACES, size)
)
KEEP_COUNT = len(KEEPS)
KEEP_NUMBERS = {keep: number for number, keep in enumerate(KEEPS)}
FIVE_ALIKE = tuple(KEEP_NUMBERS[(face,) * DICE] for face in FACES)


def one_more(keep: Dice) -> list[int]:
    return [KEEP_NUMBERS[in_order((*keep, face))] for face in FACES]


def one_fewer(keep: Dice) -> list[int]:
    return [KEEP_NUMBERS[keep[:die] + keep[die + 1 :]] for die in map(keep.index, set(keep))]


def ways(roll: Dice) -> int:
    """In how many of the `THROW_OUTCOMES` five dice show this roll."""
    return factorial(DICE) // prod(factorial(roll.count(face)) for face in set(roll))
