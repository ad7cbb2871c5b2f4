"""The first throw that won a game outright, worked back from the winner's card."""

from collections.abc import Iterator

from yardzee.rules.cards.card import Card
from yardzee.rules.dice import FACES, Dice


def winning_throw(card: Card) -> tuple[Card, Dice] | None:
    """The card before such a throw, and its dice. They go where they pay most."""
    for before in _without_a_turn(card) if card.rules.served_wins else ():
        for dice in map(card.rules.all_showing, FACES):
            entries = before.entries(dice, first_throw=True)
            box = max(entries, key=lambda box: entries[box].points, default=None)
            after = box and before.enter(box, entries[box])
            if after and (after.boxes, after.extras) == (card.boxes, card.extras):
                return before, dice
    return None


def _without_a_turn(card: Card) -> Iterator[Card]:
    """The box that pays most is the likeliest to have been last."""
    if card.ticked_turns:
        yield Card(card.rules, card.boxes, card.extras - 1, card.written)
    for last in sorted(card.boxes, key=lambda box: -card.boxes[box]):
        boxes = {box: points for box, points in card.boxes.items() if box != last}
        for extras in range(max(0, card.extras - 1), card.extras + 1):
            yield Card(card.rules, boxes, extras, card.written - {last})
