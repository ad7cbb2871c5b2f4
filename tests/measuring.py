"""Measuring a printed page, in millimetres from its top left corner."""

import ctypes
from dataclasses import dataclass

import pypdfium2 as pdfium
from pypdfium2 import raw

from yardzee.kit.part import Look, Part
from yardzee.kit.typeset import typeset

MM = 25.4 / 72


@dataclass(frozen=True)
class Path:
    """The points of an outline, without the thickness of its stroke."""

    points: list
    filled: bool

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    def spans(self, width, height):
        left, top, right, bottom = self.box
        return abs(right - left - width) < 0.1 and abs(bottom - top - height) < 0.1

    def holds(self, other):
        left, top, right, bottom = self.box
        return left < other.centre[0] < right and top < other.centre[1] < bottom


def printed(template, data, paper):
    return list(pdfium.PdfDocument(typeset([Part(template, data, Look(paper))])))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def paths(page):
    found = []
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points, matrix = [], drawn.get_matrix()
        for index in range(raw.FPDFPath_CountSegments(drawn)):
            x, y = ctypes.c_float(), ctypes.c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(drawn, index), x, y)
            across, up = matrix.on_point(x.value, y.value)
            points.append((across * MM, (page.get_height() - up) * MM))
        fill = ctypes.c_int()
        raw.FPDFPath_GetDrawMode(drawn, fill, ctypes.c_int())
        found.append(Path(points, bool(fill.value)))
    return found


def fills(page, width, height):
    return [path for path in paths(page) if path.filled and path.spans(width, height)]


def clearance(page):
    """From the paper's edge to the nearest ink."""
    edges = [drawn.get_bounds() for drawn in page.get_objects()]
    width, height = page.get_size()
    return MM * min(min(x, y, width - right, height - top) for x, y, right, top in edges)
