from playwright.sync_api import expect


def test_a_hint_asks_for_the_throws_left_and_then_only_for_the_new_dice(server, phone, at_game):
    game_id = at_game("Ana", "Ben", rules={"swap": True})
    phone.type_dice("61616")
    expect(phone.page.locator(".coach-says")).to_have_count(0)
    phone.tap("Hint", "One")
    phone.sees("Why?")
    phone.check_usable()
    phone.tap("Clear dice")
    phone.type_dice("62636")
    phone.tap("One")
    phone.sees("Keep 6-6-6, going for")
    expect(phone.page.locator(".tray .kept")).to_have_count(3)
    phone.tap("Throw again")
    phone.type_dice("66")
    phone.sees("Score 50 in Yardzee")
    phone.page.locator(".option.advised").click()
    phone.sees_score("Ana", "Yardzee", 50)
    phone.tap("Hint")
    phone.sees("Take the dice")
    hint, second, third, *_ = server.get(f"/api/games/{game_id}/record")["moves"]
    assert (hint["move"], second["throw"], third["kept"]) == ("hint", 2, [6, 6, 6])


def test_a_game_without_hints_has_no_button(phone, at_game):
    at_game("Ana", hints=False)
    phone.type_dice("61616")
    phone.sees("Clear dice")
    expect(phone.button("Hint")).to_have_count(0)


def test_the_coach_page_answers_for_a_paper_game(phone):
    phone.pick("Coach")
    phone.type_dice("12345")
    phone.sees("score 40 in Large Straight")
    phone.pick("Your card")
    phone.page.get_by_label("Large Straight").select_option("40")
    phone.sees("Your card: 1 box filled")
    expect(phone.page.locator(".sums")).not_to_contain_text("Large Straight")
    phone.check_usable()
    phone.page.get_by_label("Extras").select_option("1")
    phone.sees("needs 50 in the Yardzee box")
