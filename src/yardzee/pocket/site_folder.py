"""Writing the site into a folder, whole or not at all, and touching only what is ours."""

import contextlib
import json
import shutil
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from yardzee.atomic import write_whole
from yardzee.errors import BadInputError, quoted

MARKER = ".yardzee-pocket.json"
"""Lists the files that the last build wrote."""

_DRAFT_PREFIX = ".yardzee-draft-"


def our_files(folder: Path) -> set[str]:
    """What an earlier build wrote here. A folder that holds anything but a site is refused."""
    if not folder.exists():
        return set()
    if folder.is_dir() and all(path.name.startswith(_DRAFT_PREFIX) for path in folder.iterdir()):
        return set()
    with contextlib.suppress(FileNotFoundError, NotADirectoryError, ValueError):
        names = json.loads((folder / MARKER).read_bytes())
        if isinstance(names, list) and all(_is_inside(folder, name) for name in names):
            return set(names)
    raise BadInputError(
        f"{quoted(folder, 200)} is not a site that Yardzee made, so it is left alone. "
        "Name a new or empty folder."
    )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    old = our_files(folder)
    _refuse_to_cover(folder, files, old)
    folder.mkdir(parents=True, exist_ok=True)
    # Inside the folder, so that each move is a rename on one disk.
    draft = Path(tempfile.mkdtemp(prefix=_DRAFT_PREFIX, dir=folder))
    try:
        # If the process is killed among the moves, the next build owns the files of both sites.
        for name, content in {**files, MARKER: _marker({*old, *files})}.items():
            path = draft / "new" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        _swap(folder, draft, [MARKER, *sorted({*old, *files})])
        with contextlib.suppress(OSError):
            write_whole(folder / MARKER, _marker(files))
    finally:
        for leftover in folder.glob(f"{_DRAFT_PREFIX}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        _drop_empty_folders(folder, {*old, *files})


def _is_inside(folder: Path, name: object) -> bool:
    return isinstance(name, str) and folder.resolve() in (folder / name).resolve().parents


def _marker(names: Collection[str]) -> bytes:
    return json.dumps(sorted(names), indent=0).encode()


def _refuse_to_cover(folder: Path, names: Collection[str], old: Collection[str]) -> None:
    for name in names:
        path = folder / name
        if path.is_dir() or (path.exists() and name not in old) or not _is_inside(folder, name):
            raise BadInputError(
                f"The site needs the place of {quoted(path, 200)}, which Yardzee did not make. "
                "Move it away, and run this again."
            )


def _swap(folder: Path, draft: Path, names: Collection[str]) -> None:
    """Move each old file out and each new one in. A failure moves them all back."""
    with contextlib.ExitStack() as undo:
        for name in names:
            for source, target in (
                (folder / name, draft / "old" / name),
                (draft / "new" / name, folder / name),
            ):
                if source.is_file():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    source.replace(target)
                    undo.callback(target.replace, source)
        undo.pop_all()


def _drop_empty_folders(folder: Path, names: Collection[str]) -> None:
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with contextlib.suppress(OSError):
            (folder / parent).rmdir()
