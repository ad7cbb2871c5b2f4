"""Text, from the bytes that editors and spreadsheets save."""

import json

from yardzee.errors import BadInputError


def decoded(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a BOM, or Windows-1252."""
    for encoding in (json.detect_encoding(content), "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise BadInputError(
        "That is not a record, a CSV file or an xlsx file. Save a spreadsheet as CSV or xlsx."
    )
