"""The parts of the view that belong to five-dice games."""

from functools import lru_cache

from yardzee.game.fields import Json
from yardzee.game.five_dice import card_of, turn_of
from yardzee.game.position import Position, Seat
from yardzee.rules.cards.card import Card
from yardzee.rules.dice import FACES, Dice
from yardzee.rules.games import card_rules
from yardzee.rules.ruleset import Rules


def layout(rules: Rules) -> Json:
    rules = card_rules(rules)
    return {
        "dice": rules.dice_count,
        "throws": rules.throws,
        "boxes": [
            {
                "id": box.id,
                "label": box.label,
                "face": box.face,
                "needs": box.needs,
                "pays": box.pays,
                "values": sorted(rules.possible_points[box.id]),
            }
            for box in rules.boxes
        ],
        "bonus": {"points": rules.bonus, "at": rules.bonus_at} if rules.bonus else None,
        "extra": None
        if rules.extra == "none"
        else {"mode": rules.extra, "points": rules.extra_points, "label": rules.label("extra")},
    }


def scoring(rules: Rules) -> Json:
    """What a page needs to work out any dice on any card by itself. A row has a box a column."""
    rules = card_rules(rules)
    return {
        "rolls": {
            "".join(map(str, roll)): [box.score(roll) for box in rules.boxes]
            for roll in rules.compiled.lattice.rolls
        },
        "joker": rules.joker,
        "as_joker": {
            box.id: list(map(box.as_joker, FACES)) for box in rules.boxes if box.takes_joker
        },
        "all_alike": {"box": rules.alike_box and rules.alike_box.id, "points": rules.alike_points},
    }


def player(seat: Seat) -> Json:
    card = card_of(seat)
    writable = _writable(card)
    return {
        "boxes": dict(card.boxes),
        "upper": card.upper,
        "lower": card.lower,
        "bonus": card.bonus,
        "bonus_in_reach": card.bonus_in_reach,
        "extras": card.extras,
        "extra_total": card.extra_total,
        "writable": _copied(writable[False]),
        "writable_with_extra": _copied(writable[True]),
    }


def _copied(points_by_box: dict[str, list[int]]) -> dict[str, list[int]]:
    return {box: points[:] for box, points in points_by_box.items()}


@lru_cache(maxsize=2048)
def _writable(card: Card) -> dict[bool, dict[str, list[int]]]:
    """Cached, since a move changes one card of the twelve in a view. Views get copies."""
    found: dict[bool, dict[str, list[int]]] = {False: {}, True: {}}
    for box, entries in card.writable().items():
        for entry in sorted(entries):
            found[entry.extra].setdefault(box, []).append(entry.points)
    return found


def options(card: Card, dice: Dice) -> Json:
    """What these dice would give. An open box that is missing from `boxes` is barred."""
    return {"boxes": card.options(dice), "note": card.explain(dice)}


def turn(position: Position) -> Json:
    now, offer = turn_of(position), position.dice_to_take
    return {
        "dice": list(now.dice) if now else None,
        "kept": list(now.kept or ()) if now else [],
        "throws": now.throws if now else 0,
        "throws_left": card_rules(position.rules).throws - (now.throws if now else 0),
        "options": options(card_of(position.current), now.dice) if now else None,
        "offer": list(offer) if offer else None,
    }
