"""Picking dice, boxes and points out of a typed line."""

import re
from difflib import get_close_matches

from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.box_names import squeeze
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.dice import read_dice
from yardzee.rules.games import boxes_called

_POINTS_LAST = re.compile(r"(?P<box>.+?)(?: for |[ =:]+)(?P<points>\d{1,6})(?: points?)?")
_POINTS_FIRST = re.compile(r"(?P<points>\d{1,6})(?: points?)?(?: in| for| on)? (?P<box>.+)")


def only_dice(text: str) -> bool:
    return bool(text) and not any(map(str.isalpha, text))


def dice_then_box(rules: CardRules, text: str) -> tuple[str, str] | None:
    found = re.fullmatch(rf"((?:\d[ ,.\-]*){{{rules.dice_count}}}) (?:in |as )?(.+)", text)
    return (found[1], found[2]) if found and boxes_called(found[2]) else None


def box_and_points(rules: CardRules, text: str) -> tuple[str, int | None]:
    """`chance`, `chance 22` or `22 in chance`. A whole name such as `3 kind` comes first."""
    if boxes_called(text):
        return rules.read_box(text), None
    for pattern in (_POINTS_LAST, _POINTS_FIRST):
        found = pattern.fullmatch(text)
        if found and boxes_called(found["box"]):
            return rules.read_box(found["box"]), int(found["points"])
    labels = {squeeze(box.label): box.label.lower() for box in rules.boxes}
    close = get_close_matches(squeeze(text).rstrip("0123456789"), labels, 1, cutoff=0.7)
    cure = f"Did you mean {labels[close[0]]}?" if close else "Type help to see them."
    raise BadInputError(f"{quoted(text)} is not a box or a command. {cure}")


def dice_among(rules: CardRules, text: str, lying: list[int]) -> list[int]:
    """`6 6 1`, `all`, `none`, or `sixes` for every six that lies."""
    if text in ("all", "everything"):
        return lying
    if text in ("none", "nothing"):
        return []
    faces = {box.id: box.face for box in rules.boxes if box.face}
    named: list[int] = []
    for word in text.replace(",", " ").split():
        boxes = [] if only_dice(word) else [box for box in boxes_called(word) if box in faces]
        if boxes:
            # Naming a face that is not there must be refused, not read as keeping nothing.
            named += [faces[boxes[0]]] * max(1, lying.count(faces[boxes[0]]))
        elif word not in ("the", "and"):
            named += read_dice(word)
    return named
