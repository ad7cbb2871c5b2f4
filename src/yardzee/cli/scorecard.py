"""A view's card, drawn like the paper one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from typing import Any

from rich.box import ROUNDED
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from yardzee.cli.terminal import Terminal
from yardzee.game.shapes import CardPlayer, CardView, FarklePlayer, FarkleView, SharedPlayer, View
from yardzee.words.phrases import listed, ordinal

_WIDEST_COLUMN = 16
# A column's padding and its rule.
_GUTTER = 3


@dataclass(frozen=True)
class _Body:
    """What one kind of rules puts between the names and the totals."""

    add_rows: Callable[[Table, Any, Any], None]
    label_width: int
    narrowest_column: int


def print_scorecard(view: View) -> None:
    terminal = Terminal()
    terminal.print(view["summary"], style="bold")
    for players in _side_by_side(view["players"], _BODIES[view["kind"]], terminal.width):
        terminal.print(scorecard(view, players))
    terminal.print(standing(view))


def scorecard(view: View, players: Sequence[SharedPlayer]) -> Table:
    body, table = _BODIES[view["kind"]], Table(box=ROUNDED)
    table.add_column(no_wrap=True)
    for player in players:
        name, width = Text(_heading(player)), _column_width(player, body)
        table.add_column(name, justify="right", overflow="fold", width=width)
    body.add_rows(table, view, players)
    table.add_section()
    table.add_row("Total", *(f"{player['total']:,}" for player in players), style="bold")
    if view["finished"] and len(view["players"]) > 1:
        table.add_row("Place", *(ordinal(player["place"]) for player in players))
    return table


def _add_boxes(table: Table, view: CardView, players: list[CardPlayer]) -> None:
    def add_row(label: str, cell: Callable[[CardPlayer], object], style: str = "") -> None:
        table.add_row(label, *(str(cell(player)) for player in players), style=style)

    def add_half(upper: bool) -> None:
        for box in layout["boxes"]:
            if bool(box["face"]) == upper:
                table.add_row(box["label"], *(str(p["boxes"].get(box["id"], "")) for p in players))

    layout = view["layout"]
    add_half(upper=True)
    if bonus := layout["bonus"]:
        add_row("Upper total", lambda player: player["upper"], "dim")
        add_row(f"Bonus at {bonus['at']}", lambda player: player["bonus"] or "")
    table.add_section()
    add_half(upper=False)
    if extra := layout["extra"]:
        add_row(extra["label"], lambda player: player["extra_total"] if player["extras"] else "")


def _add_turns(table: Table, view: FarkleView, players: list[FarklePlayer]) -> None:
    """Each turn's points, with the running total beside them."""
    for number, cells in enumerate(zip_longest(*map(_turns, players), fillvalue=""), 1):
        table.add_row(f"Turn {number}", *cells)


def _turns(player: FarklePlayer) -> Iterator[str]:
    for change, total in zip(player["changes"], accumulate(player["changes"]), strict=True):
        points = f"{change:+,}" if change else "farkle"
        yield f"{points} {total:>7,}"


_BODIES = {"five-dice": _Body(_add_boxes, 15, 5), "farkle": _Body(_add_turns, 8, 15)}


def standing(view: View) -> str:
    """Whose turn it is, or who won."""
    players = view["players"]
    if turn := view["turn"]:
        name = next(player["name"] for player in players if player["seat"] == turn["seat"])
        return f"{round_name(view)}: {name} to play."
    winners = [player for player in players if player["place"] == 1]
    verb = "finishes" if len(players) == 1 else "wins" if len(winners) == 1 else "share the win"
    early = "The game was ended early. " if view["ended_early"] else ""
    return f"{early}{listed(p['name'] for p in winners)} {verb} with {winners[0]['total']:,}."


def round_name(view: View) -> str:
    if view["turn"] and view["turn"].get("last_round"):
        return "Last round"
    return f"Round {view['round']}" + (f" of {view['rounds']}" if view["rounds"] else "")


def _heading(player: SharedPlayer) -> str:
    return f"{player['name']}{' (left)' if player['left'] else ''}"


def _column_width(player: SharedPlayer, body: _Body) -> int:
    return max(body.narrowest_column, min(cell_len(_heading(player)), _WIDEST_COLUMN))


def _side_by_side(
    players: Sequence[SharedPlayer], body: _Body, width: int
) -> Iterator[list[SharedPlayer]]:
    """As many players to a card as fit, so that no figure is squeezed out."""
    room = width - body.label_width - _GUTTER - 1
    group: list[SharedPlayer] = []
    for player in players:
        if group and sum(_column_width(p, body) + _GUTTER for p in (*group, player)) > room:
            yield group
            group = []
        group.append(player)
    yield group
