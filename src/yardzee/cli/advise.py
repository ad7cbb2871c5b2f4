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
    every: Annotated[bool, Parameter(name="--all", negative=(), help="List every move.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Rank every keep and box by the final score that it leads to, with best play.

    ```
    yardzee advise 11346 --rerolls 2
    yardzee advise 23455 --rerolls 1 --game yahtzee --card chance=22,fives=15
    ```
    """
    filled = read_card(chosen_rules(game, settings), card, extras)
    with progress_bar("Solving these rules, once") as report:
        advice = advise_with(Calculator(report), filled, " ".join(dice), rerolls)
    if as_json:
        print_json(advice.to_json())
        return
    shown = advice.options if every else advice.options[:_SHOWN]
    print(advice.sentence, end="\n\n")
    rows = [(option.label, f"{option.expected:.2f}", f"{option.cost:.2f}") for option in shown]
    print_columns([("Move", "Expected", "Costs"), *rows])
    if hidden := len(advice.options) - len(shown):
        print(f"\n--all lists {hidden} more.")
