"""Questions that a page asks, which change nothing. Each takes and gives plain JSON.

The HTTP API serves them as `POST /api/ask/{name}` and `POST /api/games/{id}/ask/{name}`.
"""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import cast

from yardzee.coach.coaches import coach_for, review_apart
from yardzee.coach.shapes import AdviceJson, Odds, OddsHistory, Review
from yardzee.errors import IllegalMoveError
from yardzee.game import fields as read
from yardzee.game.fields import MAX_PLAYERS, Json
from yardzee.game.game import family_of
from yardzee.game.record import rules_in
from yardzee.game.shapes import Layout, Options
from yardzee.host import record_book
from yardzee.host.catalog import catalog
from yardzee.host.host import Host
from yardzee.host.tables import table_to_offer
from yardzee.host.transfer import export
from yardzee.rules.cards.possible import read_card
from yardzee.rules.games import rulebook
from yardzee.rules.order import roll_off

_MOST_ROLL_OFF_THROWS = 50


def _roll_off(_: Host, asked: Json) -> Json:
    players = read.read_list(asked.get("totals"), "totals", MAX_PLAYERS)
    totals = [read.read_list(thrown, "totals", _MOST_ROLL_OFF_THROWS) for thrown in players]
    return asdict(roll_off(rules_in(asked), cast("list[list[int]]", totals)))


def _table(host: Host, asked: Json) -> Json:
    near = None if asked.get("near") is None else read.read_id(asked["near"], "near")
    return {"table": table_to_offer(near, host.store)}


def _options(host: Host, game_id: str, asked: Json) -> Options:
    game = host.game(game_id)
    return game.family.options(game.position, asked)


def _card(_: Host, asked: Json) -> Json:
    boxes = read.read_object(asked.get("boxes", {}), "“boxes”")
    card = read_card(rules_in(asked), boxes, asked.get("extras", 0))
    return {"total": card.total, "bonus": card.bonus, "turns_left": card.turns_left}


def _advice(host: Host, asked: Json) -> AdviceJson:
    return coach_for(rules_in(asked), host.calculator).advise(asked)


def _prepare(host: Host, asked: Json) -> Layout:
    """The blank card. Whoever asks for it is about to want advice."""
    rules = rules_in(asked)
    coach_for(rules, host.calculator).prepare()
    return family_of(rules).layout()


def _odds(host: Host, game_id: str, _: Json) -> Odds:
    game = host.game(game_id)
    coach = coach_for(game.rules, host.calculator)
    return host.once(game, "odds", lambda: coach.odds(game.position))


def _odds_history(host: Host, game_id: str, _: Json) -> OddsHistory:
    game = host.game(game_id)
    coach = coach_for(game.rules, host.calculator)
    return host.once(game, "history", lambda: coach.odds_history(game))


def _review(host: Host, game_id: str, _: Json) -> Review:
    game = host.game(game_id)
    if not (game.hints or game.finished):
        raise IllegalMoveError(
            "This game is played without hints, so its review waits for the end."
        )
    return host.once(game, "review", lambda: review_apart(host.calculator, game))


QUESTIONS: Mapping[str, Callable[[Host, Json], Mapping[str, object]]] = {
    "advice": _advice,
    "card": _card,
    "export": export,
    "history": record_book.history,
    "people": record_book.people,
    "stats": record_book.stats,
    "layout": _prepare,
    "catalog": lambda host, _: catalog(host),
    "rulebook": lambda _, asked: asdict(rulebook(rules_in(asked))),
    "roll-off": _roll_off,
    "table": _table,
}
"""For the household alone."""

GAME_QUESTIONS: Mapping[str, Callable[[Host, str, Json], Mapping[str, object]]] = {
    "odds": _odds,
    "odds-history": _odds_history,
    "options": _options,
    "review": _review,
    "rulebook": lambda host, game_id, _: asdict(rulebook(host.game(game_id).rules)),
    "scoring": lambda host, game_id, _: host.game(game_id).family.scoring(),
}
"""For anyone who may see the game."""
