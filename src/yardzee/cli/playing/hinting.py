"""Reading a request for a hint, and showing the answer."""

import re
from collections.abc import Callable

from yardzee.cli.output import print_columns
from yardzee.cli.terminal import Terminal
from yardzee.errors import BadInputError
from yardzee.game.fields import Json
from yardzee.words.phrases import percent

_Column = tuple[str, str, Callable[[float], str]]

_SHOWN = 3
_COLUMNS: tuple[_Column, ...] = (
    ("expected", "Expected total", "{:.1f}".format),
    ("chance", "Chance", percent),
)
_FARKLE_COLUMNS: tuple[_Column, ...] = (
    ("expected", "Expected this turn", "{:,.0f}".format),
    ("farkle", "Farkle", percent),
    ("chance", "Chance to lead", percent),
)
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
    columns = _FARKLE_COLUMNS if "farkle" in options[0] else _COLUMNS
    shown = [column for column in columns if options[0].get(column[0]) is not None]
    rows = [(f"  {o['label']}", *(spell(o[key]) for key, _, spell in shown)) for o in options]
    print_columns([("", *(heading for _, heading, _ in shown)), *rows])
