import pytest
from hypothesis import given
from hypothesis import strategies as st

from yardzee.errors import BadInputError
from yardzee.workshop.cut_list import read_cut_list


def test_one_set_from_an_eight_foot_post():
    cuts = read_cut_list()
    promised = {
        "length_mm": 457.2,
        "start_with_mm": 609.6,
        "cubes_per_post": 26,
        "sets_per_post": 5,
        "posts": 1,
    }
    assert promised.items() <= cuts.to_json().items()
    assert str(cuts.offcut) == "77 7/8 in"
    assert cuts.warnings() == []
    assert "Measure the post" in cuts.advice()[0]


def test_six_dice():
    cuts = read_cut_list(dice=6)
    assert (str(cuts.length), cuts.sets_per_post) == ("21 5/8 in", 4)


def test_a_set_may_span_posts():
    assert read_cut_list(sets=13, dice=6).posts == 3


def test_the_last_cube_needs_no_kerf():
    exact = read_cut_list(post="18in")
    assert (exact.posts, exact.offcut.mm) == (1, 0)
    assert read_cut_list(post="17 63/64in").posts == 2


def test_a_short_handhold_is_warned_of():
    assert read_cut_list(post="24in").warnings() == []
    assert "Clamp" in read_cut_list(post="23 7/8in").warnings()[0]


@pytest.mark.parametrize("size", ["4x4", "6x6", "1.5in", "89mm", "70mm"])
def test_stock_widths_need_no_ripping(size):
    assert read_cut_list(size=size).warnings() == []


def test_other_widths_need_ripping():
    (warning,) = read_cut_list(size="3 1/4in").warnings()
    assert "ripping" in warning
    assert "4×4" in warning


@pytest.mark.parametrize("asked", [{"size": "90x90"}, {"post": "2.4m"}])
def test_one_metric_length_makes_the_others_round_and_metric(asked):
    cuts = read_cut_list(**asked)
    lengths = (cuts.size, cuts.kerf, cuts.post, cuts.allowance, cuts.start_with)
    assert list(map(str, lengths)) == ["90 mm", "3 mm", "2400 mm", "150 mm", "612 mm"]


def test_a_metric_maker_gets_metric_figures():
    figures = dict(read_cut_list(size="90mm", kerf="3mm", post="2.4m").figures())
    assert (figures["Length of wood"], figures["Posts to buy"]) == ("462 mm", "1 (2.4 m)")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"sets": 0}, "sets is from 1 to 1000"),
        ({"dice": 101}, "from 1 to 100"),
        ({"kerf": "1in"}, "wider than"),
        ({"kerf": "3"}, "kerf .* no unit"),
        ({"post": "3in"}, "shorter than one"),
        ({"post": "96ft"}, "too long"),
    ],
)
def test_refusals(asked, cause):
    with pytest.raises(BadInputError, match=cause):
        read_cut_list(**asked)


@given(st.integers(1, 60), st.integers(26, 177), st.integers(0, 12), st.integers(177, 4000))
def test_the_plan_cuts_every_cube_from_the_fewest_posts(sets, size, kerf, post):
    cuts = read_cut_list(sets=sets, size=f"{size}mm", kerf=f"{kerf}mm", post=f"{post}mm")
    loads = [batch.cubes for batch in cuts.plan for _ in range(batch.posts)]
    assert (sum(loads), len(loads)) == (5 * sets, cuts.posts)
    assert (cuts.posts - 1) * cuts.cubes_per_post < 5 * sets
    spare = post - (max(loads) * (size + kerf) - kerf)
    assert spare >= 0
    assert cuts.leaves_handholds == (spare >= 152.4)
