"""The rows of each sheet in an xlsx file."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest

from yardzee.errors import BadInputError, YardzeeError, quoted
from yardzee.sheets.read.grid import MAX_SHEET_BYTES, Gatherer, Row, check_size
from yardzee.words import say

_UNPACKED_LIMIT = say(
    "That file is too large: the limit is {megabytes} MB for an unpacked xlsx file."
)


def xlsx_sheets(content: bytes) -> list[list[Row]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile unpacks no more than a part declares, so the declared sizes can be trusted.
            unpacked = sum(part.file_size for part in archive.infolist())
        check_size(unpacked, MAX_SHEET_BYTES, _UNPACKED_LIMIT)
        with warnings.catch_warnings(action="ignore"):  # They concern styles, which go unread.
            return _with_results(content)
    except YardzeeError:
        raise
    except ImportError:
        raise BadInputError(
            say("This edition of Yardzee can't read xlsx files. Save the sheet as CSV.")
        ) from None
    except Exception:  # A damaged file makes openpyxl raise almost anything.
        raise BadInputError(
            say("That is not an xlsx file that can be read. Open it, and save it as xlsx or CSV.")
        ) from None


def _with_results(content: bytes) -> list[list[Row]]:
    """A formula gives its saved result. One without any stays, lest it pass for an open box."""
    sheets = list(_sheets(content, results=False))
    if any(text.startswith("=") for rows in sheets for row in rows for text in row.texts):
        for rows, computed in zip(sheets, _sheets(content, results=True), strict=True):
            results = {row.number: row.texts for row in computed}
            for row in rows:
                pairs = zip_longest(results.get(row.number, []), row.texts, fillvalue="")
                row.texts[:] = [result or typed for result, typed in pairs]
    return sheets


def _sheets(content: bytes, results: bool) -> Iterator[list[Row]]:
    from openpyxl import load_workbook

    gatherer = Gatherer()
    with closing(load_workbook(io.BytesIO(content), read_only=True, data_only=results)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs declare the wrong size, and rows would go missing.
                sheet.reset_dimensions()
                lines = ([_text(value) for value in line] for line in sheet.values)
                yield gatherer.rows(lines, quoted(sheet.title) if len(book.worksheets) > 1 else "")


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
