"""Farkle in friendly words. The rules themselves work out every example's points."""

from yardzee.rules.dice import FACES, Dice, spell_dice
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.rulebook import IN_THE_YARD, Example, Passage, Rulebook
from yardzee.words.phrases import NUMBERS

# No smaller combinations of 4s add up to more, whatever the switches.
_ALIKE_FACE = 4

_WHO_STARTS = Passage(
    "Who starts",
    "Everyone throws five dice. The highest total starts, and play goes round the table. "
    "Only those who tie throw again.",
)
_TURN = Passage(
    "Your turn",
    "Throw all six dice, and set aside at least one that scores. Then choose: bank the turn's "
    "points and pass the bucket, or throw the dice that are left and try for more.",
)
_FARKLE = Passage(
    "Farkle!",
    "If nothing in a throw scores, your turn is over and its points are lost.",
)
_HOT_DICE = Passage(
    "Hot dice",
    "Have all six scored? You may throw all six again, and keep adding to the same turn.",
)


def farkle_rulebook(rules: FarkleRules) -> Rulebook:
    closing = (_setting_aside(rules), _opening(rules), _penalty(rules), _end(rules))
    return Rulebook(
        rules.title,
        rules.summary,
        (_object(rules), _WHO_STARTS, IN_THE_YARD, _TURN, _FARKLE, _HOT_DICE),
        (*_singles(rules), *_triples(rules), *_more_alike(rules), *_all_six(rules)),
        tuple(filter(None, closing)),
        rules.definition.trademark,
    )


def _example(rules: FarkleRules, label: str, needs: str, dice: Dice, pays: str = "") -> Example:
    """With no `pays`, such dice are always worth what the example is."""
    points = rules.points(dice)
    return Example(label, needs, pays or f"{points:,} points", dice, points)


def _singles(rules: FarkleRules) -> list[Example]:
    scoring = (face for face in FACES if rules.points((face,)))
    return [_example(rules, f"Each {face}", "", (face,)) for face in scoring]


def _triples(rules: FarkleRules) -> list[Example]:
    return [_example(rules, f"Three {face}s", "", (face,) * 3) for face in FACES]


def _more_alike(rules: FarkleRules) -> list[Example]:
    if rules.switches["more-alike"] == "none":
        return []
    examples = []
    for count in range(4, rules.dice_count + 1):
        times = rules.alike(_ALIKE_FACE, count) // rules.alike(_ALIKE_FACE, 3)
        pays = "" if rules.switches["more-alike"] == "fixed" else f"{times} times the triple"
        label = f"{NUMBERS[count].title()} alike"
        examples.append(_example(rules, label, "Any number", (_ALIKE_FACE,) * count, pays))
    return examples


def _all_six(rules: FarkleRules) -> list[Example]:
    combinations = (
        ("straight", "Straight", "1 to 6", FACES),
        ("three-pairs", "Three pairs", "Or 4 alike and a pair", (2, 2, 4, 4, 6, 6)),
        ("two-triples", "Two triples", "Any numbers", (2, 2, 2, 3, 3, 3)),
    )
    return [
        _example(rules, label, needs, dice, f"{rules.number(switch):,} points")
        for switch, label, needs, dice in combinations
        if rules.number(switch)
    ]


def _object(rules: FarkleRules) -> Passage:
    return Passage(
        "The object",
        f"Race to {rules.target:,} points with six dice. Every throw can add to your turn, "
        "or lose it all, so know when to stop.",
    )


def _setting_aside(rules: FarkleRules) -> Passage:
    mixed = (3, 3, 3, 5)
    text = (
        "Every die that you set aside must score, but you needn't take all that do. "
        "A combination comes from one throw. Dice count in the way that pays most, and add up: "
        f"{spell_dice(mixed)} is {rules.points(mixed):,}."
    )
    if rules.switches["more-alike"] == "none":
        text += " Four or more alike earn nothing special."
    if not rules.number("two-triples"):
        text += " Two triples just add up."
    return Passage("Setting aside", text)


def _opening(rules: FarkleRules) -> Passage | None:
    if not rules.opening:
        return None
    return Passage(
        "Opening score",
        f"Your first bank must be {rules.opening:,} or more, all from one turn. "
        "After that, bank as little as you like.",
    )


def _penalty(rules: FarkleRules) -> Passage | None:
    if not rules.penalty:
        return None
    return Passage(
        "Three farkles",
        f"A third farkle in a row takes {rules.penalty:,} off your total. "
        "Then the count starts again.",
    )


def _end(rules: FarkleRules) -> Passage:
    return Passage(
        "The end",
        f"When someone banks their way to {rules.target:,} or more, everyone else gets one last "
        "turn. The highest total wins, and equal totals share a place.",
    )
