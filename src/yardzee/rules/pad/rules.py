"""The pad's switches, and one player's column on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from yardzee.rules.pad.more_games import MORE_GAMES, SmallGame
from yardzee.rules.ruleset import Rules
from yardzee.rules.switches import Choice, Setting, Switch
from yardzee.words import say, say_as

MOST_TURNS = 500
MOST_IN_A_TURN = 1_000_000

SWITCHES: Mapping[Switch, Setting] = {
    Switch(
        "playing",
        say("Playing"),
        say("A small game comes with its rules."),
        (
            Choice("other", say("Any game"), ""),
            *(Choice(name, game.title, "") for name, game in MORE_GAMES.items()),
        ),
    ): "other",
    Switch(
        "wins",
        say("Who wins"),
        "",
        (
            Choice("highest", say("Highest total"), say_as("house rule in brief", "highest wins")),
            Choice("lowest", say("Lowest total"), say_as("house rule in brief", "lowest wins")),
        ),
    ): "highest",
    Switch(
        "rounds",
        say("Rounds"),
        say("0 for no limit."),
        numbers=range(101),
        brief=say_as("house rule in brief", "{value}-round game"),
    ): 0,
    Switch(
        "target",
        say("Play to"),
        say("Once someone reaches this, the round is finished. 0 for no limit."),
        numbers=range(MOST_IN_A_TURN + 1),
        brief=say_as("house rule in brief", "to {value:,}"),
        called=say("“Play to”"),
    ): 0,
}
PRESETS = {game.title: {"playing": name, **game.switches} for name, game in MORE_GAMES.items()}


class PadRules(Rules):
    kind = "pad"

    @cached_property
    def small_game(self) -> SmallGame | None:
        return MORE_GAMES.get(str(self.settings["playing"]))

    @property
    def title(self) -> str:
        return self.small_game.title if self.small_game else self.definition.title

    @property
    def lowest_wins(self) -> bool:
        return self.settings["wins"] == "lowest"

    @property
    def turns(self) -> int | None:
        return int(self.settings["rounds"]) or None

    @property
    def target(self) -> int | None:
        return int(self.settings["target"]) or None


@dataclass(frozen=True)
class Tallies:
    """One player's card: the points of each turn."""

    points: tuple[int, ...] = ()

    @property
    def turns(self) -> int:
        return len(self.points)

    @cached_property
    def total(self) -> int:
        return sum(self.points)

    @cached_property
    def peak(self) -> int | None:
        """The highest that the total has been after a turn."""
        return max(accumulate(self.points), default=None)
