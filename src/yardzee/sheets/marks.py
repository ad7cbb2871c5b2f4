"""What people type in a cell: numbers, dashes, ticks and names."""

import re

from yardzee.errors import BadInputError
from yardzee.game.fields import read_name
from yardzee.sheets.grid import Cell

CROSSES = "xX×✗✘❌"
_DASHES = "-–—−/"
_TICKS = CROSSES + "✓✔☑✅√|Iv"
# 25, 25.0 and 25,00 are whole. 1,250 and 1.250 are thousands, since no score has a fraction.
_NUMBER = re.compile(
    r"['+]?(\d{1,6}|[1-9]\d{0,2}[,.' ]\d{3})(?:[.,]0{1,2})?(?: ?(?:pts?|points?))?"
)
# What a spreadsheet would compute, and the apostrophe that stops it from doing so.
_NEEDS_GUARD = re.compile(r"'*[=+\-@＝＋－＠]")


def number_in(text: str) -> int | None:
    match = _NUMBER.fullmatch(text.lower())
    return int("".join(filter(str.isdecimal, match[1]))) if match else None


def is_struck_out(text: str) -> bool:
    return bool(text) and (text in CROSSES or not text.strip(_DASHES))


def is_score(text: str) -> bool:
    return is_struck_out(text) or number_in(text) is not None


def ticks_in(text: str) -> int | None:
    marks = re.sub("[ ,\ufe0f]", "", text)
    return len(marks) if marks and not marks.strip(_TICKS) else None


def guarded(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def name_in(cell: Cell) -> str:
    if not cell.text:
        raise cell.refusal("These scores need a player's name here.")
    text = cell.text.removeprefix("'") if _NEEDS_GUARD.match(cell.text) else cell.text
    try:
        return read_name(text)
    except BadInputError as error:
        raise cell.refusal(error) from None
