"""Heavy sums in another process: compiling holds Python's lock, and would stall the scoring."""

import multiprocessing
import os
import signal
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Concatenate

from yardzee.errors import YardzeeError
from yardzee.host.calculator import Arguments, Calculator, NotReadyError, Result
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.solver.cache import cached_table, table_for
from yardzee.solver.table import Table, table_name

_TABLES_HELD = 6
_NICENESS = 10
_IN_THE_WORKER = Calculator()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)


def _solve(rules: FiveDiceRules) -> bytes:
    """Sent back whole, since the cache folder may not be writable."""
    return table_for(rules).to_bytes()


def _with_calculator(work: Callable[..., Result], *args: object, **named: object) -> Result:
    return work(_IN_THE_WORKER, *args, **named)


class BackgroundCalculator(Calculator):
    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.RLock()
        self._pool: ProcessPoolExecutor | None = None
        self._tables: OrderedDict[str, Table | Future[bytes]] = OrderedDict()

    def _submit(self, work: Callable[[], Result]) -> Future[Result]:
        with self._lock:
            try:
                if self._pool:
                    return self._pool.submit(work)
            except BrokenProcessPool:
                pass  # The worker was killed, so start another.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
            return self._pool.submit(work)

    def _result(self, future: Future[Result]) -> Result:
        try:
            return future.result()
        except BrokenProcessPool:
            raise YardzeeError("The calculation was interrupted. Try again.") from None

    def prepare(self, rules: FiveDiceRules) -> None:
        with suppress(NotReadyError, YardzeeError):
            self.table(rules)

    def table(self, rules: FiveDiceRules) -> Table:
        name = table_name(rules)
        with self._lock:
            found = (
                self._tables.pop(name, None)
                or cached_table(rules)
                or self._submit(partial(_solve, rules))
            )
            if isinstance(found, Future) and found.done():
                found = Table.from_bytes(rules, self._result(found))
            self._tables[name] = found
            if len(self._tables) > _TABLES_HELD:
                _, oldest = self._tables.popitem(last=False)
                if isinstance(oldest, Future):
                    oldest.cancel()
        if isinstance(found, Future):
            raise NotReadyError
        return found

    def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        return self._result(self._submit(partial(work, *args, **named)))

    def run_with_calculator(
        self,
        work: Callable[Concatenate[Calculator, Arguments], Result],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return self.run(partial(_with_calculator, work, *args, **named))

    def close(self) -> None:
        """Stop at once, even in the middle of a sum."""
        with self._lock:
            if self._pool:
                self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()
