"""A card game with its house rules applied."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.box_names import box_ids_for, name_key, own_names
from yardzee.rules.cards.boxes import EXTRA_BOX, Box, alike_box_among
from yardzee.rules.cards.compiled import Compiled
from yardzee.rules.cards.patterns import OrFiveAlike
from yardzee.rules.cards.switches import BOX_POINTS, KIND_BOXES
from yardzee.rules.dice import Dice, all_alike
from yardzee.rules.ruleset import Definition, Rules
from yardzee.rules.switches import Settings
from yardzee.words import say
from yardzee.words.phrases import listed, one_of


@dataclass(frozen=True, eq=False, kw_only=True)
class CardDefinition(Definition):
    """What a game's file says. The switches that it offers override it."""

    boxes: tuple[Box, ...]

    @property
    def alike_box(self) -> Box | None:
        return alike_box_among(self.boxes)

    @cached_property
    def best_throw(self) -> str:
        return self.alike_box.label if self.alike_box else self.title


def _with_house_rules(box: Box, settings: Settings) -> Box:
    if box.upper:
        return box
    if box.id in KIND_BOXES and "kinds" in settings:
        return replace(box, pay="all" if settings["kinds"] == "all" else "matching")
    if box.id == "full-house" and settings.get("five-as-full-house"):
        box = replace(box, pattern=OrFiveAlike(box.pattern))
    if box.id == "full-house" and settings.get("full-house") == "sum":
        return replace(box, pay="all") if isinstance(box.pay, int) else box
    if box.id in BOX_POINTS and (points := settings.get(BOX_POINTS[box.id].id)):
        return replace(box, pay=int(points))
    return box


class CardRules(Rules):
    kind = "five-dice"
    """Whatever the number of dice: views have always called the family so."""
    definition: CardDefinition

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(_with_house_rules(box, self.settings) for box in self.definition.boxes)

    @cached_property
    def compiled(self) -> Compiled:
        # What the rules leave without effect is levelled, so that such rules share a solved table.
        return Compiled(
            self.boxes,
            self.throws,
            self.turns,
            self.in_order,
            self.alike_box,
            "free" if self.in_order and self.joker == "forced" else self.joker,
            self.extra,
            0 if self.extra == "none" else self.extra_points,
            self.bonus,
            self.bonus_at if self.bonus else 1,
        )

    @cached_property
    def box_by_id(self) -> Mapping[str, Box]:
        return {box.id: box for box in self.boxes}

    @cached_property
    def turns(self) -> int:
        return int(self.settings["rounds"])

    @cached_property
    def throws(self) -> int:
        return int(self.settings["throws"])

    @cached_property
    def in_order(self) -> bool:
        """Whether each turn fills the top open box."""
        return self.settings["order"] == "down"

    @cached_property
    def saves_throws(self) -> bool:
        return bool(self.settings.get("saved-throws"))

    @cached_property
    def served_wins(self) -> bool:
        """Whether a first throw that is all alike wins the game."""
        return bool(self.settings.get("served-wins"))

    @property
    def best_throw(self) -> str:
        return self.definition.best_throw

    @cached_property
    def upper_boxes(self) -> Mapping[int, Box]:
        """By face."""
        return {box.face: box for box in self.boxes if box.face}

    @cached_property
    def alike_box(self) -> Box | None:
        """The box for dice that are all alike, which extras and jokers hang on."""
        box = self.definition.alike_box
        return box and self.box_by_id[box.id]

    @cached_property
    def alike_points(self) -> int:
        """What that box must hold before extras can be earned."""
        return self.alike_box.score(self.all_showing(1)) if self.alike_box else 0

    def all_showing(self, face: int) -> Dice:
        return (face,) * self.dice_count

    @cached_property
    def extra(self) -> str:
        return str(self.settings.get("extra", "none"))

    @cached_property
    def extra_points(self) -> int:
        return int(self.settings.get("extra-points", 0))

    @cached_property
    def joker(self) -> str:
        return str(self.settings.get("joker", "none"))

    @cached_property
    def bonus(self) -> int:
        return int(self.settings.get("bonus", 0))

    @cached_property
    def bonus_at(self) -> int:
        return int(self.settings.get("bonus-at", 1))

    @cached_property
    def swap(self) -> bool:
        return bool(self.settings.get("swap", False))

    def label(self, box: str) -> str:
        return (
            say("Another {game}", game=self.best_throw)
            if box == EXTRA_BOX
            else self.box_by_id[box].label
        )

    @cached_property
    def _own_names(self) -> Mapping[str, str]:
        return own_names(self.boxes, self.alike_box)

    def boxes_called(self, name: str) -> list[str]:
        """Every box here, or the tick, that the name could mean."""
        if own := self._own_names.get(name_key(name)):
            return [own]
        return [box for box in box_ids_for(name) if box in self.box_by_id or box == EXTRA_BOX]

    def read_box(self, name: str) -> str:
        """The id of a box, or of the tick, named in any case and by any of its usual names."""
        if name in self.box_by_id or name == EXTRA_BOX:
            return name
        found = self.boxes_called(name)
        if len(found) == 1:
            return found[0]
        if found:
            raise BadInputError(
                say("{name} could be {boxes}. Say which.", name=quoted(name), boxes=one_of(found))
            )
        raise BadInputError(
            say(
                "{game} has no box called {name}. Its boxes are {boxes}.",
                game=self.title,
                name=quoted(name),
                boxes=listed(self.box_by_id),
            )
        )

    @cached_property
    def ordinary_points(self) -> Mapping[str, frozenset[int]]:
        """What each box can get from dice that are not all alike, whatever is on the card."""
        ordinary = {}
        for box in self.boxes:
            usual = {points for roll, points in box.points.items() if not all_alike(roll)}
            ordinary[box.id] = frozenset({*usual, *(p + box.first_throw for p in usual if p)})
        return ordinary

    @cached_property
    def possible_points(self) -> Mapping[str, frozenset[int]]:
        """Everything that each box can hold on some card."""
        jokers = self.joker != "none"
        return {
            box.id: box.points_without_joker.union(box.joker_points if jokers else ())
            for box in self.boxes
        }
