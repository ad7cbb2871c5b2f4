"""Advice on any Farkle throw, with what was asked checked first."""

from collections.abc import Sequence

from yardzee.coach.farkle_advice import FarkleAdvice, advice_on_throw
from yardzee.coach.farkle_outlook import FarkleOutlook
from yardzee.errors import BadInputError, quoted
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import FARKLES_FOR_A_PENALTY, MOST_IN_A_TURN, STEP, FarkleRules
from yardzee.rules.games import card_rules
from yardzee.rules.ruleset import Rules
from yardzee.rules.words import non_number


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


def refuse_five_dice_aims(rules: Rules, target: object, win: bool = False) -> None:
    if target is not None:
        card_rules(rules, "Playing for a target total")
    if win:
        card_rules(rules, "Advice by the chance of winning")


def checked_points(
    points: object, what: str = "The turn's points", label: str = "Points this turn", least: int = 0
) -> int:
    if type(points) is not int or points % STEP or not least <= points <= MOST_IN_A_TURN:
        wanted = (
            f"a multiple of {STEP} from {least} to {MOST_IN_A_TURN:,}, not {non_number(points)}."
        )
        raise BadInputError(f"{what} are {wanted}", in_app=f"“{label}” takes {wanted}")
    return points
