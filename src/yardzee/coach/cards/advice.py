"""Every move in a position, ranked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.goals import name_of, sentence, sentence_with_chance
from yardzee.coach.cards.outlook import (
    Chances,
    Choice,
    Outlook,
    Solved,
    Worth,
    expected_total,
    table_for_turn,
)
from yardzee.coach.shapes import AdviceJson, OptionJson, TakingJson
from yardzee.errors import BadInputError, IllegalMoveError, non_number, quoted
from yardzee.rules.cards.card import Card
from yardzee.rules.dice import Dice, read_dice
from yardzee.words import filled, in_words, say
from yardzee.words.phrases import NUMBERS, one_of

# Above any total under any house rules.
_HIGHEST_TARGET = 20_000
MOST_TURNS = 6
# The solver's float32 sums can miss a certainty by this much.
_ROUNDING = 5e-7


@dataclass(frozen=True)
class Option:
    """Dice to `keep`, or a `box` to fill. `cost` is in expected points, against the best."""

    label: str
    expected: float
    cost: float
    keep: Dice | None = None
    box: str | None = None
    chance: float | None = None
    """Of reaching the target or of winning, from 0 to 1, where the advice is ranked by that."""

    def to_json(self) -> OptionJson:
        option: OptionJson = {"label": self.label, "expected": self.expected, "cost": self.cost}
        if self.keep is not None:
            option["keep"] = list(self.keep)
        if self.box is not None:
            option["box"] = self.box
        if self.chance is not None:
            option["chance"] = self.chance
        return option


@dataclass(frozen=True)
class Advice:
    options: tuple[Option, ...]
    """Best first."""
    sentence: str
    ranked_by: Literal["points", "target", "winning"] = "points"
    note: str | None = None
    """Why points decide, although a target or the win was asked for."""

    @property
    def best(self) -> Option:
        return self.options[0]

    def to_json(self) -> AdviceJson:
        return {
            "options": [option.to_json() for option in self.options],
            "sentence": self.sentence,
            "ranked_by": self.ranked_by,
            "note": self.note,
        }


def checked_position(card: Card, dice: str | Sequence[int], rerolls: object) -> tuple[Dice, int]:
    if type(rerolls) is not int or not 0 <= rerolls < card.rules.throws:
        possible = one_of(range(card.rules.throws))
        raise BadInputError(
            say(
                "The throws left (rerolls) are {possible}, not {rerolls}.",
                possible=possible,
                rerolls=quoted(rerolls),
            )
        )
    if not card.turns_left:
        raise IllegalMoveError(say("That card is complete, so there is no move to make."))
    return read_dice(dice, card.rules.dice_count), rerolls


def checked_target(target: object) -> int:
    if type(target) is not int or not 0 <= target <= _HIGHEST_TARGET:
        given = non_number(target)
        raise BadInputError(
            say(
                "The target is a final total, a whole number from 0 to {most:,}, not {given}.",
                most=_HIGHEST_TARGET,
                given=given,
            ),
            in_app=say(
                "“The total to reach” takes a whole number from 0 to {most:,}, not {given}.",
                most=_HIGHEST_TARGET,
                given=given,
            ),
        )
    return target


def _option(card: Card, choice: Choice, most: float, chance: float | None = None) -> Option:
    cost = most - choice.value
    return Option(name_of(card, choice), choice.value, cost, choice.keep, choice.box, chance)


def advice_for(card: Card, dice: Dice, rerolls: int, table: Solved) -> Advice:
    outlook = Outlook(card, expected_total(table))
    choices = outlook.choices(dice, rerolls)
    most = max(choice.value for choice in choices)
    options = tuple(_option(card, choice, most) for choice in choices)
    return Advice(options, sentence(outlook, dice, rerolls, choices[0]))


def advice_by_chance(
    card: Card, dice: Dice, rerolls: int, table: Solved, chance: Worth, target: int | None = None
) -> Advice:
    """Ranked by `chance`: that of reaching `target`, or without one, of winning."""
    outlook = Outlook(card, expected_total(table))
    choices = outlook.choices(dice, rerolls)
    most = max(choice.value for choice in choices)
    ranked = Chances(card, chance).ranked(choices, dice, rerolls)
    options = tuple(_option(card, choice, most, level) for choice, level in ranked)
    best, best_chance = ranked[0]
    note = _why_points_decide(card, best_chance, target)
    words = (
        sentence(outlook, dice, rerolls, best)
        if note
        else sentence_with_chance(card, dice, rerolls, best, best_chance, target)
    )
    return Advice(options, words, "winning" if target is None else "target", note)


def _why_points_decide(card: Card, best_chance: float, target: int | None) -> str | None:
    if target is not None and card.total >= target:
        return say(
            "You have already reached {target}, so this advice is for points.", target=target
        )
    if best_chance:
        return None
    if target is None:
        return say("Against good play, the win is out of reach, so this advice is for points.")
    return say("A total of {target} is out of reach, so this advice is for points.", target=target)


def gain_from_taking(card: Card, dice: Dice, table: Solved) -> float:
    """Under Roll & Swap, in expected points. Later offers, and the next player's, are ignored."""
    outlook = Outlook(card, expected_total(table))
    return outlook.choices(dice, card.rules.throws - 1)[0].value - outlook.before_throwing


def advice_on_taking(card: Card, dice: Dice, table: Solved) -> TakingJson:
    gain = gain_from_taking(card, dice, table)
    words = (
        say(
            "Take the dice: they are worth {points:.1f} points more than a fresh throw.",
            points=gain,
        )
        if gain > 0
        else say("Throw your own: these dice are worth {points:.1f} points less.", points=-gain)
    )
    return {"take": gain > 0, "gain": gain, "sentence": words}


def why_not(calculator: Calculator, turns: int, target: int | None = None) -> str | None:
    """The reason that there is no chance to be had of `target`, or without one, of winning."""
    if not calculator.has_solver:
        winning = say(
            "This edition cannot work out the chance of winning, so this advice is for points."
        )
        reaching = say(
            "This edition cannot work out the chance of reaching {target}, so this advice is for "
            "points."
        )
    elif turns > MOST_TURNS:
        winning = say(
            "The coach works out the chance of winning in the last {number} turns. With {turns} "
            "left, this advice is for points."
        )
        reaching = say(
            "The coach works out the chance of reaching {target} in the last {number} turns. With "
            "{turns} left, this advice is for points."
        )
    else:
        return None
    reason = winning if target is None else reaching
    return filled(reason, target=target, number=NUMBERS[MOST_TURNS], turns=turns)


# The throws of one turn all ask the same.
@lru_cache(maxsize=32)
def chances_after(card: Card, turns: int, payoffs: tuple[float, ...]) -> dict[Card, float]:
    """For `Calculator.run`: each card that can follow this turn, with its best chance."""
    from yardzee.solver.endgame import best_payoffs

    return {
        after: 1.0 if chance > 1 - _ROUNDING else chance
        for after, chance in best_payoffs(card, turns, payoffs).items()
    }


def advise(
    card: Card, dice: str | Sequence[int], rerolls: int, target: int | None = None
) -> Advice:
    """Every keep and box for these dice, best first. The first call for a rule set solves it.

    With a `target`, the last six turns are ranked by the chance of that total or more.
    """
    return in_words(advise_with(Calculator(), card, dice, rerolls, target))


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

    if note := why_not(calculator, turns, total):
        return replace(advice_for(card, thrown, left, table), note=note)
    chances = calculator.run(chances_after, card, turns, (0.0,) * total + (1.0,))
    return advice_by_chance(card, thrown, left, table, chances.__getitem__, total)
