"""The `yardzee` command."""

import sys
from collections.abc import Sequence

from yardzee.cli.failure import explained
from yardzee.cli.output import forgive_encoding

# A command's module is imported only when it runs, so no command waits for another's imports.
COMMANDS = {
    "serve": "yardzee.cli.serve:serve",
    "score": "yardzee.cli.score:score",
    "replay": "yardzee.cli.replay:replay",
    "key": "yardzee.cli.key:key",
}


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit code."""

    def command() -> None:
        # Imported here so that a Ctrl-C during start-up is explained too.
        from yardzee.cli.parser import dispatch

        dispatch(COMMANDS, arguments)

    forgive_encoding()
    return explained(command)


def main() -> None:
    sys.exit(run(sys.argv[1:]))
