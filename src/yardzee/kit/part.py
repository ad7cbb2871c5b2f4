"""What a typesetter is given. Nothing here needs Typst, so a phone can make it too."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from yardzee.game.fields import Json
from yardzee.kit.palette import palette


@dataclass(frozen=True)
class Look:
    paper: str = "letter"
    color: str = "green"
    family: str | None = None
    style: str = "classic"
    message: str | None = None


@dataclass(frozen=True)
class Part:
    """What `render(data, look)` in the template's file is called with."""

    template: str
    data: Json
    look: Look = Look()


def kit_json(parts: Sequence[Part], title: str) -> str:
    """The input `kit` of templates/main.typ."""
    drawn = list(map(asdict, parts))
    for part in drawn:
        part["look"]["palette"] = asdict(palette(part["look"]["color"]))
    return json.dumps({"title": title, "parts": drawn}, ensure_ascii=False)
