"""Farkle: what dice score."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from yardzee.errors import BadInputError
from yardzee.rules.dice import FACES, Dice, in_order, read_dice, spell_dice
from yardzee.rules.ruleset import Rules
from yardzee.words import say, say_count

DICE = 6
STEP = 50
"""Every number in Farkle is a multiple of this."""
MOST_IN_A_TURN = 100_000
FARKLES_FOR_A_PENALTY = 3

_SINGLES = {1: 100, 5: 50}


class FarkleRules(Rules):
    kind = "farkle"

    def number(self, switch: str) -> int:
        return int(self.settings[switch])

    @cached_property
    def opening(self) -> int:
        return self.number("opening")

    @cached_property
    def target(self) -> int:
        return self.number("target")

    @cached_property
    def penalty(self) -> int:
        return self.number("three-farkles")

    @cached_property
    def piggyback(self) -> bool:
        return bool(self.settings["piggyback"])

    def read_throw(self, dice: str | Sequence[int]) -> Dice:
        thrown = read_dice(dice)
        if not 1 <= len(thrown) <= self.dice_count:
            raise BadInputError(
                say(
                    "Give one to six dice, such as 1 5 5 2 3 6; that was {count}.",
                    count=len(thrown),
                )
            )
        return thrown

    def points(self, dice: Dice) -> int:
        """The best reading of dice set aside together, or 0 unless every one of them scores."""
        return _points(self, in_order(dice))

    def asides(self, dice: Dice) -> dict[Dice, int]:
        """All that may be set aside from a throw, the most points first. None is a farkle."""
        ordered = in_order(dice)
        parts = (part for size in range(len(dice), 0, -1) for part in combinations(ordered, size))
        scoring = {part: points for part in parts if (points := _points(self, part))}
        return dict(sorted(scoring.items(), key=lambda aside: -aside[1]))

    def best(self, dice: Dice) -> int:
        """The most that a throw can score."""
        return _best(self, in_order(dice))

    def alike(self, face: int, count: int) -> int:
        """What this many of one face are worth as one combination, or 0."""
        triple = self.number("three-ones") if face == 1 else 100 * face
        if count <= 3:
            return {1: _SINGLES.get(face, 0), 3: triple}.get(count, 0)
        return {
            "fixed": 1000 * (count - 3),
            "add": triple * (count - 2),
            "double": triple * (1 << (count - 3)),
        }.get(str(self.settings["more-alike"]), 0)

    def why_no_score(self, dice: Dice) -> str:
        scoring = max(self.asides(dice), key=len, default=())
        idle = in_order((Counter(dice) - Counter(scoring)).elements())
        return say_count(
            "Every die set aside must score, and {idle} does not score in {dice}.",
            "Every die set aside must score, and {idle} do not score in {dice}.",
            len(idle),
            idle=spell_dice(idle),
            dice=spell_dice(in_order(dice)),
        )


@lru_cache(maxsize=8192)
def _best(rules: FarkleRules, dice: Dice) -> int:
    return max(rules.asides(dice).values(), default=0)


@lru_cache(maxsize=8192)
def _points(rules: FarkleRules, dice: Dice) -> int:
    counts = {face: dice.count(face) for face in FACES if face in dice}
    by_face = [_one_face(rules, face, count) for face, count in counts.items()]
    shape = sorted(counts.values())
    together = (
        ("straight", [1] * 6),
        ("three-pairs", [2, 2, 2]),
        ("three-pairs", [2, 4]),
        ("two-triples", [3, 3]),
    )
    combined = [rules.number(switch) for switch, needs in together if shape == needs]
    return max([sum(by_face) if all(by_face) else 0, *combined, *_short_straights(rules, dice)])


def _short_straights(rules: FarkleRules, dice: Dice) -> list[int]:
    """Each reading as five in a row, where a sixth die scores too."""
    points = rules.number("short-straight")
    runs = [run for run in (FACES[:-1], FACES[1:]) if points and set(run) <= set(dice)]
    sixths = [sum(dice) - sum(run) for run in runs]
    return [points + _SINGLES.get(sixth, 0) for sixth in sixths if not sixth or sixth in _SINGLES]


def _one_face(rules: FarkleRules, face: int, count: int) -> int:
    """The best way to split dice of one face into combinations that use them all, or 0."""
    splits = (
        (rules.alike(face, part), _one_face(rules, face, count - part)) for part in range(1, count)
    )
    return max([rules.alike(face, count), *(sum(split) for split in splits if all(split))])
