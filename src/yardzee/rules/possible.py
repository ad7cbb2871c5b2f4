"""Reading a whole card, and judging whether some game could have led to it."""

import re
from collections.abc import Mapping
from functools import cache

from yardzee.errors import BadInputError, ImpossibleCardError, quoted
from yardzee.rules.boxes import EXTRA_BOX, FIVE_OF_A_KIND, FIVE_OF_A_KIND_POINTS, UPPER_BOXES
from yardzee.rules.card import Card
from yardzee.rules.dice import FACES
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.rules.games import five_dice
from yardzee.rules.ruleset import Rules
from yardzee.rules.words import counted, listed, spell_points

_FILLED_BOX = re.compile(r"([^=:]+)[=:]\s*(\d{1,6})\s*")


def read_card(rules: Rules, boxes: str | Mapping[str, int] = "", extras: int = 0) -> Card:
    """A card from its filled boxes, given as a mapping or as `ones=3,full-house=25`."""
    rules = five_dice(rules)
    filled: dict[str, int] = {}
    for name, points in _split(boxes) if isinstance(boxes, str) else boxes.items():
        box = rules.read_box(name)
        if box == EXTRA_BOX:
            raise BadInputError("Ticks are not a box on the card: give their number as extras.")
        if box in filled:
            raise BadInputError(f"{rules.label(box)} is on the card twice. Give it once.")
        if type(points) is not int:
            raise BadInputError(f"{rules.label(box)} takes a whole number, not {quoted(points)}.")
        filled[box] = points
    if type(extras) is not int or not 0 <= extras < 100:
        raise BadInputError(f"Extras is a count of ticks, such as 1, not {quoted(extras)}.")
    return checked(Card(rules, filled, extras))


def _split(text: str) -> list[tuple[str, int]]:
    pairs = []
    for part in filter(str.strip, re.split(r"[,;\n]", text)):
        match = _FILLED_BOX.fullmatch(part)
        if match is None:
            raise BadInputError(
                f"Could not read {quoted(part.strip())} on the card. "
                "Write boxes as ones=3,full-house=25."
            )
        pairs.append((match[1].strip(), int(match[2])))
    return pairs


def check_points(rules: FiveDiceRules, box: str, points: int) -> None:
    if points not in rules.possible_points[box]:
        raise ImpossibleCardError(
            f"No dice give {points} in {rules.label(box)}. "
            f"It can hold {spell_points(rules.possible_points[box])}."
        )


def checked(card: Card) -> Card:
    """The card itself, if its turns could have been played in some order."""
    rules, ticks = card.rules, counted(card.extras, "extra")
    for box, points in card.boxes.items():
        check_points(rules, box, points)
    if card.extras and rules.extra == "none":
        raise ImpossibleCardError(f"These rules give no extras, and the card has {ticks}.")
    if card.extras and not card.holds_fifty:
        raise ImpossibleCardError(
            f"The card has {ticks}, which needs {FIVE_OF_A_KIND_POINTS} in the {rules.title} box."
        )
    if card.turns_left < 0:
        raise ImpossibleCardError(
            f"{counted(len(card.boxes), 'box', 'boxes')} and {ticks} are more than "
            f"{rules.turns} turns: each tick leaves one box empty."
        )
    if not _can_be_played(card):
        raise ImpossibleCardError(_why_not(card))
    return card


def _needs_joker(card: Card, box: str) -> bool:
    points = card.boxes[box]
    score = card.rules.box_by_id[box].score
    plain = points in card.rules.ordinary_points[box]
    return not plain and all(score((face,) * 5) != points for face in FACES)


def _faces_that_give(card: Card, box_id: str) -> list[int]:
    box = card.rules.box_by_id[box_id]
    scorers = [box.score, *([box.as_joker] if box.as_joker and card.rules.joker != "none" else [])]
    return [f for f in FACES if any(score((f,) * 5) == card.boxes[box_id] for score in scorers)]


def _can_be_played(card: Card) -> bool:
    """Take turns off the card, last first, until what is left could precede the first five alike.

    Only a five alike thrown after its own box is filled depends on the rest of the card.
    """
    rules = card.rules
    each_earns_extra = rules.extra == "also" and card.holds_fifty
    jokers = {box for box in card.boxes if _needs_joker(card, box)}
    faces = {box: _faces_that_give(card, box) for box in card.boxes if box != FIVE_OF_A_KIND}
    # A free joker scores 0 in a straight only while its upper box is open, so that may come last.
    late_uppers = {
        box.id
        for box in UPPER_BOXES
        if rules.joker == "free" and card.boxes.get(box.id) in rules.ordinary_points[box.id]
    }

    @cache
    def playable(filled: frozenset[str], extras: int) -> bool:
        if not extras and not jokers & filled:
            return True
        alike = [box for box in faces if box in filled and faces[box]]
        if FIVE_OF_A_KIND not in filled or len(alike) < extras or (each_earns_extra and not extras):
            return False
        for box in sorted(alike, key=lambda box: box not in jokers):
            before = filled - {box}
            thrown = (rules.legal_boxes(before, (face,) * 5).get(box) for face in faces[box])
            if card.boxes[box] in thrown and playable(before, extras - each_earns_extra):
                return True
        return any(playable(filled - {box}, extras) for box in late_uppers & filled)

    return playable(frozenset(card.boxes), card.extras if each_earns_extra else 0)


def _why_not(card: Card) -> str:
    rules = card.rules
    jokers = [f"{card.boxes[b]} in {rules.label(b)}" for b in card.boxes if _needs_joker(card, b)]
    if jokers:
        return (
            f"{listed(jokers)} takes a joker: the {rules.title} box and that number's upper box "
            "must be filled, and any extra that it earned must be ticked."
        )
    return (
        f"Each extra comes with a box filled by five alike, and this card has too few such "
        f"boxes for {counted(card.extras, 'extra')}. Check the extras and the boxes."
    )
