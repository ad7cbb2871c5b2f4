"""Write the ready-made PDFs in docs/kit, for people who install nothing."""

import io
from pathlib import Path

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    RectangleObject,
    TextStringObject,
)

from yardzee import rules_for
from yardzee.kit.options import COLORS, PAPERS
from yardzee.kit.order import Order
from yardzee.kit.typeset import typeset

FOLDER = Path(__file__).parent.parent / "docs" / "kit"
# Where paper is A4, wood is sold by the millimetre.
SIZES = {"letter": "3.5in", "a4": "90mm"}
# Letters of this size fill the field with about 25. Firefox shows an automatic size as 9 pt.
EMS_IN_FIELD = 15
CENTRED = 1
PRINTED = 4
DO_NOT_SCROLL = 1 << 23


def kit(paper: str, game: str = "yardzee", **chosen: object) -> bytes:
    order = Order([rules_for(game)], {"paper": paper, "size": SIZES[paper], **chosen})
    return typeset(order.parts())


def entries(**values: object) -> DictionaryObject:
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(value) if type(value) is str else value
            for key, value in values.items()
        }
    )


def above_the_line(page: pypdfium2.PdfPage) -> RectangleObject:
    """The blank for a name is the label's one long, thin shape."""
    shapes = (shape.get_bounds() for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    ((left, _, right, top),) = (
        box for box in shapes if box[2] - box[0] > 200 > 40 * (box[3] - box[1])
    )
    return RectangleObject((left, top, right, top + (right - left) * 0.135))


def lettering(size: int) -> dict[str, object]:
    """Every viewer has Helvetica."""
    return {"DA": TextStringObject(f"/HeBo {size} Tf 0.09 0.14 0.1 rg"), "Q": NumberObject(CENTRED)}


def text_of(page: pypdfium2.PdfPage) -> str:
    return page.get_textpage().get_text_range()


def with_name_field(pdf: bytes, labels: bytes) -> bytes:
    """One field that shows on both labels, so that the name is typed once."""
    # A copy of the pages drops the claim to be PDF/A, which Acrobat opens read-only.
    writer = PdfWriter()
    writer.append(io.BytesIO(pdf))
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    field = entries(
        FT="/Tx",
        T=TextStringObject("name"),
        TU=TextStringObject("Name on the label"),
        Kids=ArrayObject(),
        Ff=NumberObject(DO_NOT_SCROLL),
        **lettering(0),
    )
    parent = writer._add_object(field)
    on_labels = set(map(text_of, pypdfium2.PdfDocument(labels)))
    for number, page in enumerate(pypdfium2.PdfDocument(pdf)):
        if text_of(page) not in on_labels:
            continue
        blank = above_the_line(page)
        place = {"Rect": blank, "F": NumberObject(PRINTED)}
        style = lettering(int(blank.width / EMS_IN_FIELD))
        widget = entries(Type="/Annot", Subtype="/Widget", Parent=parent, **place, **style)
        field["/Kids"].append(writer.add_annotation(number, widget).indirect_reference)
    font = entries(
        Type="/Font", Subtype="/Type1", BaseFont="/Helvetica-Bold", Encoding="/WinAnsiEncoding"
    )
    writer.root_object[NameObject("/AcroForm")] = entries(
        Fields=ArrayObject([parent]),
        DR=entries(Font=entries(HeBo=writer._add_object(font))),
        **lettering(0),
    )
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for paper in PAPERS:
        (FOLDER / f"yardzee-kit-{paper}.pdf").write_bytes(
            with_name_field(kit(paper), kit(paper, only="label"))
        )
        sheets = kit(paper, "farkle", only=["rules", "scorecard"])
        (FOLDER / f"farkle-{paper}.pdf").write_bytes(sheets)
        (FOLDER / f"more-games-{paper}.pdf").write_bytes(kit(paper, only="more-games"))
        for color in COLORS:
            labels = kit(paper, only="label", color=color)
            (FOLDER / f"labels-{color}-{paper}.pdf").write_bytes(with_name_field(labels, labels))
