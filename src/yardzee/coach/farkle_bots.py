"""What a bot does next in Farkle."""

from collections.abc import Mapping

from yardzee.coach.farkle_advice import options_for, ranked
from yardzee.coach.farkle_outlook import FarkleOutlook
from yardzee.game.farkle import column_of, needed_to_win, turn_of
from yardzee.game.fields import Json
from yardzee.game.position import Position
from yardzee.rules.dice import Dice

BANKS_AT: Mapping[str, Mapping[int, int]] = {
    "beginner": {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0},
    "casual": {1: 300, 2: 300, 3: 500, 4: 500, 5: 500, 6: 1500},
}
"""The points at which a level stops, by the dice left to throw. The others follow the coach."""


def outlook_in(position: Position) -> FarkleOutlook:
    """For the player who is up."""
    return FarkleOutlook.of(column_of(position.current), needed_to_win(position))


def farkle_bot_move(position: Position) -> Json:
    level, turn = position.current.player.bot or "", turn_of(position)
    outlook = outlook_in(position)
    if turn.dice:
        return {"move": "aside", "dice": list(sets_aside(level, outlook, turn.dice, turn.points))}
    return {"move": "bank" if banks(level, outlook, turn.points, turn.to_throw) else "throw"}


def sets_aside(level: str, outlook: FarkleOutlook, dice: Dice, points: int) -> Dice:
    if level in BANKS_AT:
        return next(iter(outlook.rules.asides(dice)))
    return ranked(options_for(outlook, dice, points))[0].aside


def banks(level: str, outlook: FarkleOutlook, points: int, to_throw: int) -> bool:
    # Even a beginner sees that a last bank short of the lead is no use.
    if outlook.goal is not None:
        return points >= outlook.goal
    if points < outlook.least_bank:
        return False
    if level in BANKS_AT:
        return points >= BANKS_AT[level][to_throw]
    return points >= outlook.throwing(points, to_throw)
