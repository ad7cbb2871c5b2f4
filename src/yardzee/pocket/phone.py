"""The phone's adapter over `host.api`: the server's requests, answered in a browser."""

import json
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path

from yardzee.coach.calculator import Calculator, NotReadyError
from yardzee.coach.coaches import coach_for
from yardzee.errors import NotFoundError, StaleError, YardzeeError
from yardzee.game.record import read_record
from yardzee.host.api import GAME, ROUTES, SMALL_BODY_BYTES, Call, Route, start_game
from yardzee.host.bots import play_bot
from yardzee.host.host import Host
from yardzee.host.points_lost import top_up
from yardzee.host.shapes import BotTurnAsked, Solving
from yardzee.host.statuses import body_of, status_of
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.table import Table, table_name
from yardzee.store.store import Store
from yardzee.words import joined, say

_REVIEWING_SECONDS = 0.5


class NoTableError(YardzeeError, NotReadyError):
    """The site was built without these rules' table."""


class Shelf(Calculator):
    """A phone solves nothing. It has the tables that the site was built with, once fetched."""

    has_solver = False

    def __init__(self, built: Collection[str]) -> None:
        super().__init__()
        self._built = built
        self._fetched: dict[str, bytes] = {}
        self._opened: dict[CardRules, Table] = {}
        self.wanted: str | None = None

    def add(self, name: str, packed: bytes) -> None:
        self._fetched[name] = zlib.decompress(packed)

    def prepare(self, rules: CardRules) -> None:
        name = table_name(rules)
        if name in self._built and name not in self._fetched:
            self.wanted = name

    def table(self, rules: CardRules) -> Table:
        if rules not in self._opened:
            name = table_name(rules)
            if name not in self._built:
                lack = say(
                    "This pocket edition has no coach for {rules}, so no hints, review or expert "
                    "bot.",
                    rules=rules.in_brief,
                )
                raise NoTableError(
                    joined([lack, say("Whoever published it can add these rules with --set.")]),
                    in_app=joined([lack, say("Whoever published it can add these house rules.")]),
                )
            if name not in self._fetched:
                self.wanted = name
                raise NotReadyError
            self._opened[rules] = Table.from_bytes(rules, self._fetched[name])
        return self._opened[rules]


def let_bot_play(host: Host, game_id: str, asked: BotTurnAsked) -> None:
    # Two tabs may both ask, and the bot must not move twice as fast for that.
    if host.game(game_id).version == asked["version"]:
        play_bot(host, game_id)


BOT_ROUTE = Route("POST", f"{GAME}/bot", "household", "any", let_bot_play, SMALL_BODY_BYTES)
"""A phone has no thread for its bots, so the page sets their pace."""

_NEED_NUMPY = (f"{GAME}/ask/odds", f"{GAME}/ask/odds-history")
_ROUTES: Mapping[tuple[str, str], Route] = {
    (route.method, route.path): route
    for route in (*ROUTES, BOT_ROUTE)
    if route.path not in _NEED_NUMPY
}


class Phone:
    def __init__(self, folder: str, shelf: Shelf) -> None:
        self._shelf = shelf
        self._host = Host(Store(Path(folder)), shelf)
        self._host.store.db.keep_in_one_file()
        self._changed: list[str] = []
        self._host.listeners.append(self._changed.append)

    def close(self) -> None:
        self._host.store.close()

    def answer(self, method: str, path: str, body: str) -> str:
        """JSON with the `status` and `body`, the games that `changed`, and any table `wanted`."""
        self._changed.clear()
        self._shelf.wanted = None
        try:
            status, answer = self._serve(method, path, json.loads(body))
        except YardzeeError as error:
            status, answer = status_of(error), body_of(error)
        except NotReadyError:
            status, answer = 202, Solving(solving=True)
        wanted = self._shelf.wanted
        return json.dumps(
            {"status": status, "body": answer, "changed": self._changed, "wanted": wanted}
        )

    def _serve(self, method: str, address: str, body: object) -> tuple[int, Mapping[str, object]]:
        path, _, after = address.partition("?after=")
        game_id = ""
        match path.split("/"):
            case ["games", game_id, *rest]:
                path = "/".join([GAME, *rest])
        route = _ROUTES.get((method, path))
        if route is None:
            raise NotFoundError(say("The pocket edition does not have that."))
        self._get_ready(route, body)
        call = Call(self._host, game_id, body, after or None, True, later=lambda work: work())
        try:
            return route.status, route.answer(call)
        except StaleError as error:
            return 409, self._host.refusal_of(game_id, error)

    def _get_ready(self, route: Route, body: object) -> None:
        """A server would solve and review in the background."""
        if route.path == "ask/stats":
            top_up(self._host, _REVIEWING_SECONDS)
        elif route.handler is start_game:
            record = read_record(body)
            if any(player.bot in ("expert", "champion") for player in record.players):
                # Better refused now than stuck on its first turn.
                coach_for(record.rules, self._shelf).check_ready()
