from playwright.sync_api import expect


def add(phone, *names):
    for name in names:
        phone.page.get_by_label("Add a name").fill(name)
        phone.tap("Add")


def test_the_form_survives_a_reload_until_a_game_starts(server, phone):
    phone.pick("New game")
    add(phone, "Ana", "Ben")
    phone.choose("Yatzy")
    phone.page.reload()
    expect(phone.page.locator(".lineup .who")).to_have_text(["Ana", "Ben"])
    phone.sees("Yatzy: standard rules")
    server.new_game("Cy")
    phone.page.reload()
    expect(phone.page.locator(".lineup .who")).to_have_text(["Cy"])


def test_real_and_digital_dice_share_a_game_and_are_remembered(server, phone):
    phone.pick("New game")
    add(phone, "Ana", "Ben")
    phone.choose("Mixed")
    phone.page.get_by_role("checkbox", name="Ben").check()
    phone.tap("Start")
    players = server.get(f"/api/games/{phone.game_id}")["players"]
    assert [player["dice"] for player in players] == ["real", "digital"]
    phone.open("/#/new")
    expect(phone.page.get_by_role("checkbox", name="Ben")).to_be_checked()


def test_only_bots_that_can_play_the_game_are_offered(phone):
    phone.pick("New game")
    phone.tap("Add a bot")
    phone.sees("Champion")
    phone.tap("Close")
    phone.choose("Farkle")
    phone.tap("Add a bot")
    phone.sees("Expert")
    expect(phone.sheet).not_to_contain_text("Champion")
