"""Where the heavy sums are done. A terminal waits for them; a server must not."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from yardzee.rules.cards.rules import CardRules
from yardzee.solver.table import Table

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class NotReadyError(Exception):
    """The table is still being solved. Ask again in a moment."""


class Calculator:
    """Works in this process, and waits."""

    has_solver = True
    """False on a phone, which only reads solved tables, and so has no odds or targets."""

    def __init__(self, progress: Callable[[float], None] | None = None) -> None:
        self._progress = progress

    def prepare(self, rules: CardRules) -> None:
        """Hear that a table may be wanted soon."""

    def table(self, rules: CardRules) -> Table:
        from yardzee.solver.cache import table_for

        return table_for(rules, self._progress)

    def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        """Do something slow. It and its arguments must pickle."""
        return work(*args, **named)

    def run_with_calculator(
        self,
        work: Callable[Concatenate["Calculator", Arguments], Result],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """Like `run`, for work that takes the calculator of the process where it runs."""
        return work(self, *args, **named)
