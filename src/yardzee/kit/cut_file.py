"""The pips and the logo as an SVG for vinyl and laser cutters. Its unit is the millimetre."""

import json
import re
from pathlib import Path

from yardzee.rules.games import DEFAULT_GAME
from yardzee.workshop.pips import Face

# Made by scripts/logo_outlines.py.
_LOGOS = Path(__file__).with_name("logos.json")
_LOGO_WIDTH = 200.0
# What a 12 in mat can cut.
_MAT_WIDTH = 292.0
_GAP = 4.0
# How far a Bézier's handles reach, in radii, to draw a quarter of a circle.
_HANDLE = 0.5523
# Cutters' programs make a layer of each colour, and take a line to cut and a fill to engrave.
_LINE = 'fill="none" stroke="#ff0000" stroke-width="0.1"'
_FILL = 'fill="#000000" fill-rule="evenodd"'


def cut_file(face: Face, game: str, style: str) -> str:
    """Closed paths only, with no transforms, since programs differ in what else they read."""
    side = float(face.size.mm)
    pitch = side + _GAP
    columns = next(n for n in (6, 3, 2, 1) if n * pitch + _GAP <= _MAT_WIDTH)
    shapes = []
    for value in range(1, 7):
        row, column = divmod(value - 1, columns)
        shapes += _face(face, value, _GAP + column * pitch, _GAP + row * pitch)
    width = max(columns * pitch - _GAP, _LOGO_WIDTH) + 2 * _GAP
    top = 6 // columns * pitch + 2 * _GAP
    logo, logo_height = _logo(game, style, (width - _LOGO_WIDTH) / 2, top)
    across, down = _number(width), _number(top + logo_height + _GAP)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" '
        f'viewBox="0 0 {across} {down}">',
        *shapes,
        f'<path id="logo" {_FILL} d="{logo}"/>',
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _face(face: Face, value: int, left: float, top: float) -> list[str]:
    right, bottom = left + float(face.size.mm), top + float(face.size.mm)
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    edge = "M" + "L".join(_point(*corner) for corner in corners) + "Z"
    radius = float(face.bit.mm) / 2
    pips = "".join(_circle(left + float(x), top + float(y), radius) for x, y in face.centres(value))
    return [
        f'<g id="face-{value}">',
        f'<path id="edge-{value}" {_LINE} d="{edge}"/>',
        f'<path id="pips-{value}" {_FILL} d="{pips}"/>',
        "</g>",
    ]


def _circle(x: float, y: float, radius: float) -> str:
    path = "M" + _point(x + radius, y)
    for turn in (1, 1j, -1, -1j):
        quarter = (radius * turn * spot for spot in (1 + _HANDLE * 1j, _HANDLE + 1j, 1j))
        path += "C" + " ".join(_point(x + spot.real, y + spot.imag) for spot in quarter)
    return path + "Z"


def _logo(game: str, style: str, left: float, top: float) -> tuple[str, float]:
    """Its path and its height. A family's own game has no outlines, and gets Yardzee's."""
    face = "serif" if style == "elegant" else "round"
    logos = json.loads(_LOGOS.read_text(encoding="utf-8"))[face]
    logo = logos.get(game, logos[DEFAULT_GAME])
    scale = _LOGO_WIDTH / logo["width"]

    def placed(found: re.Match[str]) -> str:
        return _point(left + int(found[1]) * scale, top + int(found[2]) * scale)

    return re.sub(r"(-?\d+) (-?\d+)", placed, logo["path"]), logo["height"] * scale


def _point(x: float, y: float) -> str:
    return f"{_number(x)} {_number(y)}"


def _number(mm: float) -> str:
    return f"{mm:.3f}".rstrip("0").rstrip(".")
