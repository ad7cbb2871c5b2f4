import os
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier

import pytest
from servers import Server

from yardzee.errors import StoreError
from yardzee.host.host import Host
from yardzee.store import database
from yardzee.store.schema import MIGRATIONS
from yardzee.store.store import Store

CHANCE = {"move": "write", "box": "chance", "points": 22}
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    """A closed store with the games `one` and `two`, where the commands look for it."""
    with closing(Store(tmp_path / "data")) as store:
        for name in ("one", "two"):
            Host(store).create({"id": name, "players": ["Ana", "Ben"], "moves": [CHANCE]})
        return store.db.path


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def send(server, version, move=CHANCE):
    body = {"version": version, "token": f"t{version}", "move": move}
    return server.request("POST", "/api/games/one/moves", body)


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda whole: b"Dear diary. " * 1024, id="garbage"),
        pytest.param(lambda whole: whole[:1], id="one byte"),
        pytest.param(lambda whole: whole[: 3 * PAGE], id="three pages"),
        pytest.param(lambda whole: whole[:-100], id="all but the end"),
        pytest.param(lambda whole: whole[:100] + bytes(PAGE - 100) + whole[PAGE:], id="no tables"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(cli, path, spoil):
    spoiled = spoil(path.read_bytes())
    path.write_bytes(spoiled)
    message = cli("play", "--resume").refusal
    assert f"{path} is damaged" in message and "backup" in message
    assert path.read_bytes() == spoiled


def test_an_emptied_file_keeps_its_log(path):
    log = path.with_name(f"{path.name}-wal")
    path.write_bytes(b"")
    log.write_bytes(b"the latest moves")
    with pytest.raises(StoreError, match="damaged"):
        Store(path.parent)
    assert (path.read_bytes(), log.read_bytes()) == (b"", b"the latest moves")


def test_a_damaged_page_found_later_stops_all_writing(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    spoiled = path.read_bytes()
    with Server(path.parent) as server:
        for method, route in (("GET", "/api/games/one"), ("DELETE", "/api/games/two")):
            status, body = server.request(method, route)
            assert status == 503 and "is damaged" in body["error"]
    assert path.read_bytes() == spoiled


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE moves SET move = '{\"mo' WHERE game = 1",
        'UPDATE moves SET move = \'{"move": "redo"}\' WHERE game = 1',
        "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE game = 1",
        "DELETE FROM moves WHERE game = 1",
        "UPDATE games SET header = '[]' WHERE number = 1",
    ],
)
def test_a_damaged_row_costs_only_its_game(path, statement):
    sql(path, statement)
    with closing(Store(path.parent)) as store:
        host = Host(store)
        with pytest.raises(StoreError, match=r"damaged.*delete that game"):
            host.play("one", [CHANCE])
        assert host.play("two", [CHANCE]).version == 2
        host.delete("one")


def test_a_newer_database_is_left_alone_even_if_it_was_open(cli, path):
    with closing(Store(path.parent)) as store:
        sql(path, "PRAGMA user_version = 999")
        with pytest.raises(StoreError, match="newer Yardzee"):
            Host(store).play("one", [CHANCE])
    before = path.read_bytes()
    assert "Upgrade" in cli("play", "--resume").refusal
    assert path.read_bytes() == before


def test_a_full_disk_keeps_nothing_of_the_game_that_did_not_fit(path):
    with closing(Store(path.parent)) as store:
        record = {"id": "long", "players": ["Cy"], "moves": [CHANCE, {"move": "undo"}] * 200}
        store.db.rows("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match=r"disk is full\. Free some space"):
            Host(store).create(record)
        assert store.find("long") is None
        store.db.rows("PRAGMA max_page_count = 100000")
        assert Host(store).create(record).version == 400


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_the_server_goes_on_once_there_is_room_again(path):
    import resource

    with Server(path.parent) as server:
        roomy = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (PAGE + 100, roomy[1]))
        status, body = send(server, 1)
        assert status == 503 and "Free some space" in body["error"]
        assert server.get("/api/games/one")["version"] == 1
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, roomy)
        assert send(server, 1).body["version"] == 2
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


