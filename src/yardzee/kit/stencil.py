"""The stencil: six faces at true size, on as many pages as they need."""

from yardzee.game.fields import Json
from yardzee.workshop.pips import Face

# The unfolded die, seen from outside, as (column, row).
NET = {1: (1, 0), 4: (0, 1), 2: (1, 1), 3: (2, 1), 5: (3, 1), 6: (1, 2)}

# In millimetres. The room is what the margins, the masthead and the check ruler leave.
_ROOM = {"letter": (191.9, 206.0), "a4": (186.0, 223.0)}
_GAP = 5.0
_CAPTION = 8.0
_DIAGRAM = 56.0
_TIPS = 46.0


def stencil(face: Face, paper: str) -> Json:
    width, height = _ROOM[paper]
    side = float(face.size.mm)
    row_height = side + _CAPTION
    # Six faces look best in even rows.
    columns = next(n for n in (6, 3, 2, 1) if n * (side + _GAP) - _GAP <= width)
    per_page = columns * int(height // row_height)
    left = (width - columns * (side + _GAP) + _GAP) / 2

    pages: list[Json] = []
    used = 0.0
    for value in range(1, 7):
        row, column = divmod((value - 1) % per_page, columns)
        if row == column == 0:
            pages.append({"faces": []})
        pages[-1]["faces"].append(
            {
                "value": value,
                "x": left + column * (side + _GAP),
                "y": row * row_height,
                "pips": [[float(x), float(y)] for x, y in face.centres(value)],
            }
        )
        used = (row + 1) * row_height
    if used + _DIAGRAM > height:
        pages.append({"faces": []})
        used = 0.0
    pages[-1]["diagram_y"] = used
    # The guide says the same, so the tips are never worth another sheet.
    if used + _DIAGRAM + _TIPS <= height:
        pages[-1]["tips_y"] = used + _DIAGRAM + _GAP

    return {
        "side_mm": side,
        "bit_mm": float(face.bit.mm),
        "diagram_mm": _DIAGRAM,
        "size": str(face.size),
        "bit": str(face.bit),
        "grid": str(face.grid),
        "depth": str(face.depth),
        "net": [{"value": value, "column": x, "row": y} for value, (x, y) in NET.items()],
        "pages": pages,
    }
