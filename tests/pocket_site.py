"""Building the pocket edition for tests."""

from functools import cache
from pathlib import Path

import pytest

from yardzee.cli import run
from yardzee.pocket.runtime import cached_runtime_folder, fetched_runtime
from yardzee.pocket.typesetter import cached_typesetter_folder, fetched_typesetter

# Each worker has a cache folder of its own, and this one outlives them all.
_SHARED_CACHE = Path(__file__).parent.parent / ".runtime_cache"


@cache
def runtime_folder():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YARDZEE_CACHE", str(_SHARED_CACHE))
        fetched_runtime(lambda step: None)
        return cached_runtime_folder()


@cache
def typesetter_folder():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YARDZEE_CACHE", str(_SHARED_CACHE))
        fetched_typesetter(lambda step: None)
        return cached_typesetter_folder()


def package_flags():
    return ["--runtime", str(runtime_folder()), "--typesetter", str(typesetter_folder())]


def build_site(folder, *flags):
    """Run `yardzee pocket FOLDER FLAGS`, and return the folder."""
    assert run(["pocket", str(folder), *package_flags(), *map(str, flags)]) == 0
    return Path(folder)
