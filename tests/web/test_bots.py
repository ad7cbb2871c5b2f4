def test_bots_carry_on_after_a_restart(server):
    server.bot_pace = 3600
    server.restart()
    bots = [{"name": level, "bot": level} for level in ("beginner", "casual", "expert")]
    game = server.new_game(*bots, rules={"swap": True})
    server.kill()
    server.bot_pace = 0
    with server.start().events(game["id"]) as stream:
        while not (view := stream.next_view())["finished"]:
            pass
    assert [player["turns"] for player in view["players"]] == [13] * 3
