"""Changing a house rule in mid-game: what can be set, and what a change would do."""

import re
from collections.abc import Iterator

from rich.table import Table

from yardzee.cli.terminal import Terminal
from yardzee.errors import BadInputError
from yardzee.game.shapes import View
from yardzee.host.shapes import RuleChange
from yardzee.rules.ruleset import Rules

_SETTING = re.compile(r"([a-z][a-z_-]*)(?: ?= ?| to | )(\d+(?:,\d{3})*|[a-z]+)(?:,? (?:and )?|$)")


def settings_in(text: str, rules: Rules) -> dict[str, str]:
    """`throws=4`, `throws 4` or `throws=4 bonus=50`."""
    text = text.lower()
    for switch in sorted(rules.settings, key=len, reverse=True):
        text = text.replace(switch.replace("-", " "), switch)
    if _SETTING.sub("", text):
        switch, value = next(iter(rules.settings.items()))
        raise BadInputError(
            f"Give a switch and its value, as in set {switch}={value}. Type set to list them."
        )
    return dict(_SETTING.findall(text))


def draw_switches(terminal: Terminal, rules: Rules) -> None:
    table = Table("Switch", "Now", "Takes", box=None)
    for switch in rules.definition.defaults:
        table.add_row(switch.id, str(rules.settings[switch.id]).lower(), switch.takes)
    terminal.print(table)
    terminal.print("To change one, type set SWITCH=VALUE.")


def draw_change(terminal: Terminal, view: View, change: RuleChange) -> None:
    terminal.print(f"This would make it: {', '.join(change['changes']) or 'another game'}.")
    for line in list(_effects(view, change)) or ["No score changes."]:
        terminal.print(f"  {line}")
    if change["finished"] != view["finished"]:
        terminal.print("  The game would be over." if change["finished"] else "  Play would go on.")


def _effects(view: View, change: RuleChange) -> Iterator[str]:
    names = {player["seat"]: player["name"] for player in view["players"]}
    for box in change["boxes"]:
        whose, old, new = f"{names[box['seat']]}'s {box['label']}", box["old"], box["new"]
        if old == new:
            yield f"{whose} keeps its {old:,}, marked as written."
        else:
            yield f"{whose} goes from {old:,} to {new:,}."
    for total in change["totals"]:
        yield f"{names[total['seat']]}'s total goes from {total['old']:,} to {total['new']:,}."
