"""`kill -9` at random moments under load, for a test and for a benchmark."""

import http.client
import random
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

PHONES = 4
MOVES_IN_A_GAME = 200


class _Phone:
    """Each request renames the player twice, so the record shows which requests were applied."""

    def __init__(self, server, number):
        self.server = server
        self.number = number
        self.acknowledged = []
        self.under_way = threading.Event()

    def names(self, request):
        return [f"{self.number}-{request}{half}" for half in "ab"]

    def game_of(self, request):
        return f"phone-{self.number}-{request * 2 // MOVES_IN_A_GAME}"

    def send_until_cut_off(self):
        try:
            while True:
                # After a kill this is the unanswered request again, with the same token.
                request = len(self.acknowledged)
                game, version = self.game_of(request), request * 2 % MOVES_IN_A_GAME
                if not version:
                    self.server.new_game("Ana", id=game, hints=False)
                moves = [{"move": "rename", "seat": 0, "name": n} for n in self.names(request)]
                body = {"version": version, "token": str(request), "moves": moves}
                self.server.post(f"/api/games/{game}/moves", body)
                self.acknowledged.append(request)
                self.under_way.set()
        except (OSError, http.client.HTTPException):
            return
        finally:
            self.under_way.set()

    def faults(self):
        games = {self.game_of(request) for request in self.acknowledged}
        records = [self.server.get(f"/api/games/{game}/record") for game in games]
        stored = Counter(move["name"] for record in records for move in record["moves"])
        wanted = {name for request in self.acknowledged for name in self.names(request)}
        unanswered = set(self.names(len(self.acknowledged)))
        return Counter(
            lost=len(wanted - set(stored)),
            twice=sum(count > 1 for count in stored.values()),
            torn=set(stored) - wanted not in (set(), unanswered),
        )


def kill_under_load(server, kills, seed=1):
    """Counts moves `acknowledged`, `lost`, stored `twice` or `torn`, and `damaged` files."""
    moments, counts = random.Random(seed), Counter()
    phones = [_Phone(server, number) for number in range(PHONES)]
    with ThreadPoolExecutor(PHONES) as pool:
        for _ in range(kills):
            server.start()
            for phone in phones:
                phone.under_way.clear()
            sending = [pool.submit(phone.send_until_cut_off) for phone in phones]
            for phone in phones:
                phone.under_way.wait()
            time.sleep(moments.uniform(0, 0.15))
            server.kill()
            for finished in sending:
                finished.result()
            # Read-only, so that the next server has to recover the log by itself.
            address = f"{(server.data / 'games.sqlite3').as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, uri=True)) as database:
                counts["damaged"] += database.execute("PRAGMA integrity_check").fetchall() != [
                    ("ok",)
                ]
    with server:
        for phone in phones:
            counts.update(phone.faults(), acknowledged=2 * len(phone.acknowledged))
    return counts
