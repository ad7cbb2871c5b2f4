"""Pyodide, the Python that runs in the phone's browser."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path

from yardzee.atomic import write_whole
from yardzee.errors import quoted
from yardzee.folders import cache_folder
from yardzee.pocket.npm import NoPackageError, fetched, unpacked

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
PACKAGE_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46"
    "AdnGo0oq7YHSVUpHsoarLQ=="
)
# As its package.json says, which a folder for --runtime need not hold.
LICENCE = "MPL-2.0"
SOURCE = "https://github.com/pyodide/pyodide"
# The files that it needs to start. Their hashes vouch for a folder, which has no package to check.
SHA256_OF = {
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}

_BY_HAND = f"unpack the file from `npm pack {PACKAGE}` and name its folder with --runtime"


def runtime_in(folder: Path) -> dict[str, bytes]:
    """The runtime's files from an unpacked package."""
    files = {}
    for name, sha256 in SHA256_OF.items():
        try:
            files[name] = (folder / name).read_bytes()
        except OSError as error:
            raise NoPackageError(
                f"Could not read {name} in {quoted(folder, 200)}: {error.strerror}. "
                f"To get the runtime, {_BY_HAND}."
            ) from None
        if hashlib.sha256(files[name]).hexdigest() != sha256:
            raise NoPackageError(
                f"{name} in {quoted(folder, 200)} is damaged, or is not from Pyodide {VERSION}. "
                f"To get that version, {_BY_HAND}."
            )
    return files


def cached_runtime_folder() -> Path:
    return cache_folder() / f"pyodide-{VERSION}"


def fetched_runtime(announce: Callable[[str], None]) -> dict[str, bytes]:
    """The runtime's files from the cache, or else from npm."""
    folder = cached_runtime_folder()
    with contextlib.suppress(NoPackageError):
        return runtime_in(folder)
    files = unpacked(fetched(PACKAGE, PACKAGE_INTEGRITY, _BY_HAND, announce), SHA256_OF)
    # A cache that cannot be written only costs another download.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_whole(folder / name, content)
    return files
