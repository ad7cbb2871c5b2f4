"""Who plays, and in which game."""

from collections import Counter
from collections.abc import Sequence

from yardzee.cli.playing.keyboard import Keyboard
from yardzee.game.fields import Json, read_choice
from yardzee.game.player import BOT_LEVELS
from yardzee.game.shapes import View
from yardzee.words.phrases import listed

_UNNAMED = "Player"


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


def wants_to_resume(view: View, keyboard: Keyboard) -> bool:
    scores = listed(f"{player['name']} {player['total']:,}" for player in view["players"])
    print(f"A game of {view['title']} is unfinished, in round {view['round']}: {scores}.")
    while True:
        answer = keyboard.ask("Resume it? [Y/n] ").lower()
        if answer in ("", "y", "yes", "n", "no"):
            return not answer.startswith("n")
