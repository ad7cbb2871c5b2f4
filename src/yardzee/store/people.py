"""Who has played, and which spellings are one person.

A merge changes no game. It is a row that is read beside them, so it can be undone.
"""

import json
from typing import TypedDict

from yardzee.errors import BadInputError, NotFoundError, quoted
from yardzee.game.game import Game
from yardzee.game.shapes import Summary
from yardzee.store.database import Database
from yardzee.store.schema import NOT_DELETED
from yardzee.words import joined, say
from yardzee.words.phrases import players_and_day

_GAMES_OF_ONE = (
    "SELECT game FROM appearances"
    " WHERE person IN (SELECT ? UNION SELECT person FROM merges WHERE merged_into = ?)"
)


class Spelling(TypedDict):
    person: str
    name: str


class Person(Spelling):
    games: int
    merged: list[Spelling]


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    def remember(self, number: int, started: float, game: Game) -> None:
        """A person goes by the name in their latest game, unless it is one that was merged away."""
        self._db.rows("DELETE FROM appearances WHERE game = ?", [number])
        for seat in game.position.seats:
            if seat.player.bot:
                continue
            person = seat.player.person
            name = self._kept_name(person, seat.name) or seat.name
            self._db.rows("INSERT OR IGNORE INTO appearances VALUES (?, ?)", [person, number])
            self._db.rows(
                "INSERT INTO people (id, name, name_key, last_played) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET name = excluded.name,"
                " name_key = excluded.name_key, last_played = excluded.last_played"
                " WHERE excluded.last_played >= last_played",
                [person, name, name.casefold(), started],
            )

    def _kept_name(self, person: str | None, spelling: str) -> str | None:
        name: str | None = self._db.value(
            "SELECT kept.name FROM merges JOIN people AS kept ON kept.id = merged_into"
            " JOIN people AS merged ON merged.id = person"
            " WHERE merged_into = ? AND merged.name_key = ?",
            [person, spelling.casefold()],
        )
        return name

    def called(self, name: str) -> str | None:
        person: str | None = self._db.value(
            "SELECT coalesce(merged_into, id) FROM people LEFT JOIN merges ON person = id"
            " WHERE name_key = ? ORDER BY people.rowid LIMIT 1",
            [name.casefold()],
        )
        return person

    def recent_names(self, most: int) -> list[str]:
        rows = self._db.rows(
            "SELECT kept.name FROM people AS spelling LEFT JOIN merges ON person = spelling.id"
            " JOIN people AS kept ON kept.id = coalesce(merged_into, spelling.id)"
            " GROUP BY kept.name_key"
            " ORDER BY max(spelling.last_played) DESC, min(kept.rowid) LIMIT ?",
            [most],
        )
        return [name for (name,) in rows]

    def names(self) -> dict[str, str]:
        return dict(self._db.rows("SELECT id, name FROM people ORDER BY name_key, rowid"))

    def everyone(self) -> list[Person]:
        """By name, each with the spellings merged into them."""
        games = dict(
            self._db.rows(
                "SELECT coalesce(merged_into, person), count(DISTINCT game)"
                f" FROM appearances LEFT JOIN merges USING (person) WHERE {NOT_DELETED} GROUP BY 1"
            )
        )
        merges = dict(self._db.rows("SELECT person, merged_into FROM merges"))
        names = self.names()
        people: dict[str, Person] = {
            person: {"person": person, "name": name, "games": games.get(person, 0), "merged": []}
            for person, name in names.items()
            if person not in merges
        }
        for person, kept in merges.items():
            people[kept]["merged"].append({"person": person, "name": names[person]})
        return list(people.values())

    def merge(self, keep: str, merge: str) -> None:
        with self._db.transaction():
            keep, merge = self._merged_into(keep) or keep, self._merged_into(merge) or merge
            kept_name, merged_name = self._name(keep), self._name(merge)
            if keep == merge:
                raise BadInputError(
                    say(
                        "Both are {kept_name} already. Choose two different people.",
                        kept_name=kept_name,
                    )
                )
            if shared := self._game_with_both(keep, merge):
                raise _two_people(kept_name, merged_name, shared)
            self._db.rows("UPDATE merges SET merged_into = ? WHERE merged_into = ?", [keep, merge])
            self._db.rows("INSERT INTO merges VALUES (?, ?)", [merge, keep])

    def split(self, person: str) -> None:
        with self._db.transaction():
            if self._merged_into(person) is None:
                raise BadInputError(
                    say(
                        "{person} is not merged into anyone. Choose the spelling that was merged "
                        "away.",
                        person=self._name(person),
                    )
                )
            self._db.rows("DELETE FROM merges WHERE person = ?", [person])

    def _merged_into(self, person: str) -> str | None:
        kept: str | None = self._db.value(
            "SELECT merged_into FROM merges WHERE person = ?", [person]
        )
        return kept

    def _name(self, person: str) -> str:
        name: str | None = self._db.value("SELECT name FROM people WHERE id = ?", [person])
        if name is None:
            raise NotFoundError(
                say("The record book has no person {person}.", person=quoted(person)),
                in_app=say("That name is not in the record book."),
            )
        return name

    def _game_with_both(self, one: str, other: str) -> Summary | None:
        summary: str | None = self._db.value(
            "SELECT json(summary) FROM games WHERE NOT deleted"
            f" AND number IN ({_GAMES_OF_ONE} INTERSECT {_GAMES_OF_ONE}) LIMIT 1",
            [one, one, other, other],
        )
        return json.loads(summary) if summary else None


def _two_people(one: str, other: str, shared: Summary) -> BadInputError:
    known_as = players_and_day((player["name"] for player in shared["players"]), shared["started"])
    by_id = say(
        "{one} and {other} both played in game {id}, so they are two people.",
        one=one,
        other=other,
        id=shared["id"],
    )
    in_app = say(
        "{one} and {other} both played in the game of {players_and_day}, so they are two people.",
        one=one,
        other=other,
        players_and_day=known_as,
    )
    cure = say("If that game is a mistake, delete it first.")
    return BadInputError(joined([by_id, cure]), in_app=joined([in_app, cure]))
