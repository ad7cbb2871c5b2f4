"""Undo, redo, corrections and whole cards."""

import pytest
from playing import (
    FULL_CARD,
    REDO,
    UNDO,
    card,
    column,
    correct,
    play,
    roll,
    start,
    turn,
    who_is_up,
    write,
)

from yardzee import IllegalMoveError, view_of


@pytest.mark.parametrize(("game", "box"), [("yardzee", "extra"), ("yahtzee", "fours")])
def test_undoing_a_second_five_alike_leaves_the_first_fifty(game, box):
    played = play(start("Ana", game=game), turn("44444", "five-of-a-kind"), turn("44444", box))
    assert column(played, "extras") == [1]
    undone = play(played, UNDO)
    assert (column(undone, "boxes"), column(undone, "total")) == ([{"five-of-a-kind": 50}], [50])


def test_undo_goes_further_back_and_redo_comes_forward():
    game = play(start(), write("ones", 1), write("twos", 4), write("threes", 9), UNDO, UNDO)
    assert (column(game, "total"), who_is_up(game)) == ([1, 0], "Ben")
    assert column(play(game, REDO), "total") == [1, 4]
    assert column(play(game, REDO, REDO), "total") == [10, 4]


@pytest.mark.parametrize(
    "moves", [[UNDO], [REDO], [write("ones", 1), UNDO, write("ones", 2), REDO]]
)
def test_nothing_to_undo_or_redo(moves):
    with pytest.raises(IllegalMoveError, match="nothing to"):
        play(start(), moves)


def test_the_view_offers_to_undo_and_redo_a_whole_turn():
    game = play(start(), write("ones", 1), roll("12345"), turn("22345", "twos"))
    whole_turn = {"moves": 3, "text": "Ben scored 4 in Twos"}
    assert view_of(game)["undo"] == whole_turn
    assert view_of(play(game, [UNDO] * 3))["redo"] == whole_turn


def test_a_correction_is_announced_and_leaves_the_turn_alone():
    game = play(start(), write("ones", 1), write("fours", 12), roll("12345"), correct(1, "4s", 8))
    view = view_of(game)
    assert view["news"][-1]["text"] == "Ben's Fours changed from 12 to 8"
    assert (column(game, "total"), view["turn"]["dice"]) == ([1, 8], [1, 2, 3, 4, 5])
    assert column(play(game, UNDO), "total") == [1, 12]


def test_a_correction_moves_a_turn_between_boxes_and_ticks():
    game = play(start("Ana"), write("yardzee", 50), write("fours", 20))
    ticked = play(game, correct(0, "extra", was="fours"))
    assert column(ticked, "total") == [150]
    boxed = play(ticked, correct(0, "chance", 20, was="extra"))
    assert column(boxed, "boxes") == [{"five-of-a-kind": 50, "chance": 20}]
    assert column(boxed, "extras") == [0]


def test_a_correction_adds_a_forgotten_extra():
    game = play(start("Ana", game="yahtzee"), write("yahtzee", 50), write("fours", 20))
    assert column(game, "total") == [70]
    assert column(play(game, correct(0, "fours", 20, extras=1)), "total") == [170]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (correct(0, "ones", 6), "No dice give 6"),
        (correct(0, "twos", 2), "nothing in Twos"),
        (correct(0, "yardzee", 0), "needs 50"),
        (correct(0, "ones", 1, was="yardzee"), "already holds"),
        (correct(0, "ones", 1, extras=2), "turn of its own"),
        (correct(0, "ones"), "how many points"),
        (correct(5, "ones", 1), "no seat 5"),
        (correct(None, "ones", 1), "which seat"),
        (card(0, {"ones": 1}), "fewer turns"),
        (card(0, FULL_CARD, extras=1), "more than 13 turns"),
    ],
)
def test_an_impossible_result_is_refused(move, reason):
    game = play(start("Ana"), write("yardzee", 50), write("extra"), write("ones", 3))
    with pytest.raises(IllegalMoveError, match=reason):
        play(game, move)


def test_whole_cards_finish_a_game_and_a_correction_changes_its_winner():
    game = play(start(), card(0, FULL_CARD))
    assert who_is_up(game) == "Ben"
    game = play(game, card(1, FULL_CARD))
    view = view_of(game)
    assert (view["finished"], view["ended_early"], view["round"]) == (True, False, 13)
    game = play(game, correct(1, "sixes", 18))
    assert (column(game, "total"), column(game, "place")) == ([255, 296], [2, 1])
