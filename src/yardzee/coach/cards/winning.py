"""Playing to finish first, against rivals who are taken to play for points as experts."""

from collections.abc import Sequence
from itertools import accumulate

from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.advice import (
    TOO_MANY_ENDINGS,
    Advice,
    advice_by_chance,
    advice_for,
    chances_after,
    checked_throw,
    why_not,
    with_note,
)
from yardzee.coach.cards.odds import distribution_of, share_of_first
from yardzee.coach.cards.outlook import Worth, table_for_turn, turns_to_play
from yardzee.game.cards.position import CardPosition
from yardzee.game.position import Seat
from yardzee.rules.cards.card import Card
from yardzee.words import say


def winning_worth(calculator: Calculator, position: CardPosition) -> Worth | None:
    """For the player who is up: the chance of winning with each card that can follow this turn."""
    chances = None if _why_not(calculator, position) else _chances(calculator, position)
    return chances.__getitem__ if chances else None


def advise_to_win(
    calculator: Calculator,
    position: CardPosition,
    dice: str | Sequence[int],
    rerolls: object,
    first_throw: bool | None = None,
) -> Advice:
    card = position.current.card
    throw = checked_throw(card, dice, rerolls, first_throw)
    table = table_for_turn(calculator.table(card.rules), turns_to_play(position, position.current))
    if worth := winning_worth(calculator, position):
        return advice_by_chance(card, throw, table, worth)
    note = _why_not(calculator, position) or TOO_MANY_ENDINGS
    return with_note(advice_for(card, throw, table), note)


def shares_of_the_win(rivals: Sequence[Sequence[float]]) -> tuple[float, ...]:
    """By final total, given each rival's chance of each total. The last holds for all higher."""
    chances_below = [list(accumulate(rival, initial=0.0)) for rival in rivals]
    shares = []
    for total in range(max(map(len, rivals))):
        standings = [
            (below[total], rival[total])
            for rival, below in zip(rivals, chances_below, strict=True)
            if total < len(rival)
        ]
        shares.append(share_of_first(standings))
    return (*shares, 1.0)


def _rivals(position: CardPosition) -> list[Seat[Card]]:
    return [seat for seat in position.contenders if seat is not position.current]


def _why_not(calculator: Calculator, position: CardPosition) -> str | None:
    turns = turns_to_play(position, position.current)
    if not turns or not _rivals(position):
        return say("There is nobody left to beat, so this advice is for points.")
    return why_not(calculator, turns)


def _chances(calculator: Calculator, position: CardPosition) -> dict[Card, float] | None:
    rivals = [distribution_of(calculator, position, seat) for seat in _rivals(position)]
    seat = position.current
    turns = turns_to_play(position, seat)
    by_card_total = shares_of_the_win(rivals)[seat.player.head_start :] or (1.0,)
    return calculator.run(chances_after, seat.card, turns, by_card_total)
