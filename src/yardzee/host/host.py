"""The one authority over stored games: a move is on disk before anyone hears of it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any
from weakref import WeakKeyDictionary

from yardzee.errors import BadInputError, StoreError, YardzeeError, quoted
from yardzee.game import moves as m
from yardzee.game.fields import Json, new_id, now
from yardzee.game.game import Game, apply
from yardzee.game.moves import Move
from yardzee.game.player import Player
from yardzee.game.record import Record, read_record, replay
from yardzee.game.view import view_of
from yardzee.host.calculator import Calculator, Result
from yardzee.host.throwing import move_from
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.store.store import GameRow, Store
from yardzee.store.trouble import damaged_row

MAX_MOVES_AT_ONCE = 200
_GAMES_KEPT_OPEN = 256


class StaleError(YardzeeError):
    """The game has moved on since the sender saw it."""


class ForbiddenError(YardzeeError):
    """A guest asked for what only the household may do."""


class Host:
    """Safe to share between threads, and to use while another process has the same store."""

    def __init__(
        self, store: Store, calculator: Calculator | None = None, dice: Random | None = None
    ) -> None:
        self.store = store
        self.calculator = calculator or Calculator()
        self._dice = dice or SystemRandom()
        self.listeners: list[Callable[[str], None]] = []
        """Each is called with the id of a game whose view has changed, on the changing thread."""
        self._open: OrderedDict[str, Game] = OrderedDict()
        self._open_lock = threading.Lock()
        self._answers: WeakKeyDictionary[Game, dict[str, Any]] = WeakKeyDictionary()

    def create(self, source: object, after: str | None = None) -> Game:
        """Store a record, at the table of the game `after`. A known id changes nothing."""
        record = read_record(source)
        if record.id and self.store.find(record.id):
            return self.game(record.id)
        # A long record takes a while to replay, and other games must not wait for that.
        completed = self.completed(record)
        game = replay(completed)
        with self.store.db.transaction():
            if self.store.find(game.id):
                return self.game(game.id)
            again = self.completed(replace(record, started=completed.started))
            if again != completed:  # Another game has just brought in one of these people.
                game = replay(again)
            self._add(game, after)
        self._keep_open(game)
        self.tell_table(game.id)
        return game

    def _add(self, game: Game, after: str | None) -> None:
        self.store.add(game, self.store.row(after).table_id if after else new_id())

    def completed(self, record: Record) -> Record:
        """The record with the people whom the store knows by name, and a time on each move."""
        started = record.started or now()
        return replace(
            record,
            started=started,
            players=tuple(map(self._recognised, record.players)),
            moves=tuple(self._stamped(move, move.at or started) for move in record.moves),
        )

    def _recognised(self, player: Player) -> Player:
        if player.person:
            return player
        person = f"bot-{player.bot}" if player.bot else self.store.people.called(player.name)
        return replace(player, person=person)

    def _stamped(self, move: Move, at: str) -> Move:
        if isinstance(move, m.Join):
            move = replace(move, player=self._recognised(move.player))
        return replace(move, at=at)

    def rematch(self, game_id: str) -> Game:
        """The same rules and players again. Two phones that both ask get the same new game."""
        with self.store.db.transaction():
            game = self.game(game_id)
            for later in map(self.game, self.store.games_after(self.store.row(game_id))):
                if not later.finished and later.rules == game.rules:
                    return later
            record = {
                "game": game.rules.game,
                "rules": game.rules.switches,
                "hints": game.hints,
                "players": [seat.player.to_json() for seat in game.position.playing],
            }
            following = replay(self.completed(read_record(record)))
            self._add(following, after=game_id)
        self.tell_table(game_id)
        return following

    def game(self, game_id: str) -> Game:
        return self._game_in(self.store.row(game_id), game_id)

    def _game_in(self, row: GameRow, game_id: str) -> Game:
        with self._open_lock:
            game = self._open.get(game_id)
        try:
            game = game or replay(self.store.header(row))
            if game.version < row.version:
                for move in self.store.moves(row, after=game.version):
                    game = apply(game, move)
        except StoreError:
            raise
        except (YardzeeError, ValueError, TypeError):
            game = None  # It was legal when it was stored.
        if game is None or game.id != game_id or game.version < row.version:
            raise damaged_row(self.store.db.path, f"The game {quoted(game_id)}")
        self._keep_open(game)
        return game

    def _keep_open(self, game: Game) -> None:
        if self.store.db.in_transaction:
            return  # It may yet be rolled back.
        with self._open_lock:
            self._open[game.id] = game
            self._open.move_to_end(game.id)
            if len(self._open) > _GAMES_KEPT_OPEN:
                self._open.popitem(last=False)

    def once(self, game: Game, question: str, work: Callable[[], Result]) -> Result:
        """Slow work, done once for each version of a game, however many watchers ask for it."""
        with self._open_lock:
            answers = self._answers.setdefault(game, {})
        if question not in answers:
            answers[question] = work()
        answer: Result = answers[question]
        return answer

    def is_waiting_on_people(self, game_id: str) -> bool:
        """True if that is sure without replaying anything."""
        with self._open_lock:
            game = self._open.get(game_id)
        if game is None or game.bot_is_up:
            return False
        try:
            row = self.store.find(game_id)
        except StoreError:
            return False
        return row is not None and row.version == game.version

    def view(self, game_id: str) -> Json:
        row = self.store.row(game_id)
        game = self._game_in(row, game_id)
        later = self.store.games_after(row)
        following = later[-1] if later else None
        odds = self.calculator.can_run and isinstance(game.rules, FiveDiceRules)
        known = {"id": game.id, "version": game.version, "next": following, "odds": odds}
        return {**known, **view_of(game)}

    def play(
        self,
        game_id: str,
        moves: Sequence[object],
        version: int | None = None,
        token: str | None = None,
        household: bool = True,
    ) -> Game:
        """Make the moves, all or none. A token seen before in this game makes none again."""
        if not 1 <= len(moves) <= MAX_MOVES_AT_ONCE:
            raise BadInputError(f"Send between 1 and {MAX_MOVES_AT_ONCE} moves at once.")
        with self.store.db.transaction():
            row = self.store.row(game_id)
            game = self._game_in(row, game_id)
            if token and self.store.has_token(row, token):
                return game
            if version is not None and version != game.version:
                raise StaleError("The game has moved on since you last saw it.")
            at = now()
            for sent in moves:
                game = apply(game, self._stamped(move_from(sent, game.position, self._dice), at))
                if not household and game.log[-1][1].cuts_game_short:
                    raise ForbiddenError("Only the household can end a game, or undo its ending.")
            self.store.extend(game, token)
        self._keep_open(game)
        self._tell(game_id)
        return game

    def delete(self, game_id: str) -> None:
        self.store.set_deleted(self.store.row(game_id), True)
        self.tell_table(game_id)

    def tell_table(self, game_id: str) -> None:
        """Each view at a table names the table's latest game as `next`."""
        if row := self.store.find(game_id):
            self._tell(*self.store.games_at(row.table_id))

    def _tell(self, *game_ids: str) -> None:
        for listener in self.listeners:
            for game_id in game_ids:
                listener(game_id)
