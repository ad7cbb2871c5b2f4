"""Dice, drawn with their pips."""

from collections.abc import Sequence

from rich.box import ROUNDED
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from yardzee.cli.terminal import Terminal

_FACES = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


def draw_dice(terminal: Terminal, kept: Sequence[int], thrown: Sequence[int]) -> None:
    """Each has its number beneath it, to type and for a screen reader."""
    pip = "o" if terminal.options.ascii_only else "●"
    dice = [(face, True) for face in sorted(kept)] + [(face, False) for face in sorted(thrown)]
    row = Table.grid(padding=(0, 1))
    row.add_row(
        *(
            Panel(
                "\n".join(_FACES[face]).replace("o", pip),
                ROUNDED,
                width=9,
                border_style="green" if was_kept else "none",
            )
            for face, was_kept in dice
        )
    )
    row.add_row(
        *(
            Text(f"{face} kept" if was_kept else str(face), justify="center")
            for face, was_kept in dice
        )
    )
    terminal.print(row)
