"""How large a file may be. Each limit leaves room for an export of 10,000 games."""

from yardzee.errors import BadInputError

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
