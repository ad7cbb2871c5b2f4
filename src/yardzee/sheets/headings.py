"""What a heading means, and the cards found under headings: typed, and not yet judged."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from functools import lru_cache

from yardzee.rules.cards.box_names import squeeze
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.games import boxes_called
from yardzee.sheets.read.grid import Cell


class Heading(Enum):
    """Each but a box, with the words that stand for it."""

    GAME = "game, game no, game nr, game number, game id, match"
    PLAYER = "player, players, name, names, player name, who"
    DATE = "date, day, played, played on, date played, when, started"
    RULES = "rules"
    RECORD = "record"
    STATUS = "status"
    DICE = "dice"
    BONUS = "bonus, bonuses, bonus points"
    UPPER_BONUS = "upper bonus, top bonus, upper section bonus, bonus upper, 63 bonus"
    UPPER = "upper, top, upper section, upper score"
    LOWER = "lower, bottom, lower section, lower score"
    SUBTOTAL = "subtotal"
    TOTAL = "total, totals, total score, total points, sum, score, points"
    GRAND_TOTAL = "grand total, final score, final total, final, game total, overall total"
    AVERAGE = "average, averages, avg, mean"
    REMARK = (
        "how to score, how to, scoring, description, note, notes, comment, comments, place, rank,"
        " winner, max, maximum, max score, section, value, worth"
    )


Meaning = Heading | str
"""A box is given as its id."""

_BY_WORDS = {squeeze(words): kind for kind in Heading for words in kind.value.split(",")}
_EXPLANATION = re.compile(r"[(（\[:：=,]| [-–—] | if ", re.IGNORECASE)
_POINTS_AFTER = re.compile(r" [x×+]? ?\d{2,3} ?(pts?|points)?\.?( each)?$", re.IGNORECASE)
_COUNTING_WORDS = re.compile(
    r"^(#|no\.?|number) of |[ _](count|points|pts|score|total)$", re.IGNORECASE
)
_LONGEST_HEADING = 120


def meaning_of(text: str) -> Meaning | None:
    return _meaning_of(text) if 0 < len(text) <= _LONGEST_HEADING else None


@lru_cache(maxsize=4096)
def _meaning_of(text: str) -> Meaning | None:
    """`Sm. Straight (sequence of 4)` means what `Sm. Straight` does."""
    whole = _plain_meaning(text)
    start = _plain_meaning(_EXPLANATION.split(text)[0])
    return whole or start or _box_with_its_points(text)


def _box_with_its_points(text: str) -> str | None:
    """`Full House 25`, or `Yahtzee bonus count`. A `Yahtzee count` is a tally, and no box."""
    if list(boxes_called(_COUNTING_WORDS.sub("", text))) == [EXTRA_BOX]:
        return EXTRA_BOX
    boxes = boxes_called(_POINTS_AFTER.sub("", text))
    return boxes[0] if len(boxes) == 1 and any(map(str.isalpha, text)) else None


def _plain_meaning(text: str) -> Meaning | None:
    words = squeeze(text)
    if boxes := boxes_called(text):
        return boxes[0] if len(boxes) == 1 else None
    if words in _BY_WORDS:
        return _BY_WORDS[words]
    if "total" in words or "sum" in words:
        if "upper" in words or "top" in words:
            return Heading.UPPER
        if "lower" in words or "bottom" in words:
            return Heading.LOWER
    return None


def is_box(meaning: Meaning | None) -> bool:
    return isinstance(meaning, str) and meaning != EXTRA_BOX


def boxes_named(texts: Iterable[str]) -> set[Meaning | None]:
    """Those named in words: a bare 3 can head Threes, but is far more often a score."""
    return set(filter(is_box, (meaning_of(text) for text in texts if not text.isdecimal())))


@dataclass(frozen=True)
class TypedCard:
    player: Cell
    entries: list[tuple[Meaning, Cell]]
    """In the sheet's order, which tells a subtotal from a total. Empty cells are here too."""
    unknown_headings: list[Cell]

    def cells(self, wanted: Meaning) -> list[Cell]:
        return [cell for meaning, cell in self.entries if meaning == wanted and cell.text]

    def text(self, wanted: Heading) -> str:
        return next((cell.text for cell in self.cells(wanted)), "")

    @property
    def is_blank(self) -> bool:
        return not any(cell.text and is_box(meaning) for meaning, cell in self.entries)


@dataclass
class TypedGame:
    label: str = ""
    date: datetime | None = None
    cards: list[TypedCard] = field(default_factory=list)
