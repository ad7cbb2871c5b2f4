import pytest
from measuring import clearance, printed, words

from yardzee.kit.guide import guide
from yardzee.workshop.cut_list import read_cut_list
from yardzee.workshop.pips import read_face


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, ["24 in of untreated 4×4", "Cut 5 cubes", "1/8 in deep with a 5/8 in bit"]),
        (
            {"size": "90mm", "dice": 6},
            ["Stand it 90 mm", "at least 40 mm thick", "3 mm deep with a 16 mm", "6 dice"],
        ),
        ({"size": "6x6"}, ["two passes", "at least 2 1/2 in thick", "Cut a sixth die"]),
        ({"size": "6 15/16in", "sets": 1000}, ["Cut 5000 cubes", "rip the post", "handsaw"]),
    ],
)
def test_two_pages_hold_the_makers_numbers_with_safety_first(paper, asked, expected):
    cuts = read_cut_list(**asked)
    pages = printed("guide", guide(cuts, read_face(cuts.size)), paper)
    text = " ".join(map(words, pages))
    assert len(pages) <= 2
    assert [phrase for phrase in expected if phrase not in text] == []
    assert text.index("Never burn") < text.index("Tools") < text.index("Pack the bucket")
    assert "Take the spacer away, and then cut" in text
    assert ("two passes" in text) == (cuts.size.mm > 100)
    assert ("sixth die" in text) == (cuts.dice == 5)
    assert min(map(clearance, pages)) >= 10
