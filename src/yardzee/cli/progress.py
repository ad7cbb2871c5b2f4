"""A progress bar for long work, on standard error so that it stays out of `--json`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done, from 0 to 1. The first call shows the bar."""
    with ExitStack() as shown:
        draw: Callable[[float], None] | None = None

        def report(share: float) -> None:
            nonlocal draw
            if sys.stderr is not None and sys.stderr.isatty():
                draw = draw or shown.enter_context(_bar(label))
                draw(share)

        yield report


@contextmanager
def _bar(label: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        # Without a total the bar pulses, which suits a wait that has no share done yet.
        task = bar.add_task(label, total=None)
        yield lambda share: bar.update(task, completed=share, total=1 if share else None)
