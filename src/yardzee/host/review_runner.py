"""Tops up the record book's points lost while a server has nothing else to do."""

import logging
import threading

from yardzee.errors import YardzeeError
from yardzee.host.host import Host
from yardzee.host.points_lost import top_up

_QUIET_SECONDS = 3.0
_SECONDS_AT_A_TIME = 0.5
_WAIT_AFTER_TROUBLE_SECONDS = 300


class ReviewRunner:
    def __init__(self, host: Host, quiet_seconds: float = _QUIET_SECONDS) -> None:
        self._host = host
        self._quiet_seconds = quiet_seconds
        self._moved = threading.Event()
        self._closed = threading.Event()
        host.listeners.append(lambda _: self._moved.set())
        threading.Thread(target=self._run, name="reviews", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        # It looks even when no move was heard, since a terminal may have stored a game.
        while not self._closed.wait(self._quiet_seconds):
            try:
                while not self._moved.is_set() and not self._closed.is_set():
                    if not top_up(self._host, _SECONDS_AT_A_TIME):
                        break
            except Exception as error:
                if not self._closed.is_set():
                    fault = not isinstance(error, YardzeeError)
                    logging.warning("A game could not be reviewed: %s", error, exc_info=fault)
                    self._closed.wait(_WAIT_AFTER_TROUBLE_SECONDS)
            self._moved.clear()
