import re
from xml.etree import ElementTree

import pytest

from yardzee import rules_for
from yardzee.kit.order import Order
from yardzee.rules.games import GAMES


def drawing(game="yardzee", **chosen):
    return ElementTree.fromstring(Order([rules_for(game)], chosen).cut_file())


def boxes(svg, name):
    """Left, top, right and bottom of each closed outline of a path."""
    path = svg.find(f".//*[@id='{name}']").get("d")
    assert re.fullmatch(r"(M[-\d. LQC]+Z)+", path)
    outlines = [list(map(float, re.findall(r"[-\d.]+", part))) for part in path.split("Z")[:-1]]
    return [(min(n[::2]), min(n[1::2]), max(n[::2]), max(n[1::2])) for n in outlines]


@pytest.mark.parametrize(
    ("chosen", "side", "pip"),
    [
        ({}, 88.9, 15.875),
        ({"size": "90mm", "bit": "20mm"}, 90, 20),
        ({"size": "7in"}, 177.8, 31.75),
    ],
)
def test_faces_and_pips_are_true_size_and_fit_a_mat(chosen, side, pip):
    svg = drawing(**chosen)
    _, _, width, height = svg.get("viewBox").split()
    assert (svg.get("width"), svg.get("height")) == (f"{width}mm", f"{height}mm")
    assert float(width) <= 292
    assert {node.tag.partition("}")[2] for node in svg.iter()} == {"svg", "g", "path"}
    for value in range(1, 7):
        ((left, top, right, bottom),) = boxes(svg, f"edge-{value}")
        assert (right - left, bottom - top) == pytest.approx((side, side), abs=0.01)
        assert right < float(width)
        assert bottom < min(box[1] for box in boxes(svg, "logo"))
        pips = boxes(svg, f"pips-{value}")
        assert len(pips) == value
        for a, b, c, d in pips:
            assert (c - a, d - b) == pytest.approx((pip, pip), abs=0.01)
            quarters = ((a + c) / 2 - left) * 4 / side, ((b + d) / 2 - top) * 4 / side
            assert {round(quarter, 2) for quarter in quarters} <= {1, 2, 3}


def test_every_game_has_a_logo_of_its_own():
    logos = [boxes(drawing(game), "logo") for game in GAMES]
    assert len(set(map(tuple, logos))) == len(GAMES)
    for logo in logos:
        assert max(box[2] for box in logo) - min(box[0] for box in logo) == pytest.approx(
            200, abs=1
        )


def test_the_command_writes_an_svg_of_the_stencil_only(cli, tmp_path):
    out = tmp_path / "dice.SVG"
    assert "--only stencil" in cli("kit", "--out", out).refusal
    assert not out.exists()
    assert "3 1/2 in" in cli("kit", "--only", "stencil", "--out", out).out
    assert out.read_text(encoding="utf-8") == Order([rules_for()], {}).cut_file()
