"""The page that both editions serve: its folder, and its font."""

from pathlib import Path

import fontpkg_fredoka  # type: ignore[import-untyped]

STATIC_FOLDER = Path(__file__).parent / "static"
DISPLAY_FONT: Path = fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf"
