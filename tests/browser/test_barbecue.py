"""One afternoon from start to end, with the taps that each step takes."""

from contextlib import contextmanager

import pypdfium2
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}
FAMILY = ("Ana", "Ben", "Priya", "Mateo", "Lily")
LATECOMER = "Grandma"


@contextmanager
def taps(phone, count):
    phone.page.evaluate("() => { window.taps = 0; onpointerdown = () => void window.taps++; }")
    yield
    assert phone.page.evaluate("window.taps") == count


def write_round(phone, players, box, points):
    for player in players:
        with taps(phone, 2):
            phone.write(player, box, points)


def test_a_barbecue(server, new_phone):
    host = new_phone(viewport=SMALL_PHONE)
    with taps(host, 3):
        host.pick("New game")
        host.page.get_by_label("Add a name").click()
        for name in FAMILY:
            host.page.keyboard.type(f"{name}\n")
        host.tap("Start")
    first_game = host.game_id

    with taps(host, 3):
        host.tap("Invite")
        guest = new_phone(household=False).open(host.sheet.locator(".link").inner_text())
        host.choose("To watch")
        watch_link = host.sheet.locator(".link.typed").inner_text()
        tablet = new_phone(household=False, viewport=TABLET).open(watch_link)
        host.tap("Close")

    with taps(host, 6):
        host.score_dice("44412", "Fours")
    write_round(guest, FAMILY[1:], "Fours", 12)
    host.sees_turn("Ana")

    with taps(host, 4):
        host.tap("Menu")
        host.pick("Players")
        host.page.get_by_label("Latecomer's name").click()
        host.page.keyboard.type(LATECOMER)
        host.tap("Add")
    guest.sees("Grandma joined")
    everyone = (*FAMILY, LATECOMER)
    write_round(host, everyone, "Ones", 2)
    host.sees_turn(LATECOMER)
    with taps(host, 3):
        host.tap("Pick a box", "Chance", 30)
    write_round(guest, everyone, "Twos", 4)
    write_round(host, everyone, "Threes", 9)

    with taps(guest, 2):
        guest.tap("Ben, Fours: 12", 8)
    for screen in (host, tablet):
        screen.sees("Ben's Fours changed from 12 to 8")

    with taps(host, 3):
        host.tap("Menu", "End early")
        host.pick("Right now")
    for screen in (host, guest, tablet):
        screen.sees("Grandma wins!")
    expect(tablet.page.locator("ol b")).to_have_text(["45", "27", "27", "27", "27", "23"])
    expect(host.button("Rematch")).to_be_in_viewport(ratio=1)

    with taps(host, 1):
        host.tap("Rematch")
    for screen in (host, guest, tablet):
        screen.sees("Round 1 of 13")
        assert screen.page.url.rsplit("/", 1)[1] != first_game
    write_round(guest, everyone, "Sixes", 18)
    host.sees("Round 2 of 13")
    host.tap("Menu", "End early")
    host.pick("Right now")

    with taps(host, 3):
        host.pick("Another game")
        host.choose("Farkle")
        host.tap("Start")
    tablet.sees("Farkle: standard rules")
    with taps(guest, 2):
        guest.tap("Type the total", 600)
    host.sees_turn("Ben")
    with taps(host, 7):
        host.type_dice("555234")
        host.tap("Bank 500")
    with taps(host, 1):
        host.tap("Farkle")
    guest.sees_turn("Mateo")
    expect(tablet.page.locator("ol b")).to_have_text(["600", "500", "0", "0", "0", "0"])
    for screen in (host, guest):
        expect(screen.page.get_by_text("Not applied")).to_have_count(0)

    with taps(host, 4), host.page.expect_download() as download:
        host.page.get_by_role("link", name="Back").click()
        host.pick("Make a set")
        host.page.get_by_label("Name on the label").click()
        host.page.keyboard.type("Okafor")
        host.pick("Download")
    pages = pypdfium2.PdfDocument(download.value.path().read_bytes())
    assert any("Okafor" in page.get_textpage().get_text_range() for page in pages)
