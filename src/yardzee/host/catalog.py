"""The games and their switches, as the set-up form needs them."""

from yardzee.game.fields import MAX_NAME_LENGTH, MAX_PLAYERS
from yardzee.game.game import family_of
from yardzee.game.player import BOT_LEVELS
from yardzee.host.host import Host
from yardzee.host.shapes import Catalog, CatalogGame, Nothing, SwitchJson
from yardzee.rules.games import DEFAULT_GAME, GAMES, rules_for
from yardzee.rules.order import roll_off_dice
from yardzee.rules.ruleset import Definition
from yardzee.rules.switches import Setting, Switch
from yardzee.store.store import Store
from yardzee.words import filled

_NAMES_OFFERED = 24


def catalog(host: Host, _: Nothing) -> Catalog:
    """Every game, with the house rules and players of last time."""
    store, odds = host.store, host.calculator.has_solver
    return {
        "odds": odds,
        "bots": [
            {"level": level, "about": about}
            for level, about in BOT_LEVELS.items()
            if odds or level != "champion"
        ],
        "games": [_game(definition, store) for definition in GAMES.values()],
        "default": DEFAULT_GAME,
        "names": store.people.recent_names(_NAMES_OFFERED),
        "last": store.latest(),
        "limits": {"players": MAX_PLAYERS, "name": MAX_NAME_LENGTH},
    }


def _game(definition: Definition, store: Store) -> CatalogGame:
    standard, latest = rules_for(definition.id), store.latest(definition.id)
    return {
        "id": definition.id,
        "title": definition.title,
        "blurb": definition.blurb,
        "kind": standard.kind,
        "dice": standard.dice_count,
        "roll_off_dice": roll_off_dice(standard),
        "bots": list(family_of(standard).bot_levels),
        "switches": [
            _switch(*offered, definition.title) for offered in definition.defaults.items()
        ],
        "presets": [
            {"name": name, "rules": rules_for(definition.id, switches).switches}
            for name, switches in definition.presets.items()
        ],
        "standard": standard.switches,
        "remembered": store.header(store.row(latest))["rules"] if latest else standard.switches,
    }


def _switch(switch: Switch, default: Setting, game: str) -> SwitchJson:
    numbers = switch.numbers
    return {
        "id": switch.id,
        "label": filled(switch.label, game=game),
        "help": filled(switch.help, game=game),
        "default": default,
        "choices": [{"value": choice.value, "label": choice.label} for choice in switch.choices],
        "numbers": {"min": numbers[0], "max": numbers[-1], "step": numbers.step}
        if numbers
        else None,
    }
