"""Fills the record book's points lost in from the coach's reviews, a few games at a time."""

import time

from yardzee.coach.farkle_review import review_farkle
from yardzee.coach.review import review
from yardzee.game.fields import Json
from yardzee.game.record import replay
from yardzee.host.calculator import Calculator, NotReadyError
from yardzee.host.host import Host
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import card_rules


def top_up(host: Host, seconds: float) -> int:
    """Review waiting games until the time is up, one at least, and say how many were done.

    Games whose table is not ready go on waiting, and hold up no others.
    """
    store, deadline, done = host.store, time.monotonic() + seconds, 0
    unready: set[int] = set()
    for game_id, rule_set in store.results.awaiting_review():
        row = None if rule_set in unready else store.find(game_id)
        if row is None:
            continue
        record = store.record(row)
        try:
            lost = host.calculator.run_with_calculator(_lost_by_seat, record)
        except NotReadyError:
            unready.add(rule_set)
            continue
        store.results.save_points_lost(game_id, len(record["moves"]), lost)
        done += 1
        if time.monotonic() >= deadline:
            break
    return done


def _lost_by_seat(calculator: Calculator, record: Json) -> dict[int, float]:
    game = replay(record)
    if isinstance(game.rules, FarkleRules):
        accounts = review_farkle(game)
    else:
        accounts = review(game, calculator.table(card_rules(game.rules)))
    return {account["seat"]: account["lost"] for account in accounts if account["choices"]}
