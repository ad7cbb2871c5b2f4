"""The rules that `--game`, `--rules` and `--set` name."""

import os.path
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.box_names import name_key
from yardzee.rules.games import DEFAULT_GAME, GAMES, rules_for, rules_of
from yardzee.rules.ruleset import Definition, Rules
from yardzee.words.phrases import listed, one_of

if TYPE_CHECKING:
    from yardzee.store.family_rules import FamilyRules


def chosen_rules(
    game: str | None,
    settings: Sequence[str] | None,
    saved: str | None = None,
    played: Sequence[Definition] = (),
) -> Rules:
    """The last setting of a switch wins. `played` are games that may since have been edited."""
    definitions = [] if game is None else [_definition(game, played)]
    return _with_switches(_starting_rules(definitions, saved)[0], switches_in(settings or ()))


def rules_of_games(
    games: Sequence[str], settings: Sequence[str], saved: str | None = None
) -> list[Rules]:
    """Each switch goes to the games that take it. One that none takes is refused by the first."""
    starts = _starting_rules(list(dict.fromkeys(map(_definition, games))), saved)
    switches = switches_in(settings)
    unknown = [name for name in switches if not any(name in rules.settings for rules in starts)]
    return [
        _with_switches(
            rules,
            {name: to for name, to in switches.items() if name in (*rules.settings, *unknown)},
        )
        for rules in starts
    ]


def switches_in(settings: Sequence[str]) -> dict[str, str]:
    switches: dict[str, str] = {}
    for setting in settings:
        switch, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(
                f"--set takes SWITCH=VALUE, such as swap=true, not {quoted(setting)}."
            )
        switches[switch.strip().lower().replace("_", "-")] = value
    return switches


def _with_switches(start: Rules, switches: Mapping[str, str]) -> Rules:
    """Saved rules that are changed no longer go by their name."""
    rules = rules_of(start.definition, {**start.settings, **switches})
    return start if rules == start else rules


@contextmanager
def _family_rules() -> Iterator["FamilyRules"]:
    # Imported here so that a command for one of our games opens no database.
    from yardzee.store.store import Store

    with closing(Store()) as store:
        yield store.family_rules


def _definition(typed: str, played: Sequence[Definition] = ()) -> Definition:
    name = typed.strip().lower()
    if name in GAMES:
        return GAMES[name]
    if not name.endswith(".toml"):
        with _family_rules() as kept:
            own = [game for game in (*played, *kept.own_games()) if game.source]
        by_id = (game for game in own if name in (game.id, game.key))
        by_title = (game for game in own if _same_name(game.title, typed))
        if found := next(by_id, None) or next(by_title, None):
            return found
        # Ids hold no dot or slash. Unlike `Path.exists`, `lexists` never raises.
        if not (set(name) & set("./\\") or os.path.lexists(typed)):
            games = listed(dict.fromkeys((*GAMES, *(game.id for game in own))))
            raise BadInputError(
                f"There is no game {quoted(typed)}. The games are {games}. Or give a game's file."
            )
    return rules_for(Path(typed)).definition


def _same_name(name: str, typed: str) -> bool:
    """A phone curls the apostrophe in "Grandma's", and a keyboard does not."""
    return name_key(name) == name_key(typed)


def _starting_rules(definitions: Sequence[Definition], saved: str | None) -> list[Rules]:
    """With no game named, saved rules bring their own."""
    if saved is None:
        return list(map(rules_of, definitions or [GAMES[DEFAULT_GAME]]))
    with _family_rules() as kept:
        shelves = {
            game: kept.saved_for(game)
            for game in definitions or (*GAMES.values(), *kept.own_games())
        }
    found = {
        game: replace(shelf[name], name=name)
        for game, shelf in shelves.items()
        # The one that is spelled as typed comes last, and so wins.
        for name in sorted(shelf, key=lambda name: name == saved)
        if _same_name(name, saved)
    }
    if not found:
        names = dict.fromkeys(quoted(name, 40) for shelf in shelves.values() for name in shelf)
        where = f" for {one_of(game.title for game in definitions)}" if definitions else ""
        cure = f"Choose {one_of(names)}." if names else "Save some in the app, at set-up."
        raise BadInputError(f"No house rules are saved as {quoted(saved)}{where}. {cure}")
    if not definitions and len(found) > 1:
        raise BadInputError(
            f"Several games have house rules called {quoted(saved)}. "
            f"Add --game {one_of(game.id for game in found)}."
        )
    return [found.get(game) or rules_of(game) for game in definitions or found]
