"""The parts of the view that belong to Farkle."""

from itertools import combinations_with_replacement

from yardzee.game.farkle.position import FarklePosition
from yardzee.game.position import Seat
from yardzee.game.shapes import (
    FarkleLayout,
    FarkleOptions,
    FarklePlayer,
    FarkleScoring,
    FarkleView,
    SharedPlayer,
    SharedTurn,
    SharedView,
)
from yardzee.game.shapes import FarkleTurn as FarkleTurnJson
from yardzee.rules.dice import FACES, Dice
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FARKLES_FOR_A_PENALTY, MOST_IN_A_TURN, STEP, FarkleRules


def view(
    position: FarklePosition,
    shared: SharedView,
    players: list[SharedPlayer],
    turn: SharedTurn | None,
) -> FarkleView:
    return {
        **shared,
        "kind": "farkle",
        "layout": layout(position.rules),
        "players": list(map(_player, players, position.seats)),
        "turn": turn and _turn(turn, position),
    }


def layout(rules: FarkleRules) -> FarkleLayout:
    return {
        "dice": rules.dice_count,
        "step": STEP,
        "opening": rules.opening,
        "target": rules.target,
        "piggyback": rules.piggyback,
    }


def scoring(rules: FarkleRules) -> FarkleScoring:
    """What a page needs to work out any throw by itself: all that can score, the most first."""
    sizes = range(rules.dice_count, 0, -1)
    parts = (part for size in sizes for part in combinations_with_replacement(FACES, size))
    asides = [(part, points) for part in parts if (points := rules.points(part))]
    asides.sort(key=lambda aside: -aside[1])
    return {
        "rules": rules.switches,
        "asides": [{"dice": list(part), "points": points} for part, points in asides],
        "penalty": {"points": rules.penalty, "farkles": FARKLES_FOR_A_PENALTY},
        "most_in_a_turn": MOST_IN_A_TURN,
    }


def _player(shared: SharedPlayer, seat: Seat[Column]) -> FarklePlayer:
    column = seat.card
    return {
        **shared,
        "boxes": {},
        "bonus": 0,
        "extras": 0,
        "banked": list(column.banked),
        "changes": list(column.changes),
        "opened": column.opened,
        "least_bank": column.least_bank,
        "farkle_costs": column.farkle_costs,
    }


def options(rules: FarkleRules, dice: Dice) -> FarkleOptions:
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


def _turn(shared: SharedTurn, position: FarklePosition) -> FarkleTurnJson:
    now, offer = position.turn_so_far, position.piggyback
    return {
        **shared,
        "dice": list(now.dice) or None,
        "aside": list(now.aside),
        "points": now.points,
        "to_throw": now.to_throw,
        "options": options(position.rules, now.dice) if now.dice else None,
        "needed": position.needed_to_win,
        "last_round": position.closer is not None,
        "offer": {"points": offer.points, "to_throw": offer.to_throw} if offer else None,
        "must_throw": now.must_throw,
    }
