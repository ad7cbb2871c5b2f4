"""Reading printed scorecards and rules back, and rule sets that stretch their layouts."""

from dataclasses import replace
from typing import NamedTuple

import pypdfium2

from yardzee import rules_for
from yardzee.kit.typeset import Look, Part, typeset
from yardzee.rules import boxes
from yardzee.rules.games import GAMES

MM = 72 / 25.4
PAPERS = ("letter", "a4")


class Letter(NamedTuple):
    """Its ink's edges in millimetres from the bottom left of the page."""

    text: str
    left: float
    bottom: float
    right: float
    top: float


def squeezed(text):
    """Without spaces, since a PDF does not say which of them were line breaks."""
    return "".join(text.split()).replace("\x02", "-").replace("\ufffe", "-")


class Page:
    def __init__(self, page):
        words = page.get_textpage()
        self.width, self.height = (side / MM for side in page.get_size())
        characters = (
            (chr(pypdfium2.raw.FPDFText_GetUnicode(words, index)), index)
            for index in range(words.count_chars())
        )
        self.letters = [
            Letter(squeezed(character), *(edge / MM for edge in words.get_charbox(index)))
            for character, index in characters
            if not character.isspace()
        ]
        self.text = "".join(letter.text for letter in self.letters)

    def __contains__(self, words):
        return squeezed(words) in self.text

    def find(self, words):
        start = self.text.index(squeezed(words))
        return self.letters[start : start + len(squeezed(words))]

    @property
    def margin(self):
        return min(
            min(ink.left, ink.bottom, self.width - ink.right, self.height - ink.top)
            for ink in self.letters
        )


def printed(template, data, paper="letter", family=None):
    pdf = typeset([Part(template, data, Look(paper, family=family))])
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def rules_with_boxes(count):
    """A game of any number of boxes from 7 to 15, with no bonus and no extras."""
    known = GAMES["yardzee"]
    more = [boxes.straight(size, 10, (1, 2, 3)) for size in ("tiny", "short")]
    definition = replace(known, lower_boxes=(*known.lower_boxes, *more)[: count - 6])
    switches = rules_for("yardzee", {"bonus": 0, "extra": "none"}).switches
    return definition.make(definition, tuple(switches.items()))
