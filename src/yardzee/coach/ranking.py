"""The one order of moves by chance, which the hint, the champion and the review all go by."""

from collections.abc import Sequence

from yardzee.coach.outlook import Choice, Outlook, Worth
from yardzee.rules.cards.card import Card
from yardzee.rules.dice import Dice

# Chances within this share of each other are equal but for the solver's rounding.
_SAME_CHANCE = 5e-7
# An outlook takes worths a billionth apart for equal, and a long shot can be smaller than that.
_MAGNIFIED = 2.0**20


def levelled(chances: Sequence[float]) -> list[float]:
    """Each chance, raised to the highest that it is equal to."""
    levels, level = {}, float("inf")
    for chance in sorted(chances, reverse=True):
        if chance < level * (1 - _SAME_CHANCE):
            level = chance
        levels[chance] = level
    return [levels[chance] for chance in chances]


class Chances:
    """One turn on one card, played for `chance`: that of winning, or of reaching a total."""

    def __init__(self, card: Card, chance: Worth) -> None:
        self._outlook = Outlook(card, lambda after: chance(after) * _MAGNIFIED)

    @property
    def before_throwing(self) -> float:
        return self._outlook.before_throwing / _MAGNIFIED

    def of(self, choices: Sequence[Choice], dice: Dice, rerolls: int) -> list[float]:
        outlook, boxes = self._outlook, self._outlook.boxes(dice)
        worths = (
            boxes[choice.box] if choice.box else outlook.keeping(choice.keep or (), rerolls)
            for choice in choices
        )
        return levelled([worth / _MAGNIFIED for worth in worths])

    def ranked(
        self, for_points: Sequence[Choice], dice: Dice, rerolls: int
    ) -> list[tuple[Choice, float]]:
        """Each with its chance. The sort is stable, so equal chances stay in order of points."""
        pairs = zip(for_points, self.of(for_points, dice, rerolls), strict=True)
        return sorted(pairs, key=lambda pair: -pair[1])
