from contextlib import closing
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient
from servers import Server

from yardzee.host.host import Host
from yardzee.store.store import Store
from yardzee.web.app import create_app


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("YARDZEE_DATA", str(tmp_path))
    monkeypatch.delenv("YARDZEE_KEY", raising=False)
    with closing(Store(tmp_path)) as store:
        yield Host(store)


@pytest.fixture
def app(host):
    return create_app(host)


@pytest.fixture
def key(app):
    return app.state.site.key.current()


@pytest.fixture
def browser(app):
    """Makes a browser with its own cookies, which has opened these links."""

    def opened(*links, address="127.0.0.1"):
        client = TestClient(
            app,
            base_url="http://yard.test:8642",
            headers={"Content-Type": "application/json"},
            follow_redirects=False,
            client=(address, 50000),
        )
        for link in links:
            assert client.get(link).status_code == 303
        return client

    return opened


@pytest.fixture
def script(browser, key):
    client = browser()
    client.headers["Authorization"] = f"Bearer {key}"
    return client


@pytest.fixture
def new_game(script):
    def started(after=None):
        query = {"after": after} if after else {}
        answer = script.post("/api/games", json={"players": ["Ana", "Ben"]}, params=query)
        assert answer.status_code == 201
        return answer.json()["id"]

    return started


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture
def link(script):
    def path(kind, game_id):
        return urlsplit(script.get(f"/api/games/{game_id}/invite").json()[kind]["url"]).path

    return path


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, key=None) as running:
        yield running
    assert "Traceback" not in running.output
