"""A brake on guessing watch codes, which are short enough to type."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable

MISSES_PER_DEVICE = 10
# One device can take many addresses, so there is a limit on them all together too.
MISSES_IN_ALL = 30
WINDOW_SECONDS = 60


class GuessLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.lock = threading.Lock()
        """Hold it from `wait_for` to `missed`, or guesses sent together all get through."""
        self._clock = clock
        self._misses: deque[tuple[float, str]] = deque()

    def wait_for(self, device: str) -> int:
        """The seconds until this device may try a code: 0 if it may now."""
        now = self._clock()
        while self._misses and self._misses[0][0] <= now - WINDOW_SECONDS:
            self._misses.popleft()
        own = [when for when, who in self._misses if who == device]
        if len(own) >= MISSES_PER_DEVICE:
            return math.ceil(own[0] + WINDOW_SECONDS - now)
        if len(self._misses) >= MISSES_IN_ALL:
            return math.ceil(self._misses[0][0] + WINDOW_SECONDS - now)
        return 0

    def missed(self, device: str) -> None:
        self._misses.append((self._clock(), device))
