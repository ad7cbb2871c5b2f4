"""`yardzee advise`."""

from typing import Annotated

from cyclopts import Parameter

from yardzee.cli.options import (
    CardOption,
    DiceArgument,
    ExtrasOption,
    GameOption,
    JsonOption,
    SetOption,
    chosen_rules,
)
from yardzee.cli.output import print_columns, print_json
from yardzee.cli.progress import progress_bar
from yardzee.coach.advice import Option
from yardzee.host.advising import advise_with
from yardzee.host.calculator import Calculator
from yardzee.rules.games import DEFAULT_GAME
from yardzee.rules.possible import read_card

_SHOWN = 8


def advise(
    *dice: DiceArgument,
    rerolls: Annotated[int, Parameter(help="How many throws are left: 2, 1 or 0.")],
    game: GameOption = DEFAULT_GAME,
    settings: SetOption = None,
    card: CardOption = "",
    extras: ExtrasOption = 0,
    target: Annotated[
        int | None,
        Parameter(help="In the last six turns, rank by the chance of this final total or more."),
    ] = None,
    every: Annotated[bool, Parameter(name="--all", negative=(), help="List every move.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Rank every keep and box by the final score that it leads to, with best play.

    ```
    yardzee advise 11346 --rerolls 2
    yardzee advise 23455 --rerolls 1 --game yahtzee --card chance=22,fives=15
    yardzee advise 23446 --rerolls 2 --target 230 \\
        --card ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,chance=22
    ```
    """
    filled = read_card(chosen_rules(game, settings), card, extras)
    with progress_bar("Solving these rules, once") as report:
        advice = advise_with(Calculator(report), filled, " ".join(dice), rerolls, target)
    if as_json:
        print_json(advice.to_json())
        return
    shown = advice.options if every else advice.options[:_SHOWN]
    print(*filter(None, (advice.note, advice.sentence)), sep="\n", end="\n\n")
    chance_heading = [] if advice.best.chance is None else ["Chance"]
    print_columns([["Move", *chance_heading, "Expected", "Costs"], *map(_row, shown)])
    if hidden := len(advice.options) - len(shown):
        print(f"\n--all lists {hidden} more.")


def _row(option: Option) -> list[str]:
    chance = [] if option.chance is None else [f"{option.chance:.2%}"]
    return [option.label, *chance, f"{option.expected:.2f}", f"{option.cost:.2f}"]
