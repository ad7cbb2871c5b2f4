"""`yardzee score`."""

from yardzee.cli.options import (
    CardOption,
    DiceArgument,
    ExtrasOption,
    GameOption,
    JsonOption,
    SetOption,
    chosen_rules,
    refuse_flags,
)
from yardzee.cli.output import print_columns, print_json
from yardzee.errors import IllegalMoveError
from yardzee.rules.cards.possible import read_card
from yardzee.rules.dice import Dice, read_dice, spell_dice
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import DEFAULT_GAME


def score(
    *dice: DiceArgument,
    game: GameOption = DEFAULT_GAME,
    settings: SetOption = None,
    card: CardOption = "",
    extras: ExtrasOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Show what five dice give in each box that they may fill, or what a Farkle throw scores.

    ```
    yardzee score 1 1 2 3 6
    yardzee score 22226 --set kinds=all --json
    yardzee score 44444 --game yahtzee --card yahtzee=50,fours=12
    yardzee score 433343 --game farkle
    ```
    """
    rules = chosen_rules(game, settings)
    if isinstance(rules, FarkleRules):
        refuse_flags(rules, "the five-dice games", card=bool(card), extras=bool(extras))
        _score_farkle(rules, rules.read_throw(" ".join(dice)), as_json)
        return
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


def _score_farkle(rules: FarkleRules, thrown: Dice, as_json: bool) -> None:
    if as_json:
        print_json({"points": rules.best(thrown)})
        return
    print(f"{spell_dice(thrown)} in {rules.summary}\n")
    if asides := rules.asides(thrown):
        rows = [(spell_dice(aside), f"{points:,}") for aside, points in asides.items()]
        print_columns([("Set aside", "Points"), *rows])
    else:
        print("Farkle: nothing scores.")
