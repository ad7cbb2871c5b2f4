import random
from collections import Counter

import pytest
from playing import UNDO, aside, column, join, leave, write

from yardzee import IllegalMoveError, new_game, record_of, replay
from yardzee.host.bots import play_bot
from yardzee.host.host import Host
from yardzee.host.throwing import move_from

ANA = {"name": "Ana", "dice": "digital"}
BOT = {"name": "Robo", "bot": "casual"}
THROW = {"move": "throw"}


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


def test_leaving_and_coming_back_buys_no_fresh_throw(host):
    game_id = host.create({"players": [ANA, "Ben"]}).id
    first = host.play(game_id, [THROW]).position.turn
    second = host.play(game_id, [{**THROW, "kept": first.dice[:2]}]).position.turn
    host.play(game_id, [leave(0), write("ones", 1), join("Ana"), write("twos", 2)])
    assert host.play(game_id, [THROW]).position.turn == second
    assert host.play(game_id, [THROW]).position.turn.throws == 3


def test_nor_does_it_in_farkle(host):
    host = Host(host.store, dice=random.Random(1))
    game_id = host.create({"game": "farkle", "players": [ANA, "Ben"]}).id
    host.play(game_id, [THROW])
    kept = host.view(game_id)["turn"]["options"]["asides"][-1]["dice"]
    before = host.play(game_id, [aside(kept), THROW]).position.turn
    assert before.points and before.dice
    host.play(game_id, [leave(0), join("Ana"), {"move": "tally", "points": 0}])
    assert host.play(game_id, [THROW]).position.turn == before


@pytest.mark.parametrize("game", ["yardzee", "farkle"])
@pytest.mark.parametrize("bot_moves", [1, 100])
def test_a_turn_is_undone_past_the_bots_and_they_get_the_same_dice(host, game, bot_moves):
    game_id = host.create({"game": game, "players": ["Ana", BOT, {**BOT, "name": "Tin"}]}).id
    own = write("ones", 1) if game == "yardzee" else {"move": "tally", "points": 500}

    def throws():
        host.play(game_id, [own])
        all(play_bot(host, game_id) for _ in range(bot_moves))
        return [step.move.dice for step in host.game(game_id).steps if step.is_digital_throw]

    first, undo = throws(), host.view(game_id)["undo"]
    assert undo["text"].startswith("Ana")
    undone = host.play(game_id, [UNDO] * undo["moves"])
    assert (column(undone, "turns"), undone.bot_is_up) == ([0, 0, 0], False)
    assert record_of(replay(record_of(undone)))["format"] == 2
    assert throws() == first
