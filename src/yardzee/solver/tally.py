"""What many games came to. It holds whole numbers, so the order of adding does not matter."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

BONUS = "bonus"


@dataclass(frozen=True)
class Tally:
    """A column is a box, `EXTRA_BOX` or `BONUS`."""

    totals: Counter[int] = field(default_factory=Counter)
    """How many games ended on each total."""
    points: Counter[str] = field(default_factory=Counter)
    """Each column's points, over all games."""
    scored: Counter[str] = field(default_factory=Counter)
    """How many games had more than 0 in each column."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.totals + other.totals, self.points + other.points, self.scored + other.scored
        )

    @property
    def games(self) -> int:
        return self.totals.total()

    @property
    def mean(self) -> float:
        return self.points.total() / self.games

    @property
    def sd(self) -> float:
        """Of the sample; 0 for one game."""
        mean = self.mean
        squares = math.fsum(games * (total - mean) ** 2 for total, games in self.totals.items())
        return math.sqrt(squares / max(1, self.games - 1))

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return self.sd / math.sqrt(self.games)

    def percentile(self, percent: float) -> int:
        """The lowest total that at least this share of the games did not pass."""
        totals, wanted = sorted(self.totals), self.games * percent / 100
        reached = accumulate(self.totals[total] for total in totals)
        return next(total for total, games in zip(totals, reached, strict=True) if games >= wanted)

    def histogram(self, width: int) -> dict[int, int]:
        """Games by the lowest total of their band, from the worst game's band to the best's."""
        first_band = min(self.totals) // width * width
        bands = dict.fromkeys(range(first_band, max(self.totals) + 1, width), 0)
        for total, games in self.totals.items():
            bands[total // width * width] += games
        return bands
