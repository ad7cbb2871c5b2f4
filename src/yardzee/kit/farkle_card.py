"""What Farkle's scorecard says, and a player's turns on it."""

from itertools import accumulate

from yardzee.game.fields import Json
from yardzee.game.position import Seat
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import rulebook


def body(rules: FarkleRules, place_label: str | None) -> Json:
    goals = [f"Open with {rules.opening:,}"] if rules.opening else []
    penalty = [{"label": "Third farkle", "pays": f"\N{MINUS SIGN}{rules.penalty:,}"}]
    scoring = [{"label": row.label, "pays": _in_brief(row.pays)} for row in rulebook(rules).scoring]
    return {
        "template": "farkle_card",
        "goals": [*goals, f"Play to {rules.target:,}"],
        "scoring": scoring + (penalty if rules.penalty else []),
        "place_label": place_label,
    }


def _in_brief(pays: str) -> str:
    return pays.removesuffix(" points").replace(" times the ", " \N{MULTIPLICATION SIGN} ")


def figures(seat: Seat[Column]) -> Json:
    changes = seat.card.changes
    return {"turns": list(zip(changes, accumulate(changes), strict=True))}
