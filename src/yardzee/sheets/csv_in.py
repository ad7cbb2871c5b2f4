"""The rows of a CSV file, whatever separates its cells."""

import csv
import io
from collections.abc import Iterator

from yardzee.errors import BadInputError
from yardzee.sheets.grid import Gatherer, Row
from yardzee.sheets.headings import boxes_named

_SEPARATORS = ",;\t|"
_SAMPLE_LENGTH = 20_000


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from lines
    except csv.Error:
        raise BadInputError(
            f"Line {lines.line_num} is not CSV. Look above it for a quote mark that never closes."
        ) from None


def csv_rows(text: str) -> list[Row]:
    def boxes_found(separator: str) -> int:
        # Counting separators would be misled by a title, or by prose that says how to score.
        lines = _lines(text[:_SAMPLE_LENGTH], separator)
        return len(boxes_named(cell for line in lines if len(line) > 1 for cell in line))

    return Gatherer().rows(_lines(text, max(_SEPARATORS, key=boxes_found)))
