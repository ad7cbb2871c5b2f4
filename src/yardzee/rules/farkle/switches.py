"""Farkle's house rules, each with its default."""

from collections.abc import Mapping

from yardzee.rules.farkle.rules import STEP
from yardzee.rules.switches import Choice, Setting, Switch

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
        called="“Play to”",
    ): 10_000,
    Switch(
        "three-farkles",
        "Three farkles in a row",
        "Points lost on the third; 0 turns it off.",
        numbers=_POINTS,
        brief="three farkles cost {value}",
    ): 0,
}
