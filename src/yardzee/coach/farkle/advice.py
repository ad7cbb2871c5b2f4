"""What to set aside in Farkle, and whether to bank."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from yardzee.coach.farkle.outlook import FarkleOutlook, dice_after
from yardzee.coach.grades import levelled
from yardzee.coach.shapes import AdviceJson, OptionJson
from yardzee.errors import BadInputError, non_number, quoted
from yardzee.rules.dice import Dice, spell_dice
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FARKLES_FOR_A_PENALTY, MOST_IN_A_TURN, STEP, FarkleRules
from yardzee.rules.games import only_for_cards
from yardzee.rules.ruleset import Rules
from yardzee.words.phrases import NUMBERS, percent


@dataclass(frozen=True)
class FarkleOption:
    """Set dice `aside`, then `bank` or throw. `cost` is in expected points, against the best."""

    label: str
    aside: Dice
    bank: bool
    points: int
    """The turn's, with this aside."""
    to_throw: int
    """0 when banking."""
    expected: float
    farkle: float
    """The chance of one on the next throw."""
    cost: float = 0.0
    chance: float | None = None
    """Of banking what is needed, where the advice is ranked by that."""

    def to_json(self) -> OptionJson:
        option: OptionJson = {
            "label": self.label,
            "aside": list(self.aside),
            "bank": self.bank,
            "points": self.points,
            "to_throw": self.to_throw,
            "expected": self.expected,
            "farkle": self.farkle,
            "cost": self.cost,
        }
        if self.chance is not None:
            option["chance"] = self.chance
        return option


@dataclass(frozen=True)
class FarkleAdvice:
    options: tuple[FarkleOption, ...]
    """Best first. A farkle has none."""
    sentence: str
    measure: str
    """What `expected` means here."""
    ranked_by: Literal["points", "winning"] = "points"
    note: str | None = None
    """Why points decide, although it is a last turn."""

    @property
    def best(self) -> FarkleOption | None:
        return self.options[0] if self.options else None

    def to_json(self) -> AdviceJson:
        return {
            "options": [option.to_json() for option in self.options],
            "sentence": self.sentence,
            "measure": self.measure,
            "ranked_by": self.ranked_by,
            "note": self.note,
        }


def bank_or_throw(
    outlook: FarkleOutlook, points: int, to_throw: int, aside: Dice = ()
) -> list[FarkleOption]:
    """The ways on from `points`, which include those of `aside`."""
    goal = outlook.goal

    def label(action: str) -> str:
        return f"Set aside {spell_dice(aside)}, {action}" if aside else action.capitalize()

    throw = FarkleOption(
        label(f"throw {to_throw}"),
        aside,
        bank=False,
        points=points,
        to_throw=to_throw,
        expected=outlook.throwing(points, to_throw),
        farkle=outlook.farkle_chance(to_throw),
        chance=None if goal is None else outlook.chance_by_throwing(points, to_throw),
    )
    if points < outlook.least_bank:
        return [throw]
    bank = FarkleOption(
        label(f"bank {points:,}"),
        aside,
        bank=True,
        points=points,
        to_throw=0,
        expected=float(points),
        farkle=0.0,
        chance=None if goal is None else float(points >= goal),
    )
    return [bank, throw]


def options_for(outlook: FarkleOutlook, dice: Dice, points: int) -> list[FarkleOption]:
    """Every way to throw on, and the best bank. `points` are those before this throw."""
    options = [
        option
        for aside, gain in outlook.rules.asides(dice).items()
        for option in bank_or_throw(
            outlook, points + gain, dice_after(len(dice), len(aside)), aside
        )
    ]
    return [option for option in options if not option.bank or option is options[0]]


def chances_of(options: Sequence[FarkleOption]) -> list[float]:
    return levelled([option.chance or 0.0 for option in options])


def ranked(options: Sequence[FarkleOption]) -> tuple[FarkleOption, ...]:
    """By chance where they have one, and then by points."""
    most = max((option.expected for option in options), default=0.0)
    pairs = zip(options, chances_of(options), strict=True)
    best_first = sorted(pairs, key=lambda pair: (-pair[1], -pair[0].expected))
    return tuple(
        replace(o, cost=most - o.expected, chance=o.chance and level) for o, level in best_first
    )


