"""What Farkle's scorecard and the pad share: a line for each turn, with its running total."""

from collections.abc import Sequence
from itertools import accumulate

from yardzee.game.fields import Json
from yardzee.game.position import Seat
from yardzee.words import THOUSANDS_MARK, say, say_as

# Enough for most games of Farkle. A longer played game takes more pages.
_USUAL_TURNS = 20


def turns_card(
    goals: Sequence[str], place_label: str | None, head_starts: bool, turns: int | None = None
) -> Json:
    """A game adds a table of its `scoring` or a word on `how` to play, and may name a 0."""
    return {
        "template": "turns_card",
        "goals": list(goals),
        "turns": turns or _USUAL_TURNS,
        "head_starts": head_starts,
        "place_label": place_label,
        "scoring": [],
        "nothing": None,
        "thousands_mark": THOUSANDS_MARK,
        "words": {
            "scoring": say("What scores"),
            "turn": say_as("points of one turn", "Turn"),
            "total": say("Total"),
            "head_start": say("Head start"),
        },
    }


def running_totals(seat: Seat, changes: Sequence[int]) -> Json:
    _, *totals = accumulate(changes, initial=seat.player.head_start)
    return {"turns": list(zip(changes, totals, strict=True))}
