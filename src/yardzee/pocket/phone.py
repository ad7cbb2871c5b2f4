"""What the server does, done in a phone's browser: the same requests, answered by the same host."""

import json
import zlib
from collections.abc import Collection
from pathlib import Path

from yardzee.coach.calculator import Calculator, NotReadyError
from yardzee.coach.coaches import coach_for
from yardzee.errors import NotFoundError, StaleError, YardzeeError
from yardzee.game.fields import Json
from yardzee.game.record import read_record, record_of
from yardzee.host.actions import ACTIONS
from yardzee.host.bots import play_bot
from yardzee.host.hints import hint, prepare_for
from yardzee.host.host import Host
from yardzee.host.points_lost import top_up
from yardzee.host.questions import GAME_QUESTIONS, QUESTIONS
from yardzee.host.record_book import latest_games
from yardzee.host.statuses import body_of, status_of
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.table import Table, table_name
from yardzee.store.store import Store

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
                lack = (
                    f"This pocket edition has no coach for {rules.summary}, so no hints, review "
                    "or expert bot. Whoever published it can add these"
                )
                raise NoTableError(f"{lack} rules with --set.", in_app=f"{lack} house rules.")
            if name not in self._fetched:
                self.wanted = name
                raise NotReadyError
            self._opened[rules] = Table.from_bytes(rules, self._fetched[name])
        return self._opened[rules]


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
        route, _, after = path.partition("?after=")
        try:
            status, answer = self._route(method, route.split("/"), json.loads(body), after or None)
        except YardzeeError as error:
            status, answer = status_of(error), body_of(error)
        except NotReadyError:
            status, answer = 202, {}
        wanted = self._shelf.wanted
        return json.dumps(
            {"status": status, "body": answer, "changed": self._changed, "wanted": wanted}
        )

    def _route(
        self, method: str, path: list[str], body: Json, after: str | None
    ) -> tuple[int, object]:
        host = self._host
        match method, path:
            case "GET", ["games"]:
                return 200, latest_games(host)
            case "POST", ["games"]:
                return 201, host.view(self._start(body, after))
            case "POST", ["ask", name] if name in QUESTIONS:
                if name == "stats":
                    top_up(host, _REVIEWING_SECONDS)
                return 200, QUESTIONS[name](host, body)
            case "POST", ["do", name] if name in ACTIONS:
                return 200, ACTIONS[name](host, body)
            case _, ["games", game_id, *rest]:
                try:
                    return 200, self._about_game(method, game_id, rest, body)
                except StaleError as error:
                    return 409, host.refusal_of(game_id, error)
        raise NotFoundError("The pocket edition does not have that.")

    def _start(self, source: Json, after: str | None) -> str:
        record = read_record(source)
        needs_table = any(player.bot in ("expert", "champion") for player in record.players)
        if needs_table:
            # Better refused now than stuck on its first turn.
            coach_for(record.rules, self._shelf).check_ready()
        game = self._host.create(source, after)
        prepare_for(self._host, game)
        return game.id

    def _about_game(self, method: str, game_id: str, rest: list[str], body: Json) -> object:
        host = self._host
        match method, rest:
            case "GET", []:
                pass
            case "GET", ["record"]:
                return record_of(host.game(game_id))
            case "DELETE", []:
                host.delete(game_id)
                return {"deleted": game_id}
            case "POST", ["moves"]:
                host.play(game_id, body["moves"], body["version"], body.get("token"))
            case "POST", ["bot"]:
                # Two tabs may both ask, and the bot must not move twice as fast for that.
                if host.game(game_id).version == body["version"]:
                    play_bot(host, game_id)
            case "POST", ["rematch"]:
                game_id = host.rematch(game_id).id
            case "POST", ["hint"]:
                return hint(host, game_id, body)
            case "POST", ["ask", name] if name in GAME_QUESTIONS and "odds" not in name:
                return GAME_QUESTIONS[name](host, game_id, body)
            case _:
                raise NotFoundError("The pocket edition does not have that.")
        return host.view(game_id)
