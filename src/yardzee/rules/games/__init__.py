"""The games. A new card game is a file in this folder, and its name in `_CARD_GAMES`."""

import copyreg
from collections.abc import Mapping
from functools import lru_cache
from pkgutil import get_data

from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.rulebook import card_rulebook
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.cards.spec import read_game
from yardzee.rules.farkle.rulebook import farkle_rulebook
from yardzee.rules.farkle.rules import DICE, FarkleRules
from yardzee.rules.farkle.switches import SWITCHES
from yardzee.rules.rulebook import Rulebook
from yardzee.rules.ruleset import Definition, Rules
from yardzee.rules.switches import Setting
from yardzee.words import say
from yardzee.words.phrases import listed, one_of

DEFAULT_GAME = "yardzee"

_CARD_GAMES = ("yardzee", "yahtzee", "yatzy", "yacht")
# These also load from a zip file, and `importlib.resources` would slow every command's start.
_FILES = (get_data(__name__, f"{name}.toml") or b"" for name in _CARD_GAMES)
_DEFINITIONS = (
    *(read_game(file.decode(), say) for file in _FILES),
    Definition(
        "farkle",
        "Farkle",
        say("Six dice. Bank it or risk it"),
        FarkleRules,
        SWITCHES,
        dice=DICE,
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
        raise BadInputError(
            say("There is no game {game}. Choose {games}.", game=quoted(game), games=one_of(GAMES))
        )
    offered = {switch.id: switch for switch in definition.defaults}
    chosen = {switch.id: default for switch, default in definition.defaults.items()}
    for name, value in (switches or {}).items():
        switch = offered.get(name.strip().lower().replace("_", "-"))
        if switch is None:
            raise BadInputError(
                say(
                    "{game} has no switch {name}. It takes {switches}.",
                    game=definition.title,
                    name=quoted(name),
                    switches=listed(offered),
                ),
                in_app=say(
                    "{game} has no house rule called {name}.",
                    game=definition.title,
                    name=quoted(name),
                ),
            )
        chosen[switch.id] = switch.read(value, definition.title)
    return _shared(definition, tuple(chosen.items()))


@lru_cache(maxsize=256)
def _shared(definition: Definition, settings: tuple[tuple[str, Setting], ...]) -> Rules:
    """Games under the same rules share one object, and so its cached tables of points."""
    return definition.make(definition, settings)


# Rules travel to another process by name, and there share what it has worked out for them.
for _kind in Rules.__subclasses__():
    copyreg.pickle(_kind, lambda rules: (rules_for, (rules.game, rules.switches)))


def rulebook(rules: Rules) -> Rulebook:
    if isinstance(rules, FarkleRules):
        return farkle_rulebook(rules)
    return card_rulebook(card_rules(rules))


def only_for_cards(rules: Rules, feature: str) -> BadInputError:
    return BadInputError(
        say(
            "{feature} is for the five-dice games, not for {game}.",
            feature=feature,
            game=rules.title,
        )
    )


def card_rules(rules: Rules, feature: str = "") -> CardRules:
    if not isinstance(rules, CardRules):
        raise only_for_cards(rules, feature or say("A card of boxes"))
    return rules


def card_games() -> list[CardRules]:
    """Each with its standard rules."""
    return [rules for rules in map(rules_for, GAMES) if isinstance(rules, CardRules)]


def boxes_called(name: str) -> list[str]:
    """Every box that the name could mean, in any game."""
    return list(dict.fromkeys(box for game in card_games() for box in game.boxes_called(name)))
