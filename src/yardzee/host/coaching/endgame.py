"""The chance that a card's last turns end well, worked out wherever the calculator works."""

from functools import lru_cache

from yardzee.host.calculator import Calculator
from yardzee.rules.cards.card import Card
from yardzee.rules.words import NUMBERS

MOST_TURNS = 6
# The solver's float32 sums can miss a certainty by this much.
_ROUNDING = 5e-7


def why_not(calculator: Calculator, turns: int, aim: str) -> str | None:
    """The reason that there are no chances to be had, if there is one."""
    if not calculator.can_run:
        return f"This edition cannot work out {aim}, so this advice is for points."
    if turns > MOST_TURNS:
        return (
            f"The coach works out {aim} in the last {NUMBERS[MOST_TURNS]} turns. "
            f"With {turns} left, this advice is for points."
        )
    return None


# The throws of one turn all ask the same.
@lru_cache(maxsize=32)
def chances_after(card: Card, turns: int, payoffs: tuple[float, ...]) -> dict[Card, float]:
    """For `Calculator.run`: each card that can follow this turn, with its best chance."""
    from yardzee.solver.endgame import best_payoffs

    return {
        after: 1.0 if chance > 1 - _ROUNDING else chance
        for after, chance in best_payoffs(card, turns, payoffs).items()
    }
