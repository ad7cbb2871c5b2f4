"""Advice on any position: the coach, handed what the solver computes."""

from collections.abc import Sequence

from yardzee.coach.advice import Advice, advice_for, checked_position
from yardzee.host.calculator import Calculator
from yardzee.rules.card import Card


def advise(card: Card, dice: str | Sequence[int], rerolls: int) -> Advice:
    """Every keep and box for these dice, best first. The first call for a rule set solves it."""
    return advise_with(Calculator(), card, dice, rerolls)


def advise_with(
    calculator: Calculator, card: Card, dice: str | Sequence[int], rerolls: object
) -> Advice:
    thrown, left = checked_position(card, dice, rerolls)
    return advice_for(card, thrown, left, calculator.table(card.rules))
