"""Building the pocket edition for tests."""

from functools import cache
from pathlib import Path

import pytest

from yardzee.cli import run
from yardzee.pocket.runtime import cached_runtime_folder, fetched_runtime

# Each worker has a cache folder of its own, and this one outlives them all.
_SHARED_CACHE = Path(__file__).parent.parent / ".runtime_cache"


@cache
def runtime_folder():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YARDZEE_CACHE", str(_SHARED_CACHE))
        fetched_runtime(lambda step: None)
        return cached_runtime_folder()


def build_site(folder, *flags):
    """Run `yardzee pocket FOLDER FLAGS`, and return the folder."""
    assert run(["pocket", str(folder), "--runtime", str(runtime_folder()), *map(str, flags)]) == 0
    return Path(folder)
