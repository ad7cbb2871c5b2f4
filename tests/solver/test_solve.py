import json
import os
import subprocess
import sys

import pytest

from yardzee import rules_for
from yardzee.cli.progress import progress_bar
from yardzee.solver.build import build_table


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("YARDZEE_CACHE", str(tmp_path / "cache"))


def solve_in_a_process(**environment):
    command = [sys.executable, "-m", "yardzee", "solve", "--fresh", "--json"]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    assert done.stderr == b""
    return json.loads(done.stdout)["expected"]


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("", 243.2983),
        ("--game yahtzee", 254.5877),
        ("--game yahtzee --set joker=free", 254.5896),
        ("--game yahtzee --set joker=none", 253.9702),
        ("--game yahtzee --set joker=none --set extra=none", 245.8708),
        ("--game yatzy", 248.4400),
        ("--game yacht", 166.9551),
    ],
)
def test_known_expected_scores(cli, options, points):
    answer = cli("solve", "--json", *options.split()).json
    assert answer["expected"] == pytest.approx(points, abs=2e-4)


def test_only_fresh_solves_again(cli):
    assert "243.2983" in cli("solve").out
    assert cli("solve", "--json").json["cached"]
    fresh = cli("solve", "--json", "--fresh", "--threads", 1).json
    assert not fresh["cached"]
    assert fresh["seconds"] > 0


@pytest.mark.parametrize("threads", [0, -1, 257])
def test_impossible_thread_counts_are_refused(cli, threads):
    assert "1 to 256" in cli("solve", f"--threads={threads}").refusal


def test_threads_do_not_change_the_table():
    assert len({build_table(rules_for(), threads).to_bytes() for threads in (1, 2, 7)}) == 1


def test_a_plain_processor_and_a_damaged_compile_cache(tmp_path):
    environment = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path / "code")}
    expected = build_table(rules_for()).expected
    assert solve_in_a_process(**environment) == expected
    (index,) = (tmp_path / "code").rglob("*.nbi")
    index.write_bytes(b"damaged")
    assert solve_in_a_process(**environment) == expected
    assert index.read_bytes() != b"damaged"


def test_nowhere_to_keep_compiled_code():
    # This locator declines unless NUMBA_CACHE_DIR is set, as all do where nothing is writable.
    nowhere = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator", "NUMBA_CACHE_DIR": ""}
    assert solve_in_a_process(**nowhere) == pytest.approx(243.2983, abs=2e-4)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(capsys, monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with progress_bar("Solving") as report:
        report(0)
        report(0.5)
    out, err = capsys.readouterr()
    assert out == ""
    assert ("Solving" in err and "50%" in err) if terminal else err == ""
