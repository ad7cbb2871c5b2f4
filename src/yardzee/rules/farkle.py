"""Farkle: what dice score, and one player's column of turns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, combinations

from yardzee.errors import BadInputError, IllegalMoveError, ImpossibleCardError
from yardzee.rules.dice import FACES, Dice, in_order, read_dice, spell_dice
from yardzee.rules.ruleset import Rules
from yardzee.rules.switches import Choice, Setting, Switch

STEP = 50
"""Every number in Farkle is a multiple of this."""
MOST_IN_A_TURN = 100_000
FARKLES_FOR_A_PENALTY = 3

_TURNS_ON_A_PAGE = 100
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
        }.get(str(self.switches["more-alike"]), 0)

    def why_no_score(self, dice: Dice) -> str:
        scoring = max(self.asides(dice), key=len, default=())
        idle = in_order((Counter(dice) - Counter(scoring)).elements())
        return (
            f"Every die set aside must score, and {spell_dice(idle)} "
            f"{'does' if len(idle) == 1 else 'do'} not score in {spell_dice(in_order(dice))}."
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
    return max([sum(by_face) if all(by_face) else 0, *combined])


def _one_face(rules: FarkleRules, face: int, count: int) -> int:
    """The best way to split dice of one face into combinations that use them all, or 0."""
    splits = (
        (rules.alike(face, part), _one_face(rules, face, count - part)) for part in range(1, count)
    )
    return max([rules.alike(face, count), *(sum(split) for split in splits if all(split))])


@dataclass(frozen=True, init=False)
class Column:
    """One player's card: what each turn banked, with 0 for a farkle.

    A game keeps the column of every move for undo. So the sums are carried forward, and the turns
    lie on pages that columns share: otherwise time and memory grow with the square of the turns.
    """

    rules: FarkleRules
    turns: int
    total: int
    opened: bool
    _farkles_in_a_row: int
    _pages: tuple[tuple[int, ...], ...]

    def __init__(self, rules: FarkleRules, banked: tuple[int, ...] = ()) -> None:
        scored = bytes(map(bool, banked))  # A zero byte for each farkle.
        starts = range(0, len(banked), _TURNS_ON_A_PAGE)
        vars(self).update(
            rules=rules,
            turns=len(banked),
            total=sum(banked) - rules.penalty * scored.count(bytes(FARKLES_FOR_A_PENALTY)),
            opened=1 in scored,
            _farkles_in_a_row=len(scored) - len(scored.rstrip(bytes(1))),
            _pages=tuple(banked[start : start + _TURNS_ON_A_PAGE] for start in starts),
        )

    def _with(self, **changes: object) -> "Column":
        column = copy(self)
        vars(column).update(changes)
        return column

    @property
    def banked(self) -> tuple[int, ...]:
        return tuple(chain.from_iterable(self._pages))

    @property
    def least_bank(self) -> int:
        return STEP if self.opened else max(STEP, self.rules.opening)

    @property
    def changes(self) -> tuple[int, ...]:
        """What each turn did to the total."""
        changes, farkles = [], 0
        for points in self.banked:
            changes.append(points or -self._cost_of_a_farkle(farkles))
            farkles = 0 if points else farkles + 1
        return tuple(changes)

    @property
    def farkle_costs(self) -> int:
        """What a farkle now would take from the total."""
        return self._cost_of_a_farkle(self._farkles_in_a_row)

    def _cost_of_a_farkle(self, farkles_before: int) -> int:
        """The count of farkles starts again after a penalty."""
        return 0 if (farkles_before + 1) % FARKLES_FOR_A_PENALTY else self.rules.penalty

    def bank(self, points: int) -> "Column":
        _check_points(points)
        if 0 < points < self.least_bank:
            raise IllegalMoveError(
                f"A first bank must reach the opening score of {self.rules.opening:,}, "
                f"and {points:,} is short of it."
            )
        full = self.turns // _TURNS_ON_A_PAGE
        return self._with(
            turns=self.turns + 1,
            total=self.total + (points or -self.farkle_costs),
            opened=self.opened or points > 0,
            _farkles_in_a_row=0 if points else self._farkles_in_a_row + 1,
            _pages=(*self._pages[:full], (*chain(*self._pages[full:]), points)),
        )

    def with_turns(self, banked: tuple[int, ...]) -> "Column":
        """A whole column, if some game could have led to it."""
        for points in set(banked):
            _check_points(points)
        first = next(filter(None, banked), 0)
        if 0 < first < self.rules.opening:
            raise ImpossibleCardError(
                f"The first bank would be {first:,}, short of the opening score of "
                f"{self.rules.opening:,}."
            )
        column, shared = Column(self.rules, banked), {page: page for page in self._pages}
        return column._with(_pages=tuple(shared.get(page, page) for page in column._pages))


def _check_points(points: int) -> None:
    if points % STEP or not 0 <= points <= MOST_IN_A_TURN:
        raise IllegalMoveError(
            f"A turn scores a multiple of {STEP}, up to {MOST_IN_A_TURN:,}, not {points:,}."
        )
