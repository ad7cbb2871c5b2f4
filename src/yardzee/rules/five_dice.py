"""The rule set of a five-dice game: its boxes, and what a throw may do with them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from yardzee.errors import BadInputError, quoted
from yardzee.rules.box_names import box_ids_for, own_names, squeeze
from yardzee.rules.boxes import EXTRA_BOX, FIVE_OF_A_KIND, UPPER_BOXES, Box, BoxMaker
from yardzee.rules.dice import ROLLS, Dice, all_alike
from yardzee.rules.ruleset import Definition, Rules
from yardzee.rules.switches import Settings
from yardzee.rules.words import listed

THROWS = 3

# How a game plays where it does not offer the switch.
_NOT_OFFERED: Settings = {
    "kinds": "matching",
    "extra": "none",
    "extra-points": 0,
    "joker": "none",
    "full-house": "sum",
    "five-as-full-house": False,
    "bonus": 0,
    "bonus-at": 63,
    "swap": False,
}


@dataclass(frozen=True, eq=False)
class FiveDiceDefinition(Definition):
    lower_boxes: tuple[BoxMaker, ...] = ()
    """They follow Ones to Sixes, and one of them is `five_of_a_kind`."""


class FiveDiceRules(Rules):
    kind = "five-dice"
    dice_count = 5
    definition: FiveDiceDefinition

    @cached_property
    def _all_settings(self) -> Settings:
        return {**_NOT_OFFERED, **self.switches}

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return UPPER_BOXES + tuple(make(self._all_settings) for make in self.definition.lower_boxes)

    @cached_property
    def box_by_id(self) -> Mapping[str, Box]:
        return {box.id: box for box in self.boxes}

    @property
    def turns(self) -> int:
        return len(self.boxes)

    @property
    def extra(self) -> str:
        return str(self._all_settings["extra"])

    @property
    def extra_points(self) -> int:
        return int(self._all_settings["extra-points"])

    @property
    def joker(self) -> str:
        return str(self._all_settings["joker"])

    @property
    def bonus(self) -> int:
        return int(self._all_settings["bonus"])

    @property
    def bonus_at(self) -> int:
        return int(self._all_settings["bonus-at"])

    @property
    def swap(self) -> bool:
        return bool(self._all_settings["swap"])

    def label(self, box: str) -> str:
        return f"Another {self.title}" if box == EXTRA_BOX else self.box_by_id[box].label

    @cached_property
    def _own_names(self) -> Mapping[str, str]:
        return own_names(self.boxes)

    def boxes_called(self, name: str) -> list[str]:
        """Every box here, or the tick, that the name could mean."""
        if own := self._own_names.get(squeeze(name)):
            return [own]
        return [box for box in box_ids_for(name) if box in self.box_by_id or box == EXTRA_BOX]

    def read_box(self, name: str) -> str:
        """The id of a box, or of the tick, named in any case and by any of its usual names."""
        if name in self.box_by_id:
            return name
        found = self.boxes_called(name)
        if len(found) == 1:
            return found[0]
        if found:
            raise BadInputError(f"{quoted(name)} could be {listed(found, 'or')}. Say which.")
        raise BadInputError(
            f"{self.title} has no box called {quoted(name)}. "
            f"Its boxes are {listed(self.box_by_id)}."
        )

    @cached_property
    def ordinary_points(self) -> Mapping[str, frozenset[int]]:
        """What each box can get from dice that are not five alike, whatever is on the card."""
        mixed = [roll for roll in ROLLS if not all_alike(roll)]
        return {box.id: frozenset(map(box.score, mixed)) for box in self.boxes}

    @cached_property
    def possible_points(self) -> Mapping[str, frozenset[int]]:
        """Everything that each box can hold on some card."""
        alike = [roll for roll in ROLLS if all_alike(roll)]
        return {
            box.id: self.ordinary_points[box.id].union(
                map(box.score, alike),
                map(box.as_joker, alike) if box.as_joker and self.joker != "none" else (),
            )
            for box in self.boxes
        }

    def is_joker(self, filled: Collection[str], dice: Dice) -> bool:
        return self.joker != "none" and FIVE_OF_A_KIND in filled and all_alike(dice)

    def legal_boxes(self, filled: Collection[str], dice: Dice) -> dict[str, int]:
        """Each box that these dice may fill, with its points."""
        open_boxes = [box for box in self.boxes if box.id not in filled]
        if not self.is_joker(filled, dice):
            return {box.id: box.score(dice) for box in open_boxes}
        own = UPPER_BOXES[dice[0] - 1]
        if own.id not in filled:
            allowed = [own] if self.joker == "forced" else open_boxes
            return {box.id: box.score(dice) for box in allowed}
        if self.joker == "forced":
            open_boxes = [box for box in open_boxes if not box.upper] or open_boxes
        return {box.id: (box.as_joker or box.score)(dice) for box in open_boxes}
