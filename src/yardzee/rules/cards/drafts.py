"""Making a game of one's own: a start from any card game, and a menu of boxes to add."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from yardzee.rules.cards import patterns
from yardzee.rules.cards.boxes import Box
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.cards.spec import boxes_in
from yardzee.rules.cards.switches import ONLY_IF_NAMED, switches_for
from yardzee.rules.dice import FACES
from yardzee.words import say

Draft = dict[str, Any]
"""What a game's file says, whether or not it makes a good game."""

_FACE_BOXES = {
    "ones": say("Ones"),
    "twos": say("Twos"),
    "threes": say("Threes"),
    "fours": say("Fours"),
    "fives": say("Fives"),
    "sixes": say("Sixes"),
}
_GROUPS = {
    "one-pair": (say("One Pair"), [2]),
    "two-pairs": (say("Two Pairs"), [2, 2]),
    "three-pairs": (say("Three Pairs"), [2, 2, 2]),
    "three-of-a-kind": (say("3 of a Kind"), [3]),
    "four-of-a-kind": (say("4 of a Kind"), [4]),
    "five-of-a-kind": (say("5 of a Kind"), [5]),
    "six-of-a-kind": (say("6 of a Kind"), [6]),
    "full-house": (say("Full House"), [3, 2]),
    "villa": (say("Villa"), [3, 3]),
    "tower": (say("Tower"), [4, 2]),
}
_RUNS = {
    "three-in-a-row": (say("Three in a Row"), 3, 15),
    "small-straight": (say("Small Straight"), 4, 30),
    "large-straight": (say("Large Straight"), 5, 40),
    "full-straight": (say("Full Straight"), 6, 50),
}


def draft_of(rules: CardRules) -> Draft:
    """With its house rules written in, so that each box says what it really pays."""
    boxes = [_plain(box) for box in rules.boxes]
    draft: Draft = {
        "id": rules.game,
        "title": rules.title,
        "dice": rules.dice_count,
        "throws": rules.throws,
        **({"bonus": rules.bonus, "bonus-at": rules.bonus_at} if rules.upper_boxes else {}),
        **({"roll-off": "everyone"} if rules.definition.roll_off_ranks_everyone else {}),
        "box": list(map(_table_of, boxes)),
    }
    plain = switches_for(boxes, rules.throws, rules.bonus, rules.bonus_at)
    settings, named = rules.settings, {}
    for switch, default in plain.items():
        value = settings.get(switch.id, default)
        if value != default or (switch.id in ONLY_IF_NAMED and switch.id in settings):
            named[switch.id] = value
    return draft | {"switches": named} if named else draft


def tidied(draft: Mapping[str, Any]) -> Draft:
    """Without the bonus and house rules whose boxes have been dropped."""
    boxes, tidy = boxes_in(draft), dict(draft)
    if not any(box.upper for box in boxes):
        tidy = {key: value for key, value in tidy.items() if key not in ("bonus", "bonus-at")}
    if isinstance(named := tidy.get("switches"), dict):
        offered = {switch.id for switch in switches_for(boxes, 1, 0, 1)}
        kept = {name: value for name, value in named.items() if name in offered}
        if isinstance(kept.get("rounds"), int) and kept["rounds"] >= len(boxes):
            del kept["rounds"]
        tidy["switches"] = kept
    return tidy


def menu_for(dice: int) -> list[Draft]:
    """The usual boxes that so many dice can make."""
    faces = [
        {"id": box, "label": label, "face": face}
        for face, (box, label) in enumerate(_FACE_BOXES.items(), 1)
    ]
    groups = [
        {"id": box, "label": label, "alike": sizes, "pays": 50 if sizes == [dice] else "matching"}
        for box, (label, sizes) in _GROUPS.items()
        if sum(sizes) <= dice
    ]
    runs = [
        {"id": box, "label": label, "runs": _runs_of(length), "pays": points}
        for box, (label, length, points) in _RUNS.items()
        if length <= dice
    ]
    return [
        *faces,
        *groups,
        *runs,
        {"id": "all-even", "label": say("All Even"), "only": [2, 4, 6], "pays": 20},
        {"id": "all-odd", "label": say("All Odd"), "only": [1, 3, 5], "pays": 20},
        {"id": "low-ball", "label": say("Low Ball"), "total": [dice, 2 * dice], "pays": 25},
        {"id": "high-ball", "label": say("High Ball"), "total": [5 * dice, 6 * dice], "pays": 25},
        {"id": "chance", "label": say("Chance"), "pays": "all"},
    ]


def _runs_of(length: int) -> list[list[int]]:
    return [list(FACES[low : low + length]) for low in range(len(FACES) - length + 1)]


def _plain(box: Box) -> Box:
    """A file has no condition for five alike as a full house, so that stays a switch."""
    is_widened = isinstance(box.pattern, patterns.OrFiveAlike)
    return replace(box, pattern=patterns.Alike((3, 2))) if is_widened else box


def _table_of(box: Box) -> Draft:
    table: Draft = {"id": box.id, "label": box.label, **box.pattern.as_written()}
    if not box.upper:
        table["pays"] = box.pay
    if box.first_throw:
        table["first-throw"] = box.first_throw
    if box.takes_joker != patterns.usually_takes_joker(box.pattern):
        table["joker"] = box.takes_joker
    return table | {"example": list(box.shown)} if box.shown else table
