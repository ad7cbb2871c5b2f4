"""What the household does to the record book. Each takes and gives plain JSON.

The HTTP API serves them as `POST /api/do/{name}`.
"""

from collections.abc import Callable, Mapping

from yardzee.game.fields import Json
from yardzee.host.host import Host

ACTIONS: Mapping[str, Callable[[Host, Json], Json]] = {}
