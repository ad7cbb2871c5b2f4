"""Styles, the message, and the parts that are printed only when asked for."""

import re

import pypdfium2
import pytest
from measuring import MM, clearance, paths, words
from PIL import ImageStat

from yardzee import rules_for
from yardzee.kit.options import PARTS
from yardzee.kit.order import Order
from yardzee.kit.typeset import typeset

MESSAGE = '#panic("x") *With* all our love on your wedding day, from everyone at the farm!!'


def pages(**chosen):
    order = Order([rules_for()], {"paper": "letter", **chosen})
    return list(pypdfium2.PdfDocument(typeset(order.parts())))


def ink(page):
    return 255 - ImageStat.Stat(page.render(scale=0.5).to_pil().convert("L")).mean[0]


@pytest.mark.parametrize("style", ["low-ink", "elegant"])
def test_a_style_keeps_the_kit_to_its_nine_pages(style):
    kit = pages(style=style, size="90x90", family="W" * 40, message=MESSAGE, link="https://a.org")
    assert len(kit) == 9
    assert [MESSAGE in words(page) for page in kit[5:]] == [True, True, False, True]
    assert min(map(clearance, kit)) >= 10
    assert re.findall(r"gallon|\d (?:in|ft)\b", " ".join(map(words, kit[:3] + kit[5:7]))) == []


def test_low_ink_takes_far_less():
    classic, low = (pages(only=["label", "scorecard"], style=s) for s in ("classic", "low-ink"))
    shares = [ink(after) / ink(before) for before, after in zip(classic, low, strict=True)]
    assert max(shares[:2]) < 0.15
    assert shares[2] < 0.75


def test_tags_and_posters_are_left_out_unless_asked_for():
    def templates(**chosen):
        return tuple(part.template for part in Order([rules_for()], chosen).parts())

    assert templates() == PARTS
    assert templates(poster="a3") == (*PARTS, "poster")


def test_a_sheet_has_four_tags():
    (sheet,) = pages(only="tag", family="Wałęsa", message="Happy birthday", color="blush")
    assert (words(sheet).count("Wałęsa"), words(sheet).count("Happy birthday")) == (4, 4)


@pytest.mark.parametrize(
    ("chosen", "size"),
    [({}, (457.2, 609.6)), ({"paper": "a4"}, (420, 594)), ({"poster": "a3"}, (297, 420))],
)
def test_a_poster_fills_its_sheet(chosen, size):
    (sheet,) = pages(only="poster", **chosen)
    assert [side * MM for side in sheet.get_size()] == pytest.approx(size, abs=0.1)
    assert "This card seats 2 to 6 players." in words(sheet)
    assert max(path.box[2] for path in paths(sheet)) > 0.94 * size[0]
    assert clearance(sheet) >= 10


def test_tiles_show_the_same_strip_where_they_overlap():
    tiles = pages(only="poster", poster="tiled", paper="a4")
    assert len(tiles) == 4
    # Ten pixels to the millimetre. The left tile's last 5 mm are the right one's past its cut.
    left, right = (tile.render(scale=10 * MM).to_pil().convert("L") for tile in tiles[:2])
    strips = left.crop((1930, 120, 1975, 2700)), right.crop((190, 120, 235, 2700))
    one, other = (strip.resize((9, 516)).tobytes() for strip in strips)
    assert min(one) < 100
    assert max(abs(a - b) for a, b in zip(one, other, strict=True)) < 60
