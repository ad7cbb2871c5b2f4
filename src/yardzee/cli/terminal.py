"""The rich console that commands draw on."""

from rich.console import Console


class Terminal(Console):
    """It takes strings as plain text, so that a player may be called `[red]` or `:dog:`."""

    def __init__(self) -> None:
        super().__init__(markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        # rich would exit without a word.
        raise BrokenPipeError
