"""Playing a card out many times, a batch at a time, so that memory stays flat."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.build import default_threads
from yardzee.solver.playout import Cards, Player, blank_plans, paths_for, play_turn
from yardzee.solver.rule_arrays import rule_arrays
from yardzee.solver.table import Table, row_number
from yardzee.solver.tally import BONUS, Tally

# The more games in a batch, the more share a state. Changing it changes what a seed gives.
BATCH = 1 << 16

Key = TypeVar("Key")
Number = TypeVar("Number", bound=np.generic)

_rule_arrays = lru_cache(maxsize=16)(rule_arrays)


def table_player(table: Table) -> Player:
    return Player(_frozen(table.starts, np.uint32), _frozen(table.values, np.float32), np.empty(0))


def hopeful_player(hopes: Mapping[str, float], upper_liking: float, settles_for: float) -> Player:
    """`hopes` has the worth of each box while it is open, in the card's order."""
    no_table = _frozen([], np.uint32), _frozen([], np.float32)
    by_box = np.fromiter(hopes.values(), np.float64)
    return Player(*no_table, by_box, float(upper_liking), float(settles_for))


def _frozen(numbers: Sequence[float], kind: type[Number]) -> NDArray[Number]:
    """A table is read-only, and to Numba a writable array is another type to compile for."""
    array = np.asarray(numbers, kind)
    array.flags.writeable = False
    return array


def columns(rules: CardRules) -> list[str]:
    return [*rules.box_by_id, EXTRA_BOX, BONUS]


def play_out(card: Card, player: Player, throws: NDArray[np.uint16]) -> NDArray[np.int32]:
    """[game, column]: the points on each card at the end.

    `throws[turn, game, throw]` holds all the dice as digits in base six, and a throw of fewer dice
    takes the lowest digits.
    """
    turns, games, _ = throws.shape
    if turns > card.turns_left:
        raise ValueError(f"The card has {card.turns_left} turns left, not {turns}.")
    rules, paths = _rule_arrays(card.rules), paths_for(card.rules)
    need = max(0, rules.bonus_at - card.upper) if rules.bonus else 0
    so_far = [*(card.boxes.get(box, 0) for box in card.rules.box_by_id), card.extra_total]
    cards = Cards(
        np.full(games, row_number(card), np.int32),
        np.full(games, need, np.int32),
        np.tile(np.array([*so_far, card.bonus], np.int32), (games, 1)),
    )
    plans = blank_plans(rules, paths)
    for turn in throws:
        order = np.argsort(cards.rows * (rules.bonus_at + 1) + cards.needs)
        play_turn(order, turn, cards, player, rules, paths, plans)
    return cards.points


def simulate_games(
    card: Card,
    player: Player,
    games: int,
    seed: int,
    *,
    turns: int | None = None,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> Tally:
    """Each batch has dice of its own, so the result is the same with any number of threads."""

    def play_batch(first_game: int) -> Tally:
        dice = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[first_game]))
        size = min(BATCH, games - first_game)
        shape = card.turns_left if turns is None else turns, size, card.rules.throws
        throws = dice.integers(card.rules.compiled.lattice.outcomes, size=shape, dtype=np.uint16)
        return _tally(card.rules, play_out(card, player, throws))

    whole = Tally()
    for tally in _in_parallel(play_batch, range(0, games, BATCH), threads or default_threads()):
        whole += tally
        if progress:
            progress(whole.games / games)
    return whole


def _in_parallel(work: Callable[[int], Tally], batches: range, threads: int) -> Iterator[Tally]:
    """Unlike `pool.map` it queues little, so any number of batches fits and Ctrl-C is prompt."""
    pool = ThreadPoolExecutor(threads, "yardzee-simulation")
    started: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            started.append(pool.submit(work, batch))
            if len(started) > threads:
                yield started.popleft().result()
        yield from (future.result() for future in started)
    finally:
        pool.shutdown(cancel_futures=True)


def _tally(rules: CardRules, points: NDArray[np.int32]) -> Tally:
    def counted(keys: Iterable[Key], counts: NDArray[np.int64]) -> Counter[Key]:
        return Counter(dict(zip(keys, counts.tolist(), strict=True)))

    totals, games = np.unique(points.sum(axis=1), return_counts=True)
    return Tally(
        counted(totals.tolist(), games),
        counted(columns(rules), points.sum(axis=0, dtype=np.int64)),
        counted(columns(rules), np.count_nonzero(points, axis=0)),
    )
