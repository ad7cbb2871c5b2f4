"""Requests that failed are made again, forms come back whole, and errors stay in the app."""

import re

from playing import FULL_CARD, card, correct
from playwright.sync_api import expect


def add(phone, *names):
    for name in names:
        phone.page.get_by_label("Add a name").fill(name)
        phone.tap("Add")


def test_a_hint_comes_once_the_signal_does(phone, at_game):
    at_game("Ana")
    phone.type_dice("61616")
    phone.lose_signal()
    phone.tap("Hint", "Two")
    phone.sees("Can't reach Yardzee")
    phone.regain_signal()
    phone.sees("Keep 6-6-6")


def test_odds_come_once_the_signal_does_and_add_up(phone, at_game):
    phone.open(f"/#/board/{at_game('Ana', 'Ben', 'Cy')}").sees("Round 1")
    phone.lose_signal()
    phone.tap("Chance of winning")
    phone.regain_signal()
    expect(phone.page.locator(".odds")).to_have_text([re.compile(r"^3\d%")] * 3)
    assert sum(int(odds[:-1]) for odds in phone.page.locator(".odds").all_inner_texts()) == 100


def test_the_odds_chart_follows_a_correction(server, phone, at_game):
    game_id = at_game("Ana", "Ben", moves=[card(0, FULL_CARD), card(1, FULL_CARD)])
    phone.open(f"/#/board/{game_id}").tap("Chance of winning")
    line = phone.page.locator("polyline").first
    before = line.get_attribute("points")
    server.play(game_id, correct(0, "ones", 5))
    expect(line).to_have_attribute("points", re.compile(f"^(?!{re.escape(before)}$).*,10$"))


def test_a_roll_off_and_its_start_wait_for_the_server(server, phone):
    phone.pick("New game")
    add(phone, "Ana", "Ben")
    phone.choose("Roll-off")
    server.kill()
    phone.tap("Start", 10, 20)
    expect(phone.sheet).to_contain_text("Trying again")
    server.start()
    phone.sees("The order of play")
    phone.context.set_offline(True)
    phone.tap("Play")
    phone.sees("goes through by itself")
    phone.regain_signal()
    phone.sees_turn("Ben")


def test_a_paper_card_keeps_its_rules_and_saves_after_a_lost_signal(phone):
    phone.open("/#/paper")
    add(phone, "Ana")
    phone.pick("Yardzee")
    phone.pick("House rules")
    phone.page.get_by_label("Bonus needs").fill("50")
    phone.sees("bonus at 50")
    boxes = phone.page.locator(".card select")
    expect(boxes).to_have_count(14)
    phone.context.set_offline(True)
    for box, points in zip(boxes.all(), FULL_CARD.values(), strict=False):
        box.select_option(str(points))
    phone.sees("Out of reach")
    phone.regain_signal()
    expect(phone.page.locator("tfoot td")).to_have_text("290")
    phone.page.get_by_label("Add a name").fill("Be")
    phone.page.reload()
    expect(phone.page.locator("tfoot td")).to_have_text("290")
    expect(phone.page.get_by_label("Add a name")).to_have_value("Be")
    phone.tap("Save")
    phone.sees("Ana scored 290!")


def test_the_coach_page_comes_back_whole(phone):
    phone.open("/#/coach").pick("Yardzee")
    phone.choose("Yahtzee")
    phone.choose("Simple")
    phone.pick("Your card")
    phone.page.get_by_label("The total to reach").fill("250")
    phone.choose("One")
    phone.type_dice("66612")
    phone.sees("reaching 250")
    advice = phone.page.locator(".sums").inner_text()
    phone.page.reload()
    phone.sees("Yahtzee: no joker")
    phone.sees("reaching 250")
    assert phone.page.locator(".sums").inner_text() == advice


def test_make_comes_back_whole_and_a_failed_download_stays_in_the_app(phone):
    phone.open("/#/make").choose("Yatzy")
    phone.pick("House rules")
    phone.page.get_by_label("Upper bonus").fill("77")
    phone.pick("Paper and parts")
    phone.page.get_by_role("checkbox", name="Farkle").check()
    phone.page.reload()
    phone.page.route(
        "**/kit.pdf*", lambda route: route.fulfill(status=503, json={"error": "Full."})
    )
    with phone.page.expect_request("**/kit.pdf*") as asked:
        phone.pick("Download")
    assert re.search("yatzy.*77.*farkle", asked.value.url)
    phone.sees("Full.")
    phone.sees("Make a set")


def test_a_card_that_cannot_be_printed_says_so_in_the_game(phone, at_game):
    at_game("Ana")
    phone.page.route("**/card.pdf", lambda route: route.fulfill(status=422, json={"error": "No."}))
    phone.tap("Menu", "Print the card")
    phone.sees("No.")
    phone.sees_turn("Ana")
