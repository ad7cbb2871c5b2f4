"""Takes new connections in a thread, and hands them to the event loop. Windows needs it.

Its Proactor loop closes the listening socket for good when one client vanishes while being
accepted (python/cpython#93821). Its selector loop does not, but fails beyond 512 sockets. So the
Proactor carries the connections, and never sees the listener.
"""

import asyncio
import socket
import threading
from collections.abc import Callable
from typing import Any

_LOOK_SECONDS = 0.2
_PAUSE_AFTER_TROUBLE_SECONDS = 0.1


class Doorman:
    """Make it on the running loop. It lets clients in until `stop`."""

    def __init__(self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        self._listener = listener
        self._protocol = protocol
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_report_all_but_lost_clients)
        self._stopped = threading.Event()
        listener.settimeout(_LOOK_SECONDS)
        self._thread = threading.Thread(target=self._accept, name="doorman", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopped.set()
        await asyncio.to_thread(self._thread.join)

    def _accept(self) -> None:
        while not self._stopped.is_set():
            try:
                connection, _ = self._listener.accept()
            except (TimeoutError, ConnectionError):
                continue
            except OSError:  # Out of sockets, perhaps, until some client leaves.
                self._stopped.wait(_PAUSE_AFTER_TROUBLE_SECONDS)
            else:
                asyncio.run_coroutine_threadsafe(self._admit(connection), self._loop)

    async def _admit(self, connection: socket.socket) -> None:
        try:
            await self._loop.connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()


def _report_all_but_lost_clients(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The Proactor prints a traceback when it hangs up on a client that has already gone."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)
