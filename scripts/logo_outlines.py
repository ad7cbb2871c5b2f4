"""Write kit/logos.json: each game's name as outlines, for the cut file. Needs the `logo` extra."""

import json
from importlib.resources import files
from pathlib import Path

import pathops
import uharfbuzz

from yardzee.rules.games import GAMES, rules_for

OUT = Path(__file__).parent.parent / "src" / "yardzee" / "kit" / "logos.json"
# As the labels set them.
FACES = {
    "round": ("fontpkg_fredoka", "Fredoka[wdth,wght].ttf", 700),
    "serif": ("fontpkg_lora", "Lora-Italic[wght].ttf", 500),
}
COMMANDS = {"MOVE": "M", "LINE": "L", "QUAD": "Q", "CUBIC": "C", "CLOSE": "Z"}


def outline(word: str, font: uharfbuzz.Font) -> pathops.Path:
    """With y running down."""
    letters = uharfbuzz.Buffer()
    letters.add_str(word)
    letters.guess_segment_properties()
    uharfbuzz.shape(font, letters)
    whole, x = pathops.Path(), 0
    for glyph, position in zip(letters.glyph_infos, letters.glyph_positions, strict=True):
        letter = pathops.Path()
        font.draw_glyph_with_pen(glyph.codepoint, letter.getPen())
        whole.addPath(letter.transform(1, 0, 0, -1, x + position.x_offset, 0))
        x += position.x_advance
    # A font's strokes overlap, and a blade would cut along every one of them.
    whole.simplify()
    return whole


def logo(word: str, font: uharfbuzz.Font) -> dict[str, object]:
    path = outline(word, font)
    left, top, right, bottom = path.bounds
    steps = [
        COMMANDS[verb.name] + " ".join(f"{x - left:.0f} {y - top:.0f}" for x, y in points)
        for verb, points in path
    ]
    return {"width": round(right - left), "height": round(bottom - top), "path": "".join(steps)}


def font_of(package: str, name: str, weight: int) -> uharfbuzz.Font:
    font = uharfbuzz.Font(uharfbuzz.Face((files(package) / "files" / name).read_bytes()))
    font.set_variations({"wght": weight})
    return font


if __name__ == "__main__":
    logos = {
        face: {game: logo(str(rules_for(game).title), font_of(*font)) for game in GAMES}
        for face, font in FACES.items()
    }
    OUT.write_text(json.dumps(logos, indent=2) + "\n", encoding="utf-8")
