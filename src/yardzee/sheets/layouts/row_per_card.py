"""The layout with a row for each card, and a column for each box."""

from collections.abc import Sequence

from yardzee.errors import quoted
from yardzee.sheets.cells import date_in, number_in
from yardzee.sheets.headings import (
    Heading,
    Headings,
    Meaning,
    TypedCard,
    TypedGame,
    is_box,
)
from yardzee.sheets.read.grid import Cell, Row
from yardzee.words import say

_BOXES_IN_A_HEADER = 5
_SINGLE = (Heading.GAME, Heading.PLAYER, Heading.DATE)
_SUMMING_UP = (Heading.TOTAL, Heading.SUBTOTAL, Heading.GRAND_TOTAL, Heading.AVERAGE)


def is_header(row: Row, headings: Headings) -> bool:
    """A row with only the few boxes of a small game must also say whose they are."""
    count = len(headings.boxes_named(row.texts))
    if count >= _BOXES_IN_A_HEADER or count < headings.enough(_BOXES_IN_A_HEADER):
        return count >= _BOXES_IN_A_HEADER
    return Heading.PLAYER in map(headings.meaning_of, row.texts)


def games_by_row(
    rows: Sequence[Row], headings: Headings, dates: str | None, notes: list[str]
) -> list[TypedGame]:
    games: list[TypedGame] = []
    by_label: dict[tuple[str, object], TypedGame] = {}
    columns: list[tuple[Meaning, int]] = []
    label = ""
    unknown: list[Cell] = []
    for row in rows:
        if is_header(row, headings):
            meanings = headings.in_header(row.texts)
            columns, label = _columns(row, meanings), ""
            cells = (row.cell(column) for column, meaning in enumerate(meanings) if not meaning)
            unknown = [cell for cell in cells if cell.text]
            notes += (
                cell.note(say("The column {heading} is left out.", heading=quoted(cell.text)))
                for cell in unknown
            )
            by_label = by_label if Heading.GAME in dict(columns) else {}
            continue
        if not columns or not (card := _card(row, headings, columns, unknown, notes)):
            continue
        # A game's number and date are often typed on its first row alone.
        label = _plain_label(card.text(Heading.GAME)) or label
        key = label + card.text(Heading.RECORD)
        date = next((date_in(cell, dates) for cell in card.cells(Heading.DATE)), None)
        game = by_label.get((key, date and date.date())) or by_label.get((key, None))
        # Each evening may have its own game 1.
        if game is None or (date and game.date and date.date() != game.date.date()):
            games.append(game := TypedGame(label))
        game.date = game.date or date
        game.cards.append(card)
        by_label[key, None] = by_label[key, date and date.date()] = game
    return games


def _plain_label(text: str) -> str:
    number = number_in(text)
    return text.casefold() if number is None else str(number)


def _columns(header: Row, meanings: list[Meaning | None]) -> list[tuple[Meaning, int]]:
    columns: list[tuple[Meaning, int]] = []
    for column, (text, meaning) in enumerate(zip(header.texts, meanings, strict=True)):
        if (is_box(meaning) or meaning in _SINGLE) and meaning in dict(columns):
            raise header.cell(column).refusal(
                say("{heading} repeats a column. Keep one.", heading=quoted(text))
            )
        if meaning:
            columns.append((meaning, column))
    if Heading.PLAYER not in dict(columns):
        raise header.cell(0).refusal(say("This row of headings needs a column called “player”."))
    return columns


def _card(
    row: Row,
    headings: Headings,
    columns: list[tuple[Meaning, int]],
    unknown: list[Cell],
    notes: list[str],
) -> TypedCard | None:
    entries = [(meaning, row.cell(column)) for meaning, column in columns]
    card = TypedCard(dict(entries)[Heading.PLAYER], entries, unknown)
    if card.cells(Heading.RECORD):
        return card
    name = card.player.text
    if not name and not any(is_box(meaning) and number_in(cell.text) for meaning, cell in entries):
        return None
    first = next(filter(None, row.texts))
    if headings.meaning_of(name or first) in _SUMMING_UP:
        return None
    if card.is_blank:
        notes.append(
            card.player.note(
                say("{player} has no boxes filled, and is left out.", player=quoted(name))
            )
        )
        return None
    return card
