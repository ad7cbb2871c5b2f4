"""Checking the sums that someone typed against the card's own."""

from collections.abc import Iterator

from yardzee.errors import quoted
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.sheets.grid import Cell
from yardzee.sheets.headings import Heading, is_box
from yardzee.sheets.marks import is_struck_out, name_in, number_in, ticks_in
from yardzee.sheets.typed import TypedCard


def _sums(typed: TypedCard, rules: CardRules) -> list[tuple[Heading, Cell]]:
    """A plain “Total” is the upper one between the sections, and the grand one when it is last."""
    sums: list[tuple[Heading, Cell]] = []
    boxes = [place for place, (meaning, _) in enumerate(typed.entries) if is_box(meaning)]
    upper, after_upper = {box.id for box in rules.upper_boxes.values()}, False
    for place, (meaning, cell) in enumerate(typed.entries):
        if is_box(meaning):
            after_upper = meaning in upper and place < boxes[-1]
        elif meaning in (Heading.TOTAL, Heading.SUBTOTAL) and after_upper:
            sums.append((Heading.UPPER, cell))
        elif isinstance(meaning, Heading):
            sums.append((meaning, cell))
    headings = [heading for heading, _ in sums]
    if Heading.TOTAL in headings and Heading.GRAND_TOTAL not in headings:
        last = max(place for place, heading in enumerate(headings) if heading == Heading.TOTAL)
        sums[last] = (Heading.GRAND_TOTAL, sums[last][1])
    return sums


def typed_total(typed: TypedCard, rules: CardRules) -> Cell | None:
    return dict(_sums(typed, rules)).get(Heading.GRAND_TOTAL)


def disagreements(typed: TypedCard, card: Card) -> Iterator[str]:
    upper = (card.upper, card.upper + card.bonus)
    lower = (card.lower + card.extra_total, card.lower)
    subtotal = ("subtotal", (*lower, *upper, card.total, card.upper + card.lower))
    right: dict[Heading, tuple[str, tuple[int, ...]]] = {
        Heading.GRAND_TOTAL: ("total", (card.total,)),
        Heading.UPPER_BONUS: ("bonus", (card.bonus,)),
        Heading.UPPER: ("upper total", upper),
        Heading.LOWER: ("lower total", lower),
        Heading.SUBTOTAL: subtotal,
        Heading.TOTAL: subtotal,
    }
    for heading, cell in _sums(typed, card.rules):
        # A formula with no saved result claims nothing.
        if heading not in right or not cell.text or cell.text.startswith("="):
            continue
        what, values = right[heading]
        number = 0 if is_struck_out(cell.text) else number_in(cell.text)
        ticked = heading == Heading.UPPER_BONUS and card.bonus and ticks_in(cell.text)
        if number not in values and not ticked:
            yield (
                f"{cell.name}: {name_in(typed.player)}'s {what} is typed as "
                f"{quoted(cell.text) if number is None else number}, but the boxes give "
                f"{values[0]}, which is what counts."
            )
