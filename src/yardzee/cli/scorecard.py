"""A view's card, drawn like the paper one."""

from collections.abc import Callable, Iterator

from rich.box import ROUNDED
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from yardzee.cli.terminal import Terminal
from yardzee.game.fields import Json
from yardzee.rules.words import listed, ordinal

_LABEL_WIDTH = 15
_NARROWEST_COLUMN, _WIDEST_COLUMN = 5, 16
# A column's padding and its rule.
_GUTTER = 3


def print_scorecard(view: Json) -> None:
    terminal = Terminal()
    terminal.print(view["summary"], style="bold")
    for players in _side_by_side(view["players"], terminal.width):
        terminal.print(scorecard(view, players))
    terminal.print(standing(view))


def scorecard(view: Json, players: list[Json]) -> Table:
    table = Table(box=ROUNDED)
    table.add_column(no_wrap=True)
    for player in players:
        name = Text(_heading(player))
        table.add_column(name, justify="right", overflow="fold", width=_column_width(player))

    def add_row(label: str, cell: Callable[[Json], object], style: str = "") -> None:
        table.add_row(label, *(str(cell(player)) for player in players), style=style)

    def add_boxes(upper: bool) -> None:
        for box in layout["boxes"]:
            if bool(box["face"]) == upper:
                table.add_row(box["label"], *(str(p["boxes"].get(box["id"], "")) for p in players))

    layout = view["layout"]
    add_boxes(upper=True)
    if bonus := layout["bonus"]:
        add_row("Upper total", lambda player: player["upper"], "dim")
        add_row(f"Bonus at {bonus['at']}", lambda player: player["bonus"] or "")
    table.add_section()
    add_boxes(upper=False)
    if extra := layout["extra"]:
        add_row(extra["label"], lambda player: player["extra_total"] if player["extras"] else "")
    table.add_section()
    add_row("Total", lambda player: player["total"], "bold")
    if view["finished"] and len(view["players"]) > 1:
        add_row("Place", lambda player: ordinal(player["place"]))
    return table


def standing(view: Json) -> str:
    """Whose turn it is, or who won."""
    players = view["players"]
    if turn := view["turn"]:
        name = next(player["name"] for player in players if player["seat"] == turn["seat"])
        return f"Round {view['round']} of {view['rounds']}: {name} to play."
    winners = [player for player in players if player["place"] == 1]
    verb = "finishes" if len(players) == 1 else "wins" if len(winners) == 1 else "share the win"
    early = "The game was ended early. " if view["ended_early"] else ""
    return f"{early}{listed(p['name'] for p in winners)} {verb} with {winners[0]['total']}."


def _heading(player: Json) -> str:
    return f"{player['name']}{' (left)' if player['left'] else ''}"


def _column_width(player: Json) -> int:
    return max(_NARROWEST_COLUMN, min(cell_len(_heading(player)), _WIDEST_COLUMN))


def _side_by_side(players: list[Json], width: int) -> Iterator[list[Json]]:
    """As many players to a card as fit, so that no figure is squeezed out."""
    room = width - _LABEL_WIDTH - _GUTTER - 1
    group: list[Json] = []
    for player in players:
        if group and sum(_column_width(p) + _GUTTER for p in (*group, player)) > room:
            yield group
            group = []
        group.append(player)
    yield group
