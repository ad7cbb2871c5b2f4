"""The boxes that five-dice games are made of."""

from collections.abc import Callable
from dataclasses import dataclass

from yardzee.rules.dice import FACES, Dice, all_alike, spell_dice
from yardzee.rules.switches import Settings
from yardzee.rules.words import FACE_PLURALS, NUMBERS

FIVE_OF_A_KIND = "five-of-a-kind"
FIVE_OF_A_KIND_POINTS = 50
EXTRA_BOX = "extra"


@dataclass(frozen=True, eq=False)
class Box:
    id: str
    label: str
    needs: str
    pays: str
    example: Dice
    score: Callable[[Dice], int]
    face: int | None = None
    as_joker: Callable[[Dice], int] | None = None
    goal: str = ""
    """What a player who aims at this box is going for: "a large straight"."""

    @property
    def upper(self) -> bool:
        return self.face is not None


BoxMaker = Callable[[Settings], Box]
"""Makes a box to suit the house rules."""


def _faces_with(dice: Dice, at_least: int) -> list[int]:
    return [face for face in reversed(FACES) if dice.count(face) >= at_least]


def _upper(face: int) -> Box:
    name = FACE_PLURALS[face]
    others = [other for other in (2, 5, 3) if other != face]
    return Box(
        name,
        name.title(),
        needs="Any dice",
        pays=f"Add the {face}s",
        example=(face, face, face, *others[:2]),
        score=lambda dice: face * dice.count(face),
        face=face,
        goal=name,
    )


UPPER_BOXES = tuple(_upper(face) for face in FACES)


def pairs(count: int) -> BoxMaker:
    def score(dice: Dice) -> int:
        faces = _faces_with(dice, 2)
        return 2 * sum(faces[:count]) if len(faces) >= count else 0

    box = (
        Box(
            "one-pair",
            "One Pair",
            "Two alike",
            "Add the pair",
            (6, 6, 1, 3, 4),
            score,
            goal="a pair",
        )
        if count == 1
        else Box(
            "two-pairs",
            "Two Pairs",
            "Two different pairs",
            "Add both pairs",
            (5, 5, 3, 3, 1),
            score,
            goal="two pairs",
        )
    )
    return lambda _: box


def of_a_kind(count: int) -> BoxMaker:
    def make(settings: Settings) -> Box:
        add_all = settings["kinds"] == "all"

        def score(dice: Dice) -> int:
            faces = _faces_with(dice, count)
            return 0 if not faces else sum(dice) if add_all else faces[0] * count

        return Box(
            f"{NUMBERS[count]}-of-a-kind",
            f"{count} of a Kind",
            needs=f"{NUMBERS[count].title()} alike",
            pays="Add all dice" if add_all else f"Add those {NUMBERS[count]}",
            example=(5, 5, 5, 2, 4) if count == 3 else (6, 6, 6, 6, 1),
            score=score,
            goal=f"{NUMBERS[count]} of a kind",
        )

    return make


def full_house(settings: Settings) -> Box:
    add_all = settings["full-house"] == "sum"
    five_counts = bool(settings["five-as-full-house"])

    def worth(dice: Dice) -> int:
        return sum(dice) if add_all else 25

    def score(dice: Dice) -> int:
        fits = sorted(map(dice.count, set(dice))) == [2, 3] or (five_counts and all_alike(dice))
        return worth(dice) if fits else 0

    return Box(
        "full-house",
        "Full House",
        needs="Three alike and a pair" + (", or five alike" if five_counts else ""),
        pays="Add all dice" if add_all else "25 points",
        example=(3, 3, 3, 6, 6),
        score=score,
        as_joker=worth,
        goal="a full house",
    )


def straight(size: str, points: int, *runs: Dice) -> BoxMaker:
    """The small or large straight, made by any one of `runs`."""
    length = len(runs[0])
    box = Box(
        f"{size}-straight",
        f"{size.title()} Straight",
        needs=f"{NUMBERS[length].title()} in a row" if len(runs) > 1 else spell_dice(runs[0]),
        pays=f"{points} points",
        example=(*runs[0], 6)[:5],
        score=lambda dice: points if any(set(run) <= set(dice) for run in runs) else 0,
        as_joker=lambda _: points,
        goal=f"a {size} straight",
    )
    return lambda _: box


def five_of_a_kind(name: str) -> BoxMaker:
    box = Box(
        FIVE_OF_A_KIND,
        name,
        needs="Five alike",
        pays=f"{FIVE_OF_A_KIND_POINTS} points",
        example=(4, 4, 4, 4, 4),
        score=lambda dice: FIVE_OF_A_KIND_POINTS if all_alike(dice) else 0,
        goal=f"a {name}",
    )
    return lambda _: box


def chance(_: Settings) -> Box:
    return Box(
        "chance", "Chance", "Any dice", "Add all dice", (2, 3, 5, 6, 6), sum, goal="a good Chance"
    )
