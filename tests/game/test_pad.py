import pytest
from playing import END, amend, column, join, play, roll, start, tallies, whole_turn

from yardzee import BadInputError, IllegalMoveError, new_game, rules_for, view_of
from yardzee.rules.pad.more_games import MORE_GAMES
from yardzee.rules.pad.rules import PRESETS


def test_any_whole_number_and_the_players_end_it():
    game = play(start(game="pad"), tallies(7, -3, 0, 12), END)
    assert (column(game, "total"), column(game, "place")) == ([7, 9], [2, 1])
    assert not view_of(game)["ended_early"]
    with pytest.raises(IllegalMoveError):
        play(start(game="pad"), roll("12345"))


def test_lowest_wins_after_so_many_rounds():
    game = start(game="pad", wins="lowest", rounds=1)
    assert column(play(game, tallies(4, 9)), "place") == [1, 2]
    assert play(game, tallies(4, 9)).finished
    assert view_of(play(game, END))["ended_early"]


def test_the_round_is_finished_once_someone_reaches_the_target():
    game = play(start("Ana", "Ben", "Cy", game="pad", target=50), tallies(10, 10, 10, 5, 40))
    assert [turn["seat"] for turn in view_of(game)["upcoming"]] == [2]
    assert column(play(game, tallies(60)), "place") == [3, 2, 1]
    assert [turn["seat"] for turn in view_of(play(game, join("Di")))["upcoming"]] == [2, 3, 3]
    assert not play(game, amend(1, 2, 30), tallies(0)).finished


def test_a_correction_can_end_it_or_open_it_again():
    game = play(start(game="pad", target=50), tallies(10, 10), amend(0, 1, 50))
    assert (game.finished, view_of(game)["round"]) == (True, 1)
    turn = view_of(play(game, amend(0, 1, -10)))["turn"]
    assert (turn["seat"], turn["round"]) == (0, 2)


def test_a_turn_that_arrives_late_takes_its_own_line():
    game = play(start(game="pad"), whole_turn(1, 2, tallies(-5)), tallies(1, 2))
    assert column(game, "tallies") == [[1], [2, -5]]


def test_it_has_no_bots():
    with pytest.raises(BadInputError, match="needs real dice"):
        new_game([{"name": "Robo", "bot": "casual"}], rules_for("pad"))


@pytest.mark.parametrize("small", MORE_GAMES.values(), ids=MORE_GAMES)
def test_each_small_game_has_its_name_and_an_end(small):
    game = start(game="pad", **PRESETS[small.title])
    while not game.finished:
        game = play(game, tallies(1))
    assert view_of(game)["title"] == small.title
