"""What holds in every game, under any switches, whatever happens at the table."""

import json
from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import BOXES, REDO, UNDO, column, leave, play
from random_play import play_randomly, random_game, random_rules, unoffered_move

from yardzee import IllegalMoveError, read_card, record_of, replay, view_of
from yardzee.rules.games import GAMES

TURNS = {
    "yardzee": 13,
    "yahtzee": 13,
    "yatzy": 15,
    "yacht": 12,
    "kniffel": 13,
    "generala": 10,
    "maxi-yatzy": 20,
}
MOST_MOVES = 2000

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def counted_total(rules, player):
    if "tallies" in player:
        return sum(player["tallies"])
    if "banked" in player:
        turns = "".join("+" if points else "F" for points in player["banked"])
        penalties = sum(len(run) // 3 for run in turns.split("+"))
        return sum(player["banked"]) - penalties * rules["three-farkles"]
    upper = sum(player["boxes"].get(box, 0) for box in BOXES[:6])
    bonus = rules["bonus"] if upper >= rules["bonus-at"] else 0
    return sum(player["boxes"].values()) + bonus + player["extras"] * rules.get("extra-points", 100)


def check_cards(game, view):
    for player in view["players"]:
        assert player["total"] == counted_total(view["rules"], player)
        if view["kind"] == "farkle":
            opening = view["rules"]["opening"]
            assert next(filter(None, player["banked"]), opening) >= opening
            assert sum(player["changes"]) == player["total"]
        elif view["kind"] == "five-dice":
            read_card(game.rules, player["boxes"], player["extras"])


def check_turn(random, game, view):
    assert view["turn"]["seat"] == game.position.current.number
    assert not game.position.current.left
    if view["kind"] == "farkle":
        assert view["turn"]["last_round"] == target_is_reached(view)
        seats = [turn["seat"] for turn in view["upcoming"]]
        assert not view["turn"]["last_round"] or len(seats) == len(set(seats))

    with pytest.raises(IllegalMoveError):
        play(game, unoffered_move(random, view))
    assert view_of(game) == view

    for other in game.position.playing:
        if other is not game.position.current:
            after = play(game, leave(other.number)).position
            assert (after.current, after.turn) == (game.position.current, game.position.turn)


def target_is_reached(view):
    return any(player["total"] >= view["rules"]["target"] for player in view["players"])


def check_ending(view):
    stayed = [player for player in view["players"] if not player["left"]]
    if any(player.get("won_outright") for player in view["players"]):
        assert [player["place"] for player in view["players"] if player["won_outright"]] == [1]
        return
    sign = 1 if view["rules"].get("wins") == "lowest" else -1
    by_total = sorted(stayed, key=lambda player: sign * player["total"])
    assert by_total == sorted(stayed, key=lambda player: player["place"])
    if view["ended_early"]:
        return
    if view["kind"] == "farkle":
        assert target_is_reached(view)
    elif view["kind"] == "pad":
        assert len({player["turns"] for player in stayed}) == 1
    else:
        rounds = view["rules"].get("rounds", TURNS[view["game"]])
        assert {player["turns"] for player in stayed} == {rounds}


@settings(max_examples=settings().max_examples // 8)
@given(seed=st.integers())
def test_random_games_under_random_switches(game_id, seed):
    random = Random(seed)
    first = random_game(random, [game_id])
    for game in play_randomly(random, first):
        assert game.version < MOST_MOVES
        view = view_of(game)
        check_cards(game, view)
        assert view["finished"] == (view["turn"] is None)
        if view["turn"]:
            check_turn(random, game, view)
    check_ending(view)

    record = json.loads(json.dumps(record_of(game)))
    replayed = replay(record)
    assert (view_of(replayed), record_of(replayed)) == (view, record)

    rewound = play(game, [UNDO] * len(game.steps))
    assert rewound.position == first.position
    assert play(rewound, [REDO] * len(game.steps)).position == game.position


def test_the_random_player_makes_every_kind_of_move(game_id):
    own = "aside bank tally amend" if game_id == "farkle" else "take score write correct card"
    own = "tally amend" if game_id == "pad" else f"roll {own}"
    unseen = {"undo", "redo", "rename", "join", "leave", "skip", "end", *own.split()}
    random = Random(1)
    for _ in range(25):
        *_, game = play_randomly(random, random_game(random, [game_id]), mishaps=0.3)
        unseen -= {move.kind for move in game.moves}
        if not unseen:
            break
    assert not unseen


@settings(max_examples=settings().max_examples // 20)
@given(seed=st.integers())
def test_random_games_whose_rules_keep_changing(game_id, seed):
    random = Random(seed)
    game = random_game(random, [game_id])
    for _ in range(6):
        *_, game = game, *islice(play_randomly(random, game), 12)
        before, switches = game, random_rules(random, [game_id]).settings
        with suppress(IllegalMoveError):
            game = play(game, {"move": "rules", "rules": dict(switches)})
            assert game.rules.settings == switches
            assert column(game, "turns") == column(before, "turns")
            assert play(game, UNDO).position == before.position
    *_, game = game, *play_randomly(random, game)
    assert view_of(replay(record_of(game))) == view_of(game)
