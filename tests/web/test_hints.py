import time

POSITION = {"dice": [1, 1, 6, 6, 6], "rerolls": 2}


def test_the_record_notes_a_hinted_turn_once_and_undo_leaves_the_note(script, game):
    for _ in range(2):
        answer = script.post(f"/api/games/{game}/hint", json=POSITION).json()
        assert answer["options"][0]["keep"] == [6, 6, 6]
    moves = [{"move": "write", "box": "ones", "points": 2}, {"move": "undo"}]
    view = script.post(f"/api/games/{game}/moves", json={"version": 1, "moves": moves}).json()
    assert view["undo"] is None
    record = script.get(f"/api/games/{game}/record").json()
    assert [move["move"] for move in record["moves"]] == ["hint", "write", "undo"]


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
