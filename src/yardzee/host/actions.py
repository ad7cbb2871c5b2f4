"""What the household does to the record book.

The HTTP API serves them as `POST /api/do/{name}`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from yardzee.host import record_book
from yardzee.host.host import Host
from yardzee.host.transfer import import_

ACTIONS: Mapping[str, Callable[[Host, Any], Mapping[str, object]]] = {
    "import": import_,
    "merge": record_book.merge,
    "restore": record_book.restore,
    "split": record_book.split,
}
