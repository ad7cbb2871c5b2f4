"""Advice on any position: the coach, handed what the solver computes."""

from collections.abc import Sequence
from dataclasses import replace

from yardzee.coach.advice import (
    Advice,
    advice_by_chance,
    advice_for,
    checked_position,
    checked_target,
)
from yardzee.coach.horizon import table_for_turn
from yardzee.host.calculator import Calculator
from yardzee.rules.cards.card import Card


def advise(
    card: Card, dice: str | Sequence[int], rerolls: int, target: int | None = None
) -> Advice:
    """Every keep and box for these dice, best first. The first call for a rule set solves it.

    With a `target`, the last six turns are ranked by the chance of that total or more.
    """
    return advise_with(Calculator(), card, dice, rerolls, target)


def advise_with(
    calculator: Calculator,
    card: Card,
    dice: str | Sequence[int],
    rerolls: object,
    target: object = None,
    turns: int | None = None,
) -> Advice:
    """`turns` are those still to play, where the game ends before the card is full."""
    thrown, left = checked_position(card, dice, rerolls)
    total = None if target is None else checked_target(target)
    turns = turns or card.turns_left
    table = table_for_turn(calculator.table(card.rules), turns)
    if total is None:
        return advice_for(card, thrown, left, table)
    if card.total >= total:
        return advice_by_chance(card, thrown, left, table, lambda _: 1.0, total)

    from yardzee.host.coaching.endgame import chances_after, why_not

    if note := why_not(calculator, turns, f"the chance of reaching {total}"):
        return replace(advice_for(card, thrown, left, table), note=note)
    chances = calculator.run(chances_after, card, turns, (0.0,) * total + (1.0,))
    return advice_by_chance(card, thrown, left, table, chances.__getitem__, total)
