"""Cards as they were typed: found in a sheet, and not yet judged."""

from dataclasses import dataclass, field
from datetime import datetime

from yardzee.sheets.grid import Cell
from yardzee.sheets.headings import Heading, Meaning, is_box


@dataclass(frozen=True)
class TypedCard:
    player: Cell
    entries: list[tuple[Meaning, Cell]]
    """In the sheet's order, which tells a subtotal from a total. Empty cells are here too."""
    unknown_headings: list[Cell]

    def cells(self, wanted: Meaning) -> list[Cell]:
        return [cell for meaning, cell in self.entries if meaning == wanted and cell.text]

    def text(self, wanted: Heading) -> str:
        return next((cell.text for cell in self.cells(wanted)), "")

    @property
    def is_blank(self) -> bool:
        return not any(cell.text and is_box(meaning) for meaning, cell in self.entries)


@dataclass
class TypedGame:
    label: str = ""
    date: datetime | None = None
    cards: list[TypedCard] = field(default_factory=list)