def advice_on_throw(outlook: FarkleOutlook, dice: Dice, points: int) -> FarkleAdvice:
    if options := options_for(outlook, dice, points):
        return _advice(outlook, options)
    lost = f", and its {points:,} points are lost" if points else ""
    return FarkleAdvice((), f"Farkle: nothing scores. The turn is over{lost}.", _measure(outlook))


def advice_after_aside(outlook: FarkleOutlook, points: int, to_throw: int) -> FarkleAdvice:
    return _advice(outlook, bank_or_throw(outlook, points, to_throw))


def _advice(outlook: FarkleOutlook, unranked: Sequence[FarkleOption]) -> FarkleAdvice:
    options = ranked(unranked)
    advice = FarkleAdvice(options, _sentence(outlook, options[0]), _measure(outlook))
    if outlook.goal is not None:
        return replace(advice, ranked_by="winning")
    if outlook.needed is not None:
        return replace(advice, note="The lead is out of reach, so this advice is for points.")
    return advice


def _sentence(outlook: FarkleOutlook, best: FarkleOption) -> str:
    dice = f"{NUMBERS[best.to_throw]} {'die' if best.to_throw == 1 else 'dice'}"
    action = (
        f"bank {best.points:,}" if best.bank else f"throw {dice}: {percent(best.farkle)} to farkle"
    )
    move = f"Set aside {spell_dice(best.aside)} and {action}" if best.aside else action.capitalize()
    if best.chance is not None and best.bank:
        return f"{move}. That puts you in the lead."
    if best.chance is not None:
        odds = percent(best.chance) if best.chance >= 0.001 else "under 0.1%"
        return f"{move}. Your chance of banking the {outlook.goal:,} that you need is {odds}."
    if outlook.rules.opening == outlook.least_bank > best.points:
        return f"{move}. You need {outlook.least_bank:,} to open."
    return f"{move}."


def _measure(outlook: FarkleOutlook) -> str:
    play = "best play" if outlook.goal is None else "play for points"
    return (
        f"Expected is this turn's average score with {play} after the move, "
        f"counting the points in hand and a farkle as {-outlook.farkle_costs:,}."
    )


def advise_farkle(
    rules: Rules,
    dice: str | Sequence[int],
    points: int = 0,
    *,
    opened: bool = True,
    needed: int | None = None,
    farkles: int = 0,
) -> FarkleAdvice:
    """What to set aside from a throw and whether to bank, best first.

    `points` are the turn's before this throw, and `farkles` those in a row before this turn.
    With `needed`, moves are ranked by the chance of banking that much in this turn.
    """
    if not isinstance(rules, FarkleRules):
        raise BadInputError(f"This advice is for Farkle, not for {rules.title}.")
    thrown = rules.read_throw(dice)
    if not isinstance(opened, bool):
        raise BadInputError(f"“opened” is true or false, not {quoted(opened)}.")
    if type(farkles) is not int or not 0 <= farkles < FARKLES_FOR_A_PENALTY:
        raise BadInputError(f"The farkles in a row are 0, 1 or 2, not {non_number(farkles)}.")
    if needed is not None:
        checked_points(needed, "The points needed", "Needed to win", least=STEP)
    first_bank = (Column(rules).least_bank,) if opened else ()
    outlook = FarkleOutlook.of(Column(rules, first_bank + (0,) * farkles), needed)
    return advice_on_throw(outlook, thrown, checked_points(points))


def refuse_card_aims(rules: Rules, target: object, win: bool = False) -> None:
    if target is not None:
        raise only_for_cards(rules, "Playing for a target total")
    if win:
        raise only_for_cards(rules, "Advice by the chance of winning")


def checked_points(
    points: object, what: str = "The turn's points", label: str = "Points this turn", least: int = 0
) -> int:
    if type(points) is not int or points % STEP or not least <= points <= MOST_IN_A_TURN:
        wanted = (
            f"a multiple of {STEP} from {least} to {MOST_IN_A_TURN:,}, not {non_number(points)}."
        )
        raise BadInputError(f"{what} are {wanted}", in_app=f"“{label}” takes {wanted}")
    return points
