"""The options that commands share, so that each is spelled and explained alike everywhere."""

from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter

from yardzee.errors import BadInputError, quoted
from yardzee.rules.games import GAMES, rules_for
from yardzee.rules.ruleset import Rules
from yardzee.words.phrases import one_of

FLAG = Parameter(negative=(), show_default=False)
"""An option that is given or not, and has no --no form."""

GameOption = Annotated[str, Parameter(name="--game", help=f"The game: {one_of(GAMES)}.")]
SetOption = Annotated[
    list[str] | None,
    Parameter(name="--set", help="A house rule as SWITCH=VALUE, such as joker=free. It repeats."),
]
JsonOption = Annotated[
    bool,
    FLAG,
    Parameter(name="--json", help="Print JSON, for scripts."),
]
CardOption = Annotated[
    str,
    Parameter(
        name="--card", show_default=False, help="The filled boxes, such as ones=3,full-house=25."
    ),
]
ExtrasOption = Annotated[
    int, Parameter(name="--extras", help="How many ticks for another five alike the card holds.")
]
DiceArgument = Annotated[str, Parameter(help="The dice: 11236, 1 1 2 3 6, 1,1,2,3,6 or 1-1-2-3-6.")]
RecordArgument = Annotated[
    str, Parameter(allow_leading_hyphen=True, help="A game's JSON record, or - for standard input.")
]


def refuse_flags(rules: Rules, meant_for: str, **given: bool) -> None:
    """Refuse the first flag that was given although it belongs to other games."""
    for name, used in given.items():
        if used:
            flag = name.replace("_", "-")
            raise BadInputError(
                f"--{flag} is for {meant_for}, not for {rules.title}. Leave it out."
            )


def chosen_rules(game: str, settings: Sequence[str] | None) -> Rules:
    """The rules that `--game` and `--set` name. The last setting of a switch wins."""
    switches: dict[str, str] = {}
    for setting in settings or ():
        switch, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(
                f"--set takes SWITCH=VALUE, such as swap=true, not {quoted(setting)}."
            )
        switches[switch] = value
    return rules_for(game, switches)


def rules_of_games(games: Sequence[str], settings: Sequence[str]) -> list[Rules]:
    """Each switch goes to the games that take it. One that none takes is refused by the first."""
    standard = list(dict.fromkeys(chosen_rules(game, ()) for game in games))

    def takes(rules: Rules, setting: str) -> bool:
        return setting.partition("=")[0].strip().lower().replace("_", "-") in rules.switches

    unknown = [s for s in settings if not any(takes(rules, s) for rules in standard)]
    return [
        chosen_rules(rules.game, [s for s in settings if takes(rules, s)] + unknown)
        for rules in standard
    ]
