"""Turning whatever stops a command into one plain message and an exit code."""

import contextlib
import os
import sys
from collections.abc import Callable

from yardzee.cli.output import printable
from yardzee.errors import YardzeeError

FAILED = 1
MISUSED = 2
# As a shell reports them: 128 and the signal's number.
INTERRUPTED = 130
PIPE_CLOSED = 141


class UsageError(YardzeeError):
    """The command line itself is wrong."""


def explained(command: Callable[[], None]) -> int:
    try:
        command()
        # Flushed here, since a failure at exit could not be explained.
        print(end="", flush=True)
    except UsageError as error:
        return _fail(MISUSED, str(error))
    except YardzeeError as error:
        return _fail(FAILED, str(error))
    except KeyboardInterrupt:
        return _fail(INTERRUPTED, "Stopped.")
    except BrokenPipeError:
        _drop_unwritten_output()
        return PIPE_CLOSED  # As under `| head`, which is nothing to complain of.
    except OSError as error:
        _drop_unwritten_output()
        subject = error.filename or "Could not finish"
        return _fail(FAILED, f"{subject}: {error.strerror or error}.")
    return 0


def _fail(code: int, message: str) -> int:
    with contextlib.suppress(OSError):
        print(*map(printable, message.splitlines()), sep="\n", file=sys.stderr)
    return code


def _drop_unwritten_output() -> None:
    """Python would try it again at exit, and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
