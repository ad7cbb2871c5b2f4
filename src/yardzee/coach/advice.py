"""Every move in a position, ranked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from yardzee.coach.goals import name_of, sentence
from yardzee.coach.outlook import Outlook, Solved, expected_total
from yardzee.errors import BadInputError, IllegalMoveError, quoted
from yardzee.rules.card import Card
from yardzee.rules.dice import Dice, read_dice


@dataclass(frozen=True)
class Option:
    """Dice to `keep`, or a `box` to fill. `cost` is in expected points, against the best."""

    label: str
    expected: float
    cost: float
    keep: Dice | None = None
    box: str | None = None


@dataclass(frozen=True)
class Advice:
    options: tuple[Option, ...]
    """Best first."""
    sentence: str

    @property
    def best(self) -> Option:
        return self.options[0]

    def to_json(self) -> dict[str, Any]:
        options = [
            {name: value for name, value in vars(option).items() if value is not None}
            for option in self.options
        ]
        return {**vars(self), "options": options}


def checked_position(card: Card, dice: str | Sequence[int], rerolls: object) -> tuple[Dice, int]:
    if type(rerolls) is not int or not 0 <= rerolls <= 2:
        raise BadInputError(f"The throws left (rerolls) are 0, 1 or 2, not {quoted(rerolls)}.")
    if not card.turns_left:
        raise IllegalMoveError("That card is complete, so there is no move to make.")
    return read_dice(dice, 5), rerolls


def advice_for(card: Card, dice: Dice, rerolls: int, table: Solved) -> Advice:
    outlook = Outlook(card, expected_total(table))
    choices = outlook.choices(dice, rerolls)
    most = max(choice.value for choice in choices)
    options = tuple(
        Option(name_of(card, c), c.value, most - c.value, c.keep, c.box) for c in choices
    )
    return Advice(options, sentence(outlook, dice, rerolls, choices[0]))


def gain_from_taking(card: Card, dice: Dice, table: Solved) -> float:
    """Under Roll & Swap, in expected points. Later offers, and the next player's, are ignored."""
    outlook = Outlook(card, expected_total(table))
    return outlook.choices(dice, rerolls=2)[0].value - outlook.before_throwing


def advice_on_taking(card: Card, dice: Dice, table: Solved) -> dict[str, Any]:
    gain = gain_from_taking(card, dice, table)
    words = (
        f"Take the dice: they are worth {gain:.1f} points more than a fresh throw."
        if gain > 0
        else f"Throw your own: these dice are worth {-gain:.1f} points less."
    )
    return {"take": gain > 0, "gain": gain, "sentence": words}
