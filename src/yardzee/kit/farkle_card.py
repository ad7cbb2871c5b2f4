"""What Farkle's scorecard says, and a player's turns on it."""

from collections import Counter
from itertools import accumulate

from yardzee.game.fields import Json
from yardzee.game.position import Seat
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import rulebook
from yardzee.rules.rulebook import Example
from yardzee.words import THOUSANDS_MARK, Message, say, say_as

# By how many dice show each face.
_SWITCH_OF_PATTERN: dict[tuple[int, ...], str] = {
    (1,) * 6: "straight",
    (2, 2, 2): "three-pairs",
    (3, 3): "two-triples",
}


def body(rules: FarkleRules, place_label: str | None) -> Json:
    goals = [say("Open with {points:,}", points=rules.opening)] if rules.opening else []
    penalty = [{"label": say("Third farkle"), "pays": say("−{points:,}", points=rules.penalty)}]
    scoring = [{"label": row.label, "pays": _pays(rules, row)} for row in rulebook(rules).scoring]
    return {
        "template": "farkle_card",
        "goals": [*goals, say("Play to {points:,}", points=rules.target)],
        "scoring": [*scoring, *(penalty if rules.penalty else [])],
        "place_label": place_label,
        "thousands_mark": THOUSANDS_MARK,
        "words": {
            "scoring": say("What scores"),
            "turn": say_as("points of one turn", "Turn"),
            "total": say("Total"),
            "farkle": say_as("a turn that scored nothing", "farkle"),
        },
    }


def _pays(rules: FarkleRules, example: Example) -> Message:
    """Shorter than the rulebook has it."""
    dice, pattern = example.dice, tuple(Counter(example.dice).values())
    if pattern in ((4,), (5,), (6,)) and rules.switches["more-alike"] != "fixed":
        times = rules.alike(dice[0], len(dice)) // rules.alike(dice[0], 3)
        return say("{times} × triple", times=times)
    # Where a switch is set low, the example's dice are worth more in another way.
    switch = _SWITCH_OF_PATTERN.get(pattern)
    return say("{points:,}", points=rules.number(switch) if switch else example.points)


def figures(seat: Seat[Column]) -> Json:
    changes = seat.card.changes
    return {"turns": list(zip(changes, accumulate(changes), strict=True))}
