"""What the household does to the record book. Each takes and gives plain JSON.

The HTTP API serves them as `POST /api/do/{name}`.
"""

from collections.abc import Callable, Mapping

from yardzee.game.fields import Json
from yardzee.host import record_book
from yardzee.host.host import Host
from yardzee.host.transfer import import_

ACTIONS: Mapping[str, Callable[[Host, Json], Json]] = {
    "import": import_,
    "merge": record_book.merge,
    "restore": record_book.restore,
    "split": record_book.split,
}
