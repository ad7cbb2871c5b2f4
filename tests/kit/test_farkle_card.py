import pytest
from card_reading import PAPERS, printed
from playing import play, start

from yardzee import rules_for
from yardzee.kit.order import Order
from yardzee.kit.scorecard import played_card, scorecard

LARGEST = {"more-alike": "double", "three-ones": 1000, "target": 50_000} | dict.fromkeys(
    ("straight", "three-pairs", "two-triples", "opening", "three-farkles"), 5000
)


def blank(switches=None, names=(), layout="players", columns=6, paper="letter"):
    card = scorecard(rules_for("farkle", switches), names, layout, columns)
    return printed("scorecard", card, paper)


def played(*turns):
    game = start("Ana", "Ben", game="farkle")
    game = play(game, *({"move": "tally", "points": points} for points in turns))
    return printed("scorecard", played_card(game))


@pytest.mark.parametrize(
    ("switches", "present", "absent"),
    [
        ({}, ["Open with 500", "Play to 10,000", "Three 1s 300", "Six alike 3,000"], ["Third"]),
        ({"three-ones": 1000, "straight": 2000}, ["Three 1s 1,000", "Straight 2,000"], []),
        ({"more-alike": "add"}, ["Five alike 3 \N{MULTIPLICATION SIGN} triple"], ["3,000"]),
        ({"more-alike": "none", "straight": 0}, ["Three pairs 1,500"], ["Four alike", "Straight"]),
        ({"opening": 0, "target": 5000}, ["Play to 5,000"], ["Open with"]),
        ({"three-farkles": 1000}, ["Third farkle \N{MINUS SIGN}1,000"], []),
    ],
)
def test_the_card_agrees_with_the_house_rules(switches, present, absent):
    (page,) = blank(switches)
    assert [words for words in present if words not in page] == []
    assert [words for words in absent if words in page] == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("layout", "columns", "sides"),
    [("players", 6, 1), ("players", 12, 2), ("solo", 6, 1), ("large", 6, 2), ("large", 12, 4)],
)
def test_every_layout_holds_twenty_turns_and_what_scores(layout, columns, sides, paper):
    pages = blank(LARGEST, ["Ana"], layout, columns, paper)
    assert len(pages) == sides
    assert "18 19 20 Total" in pages[-1]
    for page in pages:
        assert "Ana" in page
        assert "Two triples 5,000" in page
        assert page.margin > 10


def test_a_played_card_shows_turns_running_totals_and_places():
    (page,) = played(500, 0, 1250, 600, 9000, 0)
    for row in (
        "1 500 500 farkle 0",
        "2 1,250 1,750 600 600",
        "3 9,000 10,750 farkle 600",
        "Total 10,750 600",
        "Place 1st 2nd",
    ):
        assert row in page


def test_a_long_game_goes_on_to_another_page():
    first, second = played(500, 500, *[50] * 78)
    assert "20 50 1,450 50 1,450" in first
    assert "40 50 2,450 50 2,450 Total 2,450 2,450" in second


def test_a_kit_with_farkle_has_six_dice():
    def faces_and_dice(*games):
        order = Order([rules_for(game) for game in games], {"only": ["label"]})
        return len(order.parts()[0].data["faces"]), order.cuts.dice

    assert faces_and_dice("yatzy") == (5, 5)
    assert faces_and_dice("yatzy", "farkle") == (6, 6)
