from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader
from pypdfium2 import raw

from yardzee.kit.options import COLORS, PAPERS

FOLDER = Path(__file__).parents[2] / "docs" / "kit"


@pytest.mark.parametrize("paper", PAPERS)
def test_the_labels_are_small_and_have_one_name_field(paper):
    for color in COLORS:
        path = FOLDER / f"labels-{color}-{paper}.pdf"
        assert list(PdfReader(path).get_form_text_fields()) == ["name"]
        assert path.stat().st_size < 40_000


@pytest.mark.parametrize("paper", PAPERS)
def test_the_whole_kit_takes_a_name_on_both_labels(paper):
    pages = PdfReader(FOLDER / f"yardzee-kit-{paper}.pdf").pages
    assert sum(bool(page.annotations) for page in pages) == 2


def test_a_name_typed_in_chromes_engine_shows_on_both_labels():
    pdf = pypdfium2.PdfDocument(FOLDER / "labels-blue-a4.pdf")
    pdf.init_forms()
    side, lid = pdf
    blank = [page.render().to_pil() for page in (side, lid)]
    left, bottom, right, top = (
        PdfReader(FOLDER / "labels-blue-a4.pdf").pages[0].annotations[0]["/Rect"]
    )
    for press in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        press(pdf.formenv, side, 0, (left + right) / 2, (bottom + top) / 2)
    for letter in "The Parkers":
        raw.FORM_OnChar(pdf.formenv, side, ord(letter), 0)
    raw.FORM_ForceToKillFocus(pdf.formenv)
    for page, before in zip((side, lid), blank, strict=True):
        start, _, end, _ = ImageChops.difference(page.render().to_pil(), before).getbbox()
        assert end - start > 110
        assert (start + end) / 2 == pytest.approx(page.get_width() / 2, abs=5)
