"""Each person's figures in one book."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations, groupby, pairwise
from operator import itemgetter

from yardzee.game.fields import Json

MOST_TREND_POINTS = 60

Result = tuple[int, str, int, float, int, int | None, int | None, float | None]
"""A counted card. A plain tuple, since a book can hold tens of thousands of them."""
_GAME, _PERSON, _IN_BOOK, _STARTED, _TOTAL, _WON, _BONUS, _LOST = map(itemgetter, range(8))
_STANDING = itemgetter(1, 2, 4)

# `fromtimestamp` refuses a time before this on Windows.
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def players_in(
    results: Sequence[Result], names: Mapping[str, str], id_of: Callable[[int], str]
) -> list[Json]:
    """Best average first. `results` are oldest game first, and highest card first in a game.

    A card that is not in the book, being thrown with the other kind of dice, is only a rival.
    """
    cards_of: defaultdict[str, list[Result]] = defaultdict(list)
    for card in filter(_IN_BOOK, results):
        cards_of[_PERSON(card)].append(card)
    rivals = _rivals(results, names)
    players = [
        {"person": person, "name": names[person], **_sums(cards, id_of), "rivals": rivals[person]}
        for person, cards in cards_of.items()
    ]
    return sorted(players, key=lambda player: (-player["average"], player["name"]))


def _sums(cards: Sequence[Result], id_of: Callable[[int], str]) -> Json:
    best, contests = max(cards, key=_TOTAL), _known(map(_WON, cards))
    return {
        "games": len(cards),
        "contests": len(contests),
        "wins": sum(contests),
        "average": _mean(map(_TOTAL, cards)),
        "best": _TOTAL(best),
        "best_game": id_of(_GAME(best)),
        "bonus_rate": _mean(map(_BONUS, cards)),
        "lost": _mean(map(_LOST, cards)),
        "trend": _trend(cards),
    }


def _known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def _mean(values: Iterable[float | None]) -> float | None:
    known = _known(values)
    return sum(known) / len(known) if known else None


def _trend(cards: Sequence[Result]) -> list[Json]:
    """Each point is the mean of a run of games, dated by the last of them."""
    points = min(len(cards), MOST_TREND_POINTS)
    edges = (len(cards) * point // points for point in range(points + 1))
    return [
        {
            "at": (_EPOCH + timedelta(seconds=_STARTED(run[-1]))).isoformat(timespec="seconds"),
            "total": _mean(map(_TOTAL, run)),
            "lost": _mean(map(_LOST, run)),
        }
        for run in (cards[start:end] for start, end in pairwise(edges))
    ]


def _rivals(results: Sequence[Result], names: Mapping[str, str]) -> Mapping[str, list[Json]]:
    """Each person's record against each other, the most met first."""
    records: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (higher, higher_in_book, lower, lower_in_book, tied), times in _meetings(results).items():
        if higher_in_book:
            records[higher, lower]["ties" if tied else "wins"] += times
        if lower_in_book:
            records[lower, higher]["ties" if tied else "losses"] += times
    rivals: defaultdict[str, list[Json]] = defaultdict(list)
    for (person, rival), record in sorted(records.items(), key=lambda item: -item[1].total()):
        if person != rival:
            outcomes = {outcome: record[outcome] for outcome in ("wins", "losses", "ties")}
            rivals[person].append({"name": names[rival], **outcomes})
    return rivals


def _meetings(results: Sequence[Result]) -> Counter[tuple[str, int, str, int, bool]]:
    return Counter(
        (higher, higher_in_book, lower, lower_in_book, high == low)
        for _, cards in groupby(results, _GAME)
        for (higher, higher_in_book, high), (lower, lower_in_book, low) in combinations(
            map(_STANDING, cards), 2
        )
    )
