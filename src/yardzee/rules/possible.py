"""Reading a whole card, and judging whether some game could have led to it."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations

from yardzee.errors import BadInputError, ImpossibleCardError, quoted
from yardzee.rules.boxes import EXTRA_BOX, FIVE_OF_A_KIND, FIVE_OF_A_KIND_POINTS, UPPER_BOXES, Box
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


def _can_be_played(card: Card) -> bool:
    """Only a repeat, five alike thrown after its own box is filled, depends on the other boxes.

    Every box but a joker could as well have been filled before that, so the card is possible if
    the jokers can be repeats, along with enough other boxes to account for the extras.
    """
    jokers = {box for box in card.boxes if _needs_joker(card, box)}
    each_earns_extra = card.rules.extra == "also" and card.holds_fifty
    repeats = card.extras if each_earns_extra else len(jokers)
    if not jokers and not repeats:
        return True
    if FIVE_OF_A_KIND not in card.boxes or len(jokers) > repeats:
        return False
    choices = _forced_repeats(card) if card.rules.joker == "forced" else [_free_repeats(card)]
    return any(jokers <= boxes and len(boxes) >= repeats for boxes in choices)


def _filled(card: Card) -> list[Box]:
    return [box for box in card.rules.boxes if box.id in card.boxes and box.id != FIVE_OF_A_KIND]


def _joker_faces(card: Card, box: Box) -> set[int]:
    """The faces whose upper box is filled, and whose five alike then gives this box its points."""
    score = box.as_joker or box.score
    filled = (face for face, own in zip(FACES, UPPER_BOXES, strict=True) if own.id in card.boxes)
    return {face for face in filled if score((face,) * 5) == card.boxes[box.id]}


def _free_repeats(card: Card) -> set[str]:
    """The boxes that repeats could have filled, where no box is barred."""
    return {
        box.id
        for box in _filled(card)
        if any(box.score((face,) * 5) == card.boxes[box.id] for face in FACES)
        or (card.rules.joker == "free" and _joker_faces(card, box))
    }


def _forced_repeats(card: Card) -> Iterator[set[str]]:
    """Each set of boxes that repeats could have filled together under the forced joker.

    A repeat puts 0 in an upper box only after the last lower box, and that face was then no joker
    for any of them. So there is one set for each choice of such late zeros.
    """
    upper = {box.face: box.id for box in _filled(card) if box.face}
    lower = {box.id: _joker_faces(card, box) for box in _filled(card) if not box.upper}
    own = {box for face, box in upper.items() if card.boxes[box] == 5 * face}
    lower_is_full = all(box.upper or box.id in card.boxes for box in card.rules.boxes)
    zeros = [face for face, box in upper.items() if lower_is_full and not card.boxes[box]]
    # One upper box at least comes earlier: the one whose five alike took the first late zero.
    for count in range(max(1, len(upper))):
        for late in map(set, combinations(zeros, count)):
            jokered = {box for box, faces in lower.items() if faces - late}
            yield own | jokered | {upper[face] for face in late}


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
