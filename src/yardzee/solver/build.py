"""Solving a whole table: the last turn first, each turn's rows shared between threads."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from yardzee.rules.cards.rules import CardRules
from yardzee.solver.box_choice import box_choice
from yardzee.solver.induction import MARGIN, Rows, solve_rows
from yardzee.solver.layout import layout
from yardzee.solver.rule_arrays import rule_arrays
from yardzee.solver.table import Table
from yardzee.solver.vectors import LANES, aligned_floats

# A solve takes a fraction of a second, so more threads cost more to wake than they save.
_MOST_DEFAULT_THREADS = 8
_FEWEST_ROWS_A_SHARE = 32


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_DEFAULT_THREADS)


def compile_kernel(rules: CardRules) -> None:
    """Compile, or load the compiled code, now. It then serves all rules with as many dice."""
    _Solve(rules).solve(np.empty(0, np.int64))


def build_table(
    rules: CardRules,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> Table:
    """`progress` hears the share done, in the caller's thread."""
    threads = threads or default_threads()
    solve = _Solve(rules)
    turns = [np.flatnonzero(solve.turns_left == left) for left in range(1, rules.turns + 1)]
    done, total = 0, sum(map(len, turns))
    with ThreadPoolExecutor(threads, "yardzee-solver") as pool:
        for numbers in turns:
            count = max(1, min(threads, len(numbers) // _FEWEST_ROWS_A_SHARE))
            own, *shares = np.array_split(numbers, count)
            helpers = [pool.submit(solve.solve, share) for share in shares]
            solve.solve(own)
            for helper in helpers:
                helper.result()
            done += len(numbers)
            if progress:
                progress(done / total)
    starts, values = solve.rows.starts, solve.rows.values[MARGIN:-MARGIN]
    return Table.from_rows(rules, np.asarray(starts, "<u4").data, np.asarray(values, "<f4").data)


class _Solve:
    def __init__(self, rules: CardRules) -> None:
        self.rules = rule_arrays(rules)
        self.choice = box_choice(self.rules)
        starts, least_need, self.turns_left = layout(self.rules, rules.compiled)
        values = np.zeros(starts[-1] + 2 * MARGIN, np.float32)
        self.rows = Rows(starts, least_need, self.rules.upper_bits, values)

    def solve(self, numbers: NDArray[np.int64]) -> None:
        slots = aligned_floats(self.choice.slot_count * LANES)
        solve_rows(numbers, self.rows, self.rules, self.choice, slots)
