"""Who wins, when leaving, ending and correcting meet."""

from random import Random

import pytest
from playing import (
    BANK,
    END,
    LAST_ROUND,
    UNDO,
    amend,
    aside,
    column,
    leave,
    play,
    roll,
    start,
    tallies,
    write,
)
from random_play import play_randomly, random_game

from yardzee import IllegalMoveError, record_of, replay, view_of
from yardzee.game.fields import MAX_MOVES
from yardzee.stats.counting import counted_cards

ROUND_ONE = [write("five-of-a-kind", 50), write("ones", 4)]


def farkle(*moves):
    return play(start("Ana", "Ben", "Cy", game="farkle", target=2000), *moves)


def result(game):
    view = view_of(game)
    return [view[field] for field in ("finished", "ended_early", "round", "players", "upcoming")]


@pytest.mark.parametrize(
    "moves",
    [
        [LAST_ROUND, write("large-straight", 40), leave(0), write("fives", 5)],
        [write("large-straight", 40), leave(0), LAST_ROUND, write("fives", 5)],
        [write("large-straight", 40), leave(0), write("fives", 5), END],
    ],
)
def test_one_who_leaves_having_missed_no_turn_can_win(moves):
    game = play(start(), ROUND_ONE, moves)
    assert game.finished
    assert (column(game, "total"), column(game, "place")) == ([90, 9], [1, 2])


@pytest.mark.parametrize("ending", [[LAST_ROUND, write("fives", 5)], [write("fives", 5), END]])
def test_one_who_leaves_and_misses_a_turn_is_placed_last(ending):
    game = play(start(), ROUND_ONE, leave(0), ending)
    assert (column(game, "place"), column(game, "gave_up")) == ([2, 1], [True, False])


@pytest.mark.parametrize("seed", range(20))
def test_the_record_book_has_the_views_winners(seed):
    random = Random(seed)
    *_, game = play_randomly(random, random_game(random, ["yacht", "farkle"]))
    places = dict(zip(column(game, "seat"), column(game, "place"), strict=True))
    for card in counted_cards(game):
        assert card.won in (None, places[card.seat] == 1)


@pytest.mark.parametrize("last_turns", [(), (0,), (0, 500), (2500, 0), (2500, 3000)])
def test_a_farkle_turn_corrected_down_and_back_changes_nothing(last_turns):
    game = farkle(tallies(2000, *last_turns))
    again = play(game, amend(0, 1, 1000), amend(0, 1, 0), amend(0, 1, 2000))
    assert result(again) == result(game)
    assert result(replay(record_of(again))) == result(game)


def test_a_last_turn_played_between_two_corrections_is_not_played_again():
    game = farkle(tallies(2000), amend(0, 1, 1000), tallies(500), amend(0, 1, 2000), tallies(0))
    assert (game.finished, column(game, "turns")) == (True, [1, 1, 1])


def test_a_last_round_that_is_handed_on_gives_no_second_last_turn():
    game = farkle(tallies(2000, 2500, 0), amend(0, 1, 1000))
    assert [turn["seat"] for turn in view_of(game)["upcoming"]] == [0]


def test_a_game_that_release_1_let_play_on_after_such_corrections_opens_whole():
    moves = [*tallies(2000, 0, 0), amend(0, 1, 1000), amend(0, 1, 2000), *tallies(2500, 500)]
    record = {"game": "farkle", "rules": {"target": 2000}, "players": list("ABC"), "moves": moves}
    game = replay(record)
    assert (game.finished, column(game, "total")) == (True, [2000, 2500, 500])
    with pytest.raises(IllegalMoveError, match="game is over"):
        play(farkle(), moves)


@pytest.mark.parametrize("mistake", [BANK, *tallies(0), roll("23")])
def test_undoing_the_end_of_a_farkle_turn_brings_back_the_points_at_risk(mistake):
    game = farkle(roll("444126"), aside("4441"), mistake)
    turn = view_of(play(game, [UNDO] * view_of(game)["undo"]["moves"]))["turn"]
    assert (turn["seat"], turn["points"], turn["to_throw"]) == (0, 500, 2)
    assert [move["move"] for move in turn["moves"]] == ["roll", "aside"]


def test_a_full_game_can_still_be_ended():
    full = replay({"players": ["Ana", "Ben"], "moves": [{"move": "resume"}] * MAX_MOVES})
    with pytest.raises(IllegalMoveError, match="10,000 moves"):
        play(full, write("ones", 1))
    assert replay(record_of(play(full, END))).finished
