"""A rulebook, drawn in the terminal."""

from rich.table import Table
from rich.text import Text

from yardzee.cli.terminal import Terminal
from yardzee.rules.rulebook import Passage, Rulebook


def draw_rules(terminal: Terminal, book: Rulebook) -> None:
    def passages(*parts: Passage) -> None:
        for part in parts:
            terminal.print(Text.assemble((f"{part.title.rstrip('!')}: ", "bold"), part.text))

    terminal.print(book.summary, style="bold")
    passages(*book.opening)
    scoring = Table("What scores", "Needs", "Pays", box=None)
    for row in book.scoring:
        scoring.add_row(row.label, row.needs, row.pays)
    if book.scoring:
        terminal.print("", scoring, "")
    passages(*book.closing)
