import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from playing import BOXES, REDO, UNDO, play
from random_play import play_randomly, random_game

from yardzee import read_card, record_of, replay, view_of


def total_by_hand(rules, player):
    upper = sum(player["boxes"].get(box, 0) for box in BOXES[:6])
    bonus = rules["bonus"] if upper >= rules["bonus-at"] else 0
    return sum(player["boxes"].values()) + bonus + player["extras"] * rules["extra-points"]


@given(st.integers())
def test_random_games_under_random_switches(seed):
    random = Random(seed)
    first = random_game(random)
    for game in play_randomly(random, first):
        view = view_of(game)
        for player in view["players"]:
            read_card(game.rules, player["boxes"], player["extras"])
            assert player["total"] == total_by_hand(view["rules"], player)
        assert view["finished"] == (view["turn"] is None)
        if view["turn"]:
            assert view["turn"]["seat"] == game.position.current.number
            assert not game.position.current.left

    if not view["ended_early"]:
        assert all(player["turns"] == 13 or player["left"] for player in view["players"])

    record = json.loads(json.dumps(record_of(game)))
    replayed = replay(record)
    assert (view_of(replayed), record_of(replayed)) == (view, record)

    rewound = play(game, [UNDO] * len(game.steps))
    assert rewound.position == first.position
    assert play(rewound, [REDO] * len(game.steps)).position == game.position


def test_the_random_player_makes_every_kind_of_move():
    random, kinds = Random(1), set()
    for _ in range(25):
        *_, game = play_randomly(random, random_game(random), mishaps=0.3)
        kinds |= {move.kind for move in game.moves}
    assert kinds == {
        *("roll", "take", "score", "write", "undo", "redo"),
        *("correct", "card", "rename", "join", "leave", "skip", "end"),
    }
