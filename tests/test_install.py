"""The launchers and the install behind them. pip is a stand-in here, so nothing is downloaded."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
INSTALL = runpy.run_path(str(ROOT / "scripts" / "install.py"))
LAUNCHER = "Start on Mac.command"

NO_VERSION = "ERROR: No matching distribution found for numba>=0.61"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by '{}': /simple/numba/\n"
OFFLINE = RETRYING.format("NewConnectionError('Failed to establish a new connection')") + NO_VERSION
OS_ERROR = "ERROR: Could not install packages due to an OSError: "

PIP = """
import os, pathlib, sys
with open("pip-calls", "a") as calls:
    print(*sys.argv[1:], file=calls)
if "--constraint" in sys.argv or not os.environ.get("ONLY_THE_PINS_FAIL"):
    if failure := os.environ.get("PIP_FAILURE"):
        sys.exit(failure)
pointer = pathlib.Path(__file__).parent.parent / "_editable_impl_yardzee.pth"
pointer.write_text(os.path.abspath("src"), "utf-8")
"""
YARDZEE = """
import json, os, sys
print(json.dumps(sys.argv[1:]))
sys.exit(os.environ.get("SERVE_FAILURE"))
"""


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (OFFLINE, "needs the internet"),
        (RETRYING.format("ProxyError('Cannot connect to proxy.')") + NO_VERSION, "proxy"),
        (RETRYING.format("SSLError(SSLCertVerificationError(1))") + NO_VERSION, "certificate"),
        (NO_VERSION, "There is no numba that Yardzee can use for Python 3."),
        (OS_ERROR + "[Errno 28] No space left on device", "disk is full"),
        (OS_ERROR + "[Errno 13] Permission denied: '{venv}'", "may not write"),
        (OS_ERROR + "[WinError 32] Der Prozess kann nicht zugreifen", "Another program"),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("not created successfully because ensurepip is not\navailable.", "python3-venv"),
        ("ERROR: ResolutionImpossible: for help visit", "fit together"),
        ("  ERROR: Failed building wheel for uvloop", "uvloop does not come ready-made"),
        ("Something new", "The lines above say why."),
    ],
)
def test_a_failed_install_names_its_own_cause(output, cause):
    *shown, advice = str(INSTALL["StepError"](output)).splitlines()
    assert cause in advice
    assert ("internet" in advice) == (output == OFFLINE)
    assert output.strip().splitlines()[-1] in shown


@pytest.mark.parametrize(
    ("python", "suits"),
    [
        (((3, 11), "linux", "aarch64", 64), True),
        (((3, 10), "linux", "x86_64", 64), False),
        (((3, 13), "darwin", "x86_64", 64), True),
        (((3, 14), "darwin", "x86_64", 64), False),
        (((3, 14), "darwin", "arm64", 64), True),
        (((3, 14), "win32", "amd64", 64), True),
        (((3, 14), "win32", "arm64", 64), False),
        (((3, 13), "win32", "win32", 32), False),
    ],
)
def test_a_python_without_the_libraries_is_passed_over(python, suits):
    assert INSTALL["has_libraries"](*python) == suits


def versions_allowed(name, system, machine, versions):
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lines += (ROOT / "constraints.txt").read_text("utf-8").splitlines()[1:]
    computer = {"sys_platform": system, "platform_machine": machine}
    for needed in map(Requirement, lines):
        if needed.name == name and (not needed.marker or needed.marker.evaluate(computer)):
            versions = list(needed.specifier.filter(versions))
    return versions


def test_the_pins_leave_an_intel_mac_the_last_numba_built_for_it():
    assert versions_allowed("numba", "darwin", "x86_64", ["0.62.1", "0.63.0"]) == ["0.62.1"]
    assert versions_allowed("llvmlite", "darwin", "x86_64", ["0.45.1"])
    assert versions_allowed("numpy", "darwin", "x86_64", ["2.3.5"])
    assert not versions_allowed("numba", "darwin", "arm64", ["0.62.1"])


def test_the_windows_launcher_is_ascii_with_windows_line_endings():
    content = (ROOT / "Start on Windows.cmd").read_bytes()
    assert content.isascii() and content.count(b"\n") == content.count(b"\r\n")


@pytest.fixture
def folder(tmp_path):
    """A download in an awkward place, whose .venv has only the stand-in for pip."""
    if sys.platform == "win32":
        pytest.skip("These start the Mac's launcher.")
    folder = tmp_path / "Zoë's dice & $games (1) 骰子"
    (folder / "scripts").mkdir(parents=True)
    scripts = ["scripts/run", "scripts/environment.sh", "scripts/install.py"]
    for name in (LAUNCHER, "pyproject.toml", "constraints.txt", *scripts):
        shutil.copy(ROOT / name, folder / name)
    venv.create(folder / ".venv", symlinks=True)
    [packages] = folder.glob(".venv/lib/*/site-packages")
    for package, program in [(packages / "pip", PIP), (folder / "src" / "yardzee", YARDZEE)]:
        package.mkdir(parents=True)
        (package / "__init__.py").touch()
        (package / "__main__.py").write_text(program)
    return folder


def start(*command, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(
        command, env=inherited | environment, input="\n", capture_output=True, encoding="utf-8"
    )


def pip_calls(folder):
    return (folder / "pip-calls").read_text().splitlines()


def test_a_double_click_installs_once_and_serves(folder):
    first, second = start(folder / LAUNCHER), start(folder / LAUNCHER)
    assert json.loads(first.stdout) == json.loads(second.stdout) == ["serve"]
    assert "Setting up" in first.stderr
    assert (second.returncode, second.stderr, len(pip_calls(folder))) == (0, "", 1)
    with (folder / "constraints.txt").open("a") as pins:
        pins.write("six==1.16.0\n")
    start(folder / LAUNCHER)
    assert len(pip_calls(folder)) == 2


def test_the_source_is_found_whatever_the_locale_makes_of_the_folders_name(folder):
    assert json.loads(start(folder / "scripts/run", "score", "1 2").stdout) == ["score", "1 2"]
    [pointer] = folder.glob(".venv/lib/*/site-packages/*.pth")
    assert pointer.read_bytes().isascii()


def test_other_versions_are_tried_when_the_pins_do_not_fit(folder):
    assert start(folder / LAUNCHER, PIP_FAILURE=NO_VERSION, ONLY_THE_PINS_FAIL="1").returncode == 0
    assert ["--constraint" in call for call in pip_calls(folder)] == [True, False]


def test_a_failed_install_keeps_the_window_open_and_is_tried_again_next_time(folder):
    failed = start(folder / LAUNCHER, PIP_FAILURE=OFFLINE)
    assert failed.returncode == 1 and "needs the internet" in failed.stderr
    assert failed.stdout.strip() == "Press Return when you have read this."
    assert len(pip_calls(folder)) == 1
    assert json.loads(start(folder / LAUNCHER).stdout) == ["serve"]


def test_a_failed_start_keeps_the_window_open(folder):
    failed = start(folder / LAUNCHER, SERVE_FAILURE="No.")
    assert failed.returncode == 1 and "Press Return" in failed.stdout


@pytest.mark.parametrize(
    ("computer", "needed"), [("Darwin arm64", "3.11 or newer"), ("Darwin x86_64", "Python 3.13")]
)
def test_without_python_it_says_which_to_get_and_where(folder, tmp_path, computer, needed):
    shutil.rmtree(folder / ".venv")
    programs = tmp_path / "bin"
    programs.mkdir()
    pythons = ["python", "python3", *(f"python3.{minor}" for minor in range(11, 16))]
    for name, script in {**dict.fromkeys(pythons, "exit 1"), "uname": f"echo {computer}"}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    failed = start(folder / LAUNCHER, PATH=f"{programs}:{os.defpath}")
    assert needed in failed.stderr and "python.org" in failed.stderr
    assert "Press Return" in failed.stdout
