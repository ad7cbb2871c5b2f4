"""`yardzee replay`."""

from yardzee.cli.files import read_input
from yardzee.cli.options import JsonOption, RecordArgument
from yardzee.cli.output import print_json
from yardzee.game import record as records
from yardzee.game.view import typed_view


def replay(record: RecordArgument, /, *, as_json: JsonOption = False) -> None:
    """Check a game's record move by move, and show its card.

    ```
    yardzee replay game.json
    yardzee replay - --json < game.json
    ```
    """
    view = typed_view(records.replay(read_input(record, records.MAX_RECORD_BYTES)))
    if as_json:
        print_json(view)
        return
    from yardzee.cli.scorecard import print_scorecard

    print_scorecard(view)
