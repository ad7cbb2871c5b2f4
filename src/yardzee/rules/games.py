"""The games. A new five-dice game is one more definition in `GAMES`."""

import copyreg
from collections.abc import Mapping
from functools import lru_cache

from yardzee.errors import BadInputError, quoted
from yardzee.rules import boxes, farkle_switches
from yardzee.rules import switches as sw
from yardzee.rules.farkle import FarkleRules
from yardzee.rules.five_dice import FiveDiceDefinition, FiveDiceRules
from yardzee.rules.ruleset import Definition, Rules
from yardzee.rules.switches import Setting, Switch
from yardzee.rules.words import listed

DEFAULT_GAME = "yardzee"


def _thirteen_box_lower(name: str) -> tuple[boxes.BoxMaker, ...]:
    return (
        boxes.of_a_kind(3),
        boxes.of_a_kind(4),
        boxes.full_house,
        boxes.straight("small", 30, (1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6)),
        boxes.straight("large", 40, (2, 3, 4, 5, 6), (1, 2, 3, 4, 5)),
        boxes.five_of_a_kind(name),
        boxes.chance,
    )


def _common(bonus: int) -> dict[Switch, Setting]:
    return {sw.FIVE_AS_FULL_HOUSE: False, sw.BONUS: bonus, sw.BONUS_AT: 63, sw.SWAP: False}


_DEFINITIONS = (
    FiveDiceDefinition(
        "yardzee",
        "Yardzee",
        "Five big dice and a bucket",
        FiveDiceRules,
        {
            sw.KINDS: "matching",
            sw.EXTRA: "instead",
            sw.EXTRA_POINTS: 100,
            sw.JOKER: "none",
            sw.FULL_HOUSE: "fixed",
            **_common(bonus=35),
        },
        lower_boxes=_thirteen_box_lower("Yardzee"),
        roll_off_ranks_everyone=True,
    ),
    FiveDiceDefinition(
        "yahtzee",
        "Yahtzee",
        "The table classic",
        FiveDiceRules,
        {
            sw.KINDS: "all",
            sw.EXTRA: "also",
            sw.EXTRA_POINTS: 100,
            sw.JOKER: "forced",
            sw.FULL_HOUSE: "fixed",
            **_common(bonus=35),
        },
        lower_boxes=_thirteen_box_lower("Yahtzee"),
        presets={"Official": {}, "Simple": {"joker": "none"}},
        trademark="Yahtzee is a trademark of Hasbro, which has no connection with this project.",
    ),
    FiveDiceDefinition(
        "yatzy",
        "Yatzy",
        "The Nordic one, with pairs",
        FiveDiceRules,
        _common(bonus=50),
        lower_boxes=(
            boxes.pairs(1),
            boxes.pairs(2),
            boxes.of_a_kind(3),
            boxes.of_a_kind(4),
            boxes.straight("small", 15, (1, 2, 3, 4, 5)),
            boxes.straight("large", 20, (2, 3, 4, 5, 6)),
            boxes.full_house,
            boxes.chance,
            boxes.five_of_a_kind("Yatzy"),
        ),
    ),
    FiveDiceDefinition(
        "yacht",
        "Yacht",
        "The old original, in 12 turns",
        FiveDiceRules,
        _common(bonus=0),
        lower_boxes=(
            boxes.full_house,
            boxes.of_a_kind(4),
            boxes.straight("small", 30, (1, 2, 3, 4, 5)),
            boxes.straight("large", 30, (2, 3, 4, 5, 6)),
            boxes.chance,
            boxes.five_of_a_kind("Yacht"),
        ),
    ),
    Definition(
        "farkle", "Farkle", "Six dice. Bank it or risk it", FarkleRules, farkle_switches.SWITCHES
    ),
)
GAMES: Mapping[str, Definition] = {definition.id: definition for definition in _DEFINITIONS}


def rules_for(game: str = DEFAULT_GAME, switches: Mapping[str, object] | None = None) -> Rules:
    """The rules of a game, with any house rules.

    >>> rules_for("yahtzee", {"joker": "free"})
    <Rules Yahtzee: free joker>
    """
    definition = GAMES.get(game.strip().lower())
    if definition is None:
        raise BadInputError(f"There is no game {quoted(game)}. Choose {listed(GAMES, 'or')}.")
    offered = {switch.id: switch for switch in definition.defaults}
    chosen = {switch.id: default for switch, default in definition.defaults.items()}
    for name, value in (switches or {}).items():
        switch = offered.get(name.strip().lower().replace("_", "-"))
        if switch is None:
            raise BadInputError(
                f"{definition.title} has no switch {quoted(name)}. It takes {listed(offered)}.",
                in_app=f"{definition.title} has no house rule called {quoted(name)}.",
            )
        chosen[switch.id] = switch.read(value, definition.title)
    return _shared(definition, tuple(chosen.items()))


@lru_cache(maxsize=256)
def _shared(definition: Definition, settings: tuple[tuple[str, Setting], ...]) -> Rules:
    """Games under the same rules share one object, and so its cached tables of points."""
    return definition.make(definition, settings)


# Boxes hold functions, so rules travel to another process by name.
for _kind in Rules.__subclasses__():
    copyreg.pickle(_kind, lambda rules: (rules_for, (rules.game, rules.switches)))


def five_dice(rules: Rules, feature: str = "A card of boxes") -> FiveDiceRules:
    if not isinstance(rules, FiveDiceRules):
        raise BadInputError(f"{feature} is for the five-dice games, not for {rules.title}.")
    return rules


def five_dice_games() -> list[FiveDiceRules]:
    """Each with its standard rules."""
    return [rules for rules in map(rules_for, GAMES) if isinstance(rules, FiveDiceRules)]


def boxes_called(name: str) -> list[str]:
    """Every box that the name could mean, in any game."""
    return list(dict.fromkeys(box for game in five_dice_games() for box in game.boxes_called(name)))
