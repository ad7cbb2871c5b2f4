"""Farkle's short straight and piggyback."""

import pytest
from playing import BANK, TAKE, aside, column, play, roll, start, tallies, whole_turn

from yardzee import IllegalMoveError, rules_for, view_of
from yardzee.coach.calculator import Calculator
from yardzee.coach.coaches import coach_for

OPENED = play(start(game="farkle", piggyback=True), tallies(500, 500))
BANKED = play(OPENED, roll("666234"), aside("666"), BANK)
COACH = coach_for(OPENED.rules, Calculator())


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("12345", 750),
        ("23456", 750),
        ("123455", 800),
        ("123451", 850),
        ("123456", 850),
        ("123452", 0),
    ],
)
def test_a_short_straight_and_its_sixth_die(dice, points):
    rules = rules_for("farkle", {"short-straight": 750, "straight": 0})
    assert rules.points(tuple(map(int, dice))) == points


def test_the_next_player_risks_the_bank_on_the_dice_that_were_left():
    assert view_of(BANKED)["turn"]["offer"] == {"points": 600, "to_throw": 3}
    taken = play(BANKED, TAKE)
    with pytest.raises(IllegalMoveError):
        play(taken, BANK)
    assert column(play(taken, roll("234")), "total") == [1100, 500]
    kept = play(taken, roll("124"), aside("1"), BANK)
    assert column(kept, "total") == [1100, 1200]
    assert view_of(kept)["turn"]["offer"] == {"points": 700, "to_throw": 2}
    assert view_of(play(taken, roll("222"), aside("222")))["turn"]["to_throw"] == 6


def test_there_is_no_offer_unopened_or_after_a_total_or_a_farkle():
    unopened = play(start(game="farkle", piggyback=True), roll("666234"), aside("666"), BANK)
    for game in (unopened, OPENED, play(BANKED, roll("223346"))):
        assert view_of(game)["turn"]["offer"] is None
        with pytest.raises(IllegalMoveError):
            play(game, TAKE)


def test_a_take_that_says_what_it_took_lands_before_the_bank_does():
    moves = [{**TAKE, "points": 600, "to_throw": 3}, roll("124"), aside("1"), BANK]
    assert column(play(OPENED, whole_turn(1, 2, moves)), "total") == [500, 1200]


def test_the_coach_says_whether_to_and_the_review_holds_a_player_to_it():
    poor = play(OPENED, roll("115523"), aside("1155"), roll("52"), aside("5"), BANK)
    assert not COACH.hint(poor.position, {})["take"]
    rich = play(OPENED, roll("666623"), aside("6666"), BANK)
    gain = COACH.hint(rich.position, {})["gain"]
    assert gain > 0
    for game, lost in ((play(rich, TAKE, roll("23")), 0), (play(rich, roll("223346")), gain)):
        ben = COACH.accounts(game)[1]
        assert ben["lost"] == pytest.approx(lost)
        assert ben["par"] + ben["luck"] - ben["lost"] + ben["ungraded"] == pytest.approx(500)
