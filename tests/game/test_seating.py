import pytest
from playing import (
    END,
    LAST_ROUND,
    SKIP,
    UNDO,
    card,
    column,
    join,
    leave,
    play,
    play_turns,
    roll,
    start,
    write,
)

from yardzee import IllegalMoveError, view_of


def after(turns, *players):
    return play_turns(start(*players), turns)[0]


def test_a_latecomer_catches_up_at_the_end_of_the_round():
    game, played = play_turns(play(after(4), join("Cy")))
    assert played == "ABCCC" + "ABC" * 10
    assert column(game, "turns") == [13, 13, 13]


def test_a_seat_is_never_reused():
    assert column(play(start(), join("Cy"), UNDO, join("Di")), "seat") == [0, 1, 3]


def test_a_skipped_turn_is_made_up():
    assert play_turns(play(start("Ana", "Ben", "Cy"), SKIP), 7)[1] == "BCAABCA"


def test_a_turn_skipped_in_the_last_round_is_still_played():
    assert play_turns(play(after(24), SKIP))[1] == "BA"


def test_one_who_leaves_takes_their_dice_and_is_placed_last():
    game = play(start(), write("yardzee", 50), write("ones", 1), roll("12345"), leave(0))
    assert view_of(game)["turn"]["dice"] is None
    game, _ = play_turns(game, 2)
    assert (column(game, "turns"), column(game, "place")) == ([1, 3], [2, 1])


def test_one_who_left_comes_back_to_their_card():
    game, _ = play_turns(play(after(2), leave(1)), 2)
    game, played = play_turns(play(game, join("ben")), 5)
    assert (played, column(game, "name")) == ("ABBBA", ["Ana", "Ben"])


def test_ending_now_can_be_undone():
    game = play(after(3), END)
    assert (view_of(game)["ended_early"], view_of(game)["turn"]) == (True, None)
    assert not play(game, UNDO).finished


def test_ending_after_the_round_gives_everyone_equal_turns():
    game, played = play_turns(play(after(3, "Ana", "Ben", "Cy"), SKIP, LAST_ROUND))
    assert (played, column(game, "turns")) == ("BCA", [2, 2, 2])
    assert view_of(game)["ended_early"]


def test_one_who_joins_in_the_last_round_catches_up_and_no_more():
    game, played = play_turns(play(after(3), LAST_ROUND, join("Cy")))
    assert (played, column(game, "turns")) == ("BCC", [2, 2, 2])


def test_no_round_follows_the_last_though_one_who_left_had_played_further():
    ahead = card(2, {"ones": 1, "twos": 2, "threes": 3})
    game = play(start("Ana", "Ben", "Cy"), ahead, leave(2), LAST_ROUND, SKIP)
    view = view_of(play_turns(game, 1)[0])
    assert (view["turn"]["seat"], view["round"], view["rounds"]) == (0, 1, 1)


def test_a_renamed_player_is_the_same_person():
    game = after(1)
    renamed = play(game, {"move": "rename", "seat": 0, "name": "Anna"})
    assert column(renamed, "name") == ["Anna", "Ben"]
    assert column(renamed, "person") == column(game, "person")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([join("ANA")], "Two players"),
        ([{"move": "rename", "seat": 0, "name": "ben"}], "Two players"),
        ([leave(0), leave(0)], "already left"),
        ([leave(0), leave(1)], "last player"),
        ([leave(0), SKIP], "Nobody else"),
        ([END, join("Cy")], "over"),
        ([join(f"Guest {n}") for n in range(11)], "12 players at most"),
        ([*([join(f"Guest {n}"), leave(n)] for n in range(2, 24)), join("Cy")], "24 cards"),
    ],
)
def test_an_illegal_change_says_why(moves, reason):
    game = play(start(), moves[:-1])
    with pytest.raises(IllegalMoveError, match=reason):
        play(game, moves[-1])
