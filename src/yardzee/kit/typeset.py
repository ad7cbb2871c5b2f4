"""Running Typst."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typst

from yardzee.kit.fonts import STRICT_ABOUT_GLYPHS, fonts_for
from yardzee.kit.part import Part, kit_json

_MAIN = Path(__file__).parent / "templates" / "main.typ"
_PREVIEW_PIXELS_PER_INCH = 70


def _compile(parts: Sequence[Part], title: str, **options: Any) -> Any:
    kit = kit_json(parts, title)
    return typst.compile(_MAIN, font_paths=fonts_for(kit), sys_inputs={"kit": kit}, **options)


def typeset(parts: Sequence[Part], title: str = "Yardzee") -> bytes:
    """One PDF that asks to be printed at true size. The same parts give the same bytes."""
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    pdf = _compile(parts, title, pdf_standards=STRICT_ABOUT_GLYPHS, timestamp=0, pdf_tags=False)
    # An incremental update leaves Typst's pages alone, and is much quicker than a copy.
    writer = PdfWriter(io.BytesIO(pdf), incremental=True)
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def pictures(parts: Sequence[Part]) -> list[bytes]:
    """A PNG of each page."""
    pages = _compile(parts, "Preview", format="png", ppi=_PREVIEW_PIXELS_PER_INCH)
    return pages if isinstance(pages, list) else [pages]
