"""One turn on one card, worked out exactly: what every keep and every box is worth."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple, Protocol

from yardzee.rules.card import Card, Entry
from yardzee.rules.dice import FACES, ROLLS, Dice, in_order
from yardzee.rules.five_dice import FiveDiceRules

Worth = Callable[[Card], float]
"""How good a card is between turns: its expected total, or its chance of something."""

# Fewest dice first, so the rolls come last.
_KEEPS = (
    *(keep for size in range(5) for keep in combinations_with_replacement(FACES, size)),
    *ROLLS,
)
_NUMBER = {keep: number for number, keep in enumerate(_KEEPS)}
_FIRST_ROLL = len(_KEEPS) - len(ROLLS)
_ONE_MORE = [[_NUMBER[in_order((*keep, face))] for face in FACES] for keep in _KEEPS[:_FIRST_ROLL]]

# Options this close are equal but for the table's rounding.
_SAME = 1e-9


class Solved(Protocol):
    def remaining(self, card: Card) -> float: ...


class Choice(NamedTuple):
    """Dice to `keep` while the rest are thrown again, or a `box` to fill."""

    value: float
    keep: Dice | None = None
    box: str | None = None


def expected_total(table: Solved) -> Worth:
    return lambda card: card.total + table.remaining(card)


@lru_cache(maxsize=16)
def _scores(rules: FiveDiceRules) -> dict[str, list[int]]:
    return {box.id: list(map(box.score, ROLLS)) for box in rules.boxes}


def _means(rolls: list[float]) -> list[float]:
    """A keep is worth the mean of the six keeps with one more die."""
    values = [0.0] * _FIRST_ROLL + rolls
    for keep in reversed(range(_FIRST_ROLL)):
        values[keep] = sum(map(values.__getitem__, _ONE_MORE[keep])) / 6
    return values


def _best_within(values: list[float]) -> list[int]:
    """For each roll, its best keep. Among equals the most dice are kept."""
    best = list(range(len(_KEEPS)))
    for keep, larger in enumerate(_ONE_MORE):
        chosen = best[keep]
        value = values[chosen] - _SAME
        for other in larger:
            if value > values[best[other]]:
                best[other] = chosen
    return best[_FIRST_ROLL:]


def _thrown(shares: list[float]) -> list[float]:
    """From the chance of holding each keep, the chance of each roll after the throw."""
    for keep, larger in enumerate(_ONE_MORE):
        if share := shares[keep] / 6:
            for other in larger:
                shares[other] += share
    return shares[_FIRST_ROLL:]


class Outlook:
    def __init__(self, card: Card, worth: Worth) -> None:
        self.card = card
        self._worth = worth
        self._after: dict[tuple[str, Entry], float] = {}

    def _entered(self, box: str, entry: Entry) -> float:
        if (box, entry) not in self._after:
            self._after[box, entry] = self._worth(self.card.enter(box, entry))
        return self._after[box, entry]

    def boxes(self, dice: Dice) -> dict[str, float]:
        return {box: self._entered(box, entry) for box, entry in self.card.entries(dice).items()}

    @cached_property
    def _stopping(self) -> list[float]:
        card, columns = self.card, []
        for box, scores in _scores(card.rules).items():
            if box not in card.boxes:
                worth = {p: self._entered(box, Entry(p)) for p in card.rules.ordinary_points[box]}
                columns.append([worth.get(points, 0.0) for points in scores])
        values = list(map(max, zip(*columns, strict=True)))
        # Only five alike can meet a joker or an extra.
        for face in FACES:
            values[_NUMBER[(face,) * 5] - _FIRST_ROLL] = max(self.boxes((face,) * 5).values())
        return values

    @cached_property
    def _one_left(self) -> list[float]:
        return _means(self._stopping)

    @cached_property
    def _last_keeps(self) -> list[int]:
        return _best_within(self._one_left)

    @cached_property
    def _two_left(self) -> list[float]:
        return _means([self._one_left[keep] for keep in self._last_keeps])

    @cached_property
    def _first_keeps(self) -> list[int]:
        return _best_within(self._two_left)

    @cached_property
    def before_throwing(self) -> float:
        return _means([self._two_left[keep] for keep in self._first_keeps])[0]

    def keeping(self, keep: Dice, rerolls: int) -> float:
        return (self._two_left if rerolls == 2 else self._one_left)[_NUMBER[in_order(keep)]]

    def choices(self, dice: Dice, rerolls: int) -> list[Choice]:
        """Best first. Stopping is listed as its boxes, never as a keep of five."""
        dice = in_order(dice)
        choices = [Choice(value, box=box) for box, value in self.boxes(dice).items()]
        if rerolls:
            keeps = dict.fromkeys(
                keep for size in range(4, -1, -1) for keep in combinations(dice, size)
            )
            choices += [Choice(self.keeping(keep, rerolls), keep) for keep in keeps]
        return sorted(choices, key=lambda choice: -round(choice.value / _SAME))

    def endings(self, keep: Dice, throws: int) -> list[tuple[Dice, float, float]]:
        """Each roll that best play from this keep can end on, with its chance and its worth."""
        held = [0.0] * len(_KEEPS)
        held[_NUMBER[in_order(keep)]] = 1.0
        chances = _thrown(held)
        for left in range(throws - 1, 0, -1):
            held, keeps = [0.0] * len(_KEEPS), self._first_keeps if left == 2 else self._last_keeps
            for kept, chance in zip(keeps, chances, strict=True):
                held[kept] += chance
            chances = _thrown(held)
        return [end for end in zip(ROLLS, chances, self._stopping, strict=True) if end[1]]

    def best_box(self, dice: Dice) -> str:
        boxes = self.boxes(dice)
        return max(boxes, key=boxes.__getitem__)
