"""What a family has made up and keeps for another day: its own games, and named house rules."""

import json
from contextlib import suppress

from yardzee.errors import BadInputError, YardzeeError
from yardzee.rules.cards.spec import own_game
from yardzee.rules.games import rules_of
from yardzee.rules.ruleset import Definition, Rules
from yardzee.store.database import Database
from yardzee.words import say

MOST_OWN_GAMES = 50
MOST_SAVED_RULES = 20


def _shelf_of(definition: Definition) -> str:
    """Saved rules stay with a game that is edited, and apart from one of ours with its id."""
    return f"{definition.id}+" if definition.source else definition.id


class FamilyRules:
    def __init__(self, db: Database) -> None:
        self._db = db

    def own_games(self) -> list[Definition]:
        """The oldest first. One that is damaged must not keep set-up from opening."""
        games: list[Definition] = []
        for (source,) in self._db.rows("SELECT definition FROM own_games ORDER BY rowid"):
            with suppress(ValueError):
                games.append(own_game(json.loads(source)))
        return games

    def keep_game(self, definition: Definition) -> None:
        """In place of any with its id. Games already played hold their own copy."""
        with self._db.transaction():
            if not self._has_room_for(definition):
                raise BadInputError(
                    say("You have {most} games of your own. Delete one first.", most=MOST_OWN_GAMES)
                )
            self._db.rows(
                "INSERT INTO own_games VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET definition = excluded.definition",
                [definition.id, definition.source],
            )

    def meet_game(self, definition: Definition) -> None:
        """A game that comes inside a record can be played again."""
        if definition.source and self._has_room_for(definition):
            row = [definition.id, definition.source]
            self._db.rows("INSERT OR IGNORE INTO own_games VALUES (?, ?)", row)

    def _has_room_for(self, definition: Definition) -> bool:
        others: int = self._db.value(
            "SELECT count(*) FROM own_games WHERE id != ?", [definition.id]
        )
        return others < MOST_OWN_GAMES

    def forget_game(self, game_id: str) -> None:
        self._db.rows("DELETE FROM own_games WHERE id = ?", [game_id])

    def saved_for(self, definition: Definition) -> dict[str, Rules]:
        """By name. Those that an edit to the game has made senseless are left out."""
        saved = {}
        for name, switches in self._db.rows(
            "SELECT name, switches FROM saved_rules WHERE game = ? ORDER BY name_key",
            [_shelf_of(definition)],
        ):
            with suppress(YardzeeError, ValueError):
                saved[name] = rules_of(definition, json.loads(switches))
        return saved

    def save(self, name: str, rules: Rules) -> None:
        """In place of any with that name."""
        key = [_shelf_of(rules.definition), name.casefold()]
        usual = {switch.id: value for switch, value in rules.definition.defaults.items()}
        moved = {switch: to for switch, to in rules.settings.items() if to != usual[switch]}
        with self._db.transaction():
            others = "SELECT count(*) FROM saved_rules WHERE game = ? AND name_key != ?"
            if self._db.value(others, key) >= MOST_SAVED_RULES:
                raise BadInputError(
                    say(
                        "A game keeps {most} sets of house rules. Delete one first.",
                        most=MOST_SAVED_RULES,
                    )
                )
            row = [*key, name, json.dumps(moved)]
            self._db.rows("INSERT OR REPLACE INTO saved_rules VALUES (?, ?, ?, ?)", row)

    def forget(self, name: str, definition: Definition) -> None:
        key = [_shelf_of(definition), name.casefold()]
        self._db.rows("DELETE FROM saved_rules WHERE game = ? AND name_key = ?", key)
