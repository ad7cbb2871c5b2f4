"""The connections: opening, migrating, reading and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from yardzee.errors import StoreError
from yardzee.store import trouble
from yardzee.store.backup import back_up
from yardzee.store.schema import APPLICATION_ID, MIGRATIONS
from yardzee.store.trouble import BusyError, DamagedError
from yardzee.words import say

_WAIT_FOR_OTHER_WRITERS_SECONDS = 10.0
# Once one writer has waited in vain, those in line behind it don't each wait as long again.
_WAIT_AGAIN_SECONDS = 0.25
_SMALLEST_PAGE_BYTES = 512
_IDLE_READERS_KEPT = 4


class Database:
    """Threads take turns on one connection to write. A SELECT has its own, and waits for none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._transacting_thread: int | None = None
        self._idle_readers: list[sqlite3.Connection] = []
        self._can_read_beside_writer = False
        self._waited_in_vain = False
        self._in_a_hurry = False
        self._patience_seconds = _WAIT_FOR_OTHER_WRITERS_SECONDS
        self._damage: object = None
        with self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._refuse_if_cut_short()
            self._writer = self._connect()
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(
            self.path,
            timeout=_WAIT_FOR_OTHER_WRITERS_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )

    def _refuse_if_cut_short(self) -> None:
        """SQLite would take a stump for a new database, and drop the log that lies beside it."""
        has_log = _size(self.path.with_name(f"{self.path.name}-wal")) > 0
        size = _size(self.path)
        # With a log, a part of a page is what a full disk leaves, and the log has the whole.
        if size < _SMALLEST_PAGE_BYTES if has_log else size % _SMALLEST_PAGE_BYTES:
            raise trouble.damaged(self.path, say("it is cut short, or is not a database"))

    def _prepare(self) -> None:
        behind = self._checked_version() < len(MIGRATIONS)
        has_log = self._start_log()
        self.rows("PRAGMA synchronous = FULL")
        if behind:
            self._migrate()
        self._can_read_beside_writer = has_log

    def _start_log(self) -> bool:
        """Whether there is a write-ahead log, which some file systems can't give."""
        deadline = time.monotonic() + _WAIT_FOR_OTHER_WRITERS_SECONDS
        while True:
            try:
                return bool(self.value("PRAGMA journal_mode = WAL") == "wal")
            except BusyError:
                # SQLite does not wait here when two programs open a new database at once.
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _migrate(self) -> None:
        with self.transaction():
            version = self._checked_version()  # Another process may have got here first.
            if 0 < version < len(MIGRATIONS):
                with self._explaining():
                    back_up(self.path, version)
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    self.rows(statement)
            self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
            self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _checked_version(self) -> int:
        # One statement, so that all three are from the same moment.
        [(version, application, tables)] = self.rows(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and application != APPLICATION_ID:
            raise trouble.not_ours(self.path)
        if version > len(MIGRATIONS):
            raise trouble.too_new(self.path)
        return int(version)

    @property
    def in_transaction(self) -> bool:
        """Whether this thread is in one, and so sees what may yet be rolled back."""
        return self._transacting_thread == threading.get_ident()

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            if self.in_transaction:
                return self._writer.execute(sql, parameters).fetchall()
            if self._can_read_beside_writer and sql.startswith("SELECT"):
                return self._read(sql, parameters)
            with self._turn_to_write():
                return self._writer.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._explained(error) from error

    def _read(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        try:
            reader = self._idle_readers.pop()
        except IndexError:
            reader = self._connect()
        try:
            return reader.execute(sql, parameters).fetchall()
        finally:
            if self._can_read_beside_writer and len(self._idle_readers) < _IDLE_READERS_KEPT:
                self._idle_readers.append(reader)
            else:
                reader.close()

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def data_version(self) -> int:
        """A number that changes when another `Database` commits, and only then."""
        version: int = self.value("PRAGMA data_version")
        return version

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk at the end. One inside another joins the outer one."""
        if self.in_transaction:
            yield
            return
        with self._turn_to_write():
            try:
                self._transacting_thread = threading.get_ident()
                self._begin()
                yield
                self.rows("COMMIT")
            finally:
                self._transacting_thread = None
                with self._explaining():
                    self._writer.rollback()

    def _begin(self) -> None:
        try:
            self.rows("BEGIN IMMEDIATE")
        except BusyError:
            self._waited_in_vain |= not self._in_a_hurry
            raise
        self._waited_in_vain = False
        # A newer Yardzee may have migrated it since this one opened it.
        if self.value("PRAGMA user_version") > len(MIGRATIONS):
            raise trouble.too_new(self.path)

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Within this, what would wait for another writer raises `BusyError` at once."""
        if not self._lock.acquire(blocking=False):
            raise trouble.busy(self.path)
        try:
            self._in_a_hurry = True
            yield
        finally:
            self._in_a_hurry = False
            self._lock.release()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        with self._lock:
            if self._damage:  # Writing through damaged pages could spoil the good ones.
                raise trouble.damaged(self.path, self._damage)
            self._set_patience()
            yield

    def _set_patience(self) -> None:
        seconds = _WAIT_AGAIN_SECONDS if self._waited_in_vain else _WAIT_FOR_OTHER_WRITERS_SECONDS
        seconds = 0 if self._in_a_hurry else seconds
        if seconds != self._patience_seconds:
            with self._explaining():
                self._writer.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
            self._patience_seconds = seconds

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._explained(error) from error
        except OSError as error:
            raise trouble.file_trouble(self.path, error) from error

    def _explained(self, error: sqlite3.DatabaseError) -> StoreError:
        explained = trouble.database_trouble(self.path, error)
        if isinstance(explained, DamagedError):
            self._damage = str(error)
        return explained

    def keep_in_one_file(self) -> None:
        """A browser keeps the database file alone, so each commit must be wholly in it."""
        self._close_readers()
        self.rows("PRAGMA journal_mode = MEMORY")

    def _close_readers(self) -> None:
        self._can_read_beside_writer = False
        with suppress(IndexError):
            while True:
                self._idle_readers.pop().close()

    def close(self) -> None:
        with self._lock:
            self._close_readers()
            self._writer.close()


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
