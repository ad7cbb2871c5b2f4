"""What the computer that serves shows its owner: the link, its QR code, and a browser."""

import os
import sys
import webbrowser
from contextlib import suppress

import segno

# In a terminal these would take over the window that shows the QR code.
_TEXT_BROWSERS = ("www-browser", "links", "links2", "elinks", "lynx", "w3m")


def show_qr(url: str) -> None:
    from rich.console import Console

    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    # Two rows to a line keeps the modules square, and the whole code within 24 lines.
    lines = [
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
    try:
        "▄▀█".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return  # The link is printed too.
    console = Console(highlight=False, soft_wrap=True)
    for line in lines:
        # Fixed colours, since many cameras cannot read the negative that a dark theme would give.
        console.print(line, style="#000000 on #ffffff")


def open_browser(url: str) -> None:
    """Only a graphical one, and only on the screen that the user is sitting at."""
    if not _has_desktop():
        return
    with suppress(webbrowser.Error, OSError):
        browser = webbrowser.get()
        if getattr(browser, "basename", "") not in _TEXT_BROWSERS:
            browser.open(url)


def _has_desktop() -> bool:
    if os.environ.get("SSH_CONNECTION"):
        return False
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )
