import pytest
from playwright.sync_api import expect

SIX = ("Ana", "Grandma Josephine", "Иванов", "محمد", "<b>x</b>", "小明")
ZERO = {"move": "write", "box": "ones", "points": 0}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible(server, new_phone, scheme):
    game_id = server.new_game(*SIX, moves=[ZERO])["id"]
    phone = new_phone(color_scheme=scheme)
    phone.sees("Carry on")
    phone.check_usable()
    phone.pick("New game")
    phone.pick("House rules")
    phone.check_usable()
    phone.open(f"/#/game/{game_id}").sees("Round 1")
    phone.check_usable()
    sheets = {"Rules": "Your turn", "Invite": "Scan to", "Menu": "Players", "Ana, Ones: 0": "holds"}
    for button, text in sheets.items():
        phone.tap(button)
        phone.sees(text)
        phone.check_usable()
        phone.tap("Close")


def test_six_players_fit_a_narrow_phone_and_names_stay_text(phone, at_game):
    at_game(*SIX, moves=[ZERO])
    expect(phone.page.locator(".player-name")).to_have_text(list(SIX))
    assert phone.page.locator(".card-scroll").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_with_twelve_players_the_card_follows_the_turn(phone, at_game):
    at_game(*(f"P{n}" for n in range(12)), moves=[ZERO] * 11)
    expect(phone.button("P11, Ones: open")).to_be_in_viewport(ratio=0.9)


def test_news_shows_over_an_open_sheet(server, phone, at_game):
    game_id = at_game("Ana", "Ben")
    phone.tap("Rules")
    server.play(game_id, {"move": "rename", "seat": 1, "name": "Benjamin"})
    expect(phone.sheet.get_by_role("status")).to_contain_text("Benjamin")


def test_a_win_is_celebrated_only_when_it_happens(server, phone, at_game):
    game_id = at_game("Ana", "Ben", moves=[{"move": "write", "box": "ones", "points": 3}])
    expect(phone.page).to_have_title("Ben's turn · Yardzee")
    server.play(game_id, {"move": "end"})
    expect(phone.page.locator(".confetti")).to_have_count(1)
    phone.page.reload()
    expect(phone.page).to_have_title("Ana wins! · Yardzee")
    expect(phone.page.locator(".confetti")).to_have_count(0)
