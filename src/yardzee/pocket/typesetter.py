"""typst.ts, the Typst that runs in the phone's browser."""

import contextlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from yardzee.atomic import write_whole
from yardzee.errors import quoted
from yardzee.folders import cache_folder
from yardzee.pocket.npm import NoPackageError, fetched, integrity, unpacked

# The first that is built on Typst 0.15. Earlier ones draw a variable font at its thinnest.
VERSION = "0.8.0-rc3"
_INTEGRITY_OF = {
    "web-compiler": (
        "sha512-akc8TlhBzldlU1DtbDvR/6ufzgJmQrZMqfYY2fCFbH7y/+h3YdmnyF+twtVqwv+g"
        "6YuFXm/Oc1wwa6cYQX4/aw=="
    ),
    "renderer": (
        "sha512-z4e5AXSnZcY00jyK3Jp/OLO1i3bbkJmEzC946KsFnIsd7PEjjttLOIrv4n+AEClQ"
        "cd7trkU6d+RprioiTIsI6A=="
    ),
}
_PACKAGES = {name: f"@myriaddreamin/typst-ts-{name}@{VERSION}" for name in _INTEGRITY_OF}
_BY_HAND = (
    f"run `npm pack {' '.join(_PACKAGES.values())}` in a folder, and name it with --typesetter"
)


class Program(NamedTuple):
    script: bytes
    wasm: bytes
    about: dict[str, object]
    """Its package.json."""


Typesetter = dict[str, Program]
"""By the end of the package's name."""


def typesetter_in(folder: Path) -> Typesetter:
    """From a folder of the files that `npm pack` writes."""
    return {name: _program(name, _archive_in(folder, name)) for name in _PACKAGES}


def cached_typesetter_folder() -> Path:
    return cache_folder() / f"typst-ts-{VERSION}"


def fetched_typesetter(announce: Callable[[str], None]) -> Typesetter:
    """From the cache, or else from npm."""
    return {name: _program(name, _cached_or_fetched(name, announce)) for name in _PACKAGES}


def _cached_or_fetched(name: str, announce: Callable[[str], None]) -> bytes:
    folder = cached_typesetter_folder()
    with contextlib.suppress(NoPackageError):
        return _archive_in(folder, name)
    archive = fetched(_PACKAGES[name], _INTEGRITY_OF[name], _BY_HAND, announce)
    # A cache that cannot be written only costs another download.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / _archive_name(name), archive)
    return archive


def _archive_name(name: str) -> str:
    return f"myriaddreamin-typst-ts-{name}-{VERSION}.tgz"


def _archive_in(folder: Path, name: str) -> bytes:
    place = f"{_archive_name(name)} in {quoted(folder, 200)}"
    try:
        archive = (folder / _archive_name(name)).read_bytes()
    except OSError as error:
        raise NoPackageError(
            f"Could not read {place}: {error.strerror}. To get it, {_BY_HAND}."
        ) from None
    if integrity("sha512", archive) != _INTEGRITY_OF[name]:
        raise NoPackageError(f"{place} is damaged. To get it again, {_BY_HAND}.")
    return archive


def _program(name: str, archive: bytes) -> Program:
    stem = f"pkg/typst_ts_{name.replace('-', '_')}"
    names = (f"{stem}.mjs", f"{stem}_bg.wasm", "package.json")
    script, wasm, about = map(unpacked(archive, names).__getitem__, names)
    return Program(_renewable(script.decode()).encode(), wasm, json.loads(about))


def _renewable(module: str) -> str:
    """The module as a function, which makes a new copy of it each time.

    typst.ts never empties Typst's cache, which grows by some 25 MB with each preview. The memory
    comes back only with a new instance, and a module holds one instance for good.
    """
    classes = re.findall(r"^export class (\w+)", module, flags=re.MULTILINE)
    body = re.sub(r"^export (\{[^}]*\};?)?", "", module, flags=re.MULTILINE)
    return (
        "// From typst.ts. Yardzee's build has wrapped it in a function.\n"
        f"export default function fresh() {{\n{body}\n"
        f"return {{ init: __wbg_init, {', '.join(classes)} }};\n}}\n"
    )
