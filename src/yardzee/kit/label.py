"""The bucket's label."""

from collections.abc import Sequence

from yardzee.game.fields import Json
from yardzee.kit.link import qr_rows
from yardzee.rules.ruleset import Rules
from yardzee.words.phrases import listed

_FACES = (5, 3, 6, 1, 4, 2)


def label(games: Sequence[Rules], link: str | None = None) -> Json:
    """The first game names the bucket."""
    others = listed(rules.title for rules in games[1:])
    return {
        "title": games[0].title,
        "motto": f"Also plays {others}" if others else "Shake the bucket. Let them roll!",
        "faces": _FACES[: max(rules.dice_count for rules in games)],
        "code": qr_rows(link) if link else None,
    }
