"""The layout of a paper card: boxes down, players across. Cards may follow one another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from yardzee.errors import quoted
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.games import card_games
from yardzee.sheets.cells import date_in, is_score, number_in, ticks_in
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

_BOXES_IN_A_CARD = 3
_DATE_LABEL = re.compile(r"date\b:? ?(.*)", re.IGNORECASE)
_GAME_NUMBER = re.compile(r"game ?#? ?\d+", re.IGNORECASE)
_SPARE_COLUMN = re.compile(r"(player|game) ?#? ?\d+", re.IGNORECASE)
_POINTS_PER_TICK = re.compile(r"\d+ (points )?(per|each|for each)\b", re.IGNORECASE)
_NOT_SCORES = (Heading.GAME, Heading.DATE, Heading.PLAYER)
_SUMS = (Heading.TOTAL, Heading.GRAND_TOTAL, Heading.SUBTOTAL, Heading.UPPER, Heading.LOWER)


@dataclass
class _Block:
    """One game's rows, from its first box on, and those between it and the boxes before."""

    above: list[Row]
    rows: list[Row] = field(default_factory=list)
    boxes: dict[object, Row] = field(default_factory=dict)


def games_by_column(
    rows: Sequence[Row], headings: Headings, dates: str | None, notes: list[str]
) -> list[TypedGame]:
    labels = _label_column(rows, headings)
    if labels is None:
        return []
    blocks = _blocks(rows, labels, headings)
    games = []
    for block, date in zip(blocks, _date_cells(blocks), strict=True):
        if cards := _cards(block, labels, headings, notes):
            games.append(TypedGame(date=date_in(date, dates) if date else None, cards=cards))
    return games


def _label_column(rows: Sequence[Row], headings: Headings) -> int | None:
    width = max((len(row.texts) for row in rows), default=0)
    counts = [
        len(headings.boxes_named(row.text(column) for row in rows)) for column in range(width)
    ]
    most = max(counts, default=0)
    return counts.index(most) if most >= headings.enough(_BOXES_IN_A_CARD) else None


def _boxes_like_titles(headings: Headings) -> set[Meaning | None]:
    """The game's name is a box, and also the usual title."""
    titles = {headings.meaning_of(rules.title) for rules in card_games()}
    if rules := headings.rules:
        # An empty first box starts a card, unless the game is really named after it.
        titles = titles - {rules.boxes[0].id} | {headings.meaning_of(rules.title)}
    return titles


def _blocks(rows: Sequence[Row], labels: int, headings: Headings) -> list[_Block]:
    blocks: list[_Block] = []
    waiting: list[Row] = []
    titles = _boxes_like_titles(headings)
    for row in rows:
        meaning = headings.meaning_of(row.text(labels))
        begins = is_box(meaning) and (not blocks or meaning in blocks[-1].boxes)
        is_title = begins and meaning in titles and not any(map(is_score, row.texts))
        if is_title or not is_box(meaning):
            waiting.append(row)
            continue
        if begins:
            if blocks:
                ending = _ending(waiting, labels, headings)
                blocks[-1].rows += waiting[:ending]
                waiting = waiting[ending:]
            blocks.append(_Block(waiting))
            waiting = []
        blocks[-1].rows += [*waiting, row]
        blocks[-1].boxes[meaning] = row
        waiting = []
    if blocks:
        blocks[-1].rows += waiting
    return blocks


def _ending(between: list[Row], labels: int, headings: Headings) -> int:
    """How many of the rows between two games' boxes belong to the first."""
    with_scores = (
        count
        for count, row in enumerate(between, 1)
        if (meaning := headings.meaning_of(row.text(labels))) not in _NOT_SCORES
        and meaning
        and not is_box(meaning)
        and not _ends_in_a_name(row.texts[labels + 1 :])
    )
    return max(with_scores, default=0)


def _ends_in_a_name(texts: list[str]) -> bool:
    # A game with fewer players than the sheet is wide has empty cells after its last name.
    last = next(filter(None, reversed(texts)), "")
    return any(map(str.isalpha, last)) and not (is_score(last) or ticks_in(last) or last[0] == "=")


def _date_cell(rows: Sequence[Row]) -> Cell | None:
    """From `Date: 4 July 2026` in one cell, or in two."""
    for row in rows:
        filled = [row.cell(column) for column, text in enumerate(row.texts) if text]
        for cell, following in zip(filled, [*filled[1:], None], strict=True):
            if match := _DATE_LABEL.fullmatch(cell.text):
                found = cell._replace(text=match[1]) if match[1] else following
                if found and any(map(str.isdecimal, found.text)):
                    return found
    return None


def _date_cells(blocks: list[_Block]) -> list[Cell | None]:
    above = [_date_cell(block.above) for block in blocks]
    within = [_date_cell(block.rows) for block in blocks]
    if blocks and not above[0] and within[-1]:  # Each date is under its card.
        above = [*above[1:], None]
    return [own or near for own, near in zip(within, above, strict=True)]


