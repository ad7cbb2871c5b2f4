"""Export and import as a page asks for them: plain JSON in and out."""

from base64 import b64decode

from yardzee.errors import BadInputError
from yardzee.game import fields as read
from yardzee.game.fields import Json
from yardzee.game.record import rules_in
from yardzee.game.view import summary_of
from yardzee.host.host import Host
from yardzee.host.transfer.exporting import FORMATS, export_games
from yardzee.host.transfer.importing import import_file
from yardzee.rules.words import counted
from yardzee.sheets.dates import DATE_ORDERS

_MOST_SHOWN = 50


def _given(asked: Json) -> Json:
    return {name: value for name, value in asked.items() if value is not None}


def export(host: Host, asked: Json) -> Json:
    asked = _given(asked)
    as_csv = read.read_choice(asked.get("format", "records"), "format", FORMATS) == "csv"
    game_id = read.read_id(asked["id"], "id") if "id" in asked else None
    return export_games(host.store, game_id, as_csv)._asdict()


def import_(host: Host, asked: Json) -> Json:
    asked = _given(asked)
    try:
        content = b64decode(asked["content"], validate=True)
    except (KeyError, TypeError, ValueError):
        raise BadInputError("“content” is the file, encoded as base64.") from None
    report = import_file(
        host,
        content,
        rules_in(asked),
        summary_of,
        read.read_choice(asked["dates"], "dates", DATE_ORDERS) if "dates" in asked else None,
        read.read_flag(asked.get("dry_run", False), "dry_run"),
        in_app=True,
    )
    notes = report.notes[:_MOST_SHOWN]
    if unshown := len(report.notes) - len(notes):
        notes.append(f"And {counted(unshown, 'more note')}.")
    return {
        "sentence": report.sentence,
        "changes": report.changes,
        "games": [
            {"status": status, "summary": shown} for status, shown in report.outcomes[:_MOST_SHOWN]
        ],
        "notes": notes,
    }
