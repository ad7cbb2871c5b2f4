"""Each person's figures in one book."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations, groupby, pairwise
from operator import itemgetter
from typing import TypedDict, TypeVar

MOST_TREND_POINTS = 60

_Number = TypeVar("_Number", bound=float)

Result = tuple[int, str, int, float, int, int | None, int | None, float | None, int]
"""A counted card. A plain tuple, since a book can hold tens of thousands of them."""
_GAME, _PERSON, _IN_BOOK, _STARTED, _TOTAL, _WON, _BONUS, _LOST = map(itemgetter, range(8))
_STANDING = itemgetter(1, 2, 8)  # The last is the total with any head start.

# `fromtimestamp` refuses a time before this on Windows.
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class TrendPoint(TypedDict):
    at: str
    total: float
    lost: float | None


class Rival(TypedDict):
    name: str
    wins: int
    losses: int
    ties: int


class PlayerFigures(TypedDict):
    person: str
    name: str
    games: int
    contests: int
    wins: int
    average: float
    best: int
    best_game: str
    bonus_rate: float | None
    lost: float | None
    trend: list[TrendPoint]
    rivals: list[Rival]


def players_in(
    results: Sequence[Result],
    names: Mapping[str, str],
    id_of: Callable[[int], str],
    lowest_wins: bool = False,
) -> list[PlayerFigures]:
    """Best average first. `results` are oldest game first, and best card first in a game.

    A card that is not in the book, being thrown with the other kind of dice, is only a rival.
    """
    cards_of: defaultdict[str, list[Result]] = defaultdict(list)
    for card in filter(_IN_BOOK, results):
        cards_of[_PERSON(card)].append(card)
    rivals = _rivals(results, names)
    players = [
        _figures(person, names[person], cards, rivals[person], id_of, lowest_wins)
        for person, cards in cards_of.items()
    ]
    sign = 1 if lowest_wins else -1
    return sorted(players, key=lambda player: (sign * player["average"], player["name"]))


def _figures(
    person: str,
    name: str,
    cards: list[Result],
    rivals: list[Rival],
    id_of: Callable[[int], str],
    lowest_wins: bool,
) -> PlayerFigures:
    best = (min if lowest_wins else max)(cards, key=_TOTAL)
    contests: list[int] = _known(map(_WON, cards))
    return {
        "person": person,
        "name": name,
        "games": len(cards),
        "contests": len(contests),
        "wins": sum(contests),
        "average": sum(map(_TOTAL, cards)) / len(cards),
        "best": _TOTAL(best),
        "best_game": id_of(_GAME(best)),
        "bonus_rate": _mean(map(_BONUS, cards)),
        "lost": _mean(map(_LOST, cards)),
        "trend": _trend(cards),
        "rivals": rivals,
    }


def _known(values: Iterable[_Number | None]) -> list[_Number]:
    return [value for value in values if value is not None]


def _mean(values: Iterable[float | None]) -> float | None:
    known = _known(values)
    return sum(known) / len(known) if known else None


def _trend(cards: Sequence[Result]) -> list[TrendPoint]:
    """Each point is the mean of a run of games, dated by the last of them."""
    points = min(len(cards), MOST_TREND_POINTS)
    edges = (len(cards) * point // points for point in range(points + 1))
    return [
        {
            "at": (_EPOCH + timedelta(seconds=_STARTED(run[-1]))).isoformat(timespec="seconds"),
            "total": sum(map(_TOTAL, run)) / len(run),
            "lost": _mean(map(_LOST, run)),
        }
        for run in (cards[start:end] for start, end in pairwise(edges))
    ]


def _rivals(results: Sequence[Result], names: Mapping[str, str]) -> Mapping[str, list[Rival]]:
    """Each person's record against each other, the most met first."""
    records: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (higher, higher_in_book, lower, lower_in_book, tied), times in _meetings(results).items():
        if higher_in_book:
            records[higher, lower]["ties" if tied else "wins"] += times
        if lower_in_book:
            records[lower, higher]["ties" if tied else "losses"] += times
    rivals: defaultdict[str, list[Rival]] = defaultdict(list)
    for (person, rival), record in sorted(records.items(), key=lambda item: -item[1].total()):
        if person != rival:
            wins, losses, ties = record["wins"], record["losses"], record["ties"]
            rivals[person].append(Rival(name=names[rival], wins=wins, losses=losses, ties=ties))
    return rivals


def _meetings(results: Sequence[Result]) -> Counter[tuple[str, int, str, int, bool]]:
    return Counter(
        (higher, higher_in_book, lower, lower_in_book, high == low)
        for _, cards in groupby(results, _GAME)
        for (higher, higher_in_book, high), (lower, lower_in_book, low) in combinations(
            map(_STANDING, cards), 2
        )
    )
