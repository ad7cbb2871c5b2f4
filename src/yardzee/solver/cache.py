"""Solved tables, kept in memory and in the user's cache folder."""

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from weakref import WeakValueDictionary

from yardzee.atomic import write_whole
from yardzee.folders import cache_folder
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.table import TABLE_SUFFIX, BadTableError, Table, check_solvable, table_name

MOST_BYTES_ON_DISK = 500_000_000
MOST_BYTES_IN_MEMORY = 300_000_000
MOST_IN_MEMORY = 6
_DRAFT_LIFETIME_SECONDS = 3600

_lock = threading.Lock()
_in_memory: dict[tuple[Path, CardRules], Table] = {}
_build_locks: "WeakValueDictionary[Path, threading.Lock]" = WeakValueDictionary()


def cached_table(rules: CardRules) -> Table | None:
    """The table, unless it is missing or damaged. Never waits for a solve."""
    path = _path(rules)
    with _lock:
        known = [table for (source, _), table in _in_memory.items() if source == path]
    table = next((table for table in known if table.rules == rules), None)
    if table is None:
        try:
            table = Table.from_bytes(rules, known[0].to_bytes() if known else path.read_bytes())
        except (OSError, BadTableError):
            return None
        # The time of last use decides which tables make room for new ones.
        with contextlib.suppress(OSError):
            os.utime(path)
    _remember(path, table)
    return table


def table_for(rules: CardRules, progress: Callable[[float], None] | None = None) -> Table:
    """The table, solved and stored if need be. `progress` hears the share done, from 0 to 1."""
    if table := cached_table(rules):
        return table
    check_solvable(rules)
    with _lock:
        build_lock = _build_locks.setdefault(_path(rules), threading.Lock())
    with build_lock:
        if table := cached_table(rules):
            return table
        if progress:
            # Importing and compiling are most of the wait.
            progress(0.0)
        from yardzee.solver.build import build_table

        table = build_table(rules, progress=progress)
        store(table)
        return table


def store(table: Table) -> None:
    """Where the folder cannot be written, the table is kept in memory alone."""
    path = _path(table.rules)
    _remember(path, table)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, table.to_bytes())
        _make_room(path)


def _path(rules: CardRules) -> Path:
    return cache_folder() / "tables" / table_name(rules)


def _remember(path: Path, table: Table) -> None:
    with _lock:
        _in_memory.pop((path, table.rules), None)
        _in_memory[path, table.rules] = table
        while (
            len(_in_memory) > MOST_IN_MEMORY or bytes_in(_in_memory.values()) > MOST_BYTES_IN_MEMORY
        ):
            del _in_memory[next(iter(_in_memory))]


def bytes_in(tables: Iterable[Table]) -> int:
    return sum(len(table.to_bytes()) for table in tables)


def is_on_disk(rules: CardRules) -> bool:
    return _path(rules).is_file()


def _make_room(newest: Path) -> None:
    """Drop the tables used longest ago, and the drafts of writers that were killed."""
    others = []
    for path in newest.parent.iterdir():
        # Another process may be tidying too.
        with contextlib.suppress(OSError):
            status = path.stat()
            if path.suffix == TABLE_SUFFIX and path != newest:
                others.append((status.st_mtime, status.st_size, path))
            elif path.match(".*.part") and time.time() - status.st_mtime > _DRAFT_LIFETIME_SECONDS:
                path.unlink()
    total = newest.stat().st_size
    for _, size, path in sorted(others, reverse=True):
        total += size
        if total > MOST_BYTES_ON_DISK:
            with contextlib.suppress(OSError):
                path.unlink()
