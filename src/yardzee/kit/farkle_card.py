"""What Farkle's scorecard says, and a player's turns on it."""

from collections import Counter

from yardzee.game.fields import Json
from yardzee.game.position import Position, Seat
from yardzee.kit.turns_card import running_totals, turns_card
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import rulebook
from yardzee.rules.rulebook import Example
from yardzee.words import Message, say, say_as

# By how many dice show each face.
_SWITCH_OF_PATTERN: dict[tuple[int, ...], str] = {
    (1,) * 5: "short-straight",
    (1,) * 6: "straight",
    (2, 2, 2): "three-pairs",
    (3, 3): "two-triples",
}


def body(rules: FarkleRules, place_label: str | None, head_starts: bool) -> Json:
    goals = [say("Open with {points:,}", points=rules.opening)] if rules.opening else []
    penalty = [{"label": say("Third farkle"), "pays": say("−{points:,}", points=rules.penalty)}]
    scoring = [{"label": row.label, "pays": _pays(rules, row)} for row in rulebook(rules).scoring]
    goals.append(say("Play to {points:,}", points=rules.target))
    return {
        **turns_card(
            [*goals, *([say("Piggyback")] if rules.piggyback else [])], place_label, head_starts
        ),
        "scoring": [*scoring, *(penalty if rules.penalty else [])],
        "nothing": say_as("a turn that scored nothing", "farkle"),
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


def figures(position: Position, seat: Seat[Column]) -> Json:
    return running_totals(seat, seat.card.changes)
