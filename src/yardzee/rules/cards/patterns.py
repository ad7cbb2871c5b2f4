"""What a box asks of the dice."""

from dataclasses import dataclass
from itertools import permutations

from yardzee.rules.dice import Dice, alike_words, spell_dice
from yardzee.words import capitalised, say, say_as
from yardzee.words.phrases import NUMBERS, listed, one_of


@dataclass(frozen=True)
class Pattern:
    """This one takes any dice."""

    def matching(self, dice: Dice) -> Dice | None:
        """The dice that make the pattern, at their best, or None if it does not fit."""
        return dice

    def as_written(self) -> dict[str, object]:
        """In a game's file."""
        return {}

    @property
    def needs(self) -> str:
        return say("Any dice")

    @property
    def adding(self) -> str:
        """How a card says to add up the matching dice."""
        return say("Add all dice")


@dataclass(frozen=True)
class Face(Pattern):
    face: int

    def matching(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)

    def as_written(self) -> dict[str, object]:
        return {"face": self.face}

    @property
    def adding(self) -> str:
        return say("Add the {face}s", face=self.face)


@dataclass(frozen=True)
class Alike(Pattern):
    """Groups of at least these sizes, largest first, each of a different number."""

    sizes: tuple[int, ...]

    def matching(self, dice: Dice) -> Dice | None:
        faces = [face for face in set(dice) if dice.count(face) >= self.sizes[-1]]
        readings = (
            tuple(face for face, size in zip(order, self.sizes, strict=True) for _ in range(size))
            for order in permutations(faces, len(self.sizes))
            if all(dice.count(face) >= size for face, size in zip(order, self.sizes, strict=True))
        )
        return max(readings, key=sum, default=None)

    def as_written(self) -> dict[str, object]:
        return {"alike": list(self.sizes)}

    @property
    def needs(self) -> str:
        if len(self.sizes) > 1 and set(self.sizes) == {2}:
            return capitalised(say("{number} different pairs", number=NUMBERS[len(self.sizes)]))
        first, *others = self.sizes
        groups = (
            say_as("what a box needs", "a pair") if size == 2 else alike_words(size)
            for size in others
        )
        return capitalised(listed([alike_words(first), *groups]))

    @property
    def adding(self) -> str:
        pairs = {(2,): say("Add the pair"), (2, 2): say("Add both pairs")}
        return pairs.get(self.sizes, say("Add those {number}", number=NUMBERS[sum(self.sizes)]))


@dataclass(frozen=True)
class Runs(Pattern):
    """Every number of any one of the runs."""

    runs: tuple[Dice, ...]

    def matching(self, dice: Dice) -> Dice | None:
        return max((run for run in self.runs if set(run) <= set(dice)), key=sum, default=None)

    def as_written(self) -> dict[str, object]:
        return {"runs": list(map(list, self.runs))}

    @property
    def needs(self) -> str:
        length = len(self.runs[0])
        every = {tuple(range(low, low + length)) for low in range(1, 8 - length)}
        if len(every) > 1 and set(self.runs) == every:
            return capitalised(say("{number} in a row", number=NUMBERS[length]))
        return one_of(map(spell_dice, self.runs))

    @property
    def adding(self) -> str:
        return say("Add the run")


@dataclass(frozen=True)
class Only(Pattern):
    faces: tuple[int, ...]

    def matching(self, dice: Dice) -> Dice | None:
        return dice if set(dice) <= set(self.faces) else None

    def as_written(self) -> dict[str, object]:
        return {"only": list(self.faces)}

    @property
    def needs(self) -> str:
        faces = listed(say("{face}s", face=face) for face in self.faces)
        return say("Only {faces}", faces=faces)


@dataclass(frozen=True)
class Total(Pattern):
    least: int
    most: int

    def matching(self, dice: Dice) -> Dice | None:
        return dice if self.least <= sum(dice) <= self.most else None

    def as_written(self) -> dict[str, object]:
        return {"total": [self.least, self.most]}

    @property
    def needs(self) -> str:
        if self.most == self.least:
            return say("A total of {total}", total=self.least)
        return say("A total of {least} to {most}", least=self.least, most=self.most)


@dataclass(frozen=True)
class OrFiveAlike(Pattern):
    """A house rule lets five alike stand for the pattern."""

    pattern: Pattern

    def matching(self, dice: Dice) -> Dice | None:
        return Alike((5,)).matching(dice) or self.pattern.matching(dice)

    @property
    def needs(self) -> str:
        return say("{needs}, or {number} alike", needs=self.pattern.needs, number=NUMBERS[5])

    @property
    def adding(self) -> str:
        return self.pattern.adding


def usually_takes_joker(pattern: Pattern) -> bool:
    """Straights and the full house."""
    return isinstance(pattern, Runs) or pattern == Alike((3, 2))
