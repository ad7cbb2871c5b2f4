import random
from collections import Counter
from contextlib import closing

import pytest

from yardzee import IllegalMoveError, new_game
from yardzee.host.bots.playing import play_bot
from yardzee.host.host import Host
from yardzee.host.throwing import move_from
from yardzee.store.store import Store

ANA = {"name": "Ana", "dice": "digital"}
BOT = {"name": "Robo", "bot": "casual"}
THROW = {"move": "throw"}


@pytest.fixture
def host(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield Host(store)


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_dice_are_fair_and_independent():
    position, dice = new_game([ANA]).position, random.Random(7)
    throws = [move_from(THROW, position, dice).dice for _ in range(12_000)]
    # The 99.9th percentiles for 5 and 35 degrees of freedom.
    for place in range(5):
        assert chi_square(Counter(throw[place] for throw in throws), 6) < 20.5
        assert chi_square(Counter((throw[place - 1], throw[place]) for throw in throws), 36) < 66.6


def test_a_server_throws_from_the_systems_randomness(host):
    assert isinstance(host._dice, random.SystemRandom)


def test_a_throw_is_stored_once_and_kept_dice_stay(host):
    game = host.create({"players": [ANA, "Ben"]})
    first = host.play(game.id, [THROW], token="t").position.turn.dice
    assert Host(host.store).play(game.id, [THROW], token="t").position.turn.dice == first
    second = host.play(game.id, [{**THROW, "kept": first[3:]}]).position.turn
    assert (second.dice[:2], second.throws) == (first[3:], 2)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"move": "roll", "dice": [6] * 5}, "digital dice"),
        ({"move": "write", "box": "chance", "points": 30}, "digital dice"),
        ({"move": "undo"}, "can't be undone"),
        ({"move": "skip"}, "must finish"),
        ({**THROW, "kept": [6] * 5}, "keeps every die"),
        ({**THROW, "seat": 1}, "falls to Ana"),
    ],
)
def test_no_move_buys_other_dice(host, move, reason):
    game = host.create({"players": [ANA, "Ben"]})
    host.play(game.id, [THROW])
    with pytest.raises(IllegalMoveError, match=reason):
        host.play(game.id, [move])


def test_real_dice_are_not_thrown_by_the_server(host):
    with pytest.raises(IllegalMoveError, match="real dice"):
        host.play(host.create({"players": ["Ana"]}).id, [THROW])


def test_a_bot_waits_after_an_undo(host):
    game_id = host.create({"players": [BOT, "Ana"]}).id
    while play_bot(host, game_id):
        pass
    host.play(game_id, [{"move": "undo"}])
    assert host.view(game_id)["bot_waiting"]
    assert not play_bot(host, game_id)
    host.play(game_id, [{"move": "resume"}])
    assert play_bot(host, game_id)
    assert host.game(game_id).position.current.name == "Ana"
