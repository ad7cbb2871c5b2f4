"""`yardzee export`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from yardzee.cli.failure import UsageError
from yardzee.cli.files import write_output
from yardzee.cli.options import FLAG, JsonOption
from yardzee.cli.output import in_ascii
from yardzee.host.transfer import export_games
from yardzee.store.store import Store


def export(
    game_id: Annotated[
        str | None, Parameter(name="ID", help="A game's id, or its start. Without it, every game.")
    ] = None,
    /,
    *,
    csv: Annotated[bool, FLAG, Parameter(help="The cards, for a spreadsheet.")] = False,
    out: Annotated[
        Path | None, Parameter(help="The file to write. Without it, standard output.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Write games as records, which hold every move, or as CSV.

    ```
    yardzee export --out backup.json
    yardzee export --csv --out cards.csv
    yardzee export 3fa85f64 | yardzee replay -
    ```
    """
    if csv and as_json:
        raise UsageError("Choose --csv or --json, not both.")
    with closing(Store()) as store:
        whole_id = None if game_id is None else _whole_id(store, game_id)
        text = export_games(store, whole_id, csv).text
    if out is None or str(out) == "-":
        # PowerShell reads a pipe in the console's encoding, which spoils all but ASCII. CSV has
        # no escapes, so it goes as UTF-8 bytes, whatever the console's encoding is.
        sys.stdout.buffer.write((text if csv else in_ascii(text)).encode())
    else:
        write_output(out, text.encode())


def _whole_id(store: Store, start: str) -> str:
    found = store.ids_starting(start, 2)
    return found[0] if len(found) == 1 else start
