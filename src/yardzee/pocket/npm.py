"""Fetching a pinned package with npm."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path

from yardzee.errors import YardzeeError, quoted

_PATIENCE_SECONDS = 600


class NoPackageError(YardzeeError):
    """A pinned package is not to be had."""


def integrity(algorithm: str, content: bytes) -> str:
    """A hash as npm and browsers write it."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def fetched(package: str, pinned: str, by_hand: str, announce: Callable[[str], None]) -> bytes:
    """The archive of `name@version`, whose hash is `pinned`. `by_hand` is the way without npm."""
    otherwise = f"Or, on another computer, {by_hand}."

    def not_fetched(reason: str) -> NoPackageError:
        return NoPackageError(
            f"npm could not fetch {package}: {reason}. "
            f"Connect to the internet and run this again. {otherwise}"
        )

    npm = shutil.which("npm")
    if npm is None:
        raise NoPackageError(
            f"The site needs {package}, which npm fetches. "
            f"Install Node.js, which includes npm, and run this again. {otherwise}"
        )
    announce(f"Fetching {package} with npm")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            done = subprocess.run(
                [npm, "pack", package, "--ignore-scripts", "--loglevel=error"],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise not_fetched("it took too long") from None
        written = next(Path(scratch).glob("*.tgz"), None)
        if done.returncode or written is None:
            complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise not_fetched(quoted(complaint.strip(), 200) if complaint else "it gave no reason")
        archive = written.read_bytes()
    if integrity("sha512", archive) != pinned:
        raise NoPackageError(
            f"What npm fetched does not match the hash of {package}, so it was not used. "
            "Check npm's registry setting, and run this again."
        )
    return archive


def unpacked(archive: bytes, names: Collection[str]) -> dict[str, bytes]:
    # Members are read by name into memory, so the archive never chooses a path on disk.
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        members = ((entry.name.removeprefix("package/"), entry) for entry in opened)
        files = ((name, opened.extractfile(entry)) for name, entry in members if name in names)
        return {name: file.read() for name, file in files if file}
