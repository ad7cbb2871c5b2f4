"""One terminal's hold on a stored game: the view that it last showed, and its moves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Literal

from yardzee.cli.progress import progress_bar
from yardzee.coach.calculator import Calculator
from yardzee.errors import StaleError
from yardzee.game.fields import Json
from yardzee.game.news import next_undo
from yardzee.game.shapes import Retracing
from yardzee.host.bots import play_bot
from yardzee.host.hints import hint
from yardzee.host.host import Host
from yardzee.host.own_rules import rule_change
from yardzee.host.shapes import RuleChange
from yardzee.store.store import Store


class Sitting:
    def __init__(self, store: Store, game_id: str, seed: int | None) -> None:
        self._id, self._seed, self._dice = game_id, seed, Random()
        self._host = Host(store, dice=None if seed is None else self._dice)
        self.view = self._host.view(game_id)

    def catch_up(self) -> list[str]:
        """Take the latest view, and return the news since the one before."""
        seen, self.view = self.view["version"], self._host.view(self._id)
        return [item["text"] for item in self.view["news"] if item["version"] > seen]

    def check_current(self) -> None:
        if self._host.game(self._id).version != self.view["version"]:
            raise StaleError("The game has moved on.")

    def last_move(self) -> Json:
        """The one that led to the view."""
        return self._host.game(self._id).moves[self.view["version"] - 1].to_json()

    def retracing(self, move: Literal["undo", "redo"]) -> Retracing | None:
        """What `undo` or `redo` does. At a keyboard, undo stops at a bot's choice on its way."""
        own = next_undo(self._host.game(self._id), past_bots=False) if move == "undo" else None
        return own or self.view[move]

    def send(self, moves: Sequence[Json]) -> None:
        self._seed_next_throw()
        self._host.play(self._id, moves, self.view["version"])

    def rule_change(self, switches: Mapping[str, str]) -> RuleChange:
        """What these switches would do, if they were sent."""
        return rule_change(self._host, self._id, {"rules": dict(switches)})

    def move_bot(self) -> None:
        self._seed_next_throw()
        with self._showing_progress():
            play_bot(self._host, self._id)

    def hint(self, asked: Json) -> Json:
        with self._showing_progress(at_once=bool(asked)):
            answer = hint(self._host, self._id, asked)
        # The hint's own note is taken in quietly. Any other move is still to be shown.
        latest = self._host.view(self._id)
        if (latest["turn"], latest["players"]) == (self.view["turn"], self.view["players"]):
            self.view = latest
        return dict(answer)

    def _seed_next_throw(self) -> None:
        """By its place in the game, so that a resumed game gets the dice of an unbroken one."""
        if self._seed is not None and self.view["turn"]:
            self._dice.seed(f"{self._seed}:{self.view['turn']['key']}")

    @contextmanager
    def _showing_progress(self, at_once: bool = False) -> Iterator[None]:
        with progress_bar("Thinking" if at_once else "Solving these rules, once") as report:
            if at_once:
                report(0)
            self._host.calculator = Calculator(report)
            yield
