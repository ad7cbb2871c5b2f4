"""A scorecard as a poster: on one large sheet, or tiled on four ordinary ones."""

from yardzee.game.fields import Json
from yardzee.words import joined, say

_SHEETS_MM = {"a3": (297, 420), "a2": (420, 594), "18x24": (457.2, 609.6)}


def poster(scorecard: Json, size: str, title: str) -> Json:
    """`size` is one of `POSTERS`."""
    how = say(
        "Cut along any dashed line. Lay that edge over the next sheet so that the crosses meet, "
        "and glue it."
    )
    corners = (say("Top left."), say("Top right."), say("Bottom left."), say("Bottom right."))
    return {
        "scorecard": scorecard,
        "bookmark": say("{game} poster", game=title),
        "sheet_mm": _SHEETS_MM.get(size),
        "tile_notes": [joined([corner, how]) for corner in corners],
    }
