"""Files of records: one record, or a list of them."""

import json
import re
from collections.abc import Iterable, Iterator

from yardzee.errors import BadInputError
from yardzee.game.fields import Json, compact_json, read_list
from yardzee.game.record import read_json
from yardzee.sheets.read.grid import MAX_FILE_BYTES, MAX_GAMES, too_many_games
from yardzee.words import say

_JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"\d]|$))')
# CSV doubles the quotes within a cell, so no sheet has this.
_PART_OF_A_RECORD = re.compile(r'"players"\s*:\s*\[')
_LIST_START = re.compile(r"\s*\[\s*(?=\{)", re.ASCII)
_AFTER_AN_ITEM = re.compile(r"\s*(?:,\s*|(\])\s*\Z)")


def looks_like_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def has_a_record_inside(text: str) -> bool:
    return bool(_PART_OF_A_RECORD.search(text))


def records_in(text: str) -> Iterator[tuple[str, object]]:
    """Each record unread, after the words that place it in a message."""
    if start := _LIST_START.match(text):
        found: Iterable[object] = _one_by_one(text, start.end())
    else:
        value = read_json(text, MAX_FILE_BYTES)
        if isinstance(value, dict) and "games" not in value:
            yield "", value
            return
        found = read_list(value["games"] if isinstance(value, dict) else value, "games", MAX_GAMES)
    for number, record in enumerate(found, 1):
        if number > MAX_GAMES:
            raise too_many_games(MAX_GAMES)
        yield say("Game {number}", number=number), record


def _one_by_one(text: str, place: int) -> Iterator[object]:
    """Parsed all at once, a long list would take ten times its size in memory."""
    decoder = json.JSONDecoder()
    while True:
        try:
            record, place = decoder.raw_decode(text, place)
            after = _AFTER_AN_ITEM.match(text, place)
        except (ValueError, RecursionError):
            after = None
        if after is None:
            read_json(text, MAX_FILE_BYTES)  # Raises, with the line and the column.
            raise BadInputError(say("That is not a list of records."))
        yield record
        if after[1]:
            return
        place = after.end()


def records_text(records: Iterable[Json]) -> str:
    """A JSON list, with a game on each line."""
    return "[\n" + ",\n".join(map(compact_json, records)) + "\n]"
