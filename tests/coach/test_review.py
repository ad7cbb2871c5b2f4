import json
import random

import pytest
from playing import FULL_CARD, TAKE, UNDO, card, correct, play, roll, score, start, turn, write
from random_play import play_randomly, random_game

from yardzee import record_of
from yardzee.coach.review import review
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.solver.cache import table_for

PAR = 254.5896


def accounts(*moves, **switches):
    game = play(start(game="yahtzee", joker="free", **switches), *moves)
    return review(game, table_for(game.rules))


def terms(account):
    return pytest.approx([account[term] for term in ("luck", "lost", "ungraded")], abs=0.002)


def test_stopping_early_is_luck_and_then_a_loss():
    ana, ben = accounts(roll("11666"), score("full-house"))
    assert terms(ana) == [265.1155 - PAR, 265.1155 - 253.9112, 0]
    (choice,) = ana["costliest"]
    assert (choice["verdict"], choice["better"], ana["turns_graded"]) == (
        "blunder",
        "Keep 6-6-6",
        1,
    )
    assert terms(ben) == [0, 0, 0]
    assert ben["total"] == pytest.approx(PAR, abs=0.001)


def test_after_a_final_roll_only_the_box_is_graded():
    ana, _ = accounts(turn("16666", "sixes"))
    assert terms(ana) == [0, 0, 268.2339 - PAR]
    assert ([c["verdict"] for c in ana["choices"]], ana["turns_graded"]) == (["best"], 0)


def test_a_keep_is_graded_only_when_it_is_known():
    known, _ = accounts(roll("11346"), roll("11346", kept="4"))
    assert terms(known) == [245.1650 - PAR, 0, 0]
    unknown, _ = accounts(roll("11346"), roll("11346"))
    assert terms(unknown) == [249.8811 - PAR, 0, 245.1650 - 249.8811]


def test_takes_writes_and_corrections_are_ungraded_and_undone_moves_count_for_nothing():
    moves = turn("12345", "large-straight"), TAKE, score("large-straight")
    ana, ben = accounts(
        *moves, write("ones", 1), correct(0, "ones", 2), roll("11111"), UNDO, swap=True
    )
    assert ana["luck"] == ana["lost"] == ben["luck"] == ben["lost"] == 0
    assert ben["ungraded"] > 0


@pytest.mark.parametrize("seed", range(5))
def test_the_terms_add_up_in_any_game(seed):
    chance = random.Random(seed)
    while not isinstance((game := random_game(chance)).rules, FiveDiceRules):
        pass
    *_, game = play_randomly(chance, game)
    for player in review(game, table_for(game.rules)):
        explained = player["par"] + player["luck"] - player["lost"] + player["ungraded"]
        assert explained == pytest.approx(player["total"], abs=1e-6)
        assert player["total"] == player["scored"] or not player["complete"]


def test_a_late_gamble_that_could_win_is_no_mistake(cli):
    # Ben trails by 45, so he breaks up a full house to go for five alike.
    open_boxes = ("five-of-a-kind", "full-house")
    bens = {box: points for box, points in FULL_CARD.items() if box not in open_boxes}
    game = play(start(), card(0, {**FULL_CARD, "small-straight": 0}), card(1, bens))
    game = play(game, roll("33366"), roll("33312", kept="333"))
    ana, ben = cli("review", "-", "--json", stdin=json.dumps(record_of(game))).json["players"]
    assert [choice["verdict"] for choice in ben["choices"]] == ["gamble"]
    assert ben["lost"] > 3
    assert ben["costliest"] == []
    assert 0.25 < ana["beats"] < 0.5
    assert "Ana: 225, which beats" in cli("review", "-", stdin=json.dumps(record_of(game))).out
