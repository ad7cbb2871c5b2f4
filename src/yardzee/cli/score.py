"""`yardzee score`."""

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
from yardzee.errors import IllegalMoveError
from yardzee.rules.dice import read_dice, spell_dice
from yardzee.rules.games import DEFAULT_GAME
from yardzee.rules.possible import read_card


def score(
    *dice: DiceArgument,
    game: GameOption = DEFAULT_GAME,
    settings: SetOption = None,
    card: CardOption = "",
    extras: ExtrasOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Show what five dice give in each box that they may fill.

    ```
    yardzee score 1 1 2 3 6
    yardzee score 22226 --set kinds=all --json
    yardzee score 44444 --game yahtzee --card yahtzee=50,fours=12
    ```
    """
    rules = chosen_rules(game, settings)
    thrown = read_dice(" ".join(dice), rules.dice_count)
    filled = read_card(rules, card, extras)
    if not filled.turns_left:
        raise IllegalMoveError("That card is complete. Leave out the box that these dice are for.")
    boxes, note = filled.options(thrown), filled.explain(thrown)
    if as_json:
        print_json({"boxes": boxes, "note": note})
        return
    print(f"{spell_dice(thrown)} in {rules.summary}\n")
    print_columns([(filled.rules.label(box), points) for box, points in boxes.items()])
    if note:
        print(f"\n{note}")
