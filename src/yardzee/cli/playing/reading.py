"""Picking dice, boxes and points out of a typed line."""

import re
from difflib import get_close_matches

from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.box_names import face_called, squeeze
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.dice import read_dice
from yardzee.rules.games import boxes_called

_POINTS_LAST = re.compile(r"(?P<box>.+?)(?: for |[ =:]+)(?P<points>\d{1,6})(?: points?)?")
_POINTS_FIRST = re.compile(r"(?P<points>\d{1,6})(?: points?)?(?: in| for| on)? (?P<box>.+)")


def only_dice(text: str) -> bool:
    return bool(text) and not any(map(str.isalpha, text))


def _is_a_box(rules: CardRules, name: str) -> bool:
    """Another game's box counts, so that it is refused as one that this game lacks."""
    return bool(rules.boxes_called(name) or boxes_called(name))


def dice_then_box(rules: CardRules, text: str) -> tuple[str, str] | None:
    found = re.fullmatch(rf"((?:\d[ ,.\-]*){{{rules.dice_count}}}) (?:in |as )?(.+)", text)
    return (found[1], found[2]) if found and _is_a_box(rules, found[2]) else None


def _readings(text: str) -> list[tuple[str, int | None]]:
    """A whole name such as `3 kind` comes first."""
    found = filter(None, (pattern.fullmatch(text) for pattern in (_POINTS_LAST, _POINTS_FIRST)))
    return [(text, None), *((each["box"], int(each["points"])) for each in found)]


def names_a_box(rules: CardRules, text: str) -> bool:
    return any(rules.boxes_called(name) for name, _ in _readings(text))


def box_and_points(rules: CardRules, text: str) -> tuple[str, int | None]:
    """`chance`, `chance 22` or `22 in chance`."""
    for called in (rules.boxes_called, boxes_called):
        for name, points in _readings(text):
            if called(name):
                return rules.read_box(name), points
    labels = {squeeze(box.label): box.label.lower() for box in rules.boxes}
    close = get_close_matches(squeeze(text).rstrip("0123456789"), labels, 1, cutoff=0.7)
    cure = f"Did you mean {labels[close[0]]}?" if close else "Type help to see them."
    raise BadInputError(f"{quoted(text)} is not a box or a command. {cure}")


def dice_among(text: str, lying: list[int]) -> list[int]:
    """`6 6 1`, `all`, `none`, or `sixes` for every six that lies."""
    if text in ("all", "everything"):
        return lying
    if text in ("none", "nothing"):
        return []
    named: list[int] = []
    for word in text.replace(",", " ").split():
        if face := None if only_dice(word) else face_called(word):
            # Naming a face that is not there must be refused, not read as keeping nothing.
            named += [face] * max(1, lying.count(face))
        elif word not in ("the", "and"):
            named += read_dice(word)
    return named
