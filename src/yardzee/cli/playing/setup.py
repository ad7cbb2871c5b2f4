"""Who plays, and in which game."""

import re
from collections import Counter
from collections.abc import Sequence

from yardzee.cli.playing.keyboard import Keyboard
from yardzee.errors import BadInputError, quoted
from yardzee.game.fields import Json, read_choice, read_name
from yardzee.game.player import BOT_LEVELS
from yardzee.game.shapes import View
from yardzee.words.phrases import listed, one_of

_UNNAMED = "Player"
_HEAD_START = re.compile(r"(?:(.+)=)?\s*(\d{1,3}(?:,\d{3})+|\d{1,9})\s*")


def players_for(names: Sequence[str], levels: Sequence[str], dice: str) -> list[Json]:
    """People first, then bots. With no names, two or more bots play among themselves."""
    people = names or ([] if len(levels) > 1 else [_UNNAMED])
    players: list[Json] = [{"name": name, "dice": dice} for name in people]
    seen: Counter[str] = Counter()
    for typed in levels:
        level = read_choice(typed.lower(), "--bot", BOT_LEVELS)
        seen[level] += 1
        number = f" {seen[level]}" if seen[level] > 1 else ""
        players.append({"name": f"{level.title()} bot{number}", "bot": level})
    return players


def with_head_starts(players: list[Json], typed: Sequence[str]) -> list[Json]:
    """Each is `Ana=30`, or just the points where one person plays."""
    names = [read_name(player["name"]) for player in players]
    people = [name for name, player in zip(names, players, strict=True) if "bot" not in player]
    starts: dict[str, int] = {}
    for text in typed:
        found = _HEAD_START.fullmatch(text)
        if not found or not (found[1] or len(people) == 1):
            raise BadInputError(
                f"--head-start takes NAME=POINTS, such as {names[0]}=30, not {quoted(text)}."
            )
        name = read_name(found[1] or people[0])
        if name.casefold() not in map(str.casefold, names):
            raise BadInputError(
                f"{quoted(name)} is not playing. Give the head start to {one_of(names)}."
            )
        starts[name.casefold()] = int(found[2].replace(",", ""))
    return [
        {**player, "head_start": starts.get(name.casefold(), 0)}
        for name, player in zip(names, players, strict=True)
    ]


def wants_to_resume(view: View, keyboard: Keyboard) -> bool:
    scores = listed(f"{player['name']} {player['total']:,}" for player in view["players"])
    print(f"A game of {view['title']} is unfinished, in round {view['round']}: {scores}.")
    return keyboard.agrees("Resume it?", usually=True)
