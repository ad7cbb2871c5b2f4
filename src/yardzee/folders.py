"""Where games and solved tables are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("YARDZEE_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("yardzee", appauthor=False)


def cache_folder() -> Path:
    if chosen := os.environ.get("YARDZEE_CACHE"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("yardzee", appauthor=False)
