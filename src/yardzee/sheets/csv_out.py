"""Games as CSV, with a row for each card."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import datetime

from yardzee.game.game import Game
from yardzee.game.position import Position, Seat
from yardzee.rules.cards.card import Card
from yardzee.rules.games import card_games
from yardzee.sheets import own_columns as own
from yardzee.sheets.cells import guarded

_BEFORE = ("game", "date", "rules", "player")
_AFTER = ("upper bonus", "extras", "total", "place", "status", "dice", "record")
# Without it Excel reads the names as Windows-1252.
_BOM = "\ufeff"


def _boxes() -> list[str]:
    """Those of every game, so that all exports have the same columns."""
    games = sorted(card_games(), key=lambda rules: -rules.turns)
    return list(dict.fromkeys(box for rules in games for box in rules.box_by_id))


def csv_text(games: Iterable[Game]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, [*_BEFORE, *_boxes(), *_AFTER])
    writer.writeheader()
    for number, game in enumerate(games, 1):
        writer.writerows(_rows(number, game))
    return _BOM + text.getvalue()


def _rows(number: int, game: Game) -> Iterator[dict[str, object]]:
    position = game.position
    for seat, place in zip(position.seats, position.places, strict=True):
        card = seat.card
        row: dict[str, object] = {
            "game": number,
            "date": f"{datetime.fromisoformat(game.started):%Y-%m-%d %H:%M:%S}",
            "rules": own.spell_rules(game.rules),
            "player": guarded(seat.name),
            "total": card.total,
            "place": place if position.finished else "",
            "status": _status(position, seat),
            "dice": f"{seat.player.bot} bot" if seat.player.bot else seat.player.dice,
            "record": own.ID_MARK + game.id,
        }
        if isinstance(card, Card):
            row |= {**card.boxes, "upper bonus": card.bonus, "extras": card.extras}
        yield row


def _status(position: Position, seat: Seat) -> str:
    if seat.left:
        return own.LEFT
    if position.ended_early:
        return own.ENDED_EARLY
    return own.FINISHED if position.finished else own.UNFINISHED
