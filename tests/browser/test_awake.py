"""Keeping the screen on: by a wake lock where there is one, and by a video where there is not."""

from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

GRANTS = """
window.locks = 0;
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
"""
REFUSES = "navigator.wakeLock = { request: () => Promise.reject(new Error('Low battery')) }"
AS_WEBKIT = """
navigator.audioSession = { type: "auto" };
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
  return window.event?.isTrusted && event.type === "click" ? play.call(this) : Promise.reject();
};
"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The seconds played until they outlast the clip, or null if it stops first.
OUTLAST = """video => new Promise((resolve) => {
  let played = 0, last = video.currentTime;
  video.addEventListener("pause", () => resolve(null));
  video.addEventListener("timeupdate", () => {
    played += Math.max(0, video.currentTime - last);
    last = video.currentTime;
    if (played > video.duration) resolve(played);
  });
})"""


def playing(phone):
    video = phone.page.locator("video")
    expect(video).to_have_js_property("paused", False)
    expect(video).to_have_js_property("readyState", 4)
    return video


def with_browser(phone, script):
    phone.page.add_init_script(script)
    phone.page.reload()


def test_a_video_plays_on_past_its_end_until_the_game_is_left(phone, at_game):
    at_game()
    video = playing(phone)
    assert video.evaluate(OUTLAST)
    assert video.evaluate("video => video.muted && video.playsInline && !video.loop")
    assert video.bounding_box() == {"x": 0, "y": 0, **phone.page.viewport_size}
    expect(video).to_have_css("opacity", "0")
    phone.write("Ana", "Ones", 3)
    phone.sees_turn("Ben")
    phone.check_usable()
    element = video.element_handle()
    phone.open("/#/").pick("New game")
    expect(video).to_have_count(0)
    assert element.evaluate("video => video.paused")
    at_game()
    playing(phone)


def test_the_video_stops_while_the_page_is_hidden(phone, at_game):
    at_game()
    element = playing(phone).element_handle()
    phone.page.evaluate(HIDE, True)
    assert element.evaluate("video => video.paused")
    phone.page.evaluate(HIDE, False)
    playing(phone)


def test_a_wake_lock_needs_no_video(phone, at_game):
    with_browser(phone, GRANTS)
    at_game()
    phone.write("Ana", "Ones", 3)
    assert (phone.page.evaluate("locks"), phone.page.locator("video").count()) == (1, 0)
    phone.open("/#/").pick("New game")
    assert phone.page.evaluate("locks") == 0


def test_a_refused_wake_lock_falls_back_on_the_video(phone, at_game):
    with_browser(phone, REFUSES)
    at_game()
    playing(phone)


def test_webkits_video_waits_for_a_tap_and_mixes_with_music(phone, at_game):
    with_browser(phone, AS_WEBKIT)
    at_game()
    expect(phone.page.locator("video")).to_have_js_property("paused", True)
    phone.tap("Enter 1")
    expect(playing(phone)).to_have_js_property("muted", False)
    assert phone.page.evaluate("navigator.audioSession.type") == "ambient"


def test_a_clip_that_did_not_arrive_is_fetched_on_the_next_tap(phone, at_game):
    phone.page.route("**/media/*", lambda route: route.abort())
    with phone.page.expect_event("requestfailed", lambda request: "webm" in request.url):
        at_game()
    expect(phone.page.locator("video")).to_have_js_property("networkState", 3)
    phone.page.unroute("**/media/*")
    phone.tap("Enter 1")
    playing(phone)


def test_a_browser_without_h264_plays_the_other_clip(phone, at_game):
    phone.page.route("**/*.mp4", lambda route: route.abort())
    at_game()
    assert playing(phone).evaluate("video => video.currentSrc").endswith(".webm")


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_a_clip_is_served_in_ranges_as_safari_needs(server, kind):
    request = Request(f"{server.url}/static/media/awake.{kind}", headers={"Range": "bytes=0-1"})
    with urlopen(request) as answer:
        assert (answer.status, len(answer.read())) == (206, 2)
        assert answer.headers["Content-Type"] == f"video/{kind}"
