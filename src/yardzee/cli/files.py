"""Reading the file that a command is given."""

import sys
from pathlib import Path

from yardzee.errors import BadInputError, quoted


def read_input(name: str, most_bytes: int) -> bytes:
    """The file, or standard input for `-`. It stops one byte past the limit, so that shows."""
    try:
        if name == "-":
            if sys.stdin is None:
                raise BadInputError("Standard input is closed. Name a file instead.")
            return sys.stdin.buffer.read(most_bytes + 1)
        with Path(name).open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise BadInputError(
            f"Could not read {quoted(name, 200)}: {error.strerror}. "
            "Give the path of a file that you can open, or - for standard input."
        ) from None
