"""What a bot does next. The levels differ in how they value a card between turns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from yardzee.coach.outlook import Choice, Outlook, Solved, Worth, expected_total
from yardzee.game.fields import Json
from yardzee.game.five_dice import card_of, turn_of
from yardzee.game.position import Position
from yardzee.rules.card import Card
from yardzee.rules.dice import Dice
from yardzee.rules.five_dice import THROWS, FiveDiceRules

# Too little to outweigh a real chance, but a champion who can't lose or win still plays sensibly.
_CHANCE_FOR_A_POINT = 1e-7


@dataclass(frozen=True)
class Habits:
    """How a bot plays without a solved table."""

    patience: float
    """The share of a box's usual points that it expects from leaving that box open."""
    settles_for: int | None = None
    """It skips the last throw when its best box already gives this many points."""

    def hopes(self, rules: FiveDiceRules) -> dict[str, float]:
        """What it takes each open box to be worth."""
        return {box: self.patience * points for box, points in _usual_points(rules).items()}

    def worth(self, rules: FiveDiceRules) -> Worth:
        hopes = self.hopes(rules).items()
        return lambda card: card.total + sum(hope for box, hope in hopes if box not in card.boxes)


HABITS: Mapping[str, Habits] = {
    "beginner": Habits(patience=0.0, settles_for=10),
    "casual": Habits(patience=1.0),
}
"""The levels that are not here read the table."""


def bot_move(position: Position, table: Callable[[], Solved], worth: Worth | None = None) -> Json:
    """The move of the bot who is up. A champion ranks by `worth`, its chance of winning."""
    card, turn, offered = card_of(position.current), turn_of(position), position.dice_to_take
    throw_all = {"move": "throw", "kept": []}
    if turn is None and offered is None:
        return throw_all

    level = position.current.player.bot or ""
    habits = HABITS.get(level)
    if habits:
        outlook = Outlook(card, habits.worth(card.rules))
    else:
        outlook = Outlook(card, _solved_worth(table(), worth if level == "champion" else None))

    if turn is None:
        gains = offered and outlook.choices(offered, THROWS - 1)[0].value > outlook.before_throwing
        return {"move": "take"} if gains else throw_all
    choice = _choice(outlook, turn.dice, THROWS - turn.throws, habits)
    if choice.keep is None:
        return {"move": "score", "box": choice.box}
    return {"move": "throw", "kept": list(choice.keep)}


def _solved_worth(table: Solved, chance: Worth | None) -> Worth:
    points = expected_total(table)
    if chance is None:
        return points
    return lambda card: chance(card) + _CHANCE_FOR_A_POINT * points(card)


def _choice(outlook: Outlook, dice: Dice, rerolls: int, habits: Habits | None) -> Choice:
    if rerolls == 1 and habits and habits.settles_for is not None:
        stop = outlook.choices(dice, rerolls=0)[0]
        if stop.box and outlook.card.entries(dice)[stop.box].points >= habits.settles_for:
            return stop
    return outlook.choices(dice, rerolls)[0]


@lru_cache(maxsize=16)
def _usual_points(rules: FiveDiceRules) -> dict[str, float]:
    """What a turn averages in each box, when it aims at that box alone."""

    def aiming_at(box: str) -> float:
        return Outlook(Card(rules), lambda card: card.boxes.get(box, 0)).before_throwing

    return {box: aiming_at(box) for box in rules.box_by_id}
