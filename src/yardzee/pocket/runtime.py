"""Pyodide, the Python that runs in the phone's browser."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from yardzee.atomic import write_whole
from yardzee.errors import YardzeeError, quoted
from yardzee.folders import cache_folder

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
PACKAGE_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46"
    "AdnGo0oq7YHSVUpHsoarLQ=="
)
# The files that it needs to start. Their hashes vouch for a folder, which has no package to check.
SHA256_OF = {
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}

_DOWNLOAD_PATIENCE_SECONDS = 600
_BY_HAND = f"unpack the file from `npm pack {PACKAGE}` and name its folder with --runtime"


class NoRuntimeError(YardzeeError):
    """The pinned Pyodide is not to be had."""


def integrity(algorithm: str, content: bytes) -> str:
    """A hash as npm and browsers write it."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def runtime_in(folder: Path) -> dict[str, bytes]:
    """The runtime's files from an unpacked package."""
    files = {}
    for name, sha256 in SHA256_OF.items():
        try:
            files[name] = (folder / name).read_bytes()
        except OSError as error:
            raise NoRuntimeError(
                f"Could not read {name} in {quoted(folder, 200)}: {error.strerror}. "
                f"To get the runtime, {_BY_HAND}."
            ) from None
        if hashlib.sha256(files[name]).hexdigest() != sha256:
            raise NoRuntimeError(
                f"{name} in {quoted(folder, 200)} is damaged, or is not from Pyodide {VERSION}. "
                f"To get that version, {_BY_HAND}."
            )
    return files


def cached_runtime_folder() -> Path:
    return cache_folder() / f"pyodide-{VERSION}"


def fetched_runtime(announce: Callable[[str], None]) -> dict[str, bytes]:
    """The runtime's files from the cache, or else from npm."""
    folder = cached_runtime_folder()
    with contextlib.suppress(NoRuntimeError):
        return runtime_in(folder)
    files = _unpacked(_download(announce))
    # A cache that cannot be written only costs another download.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_whole(folder / name, content)
    return files


def _download(announce: Callable[[str], None]) -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise NoRuntimeError(
            f"The site needs Pyodide {VERSION}, which npm fetches. Install Node.js, which "
            f"includes npm, and run this again. Or, on another computer, {_BY_HAND}."
        )
    announce(f"Fetching Pyodide {VERSION} with npm")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            done = subprocess.run(
                [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error"],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_DOWNLOAD_PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise _not_fetched("it took too long") from None
        package = next(Path(scratch).glob("*.tgz"), None)
        if done.returncode or package is None:
            complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise _not_fetched(quoted(complaint.strip(), 200) if complaint else "it gave no reason")
        return package.read_bytes()


def _not_fetched(reason: str) -> NoRuntimeError:
    return NoRuntimeError(
        f"npm could not fetch {PACKAGE}: {reason}. Connect to the internet and run this again. "
        f"Or, on another computer, {_BY_HAND}."
    )


def _unpacked(package: bytes) -> dict[str, bytes]:
    if integrity("sha512", package) != PACKAGE_INTEGRITY:
        raise NoRuntimeError(
            f"What npm fetched does not match the hash of {PACKAGE}, so it was not used. "
            "Check npm's registry setting, and run this again."
        )
    # Members are read by name into memory, so the archive never chooses a path on disk.
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in SHA256_OF}
        return {name: member.read() for name, member in members.items() if member}
