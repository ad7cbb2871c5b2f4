"""A sheet as rows of text whose cells know their names, and how large a file may be."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yardzee.errors import BadInputError, YardzeeError

MAX_FILE_BYTES = 500_000_000
MAX_SHEET_BYTES = 50_000_000
"""Of a CSV file, or of an xlsx file once unpacked."""
MAX_GAMES = 100_000
MAX_ROWS = 250_000
MAX_COLUMNS = 200
MAX_CELLS = 10_000_000
"""Empty ones count, since they take as long to pass over."""


def too_large(limit: str) -> BadInputError:
    return BadInputError(f"That file is too large: the limit is {limit}. Split it into parts.")


def check_size(size: int, most: int, of: str = "") -> None:
    if size > most:
        raise too_large(f"{most // 1_000_000} MB{of}")


_INVISIBLE = " \u200b\u200e\u200f\ufeff"


class Cell(NamedTuple):
    text: str
    row: int
    column: int
    sheet: str

    @property
    def name(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"Cell {letters}{self.row}{f' of {self.sheet}' if self.sheet else ''}"

    def refusal(self, reason: str | YardzeeError, in_app: str | None = None) -> BadInputError:
        if isinstance(reason, YardzeeError):
            in_app = reason.in_app
        return BadInputError(str(reason), in_app=in_app).prefixed(self.name)


class Row(NamedTuple):
    number: int
    texts: list[str]
    sheet: str

    def text(self, column: int) -> str:
        return self.texts[column] if column < len(self.texts) else ""

    def cell(self, column: int) -> Cell:
        return Cell(self.text(column), self.number, column, self.sheet)


class Gatherer:
    """Collects the rows of one file's sheets, and stops at the file's limits."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def rows(self, lines: Iterable[Sequence[str]], sheet: str = "") -> list[Row]:
        """The rows that hold something, numbered as a spreadsheet shows them."""
        rows = []
        for number, line in enumerate(lines, 1):
            self._cells += len(line) or 1
            if self._cells > MAX_CELLS:
                raise too_large(f"{MAX_CELLS:,} cells")
            texts = [text and " ".join(text.split()).strip(_INVISIBLE) for text in line]
            if not any(texts):
                continue
            self._rows += 1
            if self._rows > MAX_ROWS or any(texts[MAX_COLUMNS:]):
                raise too_large(f"{MAX_ROWS:,} rows of {MAX_COLUMNS} columns")
            rows.append(Row(number, texts[:MAX_COLUMNS], sheet))
        return rows
