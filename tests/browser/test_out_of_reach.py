from playwright.sync_api import expect

CHANCE = {"move": "write", "box": "chance", "points": 22}


def cards(server, game_id):
    return [player["boxes"] for player in server.get(f"/api/games/{game_id}")["players"]]


def test_a_round_scored_while_the_server_is_down_survives_a_reload(server, phone, at_game):
    game_id = at_game("Ana", "Ben", "Cy")
    server.kill()
    phone.write("Ana", "Ones", 3)
    phone.write("Ben", "Twos", 4)
    phone.score_dice("66612", "Sixes")
    phone.sees("3 turns waiting")
    phone.sees_turn("Ana")
    phone.page.goto("about:blank")
    server.start()
    phone.open("/").pick("Turns are waiting")
    phone.sees_score("Cy", "Sixes", 18)
    assert cards(server, game_id) == [{"ones": 3}, {"twos": 4}, {"sixes": 18}]


def test_a_turn_whose_answer_is_lost_counts_once(server, phone, at_game):
    game_id = at_game("Ana")

    def lose_answer(route):
        server.post(f"/api/games/{game_id}/moves", route.request.post_data_json)
        route.abort()

    phone.page.route("**/moves", lose_answer, times=1)
    with phone.page.expect_response("**/moves") as repeated:
        phone.write("Ana", "Ones", 3)
    assert repeated.value.status == 200
    phone.write("Ana", "Twos", 4)
    phone.sees_score("Ana", "Twos", 4)
    assert server.get(f"/api/games/{game_id}")["version"] == 2
    expect(phone.page.get_by_text("Not applied")).to_have_count(0)


def test_the_phone_that_loses_a_turn_is_told_and_its_next_turn_still_counts(server, phone, at_game):
    game_id = at_game("Ana", "Ben")
    phone.context.set_offline(True)
    phone.write("Ana", "Ones", 3)
    phone.write("Ben", "Twos", 4)
    server.play(game_id, CHANCE)
    phone.context.set_offline(False)
    phone.sees("Not applied: Ana's 3 in Ones")
    phone.sees_score("Ben", "Twos", 4)
    assert cards(server, game_id) == [{"chance": 22}, {"twos": 4}]


def test_half_entered_turns_never_pass_to_the_next_player(server, phone, at_game):
    game_id = at_game("Ana", "Ben")
    phone.type_dice("666")
    server.play(game_id, CHANCE)
    phone.sees("Not applied: The dice for Ana")
    expect(phone.button("Remove 6")).to_have_count(0)
    phone.tap("OK", "Ben, Ones: open")
    server.play(game_id, CHANCE)
    phone.sees("Not applied: The score for Ben")
    expect(phone.sheet).to_have_count(0)


def test_tapped_dice_survive_a_reload_and_a_rename_elsewhere(server, phone, at_game):
    game_id = at_game("Ana", "Ben")
    phone.type_dice("666")
    phone.page.reload()
    server.play(game_id, {"move": "rename", "seat": 1, "name": "Benjamin"})
    phone.score_dice("12", "Sixes")
    phone.sees_score("Ana", "Sixes", 18)


def test_a_slow_refusal_does_not_bring_back_an_older_card(server, phone, at_game):
    game_id, held = at_game("Ana", "Ben", "Cy"), []
    phone.page.route("**/moves", lambda route: held.append(route))
    phone.write("Ana", "Ones", 3)
    refusal = server.play(game_id, CHANCE)
    server.play(game_id, CHANCE)
    phone.sees_turn("Cy")
    held[0].fulfill(status=409, json=refusal)
    phone.sees("Not applied: Ana's 3 in Ones")
    phone.sees_turn("Cy")


def test_turns_for_a_deleted_game_stop_waiting(server, phone, at_game):
    game_id = at_game("Ana", "Ben")
    phone.context.set_offline(True)
    phone.write("Ana", "Ones", 3)
    server.request("DELETE", f"/api/games/{game_id}")
    phone.context.set_offline(False)
    phone.sees("Not applied: Ana's 3 in Ones (the game was deleted)")
    phone.open("/").sees("New game")
    expect(phone.page.get_by_text("Turns are waiting")).to_have_count(0)
