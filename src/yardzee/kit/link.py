"""An address as a QR code for the labels."""

from urllib.parse import urlsplit

from yardzee.errors import BadInputError, quoted
from yardzee.words import say

# A longer one makes the printed modules too small to scan.
MOST_LINK_BYTES = 200


def read_link(value: object) -> str:
    link = value.strip() if isinstance(value, str) else ""
    if not _is_web_address(link):
        raise BadInputError(
            say(
                "“link” is a web address, such as https://example.org/yardzee/, not {typed}.",
                typed=quoted(value),
            ),
            in_app=say(
                "{typed} is not a web address such as https://example.org/yardzee/.",
                typed=quoted(value),
            ),
        )
    if len(link.encode()) > MOST_LINK_BYTES:
        raise BadInputError(
            say(
                "That link is too long for the label's QR code. Keep it to {most} bytes.",
                most=MOST_LINK_BYTES,
            )
        )
    return link


def _is_web_address(link: str) -> bool:
    try:
        parts = urlsplit(link)
    except ValueError:
        return False
    is_one_word = link.isprintable() and " " not in link
    return is_one_word and parts.scheme in ("http", "https") and bool(parts.hostname)


def qr_rows(link: str) -> list[list[int]]:
    """1 for each dark module. The quiet zone is included."""
    import segno

    code = segno.make(link, micro=False, encoding="utf-8")
    return [list(row) for row in code.matrix_iter()]
