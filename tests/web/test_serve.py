import os
import stat
from contextlib import contextmanager

import pytest
import segno
from servers import Server

from yardzee.errors import BadInputError
from yardzee.web import awake, terminal
from yardzee.web.household_key import HouseholdKey
from yardzee.web.listener import listen


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C there would reach the tests too")
def test_ctrl_c_is_clean_with_a_stream_open(server):
    with server.events(server.new_game()["id"]) as stream:
        stream.next_view()
        assert server.stop() == 0
        assert stream.next_view() is None
    farewell = server.output.split("Press Ctrl-C to stop.")[1]
    assert farewell.strip() == "Yardzee has stopped. Every move is saved."


def test_a_crash_loses_no_move_token_or_key(server):
    key, moves = server.key, f"/api/games/{server.new_game()['id']}/moves"
    sent = {"version": 0, "token": "t", "move": {"move": "write", "box": "ones", "points": 3}}
    view = server.post(moves, sent)
    server.kill()
    server.start()
    assert (server.key, server.post(moves, sent)) == (key, view)


def test_a_chosen_port_that_is_taken_is_refused_plainly(tmp_path):
    with listen("127.0.0.1", 0) as taken, pytest.raises(RuntimeError) as failure:
        Server(tmp_path, port=taken.getsockname()[1]).start()
    assert "is in use" in str(failure.value) and "Traceback" not in str(failure.value)


def test_the_usual_port_gives_way_to_a_free_one():
    with listen("127.0.0.1", 0) as taken:
        usual = taken.getsockname()[1]
        with listen("127.0.0.1", None, usual) as moved:
            assert moved.getsockname()[1] != usual


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_out_of_range_is_refused(port):
    with pytest.raises(BadInputError, match="0 to 65535"):
        listen("127.0.0.1", port)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_the_key_file_is_private(app, key):
    assert stat.S_IMODE(app.state.site.key.path.stat().st_mode) == 0o600


def test_the_environment_overrides_the_key_file(tmp_path, key, monkeypatch):
    monkeypatch.setenv("YARDZEE_KEY", "chosen")
    chosen = HouseholdKey(tmp_path)
    assert (chosen.current(), chosen.renewable) == ("chosen", False)
    with pytest.raises(BadInputError, match="YARDZEE_KEY"):
        chosen.renew()


def test_the_terminal_draws_every_module_of_the_qr_code(capsys):
    url = "http://192.168.1.20:8642/?key=abcdefghijklmnopqrstuvwx"
    terminal.show_qr(url)
    lines = capsys.readouterr().out.splitlines()
    drawn = [[int(cell in dark) for cell in line] for line in lines for dark in ("▀█", "▄█")]
    assert drawn[:-1] == [list(row) for row in segno.make(url).matrix_iter(border=2)]


@pytest.mark.parametrize(
    ("environment", "name", "opens"),
    [
        ({"DISPLAY": ":0"}, "firefox", True),
        ({"DISPLAY": ":0"}, "lynx", False),
        ({"DISPLAY": ":0", "SSH_CONNECTION": "yes"}, "firefox", False),
        ({}, "firefox", False),
    ],
)
def test_only_a_graphical_browser_is_opened(monkeypatch, environment, name, opens):
    opened = []
    browser = type("Browser", (), {"basename": name, "open": opened.append})
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "linux")
        patch.setattr("os.environ", environment)
        patch.setattr("webbrowser.get", browser)
        terminal.open_browser("link")
    assert opened == ["link"] * opens


class TwoHours:
    """A clock, and a stop signal that comes when it reaches two hours."""

    now = 0

    def wait(self, seconds):
        self.now += seconds
        return self.now >= 7200


def test_the_computer_stays_awake_while_watched_and_half_an_hour_more():
    time, held = TwoHours(), []

    @contextmanager
    def hold():
        held.append(time.now)
        yield
        held.append(time.now)

    awake.keep_awake(lambda: 100 <= time.now <= 1000, time, hold, lambda: time.now)
    assert held == [100, 2800]


def test_a_desktop_that_refuses_to_stay_awake_is_asked_once():
    asked = []

    def refuse():
        asked.append(True)
        raise RuntimeError

    awake.keep_awake(lambda: True, TwoHours(), refuse)
    assert asked == [True]
