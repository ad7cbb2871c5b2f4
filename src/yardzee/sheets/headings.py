"""What a heading means, and the cards found under headings: typed, and not yet judged."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from functools import lru_cache

from yardzee.rules.cards.box_names import squeeze
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.games import boxes_called, card_games
from yardzee.rules.ruleset import Rules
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
    DEFINITION = "definition"
    AS_WRITTEN = "as written"
    HEAD_START = "head start, headstart, handicap"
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

OWN_BOX_MARK = "box "
"""Before the id of a box that none of our games has, since it may be "date" or "place"."""


class Headings:
    """What headings mean on a sheet of one game. Its own names for its boxes come first."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules if isinstance(rules, CardRules) else None
        self._meaning_of = lru_cache(maxsize=4096)(self._work_out)

    def meaning_of(self, text: str) -> Meaning | None:
        return self._meaning_of(text) if 0 < len(text) <= _LONGEST_HEADING else None

    def boxes_named(self, texts: Iterable[str]) -> set[Meaning | None]:
        """Those named in words: a bare 3 can head Threes, but is far more often a score."""
        named = (self.meaning_of(text) for text in texts if not text.isdecimal())
        return set(filter(is_box, named))

    def enough(self, usual: int) -> int:
        """How many boxes make a card, since a game may have fewer than the usual number."""
        return min(usual, len(self.rules.boxes)) if self.rules else usual

    def _boxes_called(self, text: str) -> list[str]:
        """Another game's box is known too, so that it is refused and not just left out."""
        return (self.rules and self.rules.boxes_called(text)) or boxes_called(text)

    def _work_out(self, text: str) -> Meaning | None:
        """`Sm. Straight (sequence of 4)` means what `Sm. Straight` does."""
        whole = self._plain_meaning(text)
        start = self._plain_meaning(_EXPLANATION.split(text)[0])
        return whole or start or self._box_with_its_points(text)

    def _box_with_its_points(self, text: str) -> str | None:
        """`Full House 25`, or `Yahtzee bonus count`. A `Yahtzee count` is a tally, and no box."""
        if self._boxes_called(_COUNTING_WORDS.sub("", text)) == [EXTRA_BOX]:
            return EXTRA_BOX
        boxes = self._boxes_called(_POINTS_AFTER.sub("", text))
        return boxes[0] if len(boxes) == 1 and any(map(str.isalpha, text)) else None

    def _plain_meaning(self, text: str) -> Meaning | None:
        words = squeeze(text)
        if boxes := self._boxes_called(text):
            return boxes[0] if len(boxes) == 1 else None
        if self.rules and (box := text.removeprefix(OWN_BOX_MARK)) in self.rules.box_by_id:
            return box
        if words in _BY_WORDS:
            return _BY_WORDS[words]
        if "total" in words or "sum" in words:
            if "upper" in words or "top" in words:
                return Heading.UPPER
            if "lower" in words or "bottom" in words:
                return Heading.LOWER
        return None

    def in_header(self, texts: list[str]) -> list[Meaning | None]:
        """Our export holds many games, so its columns go by id, whichever game was chosen."""
        if not is_our_export(texts):
            return list(map(self.meaning_of, texts))
        ours = our_boxes()
        return [_in_our_export(text, ours) or self.meaning_of(text) for text in texts]


def our_boxes() -> set[str]:
    return {box for rules in card_games() for box in rules.box_by_id}


def is_our_export(header: list[str]) -> bool:
    return {Heading.RECORD.value, Heading.RULES.value} <= set(map(str.casefold, header))


def _in_our_export(text: str, ours: set[str]) -> Meaning | None:
    name = text.casefold()
    if name in ours or name.startswith(OWN_BOX_MARK):
        return name.removeprefix(OWN_BOX_MARK)
    return EXTRA_BOX if name == "extras" else _BY_WORDS.get(squeeze(name))


def is_box(meaning: Meaning | None) -> bool:
    return isinstance(meaning, str) and meaning != EXTRA_BOX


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
