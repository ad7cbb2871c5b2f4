"""A game's definition, and the rule set that it gives with a family's switches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from yardzee.rules.switches import Setting, Settings, Switch
from yardzee.words import Message, joined, say


@dataclass(frozen=True, eq=False)
class Definition:
    """A game is a named set of switches."""

    id: str
    title: str
    blurb: str
    make: Callable[["Definition", tuple[tuple[str, Setting], ...]], "Rules"]
    defaults: Mapping[Switch, Setting]
    presets: Mapping[str, Settings] = field(default_factory=dict)
    roll_off_ranks_everyone: bool = False
    trademark: str = ""
    dice: int = field(kw_only=True)


@dataclass(frozen=True, repr=False)
class Rules:
    """One game with every switch settled. Make one with `rules_for`."""

    definition: Definition
    _settings: tuple[tuple[str, Setting], ...]

    kind: ClassVar[str]

    @property
    def game(self) -> str:
        return self.definition.id

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def switches(self) -> dict[str, Setting]:
        return dict(self._settings)

    @property
    def dice_count(self) -> int:
        return self.definition.dice

    @property
    def turns(self) -> int | None:
        """How many turns each player has, where that is known from the start."""
        return None

    @cached_property
    def house_rules(self) -> tuple[str, ...]:
        """A phrase for each switch that differs from the game's default."""
        chosen = self.switches
        return tuple(
            switch.in_brief(chosen[switch.id], self.title)
            for switch, default in self.definition.defaults.items()
            if chosen[switch.id] != default
        )

    @property
    def summary(self) -> str:
        return str(self.in_brief)

    @cached_property
    def in_brief(self) -> Message:
        """The game and its house rules: `Yahtzee: free joker`."""
        changes = joined(self.house_rules, ", ") or say("standard rules")
        return say("{game}: {house_rules}", game=self.title, house_rules=changes)

    def __repr__(self) -> str:
        return f"<Rules {self.summary}>"
