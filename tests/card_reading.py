"""Reading printed scorecards and rules back."""

from typing import NamedTuple

import pypdfium2

from yardzee.kit.part import Look, Part
from yardzee.kit.typeset import typeset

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
