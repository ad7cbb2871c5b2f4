def test_a_refusal_names_the_control_on_the_screen(phone):
    phone.open("/#/make").pick("House rules")
    phone.page.get_by_label("Bonus needs").fill("")
    phone.sees("“Bonus needs” takes a whole number from 1 to 105.")
    assert "bonus-at" not in phone.page.inner_text("body")
