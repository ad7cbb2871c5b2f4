"""The phone's adapter, without a browser."""

import json
from contextlib import closing

import pytest

from yardzee.pocket.phone import Phone
from yardzee.pocket.shelf import Shelf

CHANCE = {"move": "write", "box": "chance", "points": 22}


@pytest.fixture
def call(tmp_path):
    def answer(method, path, body=None):
        reply = json.loads(phone.answer(method, path, json.dumps(body)))
        return reply["status"], reply["body"]

    with closing(Phone(str(tmp_path), Shelf())) as phone:
        answer("POST", "games", {"id": "g", "players": ["Ana", {"name": "B", "bot": "beginner"}]})
        yield answer


def test_a_game_from_its_first_move_to_deletion(call):
    sent = {"version": 0, "moves": [CHANCE]}
    status, view = call("POST", "games/g/moves", sent)
    assert (status, view["version"]) == (200, 1) and call("GET", "games/g") == (200, view)
    stale = {**view, "error": "The game has moved on since you last saw it."}
    assert call("POST", "games/g/moves", sent) == (409, stale)
    assert [call("POST", "games/g/bot", {"version": 1})[1]["version"] for _ in range(2)] == [2, 2]
    call("POST", "games?after=g", {"id": "h", "players": ["Ana", "B"]})
    assert call("GET", "games/g")[1]["next"] == "h"
    assert call("DELETE", "games/g") == (200, {"deleted": "g"})
    assert call("GET", "games/g")[0] == 404


@pytest.mark.parametrize("path", ["games/g/ask/odds", "games/g/ask/odds-history", "ask/x", "kit"])
def test_what_only_a_server_has_is_refused(call, path):
    assert call("POST", path, {}) == (404, {"error": "The pocket edition does not have that."})


def test_what_needs_a_table_waits_for_it(call):
    assert call("POST", "games", {"players": ["Ana", {"name": "E", "bot": "expert"}]})[0] == 201
    assert call("POST", "ask/simulate", {"bot": "expert"}) == (202, {"solving": True})
