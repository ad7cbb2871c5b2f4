"""Bots in stored games: one move, and keeping them all playing at a pace that people can follow."""

import logging
import os
import threading
import time
from contextlib import suppress

from yardzee.coach.calculator import NotReadyError
from yardzee.coach.coaches import coach_for
from yardzee.errors import BadInputError, NotFoundError, StaleError, YardzeeError, quoted
from yardzee.host.host import Host
from yardzee.words import say

PACE_SECONDS = 1.3
_WAIT_FOR_A_TABLE_SECONDS = 0.3
_WAIT_AFTER_TROUBLE_SECONDS = 5


def chosen_pace() -> float:
    typed = os.environ.get("YARDZEE_BOT_PACE") or str(PACE_SECONDS)
    if not typed.replace(".", "", 1).isdecimal():
        raise BadInputError(
            say("YARDZEE_BOT_PACE is seconds, such as 1.5, not {typed}.", typed=quoted(typed))
        )
    return float(typed)


class BotRunner:
    def __init__(self, host: Host, pace: float) -> None:
        self._host = host
        self._pace = pace
        self._changed = threading.Condition()
        self._closed = False
        # A game's bot moves once the game has been still for the length of the pace.
        self._due = dict.fromkeys(host.store.waiting_on_bots(), time.monotonic() + pace)
        host.listeners.append(self._heard)
        threading.Thread(target=self._run, name="bots", daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _heard(self, game_id: str) -> None:
        # Waking the bots' thread costs a tenth of a move, and most games have no bot.
        if not self._host.is_waiting_on_people(game_id):
            self._look_later(game_id, self._pace)

    def _look_later(self, game_id: str, seconds: float) -> None:
        with self._changed:
            self._due[game_id] = time.monotonic() + seconds
            self._changed.notify()

    def _next_game(self) -> str | None:
        with self._changed:
            while not self._closed:
                game_id = min(self._due, key=self._due.__getitem__, default=None)
                wait = self._due[game_id] - time.monotonic() if game_id else None
                if game_id and wait is not None and wait <= 0:
                    del self._due[game_id]
                    return game_id
                self._changed.wait(wait)
        return None

    def _run(self) -> None:
        while game_id := self._next_game():
            try:
                if play_bot(self._host, game_id):
                    self._look_later(game_id, self._pace)
            except NotReadyError:
                self._look_later(game_id, _WAIT_FOR_A_TABLE_SECONDS)
            except NotFoundError:
                pass
            except Exception as error:
                # One game's trouble must not stop the bots of the others.
                if not self._closed:
                    fault = not isinstance(error, YardzeeError)
                    logging.warning("A bot could not move: %s", error, exc_info=fault)
                    self._look_later(game_id, _WAIT_AFTER_TROUBLE_SECONDS)


def play_bot(host: Host, game_id: str) -> bool:
    """Make one move, if a bot is up and not waiting. Returns whether one was up."""
    game = host.game(game_id)
    if not game.bot_is_up or game.bot_waiting:
        return False
    # If someone moves while it thinks, it will look again.
    with suppress(StaleError):
        move = coach_for(game.rules, host.calculator).bot_move(game.position)
        host.play(game_id, [move], game.version)
    return True
