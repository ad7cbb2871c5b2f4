"""The parts of the view that belong to Farkle."""

from itertools import combinations_with_replacement

from yardzee.game.farkle import column_of, needed_to_win, turn_of
from yardzee.game.fields import Json
from yardzee.game.position import Position, Seat
from yardzee.rules.dice import FACES, Dice
from yardzee.rules.farkle.rules import FARKLES_FOR_A_PENALTY, MOST_IN_A_TURN, STEP, FarkleRules
from yardzee.rules.ruleset import Rules


def layout(rules: Rules) -> Json:
    assert isinstance(rules, FarkleRules)
    return {
        "dice": rules.dice_count,
        "step": STEP,
        "opening": rules.opening,
        "target": rules.target,
    }


def scoring(rules: Rules) -> Json:
    """What a page needs to work out any throw by itself: all that can score, the most first."""
    assert isinstance(rules, FarkleRules)
    sizes = range(rules.dice_count, 0, -1)
    parts = (part for size in sizes for part in combinations_with_replacement(FACES, size))
    asides = [(part, points) for part in parts if (points := rules.points(part))]
    asides.sort(key=lambda aside: -aside[1])
    return {
        "asides": [{"dice": list(part), "points": points} for part, points in asides],
        "penalty": {"points": rules.penalty, "farkles": FARKLES_FOR_A_PENALTY},
        "most_in_a_turn": MOST_IN_A_TURN,
    }


def player(seat: Seat) -> Json:
    column = column_of(seat)
    return {
        "boxes": {},
        "bonus": 0,
        "extras": 0,
        "banked": list(column.banked),
        "changes": list(column.changes),
        "opened": column.opened,
        "least_bank": column.least_bank,
        "farkle_costs": column.farkle_costs,
    }


def options(rules: FarkleRules, dice: Dice) -> Json:
    """What may be set aside, the most points first, and how many dice are then thrown."""
    return {
        "asides": [
            {
                "dice": list(part),
                "points": points,
                "to_throw": len(dice) - len(part) or rules.dice_count,
            }
            for part, points in rules.asides(dice).items()
        ]
    }


def turn(position: Position) -> Json:
    now = turn_of(position)
    return {
        "dice": list(now.dice) or None,
        "aside": list(now.aside),
        "points": now.points,
        "to_throw": now.to_throw,
        "options": options(column_of(position.current).rules, now.dice) if now.dice else None,
        "needed": needed_to_win(position),
        "last_round": position.closer is not None,
    }
