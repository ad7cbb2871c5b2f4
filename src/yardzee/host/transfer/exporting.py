"""Exporting one game or all of them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from yardzee.game.fields import Json, compact_json
from yardzee.game.record import replay
from yardzee.sheets.csv_out import csv_text
from yardzee.sheets.records import records_text
from yardzee.store.store import Store

FORMATS = ("records", "csv")


class Export(NamedTuple):
    name: str
    type: str
    text: str


def _every_record(store: Store) -> Iterator[Json]:
    for game_id in store.ids_oldest_first():
        if row := store.find(game_id):
            yield store.record(row)


def export_games(store: Store, game_id: str | None, as_csv: bool) -> Export:
    one = None if game_id is None else store.record(store.row(game_id))
    name = f"yardzee-{game_id or date.today()}"
    if as_csv:
        games = map(replay, [one] if one else _every_record(store))
        return Export(f"{name}.csv", "text/csv", csv_text(games))
    text = compact_json(one) if one else records_text(_every_record(store))
    return Export(f"{name}.json", "application/json", text + "\n")