def _is_prose(text: str) -> bool:
    return (" " in text or text.isalpha()) and not text.startswith("=")


def _score_columns(block: _Block, labels: int) -> list[int]:
    """A column that says how to score has a number here and there, but is mostly words."""
    found = []
    for column in range(max(len(row.texts) for row in block.boxes.values())):
        texts = [text for row in block.boxes.values() if (text := row.text(column))]
        scores = sum(map(is_score, texts))
        prose = sum(not is_score(text) and _is_prose(text) for text in texts)
        has_few_words = prose < min(3, len(block.boxes))
        if column != labels and texts and (has_few_words or scores > 2 * prose):
            found.append(column)
    return found


def _names_row(block: _Block, labels: int, columns: list[int], headings: Headings) -> Row:
    candidates = [
        row
        for row in reversed(block.above)
        if any(row.text(column) for column in columns) and not _date_cell([row])
    ] or [row for row in block.above[-1:] if any(row.text(column) for column in columns)]
    if not candidates:
        first = block.rows[0].cell(labels)
        raise first.refusal(
            say(
                "{heading} starts a card with no players' names above it. Add a row of names, or "
                "take the row out if it repeats a box.",
                heading=quoted(first.text),
            )
        )
    labelled = (
        row for row in candidates if headings.meaning_of(row.text(labels)) == Heading.PLAYER
    )
    # A section's heading may say “Score” under each name.
    named = (
        row
        for row in candidates
        if any(headings.meaning_of(row.text(column)) != Heading.TOTAL for column in columns)
    )
    return next(labelled, None) or next(named, candidates[0])


def _meanings(rows: list[Row], labels: int, headings: Headings) -> list[tuple[Meaning | None, Row]]:
    """On the shop's card, the extras' label spans a row of ticks and a row of their points."""
    meant: list[tuple[Meaning | None, Row]] = []
    for row in rows:
        label = row.text(labels)
        follows_extras = not label and meant and meant[-1][0] == EXTRA_BOX
        has_their_points = follows_extras and any(map(_POINTS_PER_TICK.search, row.texts))
        meant.append((EXTRA_BOX if has_their_points else headings.meaning_of(label), row))
    return meant


def _is_remark(block: _Block, heading: Cell, headings: Headings) -> bool:
    """Max is a player, unless the column holds the most that the upper boxes can."""
    if heading.text.casefold() != "max":
        return headings.meaning_of(heading.text) in (Heading.REMARK, Heading.AVERAGE)
    rules = headings.rules
    return rules is not None and all(
        number_in(block.boxes[box.id].text(heading.column)) in (None, max(box.points.values()))
        for box in rules.upper_boxes.values() or rules.boxes
        if box.id in block.boxes
    )


def _heads_the_column(text: str, player: Cell, headings: Headings) -> bool:
    """A section's heading may repeat the names, or say “Score”."""
    return text == player.text or headings.meaning_of(text) == Heading.TOTAL


def _cards(block: _Block, labels: int, headings: Headings, notes: list[str]) -> list[TypedCard]:
    columns = _score_columns(block, labels)
    if not columns:
        return []
    names = _names_row(block, labels, columns, headings)
    meant = _meanings(block.rows, labels, headings)
    unknown = [
        row.cell(labels)
        for meaning, row in meant
        if not meaning and any(is_score(row.text(column)) for column in columns)
    ]
    cards = []
    for column in range(max(len(names.texts), columns[-1] + 1)):
        player = names.cell(column)
        numbering = column < labels and not any(map(str.isalpha, player.text))
        sums_up = headings.meaning_of(player.text) in _SUMS and len(columns) > 1
        if column == labels or _is_remark(block, player, headings) or numbering or sums_up:
            continue
        if column not in columns:
            if player.text and not _SPARE_COLUMN.fullmatch(player.text):
                notes.append(
                    player.note(
                        say("{heading} has no scores under it.", heading=quoted(player.text))
                    )
                )
            continue
        if _GAME_NUMBER.fullmatch(player.text):
            raise player.refusal(
                say(
                    "{heading} is where a player's name belongs. Give each game a card of its "
                    "own, with the players across.",
                    heading=quoted(player.text),
                )
            )
        entries = [
            (meaning, row.cell(column))
            for meaning, row in meant
            # A title under the card is no second box.
            if meaning
            and block.boxes.get(meaning, row) is row
            and (is_box(meaning) or not _heads_the_column(row.text(column), player, headings))
        ]
        cards.append(TypedCard(player, entries, unknown))
    notes += map(_row_left_out, unknown)
    return cards


def _row_left_out(heading: Cell) -> str:
    if not heading.text:
        return heading.note(say("The row with no heading is left out."))
    return heading.note(say("The row {heading} is left out.", heading=quoted(heading.text)))