# Permissions don't bind root, so the child gives that up, once it has imported what it needs.
AS_A_USER = """
import os, sys
from yardzee.cli.failure import explained
from yardzee.host.host import Host
from yardzee.store.store import Store
if os.getuid() == 0:
    os.setuid(65534)
sys.exit(explained(lambda: Host(Store()).create({"players": ["Ana"]})))
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows has no read-only folders of this kind.")
@pytest.mark.parametrize("inside", ["", "new"])
def test_a_read_only_folder_is_named_with_its_cure(path, inside):
    # Another user can't reach into pytest's folders.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        copy.write_bytes(path.read_bytes())
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        environment = {**os.environ, "YARDZEE_DATA": str(copy.parent / inside)}
        command = [sys.executable, "-c", AS_A_USER]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 1
        [message] = done.stderr.splitlines()
        assert "read-only" in message and "YARDZEE_DATA" in message
        assert copy.read_bytes() == path.read_bytes()


def test_a_lock_held_too_long_is_explained_and_then_forgotten(path, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_OTHER_WRITERS_SECONDS", 0.05)
    with closing(Store(path.parent)) as store, closing(Store(path.parent)) as other:
        with other.db.transaction(), pytest.raises(StoreError, match=r"locked.*try again"):
            Host(store).play("one", [CHANCE])
        assert Host(store).play("one", [CHANCE]).version == 2


def test_a_lock_held_too_long_is_a_503(path):
    with Server(path.parent) as server, closing(Store(path.parent)) as terminal:
        with terminal.db.transaction():
            status, body = send(server, 1)
            assert status == 503 and "locked" in body["error"]
            assert server.get("/api/games/one")["version"] == 1
        assert send(server, 1).body["version"] == 2


def test_a_read_does_not_wait_for_a_write_or_see_it(path):
    with closing(Store(path.parent)) as store, ThreadPoolExecutor(1) as reader:
        host = Host(store)
        with pytest.raises(ZeroDivisionError), store.db.transaction():
            host.play("one", [CHANCE])
            assert reader.submit(host.view, "one").result(60)["version"] == 1
            raise ZeroDivisionError
        assert host.view("one")["version"] == 1


def test_the_terminal_and_the_server_score_one_game_together(path):
    renames = [{"move": "rename", "seat": 0, "name": f"Ana {n}"} for n in range(80)]

    def on_a_phone(move):
        status = 409
        while status == 409:
            status = send(server, server.get("/api/games/one")["version"], move).status
        assert status == 200

    with Server(path.parent) as server, closing(Store(path.parent)) as store:
        with ThreadPoolExecutor(1) as phone:
            sent = phone.map(on_a_phone, renames[:40])
            for move in renames[40:]:
                Host(store).play("one", [move])
            list(sent)
        names = [move["name"] for move in server.get("/api/games/one/record")["moves"][1:]]
    assert sorted(names) == sorted(move["name"] for move in renames)


def test_several_open_a_new_store_at_once(tmp_path):
    together = Barrier(4)

    def start_a_game(folder):
        together.wait(60)
        with closing(Store(folder)) as store:
            return Host(store).create({"players": ["Ana"]}).players[0].person

    with ThreadPoolExecutor(4) as programs:
        for attempt in range(15):
            assert len(set(programs.map(start_a_game, [tmp_path / str(attempt)] * 4))) == 1
    assert not list(tmp_path.glob("*/*backup*"))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


def test_a_backup_comes_before_a_migration_and_has_the_latest_move(path, monkeypatch):
    with closing(Store(path.parent)) as still_open:
        Host(still_open).play("one", [CHANCE])
        before = dump(path)
        monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, ("DELETE FROM moves",)))
        Store(path.parent).close()
    [backup] = path.parent.glob("games-backup-*.sqlite3")
    assert dump(backup) == before
    assert sql(path, "SELECT * FROM moves") == []


@pytest.mark.parametrize("failing", ["migration", "backup"])
def test_a_failed_upgrade_leaves_the_old_database_whole(path, monkeypatch, failing):
    before, migration = dump(path), ["DROP TABLE moves"]
    if failing == "migration":
        migration.append("DROP TABLE missing")
    else:
        (path.parent / ".backup.part").mkdir()
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, migration))
    with pytest.raises(StoreError):
        Store(path.parent)
    assert dump(path) == before
