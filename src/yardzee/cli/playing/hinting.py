"""Reading a request for a hint, and showing the answer."""

import re

from yardzee.cli.output import print_columns
from yardzee.cli.terminal import Terminal
from yardzee.errors import BadInputError
from yardzee.game.fields import Json
from yardzee.rules.words import percent

_SHOWN = 3
_AIM = re.compile(r"(?:to |for )?(?:(?P<win>win)|(?:reach |get |target )?(?P<target>\d{1,6}))")


def question(aim: str) -> Json:
    if not aim:
        return {}
    found = _AIM.fullmatch(aim.lower())
    if not found:
        raise BadInputError("Type hint, hint to reach 250, or hint to win.")
    return {"win": True} if found["win"] else {"target": int(found["target"])}


def draw_hint(terminal: Terminal, answer: Json) -> None:
    if answer.get("note"):
        terminal.print(answer["note"])
    terminal.print(answer["sentence"], style="cyan")
    options = answer.get("options", [])[:_SHOWN]
    if len(options) < 2:
        return
    by_chance = "chance" in options[0]
    rows = [
        (f"  {o['label']}", f"{o['expected']:.1f}", *([percent(o["chance"])] if by_chance else []))
        for o in options
    ]
    print_columns([("", "Expected total", *(["Chance"] if by_chance else [])), *rows])
