"""Farkle: what dice score, and one player's column of turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from yardzee.errors import BadInputError, IllegalMoveError, ImpossibleCardError
from yardzee.rules.dice import FACES, Dice, in_order, read_dice, spell_dice
from yardzee.rules.ruleset import Rules
from yardzee.rules.switches import Choice, Setting, Switch

STEP = 50
"""Every number in Farkle is a multiple of this."""
MOST_IN_A_TURN = 100_000
FARKLES_FOR_A_PENALTY = 3

_SINGLES = {1: 100, 5: 50}
_POINTS = range(0, 5001, STEP)

SWITCHES: Mapping[Switch, Setting] = {
    Switch(
        "three-ones",
        "Three 1s",
        "What three 1s in one throw are worth.",
        (Choice(300, "300", "three 1s 300"), Choice(1000, "1,000", "three 1s 1,000")),
    ): 300,
    Switch(
        "more-alike",
        "Four, five and six alike",
        "1,000, 2,000 and 3,000; the triple once more for each die; doubled for each; or nothing.",
        (
            Choice("fixed", "Fixed", "more alike fixed"),
            Choice("add", "Add", "more alike add"),
            Choice("double", "Double", "more alike double"),
            Choice("none", "None", "nothing for more than three alike"),
        ),
    ): "fixed",
    Switch(
        "straight",
        "Straight",
        "1 to 6 in one throw; 0 turns it off.",
        (),
        _POINTS,
        "straight {value}",
    ): 1500,
    Switch(
        "three-pairs",
        "Three pairs",
        "Four alike with a pair counts too; 0 turns it off.",
        numbers=_POINTS,
        brief="three pairs {value}",
    ): 1500,
    Switch(
        "two-triples",
        "Two triples",
        "With 0, the two triples just add up.",
        numbers=_POINTS,
        brief="two triples {value}",
    ): 2500,
    Switch(
        "opening",
        "Opening score",
        "What your first bank must reach.",
        (),
        _POINTS,
        "open at {value}",
    ): 500,
    Switch(
        "target",
        "Play to",
        "Reaching this starts the last round.",
        numbers=range(STEP, 50_001, STEP),
        brief="to {value}",
    ): 10_000,
    Switch(
        "three-farkles",
        "Three farkles in a row",
        "Points lost on the third; 0 turns it off.",
        numbers=_POINTS,
        brief="three farkles cost {value}",
    ): 0,
}


class FarkleRules(Rules):
    kind = "farkle"
    dice_count = 6

    def number(self, switch: str) -> int:
        return int(self.switches[switch])

    @cached_property
    def opening(self) -> int:
        return self.number("opening")

    @cached_property
    def target(self) -> int:
        return self.number("target")

    @cached_property
    def penalty(self) -> int:
        return self.number("three-farkles")

    def read_throw(self, dice: str | Sequence[int]) -> Dice:
        thrown = read_dice(dice)
        if not 1 <= len(thrown) <= self.dice_count:
            raise BadInputError(
                f"Give one to six dice, such as 1 5 5 2 3 6; that was {len(thrown)}."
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
        return max(self.asides(dice).values(), default=0)

    def alike(self, face: int, count: int) -> int:
        """What this many of one face are worth as one combination, or 0."""
        triple = self.number("three-ones") if face == 1 else 100 * face
        if count <= 3:
            return {1: _SINGLES.get(face, 0), 3: triple}.get(count, 0)
        return {
            "fixed": 1000 * (count - 3),
            "add": triple * (count - 2),
            "double": triple * 2 ** (count - 3),
        }.get(str(self.switches["more-alike"]), 0)

    def why_no_score(self, dice: Dice) -> str:
        idle = [die for die in in_order(dice) if not self.points((die,) * dice.count(die))]
        return (
            f"Every die set aside must score, and {spell_dice(idle)} "
            f"{'does' if len(idle) == 1 else 'do'} not score in {spell_dice(in_order(dice))}."
        )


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
    return max([sum(by_face) if all(by_face) else 0, *combined])


def _one_face(rules: FarkleRules, face: int, count: int) -> int:
    """The best way to split dice of one face into combinations that use them all, or 0."""
    splits = (
        (rules.alike(face, part), _one_face(rules, face, count - part)) for part in range(1, count)
    )
    return max([rules.alike(face, count), *(sum(split) for split in splits if all(split))])


@dataclass(frozen=True)
class Column:
    """One player's card: what each turn banked, with 0 for a farkle."""

    rules: FarkleRules
    banked: tuple[int, ...] = ()

    @property
    def turns(self) -> int:
        return len(self.banked)

    @property
    def opened(self) -> bool:
        return any(self.banked)

    @property
    def least_bank(self) -> int:
        return STEP if self.opened else max(STEP, self.rules.opening)

    @cached_property
    def changes(self) -> tuple[int, ...]:
        """What each turn did to the total. The count of farkles starts again after a penalty."""
        changes, farkles = [], 0
        for points in self.banked:
            farkles = 0 if points else farkles + 1
            penalised = not points and farkles % FARKLES_FOR_A_PENALTY == 0
            changes.append(-self.rules.penalty if penalised else points)
        return tuple(changes)

    @cached_property
    def total(self) -> int:
        return sum(self.changes)

    @property
    def farkle_costs(self) -> int:
        """What a farkle now would take from the total."""
        return self.total - self.bank(0).total if self.rules.penalty else 0

    def bank(self, points: int) -> "Column":
        _check_points(points)
        if 0 < points < self.least_bank:
            raise IllegalMoveError(
                f"A first bank must reach the opening score of {self.rules.opening:,}, "
                f"and {points:,} is short of it."
            )
        return Column(self.rules, (*self.banked, points))

    def with_turns(self, banked: tuple[int, ...]) -> "Column":
        """A whole column, if some game could have led to it."""
        for points in banked:
            _check_points(points)
        first = next(filter(None, banked), self.rules.opening)
        if first < self.rules.opening:
            raise ImpossibleCardError(
                f"The first bank would be {first:,}, short of the opening score of "
                f"{self.rules.opening:,}."
            )
        return Column(self.rules, banked)


def _check_points(points: int) -> None:
    if points % STEP or not 0 <= points <= MOST_IN_A_TURN:
        raise IllegalMoveError(
            f"A turn scores a multiple of {STEP}, up to {MOST_IN_A_TURN:,}, not {points:,}."
        )
