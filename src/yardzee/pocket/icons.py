"""The home screen's icons, drawn from the app's own."""

import typst

_POINTS_PER_INCH = 72
_ROUNDED_SIZES = (192, 512)
# Android may crop a maskable icon to a circle of 80% of its width, and the die must stay whole.
_MASKABLE_SHARE = 0.85
_DRAWING = b"""
#let side = int(sys.inputs.pixels) * 1pt
#let ground = sys.inputs.at("ground", default: none)
#set page(width: side, height: side, margin: 0pt, fill: if ground != none { rgb(ground) })
#place(center + horizon, image(bytes(sys.inputs.svg), width: side * float(sys.inputs.share)))
"""


def icons(svg: str, ground: str) -> dict[str, bytes]:
    """PNGs by file name. `ground` fills the corners of those that the phone rounds itself."""
    return {
        "icon-180.png": _drawn(svg, 180, ground=ground),
        **{f"icon-{size}.png": _drawn(svg, size) for size in _ROUNDED_SIZES},
        "maskable-512.png": _drawn(svg, 512, _MASKABLE_SHARE, ground=ground),
    }


def _drawn(svg: str, pixels: int, share: float = 1, **inputs: str) -> bytes:
    picture = typst.compile(
        _DRAWING,
        format="png",
        ppi=_POINTS_PER_INCH,
        ignore_system_fonts=True,
        sys_inputs={"svg": svg, "pixels": str(pixels), "share": str(share), **inputs},
    )
    return picture[0] if isinstance(picture, list) else picture
