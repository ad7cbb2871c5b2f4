"""Exporting one game or all of them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from yardzee.game.fields import Json
from yardzee.game.record import replay
from yardzee.sheets.csv_out import csv_text
from yardzee.sheets.records import record_text, records_text
from yardzee.store.store import GameRow, Store

FORMATS = ("records", "csv")


class Export(NamedTuple):
    name: str
    type: str
    text: str


def stored_record(store: Store, row: GameRow) -> Json:
    return {**store.header(row), "moves": store.moves(row)}


def _every_record(store: Store) -> Iterator[Json]:
    """Oldest first, without the deleted ones."""
    for (game_id,) in store.db.rows(
        "SELECT id FROM games WHERE deleted = 0 ORDER BY started, number"
    ):
        if row := store.find(game_id):
            yield stored_record(store, row)


def export_games(store: Store, game_id: str | None, as_csv: bool) -> Export:
    one = None if game_id is None else stored_record(store, store.row(game_id))
    name = f"yardzee-{game_id or date.today()}"
    if as_csv:
        games = map(replay, [one] if one else _every_record(store))
        return Export(f"{name}.csv", "text/csv", csv_text(games))
    text = record_text(one) if one else records_text(_every_record(store))
    return Export(f"{name}.json", "application/json", text + "\n")
