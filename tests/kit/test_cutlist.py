import pytest
from measuring import clearance, fills, printed, words

from yardzee.kit.cutlist import cutlist
from yardzee.workshop.cut_list import read_cut_list


def cut_list_page(paper="a4", **asked):
    (page,) = printed("cutlist", cutlist(read_cut_list(**asked)), paper)
    return page


def test_the_figures_are_printed():
    text = words(cut_list_page())
    for figure in ["Length of wood 18 in", "Start with 24 in", "Cubes per post 26", "77 7/8 in"]:
        assert figure in text
    assert "Measure the post" in text
    assert "ripping" not in text


@pytest.mark.parametrize("sets", [1, 7, 19])
def test_every_cube_is_drawn_to_scale(sets):
    assert len(fills(cut_list_page(sets=sets), 186 * 3.5 / 96, 8)) == 5 * sets


def test_many_posts_are_drawn_in_batches():
    text = words(cut_list_page(sets=30))
    assert "Posts 1 to 6 25 cubes of 3 1/2 in from each" in text


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    "asked",
    [
        {"size": "7in", "sets": 10},
        {"size": "1in", "sets": 1000, "dice": 100, "post": "40ft"},
        {"size": "81mm", "sets": 1000, "post": "81mm", "kerf": "0mm"},
    ],
)
def test_the_hardest_jobs_fit_one_page(paper, asked):
    page = cut_list_page(paper, **asked)
    assert "ripping" in words(page)
    assert clearance(page) >= 10
