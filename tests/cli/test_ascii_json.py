"""PowerShell reads a command's output in the console's encoding, which spoils all but ASCII."""

import json

import pytest
from playing import FULL_CARD, card

NAME = 'Zoë "骰" \\é 🎲'
RECORD = json.dumps({"id": "friday", "players": [NAME], "moves": [card(0, FULL_CARD)]})


@pytest.fixture(autouse=True)
def _a_game(cli):
    assert cli("import", "-", stdin=RECORD).code == 0


@pytest.mark.parametrize(
    "command",
    [
        "export",
        "export friday",
        "export --json --out=-",
        "games --json",
        "stats --json",
        "replay - --json",
        "import - --json",
    ],
)
def test_json_on_standard_output_is_ascii_and_keeps_names(cli, command):
    result = cli(*command.split(), stdin=RECORD)
    assert result.out.isascii()
    assert json.dumps(NAME) in json.dumps(result.json)


def test_a_file_and_csv_keep_their_letters(cli, tmp_path):
    cli("export", "--out", tmp_path / "games.json")
    written = (tmp_path / "games.json").read_text("utf-8")
    assert "Zoë" in written and json.loads(written) == cli("export").json
    assert "Zoë" in cli("export", "--csv").out
