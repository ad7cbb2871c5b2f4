"""No request, however odd, may be answered with a 5xx."""

import json
import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st

from yardzee.game.moves import Move
from yardzee.host.actions import ACTIONS
from yardzee.host.questions import GAME_QUESTIONS, QUESTIONS
from yardzee.rules.games import GAMES

WORDS = [
    *("game", "rules", "players", "moves", "move", "dice", "kept", "box", "boxes", "points"),
    *("seat", "extras", "rerolls", "target", "win", "totals", "needed", "opened", "farkles"),
    *("id", "status", "offset", "book", "keep", "merge", "person", "format", "content", "name"),
    *("dry_run", "dates", "games", "family", "size", "sets", "only", "turn", "was", "player"),
]
MEANINGFUL = [
    *GAMES,
    *(move.kind for move in Move.__subclasses__()),
    "throw",
    "ones",
    "11236",
    "csv",
]
VALUES = st.recursive(
    st.sampled_from([*MEANINGFUL, None, True, "", "\ud800", "\0", 0.5, -1, 10**30, [1, 1, 2, 3, 5]])
    | st.integers(0, 6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=5,
)
BODIES = st.dictionaries(st.sampled_from(WORDS), VALUES, max_size=12)


def test_schemathesis_finds_no_server_error(server, tmp_path):
    game = server.new_game(hints=False)["id"]
    config = tmp_path / "schemathesis.toml"
    config.write_text(f'[parameters]\n"path.game_id" = "{game}"\n')
    # A stream never ends, and the other two would lock out every later request.
    skipped = ("--exclude-path-regex", "events|renew", "--exclude-method", "DELETE")
    result = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"),
            *(f"{server.url}/openapi.json", "--header", f"Authorization: Bearer {server.key}"),
            *("--checks", "not_a_server_error", "--phases", "coverage,fuzzing", *skipped),
            *("--max-examples", "15", "--generation-deterministic", "--request-timeout", "60"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested:" in result.stdout


def test_bodies_made_of_our_own_words(script):
    """Schemathesis knows no game, box or person by name, so it seldom gets far into a handler."""
    games = [
        script.post("/api/games", json={"game": game, "players": ["Ana"]}).json()["id"]
        for game in ("yacht", "farkle")
    ]
    about_a_game = ["hint", *(f"ask/{name}" for name in GAME_QUESTIONS)]
    paths = [
        "games",
        *(f"ask/{name}" for name in QUESTIONS),
        *(f"do/{name}" for name in ACTIONS),
        *(f"games/{game}/{path}" for game in games for path in about_a_game),
    ]

    @settings(max_examples=40)
    @given(BODIES, st.sampled_from(["yacht", "farkle"]))
    def no_fault(body, game):
        for path in paths:
            assert (
                script.post(f"/api/{path}", content=json.dumps({"game": game, **body})).status_code
                < 500
            )

    no_fault()
