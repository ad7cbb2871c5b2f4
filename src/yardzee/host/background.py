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
from typing import Any, Concatenate

from yardzee.coach.calculator import Arguments, Calculator, NotReadyError, Result
from yardzee.errors import YardzeeError
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.cache import cached_table, table_for
from yardzee.solver.table import Table, table_name
from yardzee.words import say

_TABLES_HELD = 6
_NICENESS = 19
_IDLE_SECONDS = 10 * 60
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


def _solve(rules: CardRules) -> bytes:
    """Sent back whole, since the cache folder may not be writable."""
    return table_for(rules).to_bytes()


def _with_calculator(work: Callable[..., Result], *args: object, **named: object) -> Result:
    return work(_IN_THE_WORKER, *args, **named)


class BackgroundCalculator(Calculator):
    def __init__(self, idle_seconds: float = _IDLE_SECONDS) -> None:
        super().__init__()
        self._idle_seconds = idle_seconds
        self._closed = threading.Event()
        self._latest_job: Future[Any] | None = None
        self._lock = threading.RLock()
        self._pool: ProcessPoolExecutor | None = None
        self._tables: OrderedDict[str, Table | Future[bytes]] = OrderedDict()

    def _submit(self, work: Callable[[], Result]) -> Future[Result]:
        with self._lock:
            try:
                job = (self._pool or self._new_pool()).submit(work)
            except BrokenProcessPool:  # The worker was killed.
                job = self._new_pool().submit(work)
            self._latest_job = job
            return job

    def _new_pool(self) -> ProcessPoolExecutor:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        threading.Thread(target=self._retire_when_idle, args=[self._pool], daemon=True).start()
        return self._pool

    def _retire_when_idle(self, pool: ProcessPoolExecutor) -> None:
        """A worker holds some 280 MB, and a server may be left running for weeks."""
        done_at_last_look = None
        while not self._closed.wait(self._idle_seconds):
            with self._lock:
                if self._pool is not pool:
                    return
                job = self._latest_job
                if job is done_at_last_look:
                    pool.shutdown(wait=False)
                    self._pool = self._latest_job = None
                    return
                done_at_last_look = job if job and job.done() else None

    def _result(self, future: Future[Result]) -> Result:
        try:
            return future.result()
        except BrokenProcessPool:
            raise YardzeeError(say("The calculation was interrupted. Try again.")) from None

    def prepare(self, rules: CardRules) -> None:
        with suppress(NotReadyError, YardzeeError):
            self.table(rules)

    def table(self, rules: CardRules) -> Table:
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
        self._closed.set()
        with self._lock:
            if self._pool:
                self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()
