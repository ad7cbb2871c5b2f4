"""The rows of a card game's scorecard, and what a player has in them."""

from yardzee.game.fields import Json
from yardzee.game.position import Seat
from yardzee.rules.cards.boxes import EXTRA_BOX, Box
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.words import say, say_count


def body(rules: CardRules, place_label: str | None) -> Json:
    sections = _sections(rules)
    if place_label:
        sections[-1].append(_row("place", place_label))
    return {"template": "boxes_card", "sections": sections}


def _sections(rules: CardRules) -> list[list[Json]]:
    """The rows of the upper section, the lower section and the result."""
    upper = [_box_row(box) for box in rules.boxes if box.upper]
    lower = [_box_row(box) for box in rules.boxes if not box.upper]
    if rules.bonus:
        needs = say("Subtotal of {points} or more", points=rules.bonus_at)
        pays = say_count("{count} point", "{count} points", rules.bonus)
        upper += [
            _row("subtotal", say("Subtotal")),
            _row("bonus", say("Bonus"), "box", needs, pays),
        ]
    if rules.extra != "none":
        needs = (
            say("Tick, and fill a box") if rules.extra == "also" else say("Tick in place of a box")
        )
        pays = say("{points} a tick", points=rules.extra_points)
        lower.append(_row(EXTRA_BOX, rules.label(EXTRA_BOX), "ticks", needs, pays))
    result = [_row("total", say("Grand total"), "grand")]
    if not upper or not lower:
        return [upper or lower, result]
    return [
        [*upper, _row("upper", say("Upper total"))],
        [*lower, _row("lower", say("Lower total"))],
        result,
    ]


def _box_row(box: Box) -> Json:
    needs = "" if box.upper else box.needs
    return {**_row(box.id, box.label, "box", needs, box.pays), "face": box.face}


def _row(key: str, label: str, kind: str = "sum", needs: str = "", pays: str = "") -> Json:
    return {"key": key, "label": label, "kind": kind, "needs": needs, "pays": pays, "face": None}


def figures(seat: Seat[Card]) -> Json:
    """By row key. The upper and lower totals hold the bonus and the ticks, so that they add up."""
    card = seat.card
    bonus_is_settled = card.bonus or not card.bonus_in_reach
    return {
        **card.boxes,
        "subtotal": card.upper,
        "bonus": card.bonus if bonus_is_settled else None,
        "upper": card.upper + card.bonus,
        EXTRA_BOX: card.extras,
        "lower": card.lower + card.extra_total,
    }
