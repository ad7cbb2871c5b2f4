import time

import pytest

from yardzee import IllegalMoveError
from yardzee.host.hints import hint

POSITION = {"dice": [1, 1, 6, 6, 6], "rerolls": 2}
A_TURN = {"move": "write", "box": "ones", "points": 2}


def test_the_record_notes_a_hinted_turn_once_and_undo_leaves_the_note(script, game):
    for _ in range(2):
        answer = script.post(f"/api/games/{game}/hint", json=POSITION).json()
        assert answer["options"][0]["keep"] == [6, 6, 6]
    moves = [{"move": "write", "box": "ones", "points": 2}, {"move": "undo"}]
    view = script.post(f"/api/games/{game}/moves", json={"version": 1, "moves": moves}).json()
    assert view["undo"] is None
    record = script.get(f"/api/games/{game}/record").json()
    assert [move["move"] for move in record["moves"]] == ["hint", "write", "undo"]


def test_a_late_request_marks_no_other_turn(script, host):
    game = host.create({"players": ["Ana"], "moves": [A_TURN]}).id
    late = script.post(f"/api/games/{game}/hint", json={**POSITION, "turn": 1})
    assert (late.status_code, late.json()) == (
        422,
        {"error": "That hint was for turn 1, but Ana is on turn 2."},
    )
    assert script.post(f"/api/games/{game}/hint", json={**POSITION, "turn": "2"}).is_client_error
    assert host.game(game).hinted_turns == set()
    assert script.post(f"/api/games/{game}/hint", json={**POSITION, "turn": 2}).is_success
    assert script.post(f"/api/games/{game}/hint", json={**POSITION, "turn": None}).is_success
    assert host.game(game).hinted_turns == {(0, 1)}


def move_while_the_coach_thinks(host, monkeypatch, game, move):
    table = host.calculator.table
    monkeypatch.setattr(
        host.calculator, "table", lambda rules: (host.play(game, [move]), table(rules))[1]
    )


def test_a_turn_that_ends_while_the_coach_thinks_leaves_the_next_unmarked(host, monkeypatch):
    game = host.create({"players": ["Ana"]}).id
    move_while_the_coach_thinks(host, monkeypatch, game, A_TURN)
    with pytest.raises(IllegalMoveError, match="on turn 2"):
        hint(host, game, {**POSITION, "turn": 1})
    assert host.game(game).hinted_turns == set()


def test_a_throw_while_the_coach_thinks_is_no_reason_to_refuse(host, monkeypatch):
    game = host.create({"players": ["Ana"]}).id
    move_while_the_coach_thinks(host, monkeypatch, game, {"move": "roll", "dice": "11666"})
    hint(host, game, {**POSITION, "turn": 1})
    assert host.game(game).hinted_turns == {(0, 0)}


def test_a_guests_hint_is_noted_as_a_guests_move(host, game, monkeypatch):
    senders = []
    monkeypatch.setattr(host, "play", lambda *_, household: senders.append(household))
    hint(host, game, POSITION, household=False)
    hint(host, game, POSITION)
    assert senders == [False, True]


def test_a_game_can_forbid_hints(script):
    game = script.post("/api/games", json={"players": ["Ana"], "hints": False}).json()["id"]
    answer = script.post(f"/api/games/{game}/hint", json=POSITION)
    assert (answer.status_code, answer.json()) == (
        422,
        {"error": "This game was set up without hints."},
    )


def test_scoring_goes_on_while_the_server_solves(server):
    rules = {"bonus": 36, "bonus-at": 64}  # Rules that no other test has had solved.
    game = server.new_game(rules=rules)["id"]
    assert server.request("POST", f"/api/games/{game}/hint", POSITION) == (202, {"solving": True})
    assert server.play(game, {"move": "write", "box": "ones", "points": 2})["version"] == 1
    for _ in range(600):
        if "options" in (answer := server.post(f"/api/games/{game}/hint", POSITION)):
            break
        time.sleep(0.2)
    assert answer["options"][0]["keep"] == [6, 6, 6]
