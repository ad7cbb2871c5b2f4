"""The connection: opening, migrating, transactions, and errors in plain words."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from yardzee.errors import StoreError
from yardzee.store.schema import APPLICATION_ID, MIGRATIONS

_WAIT_FOR_OTHER_WRITERS_SECONDS = 10


class Database:
    """One connection, shared by threads in turn."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path,
                timeout=_WAIT_FOR_OTHER_WRITERS_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def _prepare(self) -> None:
        behind = self._checked_version() < len(MIGRATIONS)
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("PRAGMA synchronous = FULL")
        if behind:
            with self.transaction():
                for migration in MIGRATIONS[self._checked_version() :]:
                    for statement in migration:
                        self.rows(statement)
                self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
                self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _checked_version(self) -> int:
        version: int = self.value("PRAGMA user_version")
        has_tables = self.value("SELECT count(*) FROM sqlite_master")
        if has_tables and self.value("PRAGMA application_id") != APPLICATION_ID:
            raise StoreError(f"{self.path} is not a Yardzee database. Move it out of the way.")
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} comes from a newer Yardzee. Upgrade to open it.")
        return version

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._lock, self._explaining():
            return self._connection.execute(sql, parameters).fetchall()

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def data_version(self) -> int:
        """A number that changes when another connection commits, and only then."""
        version: int = self.value("PRAGMA data_version")
        return version

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk at the end. One inside another joins the outer one."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self.rows("BEGIN IMMEDIATE")
            try:
                yield
                self.rows("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self.rows("ROLLBACK")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise StoreError(f"Could not use the games in {self.path}: {error}.") from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()
