"""Where the server last listened, so that `yardzee key` prints a link that reaches it."""

from contextlib import suppress
from pathlib import Path

from yardzee.web.network import Network

_FILE_NAME = "last-address.txt"


def remember(folder: Path, network: Network) -> None:
    with suppress(OSError):
        (folder / _FILE_NAME).write_text(f"{network.listening_on} {network.port}\n", "utf-8")


def recall(folder: Path) -> Network:
    try:
        host, port = (folder / _FILE_NAME).read_text("utf-8").split()
        return Network(host, int(port))
    except (OSError, ValueError):
        return Network()
