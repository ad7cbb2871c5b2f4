"""`yardzee solve`."""

import time
from collections.abc import Callable
from typing import Annotated

from cyclopts import Parameter

from yardzee.cli.choosing import chosen_rules
from yardzee.cli.options import FLAG, GameOption, JsonOption, SavedOption, SetOption
from yardzee.cli.output import print_json
from yardzee.cli.progress import progress_bar
from yardzee.coach.cards.advice import left_out
from yardzee.coach.farkle.outlook import FarkleOutlook
from yardzee.errors import BadInputError, quoted
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.farkle.rules import FarkleRules
from yardzee.rules.games import card_rules
from yardzee.rules.pad.rules import PadRules
from yardzee.solver.cache import cached_table, store
from yardzee.solver.table import Table, check_solvable

MOST_THREADS = 256

FreshOption = Annotated[bool, FLAG, Parameter(help="Solve even if a table is cached.")]
ThreadsOption = Annotated[
    int | None, Parameter(help="How many threads to use. By default one a core, up to 8.")
]


def solve(
    *,
    game: GameOption = None,
    settings: SetOption = None,
    saved: SavedOption = None,
    fresh: FreshOption = False,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out the best play for a set of rules, and the score that it averages.

    ```
    yardzee solve
    yardzee solve --game yahtzee --set joker=free
    yardzee solve --fresh --threads 1 --json
    ```
    """
    rules = chosen_rules(game, settings, saved)
    if threads is not None and not 1 <= threads <= MOST_THREADS:
        raise BadInputError(
            f"--threads takes a whole number from 1 to {MOST_THREADS}, not {quoted(threads)}."
        )
    if isinstance(rules, PadRules):
        raise BadInputError("The pad only keeps score, so there is nothing to solve.")
    if isinstance(rules, FarkleRules):
        _solve_farkle(rules, as_json)
    else:
        _solve_cards(card_rules(rules), fresh, threads, as_json)


def _solve_farkle(rules: FarkleRules, as_json: bool) -> None:
    """Too quick to be worth a cache or a second thread."""
    started = time.perf_counter()
    expected = FarkleOutlook(rules).before_throwing
    seconds = time.perf_counter() - started
    if as_json:
        print_json({"expected": expected, "seconds": seconds, "cached": False})
        return
    print(rules.summary)
    print(f"The best play averages {expected:.4f} points a turn, once opened.")
    print(f"Solved in {seconds:.3f} seconds.")


def _solve_cards(rules: CardRules, fresh: bool, threads: int | None, as_json: bool) -> None:
    check_solvable(rules)
    table, seconds = None if fresh else cached_table(rules), 0.0
    cached = table is not None
    if table is None:
        with progress_bar("Solving") as report:
            table, seconds = _timed_build(rules, threads, report)
        store(table)
    if as_json:
        print_json({"expected": table.expected, "seconds": seconds, "cached": cached})
        return
    print(rules.summary)
    print(f"The best play averages {table.expected:.4f} points.")
    if note := left_out(rules):
        print(note)
    print("The table was already solved." if cached else f"Solved in {seconds:.3f} seconds.")


def _timed_build(
    rules: CardRules, threads: int | None, report: Callable[[float], None]
) -> tuple[Table, float]:
    report(0.0)
    # Imported here so that a cached table is read without NumPy and Numba.
    from yardzee.solver.build import build_table, compile_kernel

    compile_kernel(rules)
    started = time.perf_counter()
    table = build_table(rules, threads, report)
    return table, time.perf_counter() - started
