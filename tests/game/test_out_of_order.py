"""A turn belongs to a player's card, whoever is up."""

import json
from itertools import permutations

import pytest
from playing import (
    END,
    LAST_ROUND,
    REDO,
    SKIP,
    UNDO,
    aside,
    column,
    join,
    leave,
    play,
    play_turns,
    roll,
    start,
    tallies,
    turn,
    who_is_up,
    whole_turn,
    write,
)

from yardzee import BadInputError, IllegalMoveError, record_of, replay, view_of

FIFTY = write("five-of-a-kind", 50)


def farkle(*moves):
    return play(start("Ana", "Ben", "Cy", game="farkle", target=2000), *moves)


def tally(seat, number, points, **fields):
    return whole_turn(seat, number, tallies(points), **fields)


def still_to_play(game):
    return [turn["seat"] for turn in view_of(game)["upcoming"]]


def test_a_skipped_players_turn_lands_and_is_not_asked_for_again():
    game = play(start("Ana", "Ben", "Cy"), write("ones", 1), SKIP, write("ones", 2), join("Di"))
    game = play(game, whole_turn(1, 1, [FIFTY]))
    assert column(game, "total") == [1, 50, 2, 0]
    assert view_of(game)["news"][-1]["text"] == "Ben scored 50 in Yardzee"
    assert play_turns(game, 5)[1] == "ABCDD"


def test_it_leaves_a_turn_in_progress_alone_and_is_undone_in_one_move():
    before = play(start(), roll("12345"))
    game = play(before, whole_turn(1, 1, turn("66612", "sixes")))
    view = view_of(game)
    assert (view["turn"]["seat"], view["turn"]["dice"]) == (0, [1, 2, 3, 4, 5])
    assert view["undo"] == {"moves": 1, "text": "Ben scored 18 in Sixes"}
    assert play(game, UNDO).position == before.position
    assert play(game, UNDO, REDO).position == game.position


def test_a_missing_turn_holds_up_no_later_one_and_is_the_next_to_be_played():
    game = play(start("Ana"), whole_turn(0, 3, [FIFTY]))
    assert (column(game, "turns"), column(game, "gaps")) == ([1], [[1, 2]])
    game = play(game, whole_turn(0, 2, [write("twos", 2)]), write("ones", 1))
    assert (column(game, "turns"), column(game, "gaps")) == ([3], [[]])


def test_a_missing_farkle_turn_takes_its_own_line():
    game = farkle(tally(0, 2, 600), tally(0, 3, 50), tallies(0))
    assert column(game, "banked")[0] == [0, 600, 50]
    assert view_of(game)["news"][-1]["text"] == "Ana farkled"


def test_only_a_game_with_such_a_turn_needs_format_2():
    plain = play(start(), write("ones", 1), UNDO)
    game = play(plain, whole_turn(1, 1, turn("66612", "6s")), UNDO, REDO)
    record = json.loads(json.dumps(record_of(game)))
    assert (record_of(plain)["format"], record["format"]) == (1, 2)
    assert record["moves"][2]["moves"][1] == {"move": "score", "box": "sixes"}
    assert view_of(replay(record)) == view_of(game)


def test_a_last_round_takes_in_a_turn_from_further_on():
    game = play(
        start(), whole_turn(1, 1, [FIFTY]), whole_turn(1, 2, [write("ones", 1)]), LAST_ROUND
    )
    assert column(play_turns(game)[0], "turns") == [2, 2]


def test_one_who_has_left_still_gets_the_turn_that_she_played():
    game = play(start(), LAST_ROUND, leave(0), write("ones", 1))
    assert column(play(game, whole_turn(0, 1, [FIFTY])), "place") == [1, 2]


def test_dice_that_were_thrown_again_are_not_on_offer():
    game = start("Ana", "Ben", "Cy", swap=True)
    game = play(game, whole_turn(1, 1, turn("66612", "sixes")), turn("12345", "chance"))
    assert (who_is_up(game), view_of(game)["turn"]["offer"]) == ("Cy", None)


def test_farkle_ends_the_same_in_whatever_order_three_phones_report():
    columns = [[500, 0, 100], [0, 2000], [600, 1500]]
    for order in permutations(range(3)):
        turns = [
            tally(seat, number, points)
            for seat in order
            for number, points in enumerate(columns[seat], 1)
        ]
        game = farkle(turns)
        assert (game.finished, column(game, "banked")) == (True, columns), order
        assert not view_of(game)["ended_early"]


def test_a_turn_from_before_the_last_round_is_not_the_last_turn():
    closed = farkle(tallies(0), SKIP, tallies(0, 2000))
    assert still_to_play(play(closed, tally(1, 1, 500, round=1))) == [1, 2]
    assert still_to_play(play(closed, tally(1, 1, 500, round=2))) == [2]


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (play(start(), FIFTY), whole_turn(0, 1, [write("ones", 1)]), "on the card already"),
        (play(start(), FIFTY), whole_turn(0, 2, [FIFTY]), "already holds"),
        (start(), whole_turn(1, 14, [FIFTY]), "past the end"),
        (play(start(), LAST_ROUND), whole_turn(1, 2, [FIFTY]), "past the end"),
        (start(), whole_turn(1, 0, [FIFTY]), "no turn 0"),
        (farkle(), tally(1, 500, 0), "no turn 500"),
        (farkle(tallies(2000)), tally(0, 2, 50, round=1), "past the end"),
        (farkle(), tally(1, 1, 300), "opening score"),
        (start(), whole_turn(1, 1, []), "don't finish"),
        (farkle(), whole_turn(1, 1, [roll("111234"), aside("111")]), "don't finish"),
        (start(), whole_turn(1, 1, [FIFTY, write("ones", 1)]), "past the end of Ben's turn"),
        (start(), whole_turn(1, 1, [{**FIFTY, "seat": 0}]), "names seat 0"),
        (start(), whole_turn(1, 1, tallies(500)), "no move “tally”"),
        (start(), whole_turn(None, 1, [FIFTY]), "which seat"),
        (start("Ana", {"name": "Ben", "dice": "digital"}), whole_turn(1, 1, [FIFTY]), "digital"),
        (start(), {**FIFTY, "seat": 1}, "falls to Ana"),
    ],
)
def test_refusals_say_why(game, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(game, move)


@pytest.mark.parametrize("inner", [END, whole_turn(0, 1, [FIFTY])])
def test_a_turn_holds_only_play(inner):
    with pytest.raises(BadInputError, match="within a turn"):
        play(start(), whole_turn(0, 1, [inner]))


def test_a_turn_that_claims_a_late_round_does_not_put_off_the_last_one():
    game = play(start(), whole_turn(1, 1, [FIFTY], round=13), LAST_ROUND)
    assert view_of(game)["rounds"] == 1
