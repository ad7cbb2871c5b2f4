"""Make .venv and keep it up to date, on any system. The launchers and the shell scripts run this.

install.py --suits          Succeeds if Yardzee can be installed with this Python.
install.py STAMP [EXTRAS]   Installs, unless the stamp matches what would be installed.
"""

import hashlib
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

PINNED = ("--constraint", "constraints.txt", "--only-binary", ":all:")
# Building these takes an hour and tools that few people have.
NEWEST = ("--prefer-binary", "--only-binary", "llvmlite,numba,numpy,typst")
LINES_SHOWN = 12


class Cause(NamedTuple):
    sign: str
    advice: str
    other_versions_may_help: bool = False


# The first that matches counts: without a connection, pip also says that it found no version.
CAUSES = (
    Cause(
        r"No space left|Errno 28\]|WinError 112\]|Disk quota exceeded",
        "The disk is full. Yardzee needs about 1 GB: make room, and start it again.",
    ),
    Cause(
        r"Long Path support|WinError 206\]|File name too long",
        "The path to Yardzee's folder is too long. Move the folder nearer to the top of the "
        "disk, and start it again.",
    ),
    Cause(
        r"WinError 32\]",
        "Another program is using Yardzee's files. Close any other Yardzee, and start it again.",
    ),
    Cause(
        r"Permission denied|Operation not permitted|Read-only file system|WinError 5\]",
        "Yardzee may not write to its folder. Close any other Yardzee, or copy the folder to "
        "your home folder, and start it again.",
    ),
    Cause(
        r"ensurepip is not|No module named '?(ensurepip|venv)",
        "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv",
    ),
    Cause(
        r"CERTIFICATE_VERIFY_FAILED|SSLError|ssl-verification-failed",
        "The download's certificate was not trusted. Check this computer's date, sign in to the "
        "Wi-Fi if it asks, or try another network.",
    ),
    Cause(
        r"ProxyError|proxy-connection-failed",
        "This computer's proxy did not let the download through. Check the proxy's settings, or "
        "try another network.",
    ),
    Cause(
        r"ConnectionError|TimeoutError|connection broken|connection-(failed|timeout)"
        r"|Failed to connect|incomplete-download",
        "The download could not be reached. Setting up needs the internet: connect, and start "
        "Yardzee again.",
    ),
    Cause(
        r"No matching distribution found for (?P<package>[\w.-]+)",
        "There is no {package} that Yardzee can use for Python {python} on {system}. Python 3.13 "
        "has the widest choice: get it from https://www.python.org/downloads/, and start "
        "Yardzee again.",
        other_versions_may_help=True,
    ),
    Cause(
        r"ResolutionImpossible",
        "No versions of Yardzee's libraries fit together for Python {python} on {system}. The "
        "lines above name them.",
        other_versions_may_help=True,
    ),
    Cause(
        r"Failed (building wheel for|to build) (?P<package>[\w.-]+)",
        "{package} does not come ready-made for Python {python} on {system}, and building it "
        "failed. The lines above say why.",
        other_versions_may_help=True,
    ),
)
UNKNOWN = Cause("", "The lines above say why.", other_versions_may_help=True)


class StepError(Exception):
    """A step failed, having printed `output`."""

    def __init__(self, output: str) -> None:
        self.output = output
        self.cause = next((cause for cause in CAUSES if re.search(cause.sign, output)), UNKNOWN)

    def __str__(self) -> str:
        advice = self.cause.advice.format(
            python=platform.python_version(),
            system=f"{platform.system()} ({platform.machine()})",
            **re.search(self.cause.sign, self.output).groupdict(),
        )
        last_lines = self.output.strip().splitlines()[-LINES_SHOWN:]
        return "\n".join([*last_lines, "", f"Yardzee could not be set up. {advice}"])


def has_libraries(version: tuple[int, int], system: str, machine: str, bits: int) -> bool:
    """Whether Numba and Typst are built for such a Python, as far as is known beforehand."""
    if (system, machine) == ("darwin", "x86_64") and version > (3, 13):
        return False
    return version >= (3, 11) and bits == 64 and (system, machine) != ("win32", "arm64")


def in_the_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def suits() -> bool:
    # On Windows, `machine` names the processor, and an ARM one runs an x64 Python well.
    windows = sys.platform == "win32"
    machine = sysconfig.get_platform().removeprefix("win-") if windows else platform.machine()
    bits = sys.maxsize.bit_length() + 1
    if in_the_venv() and not importlib.util.find_spec("pip"):
        return False
    return has_libraries(sys.version_info[:2], sys.platform, machine, bits)


def tell(text: str, end: str = "\n") -> None:
    """Standard output belongs to the command that runs next."""
    print(text, end=end, file=sys.stderr, flush=True)


def step(python: Path | str, *arguments: Path | str) -> None:
    """Run Python, with a dot for each line that it prints, to show that it is at work."""
    lines = []
    with subprocess.Popen(
        [python, *arguments],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout:
            lines.append(line)
            if sys.stderr.isatty():
                tell(".", end="")
    if lines and sys.stderr.isatty():
        tell("")
    if process.returncode:
        raise StepError("".join(lines))


def install_packages(extras: str) -> None:
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--editable", f".{extras}")
    try:
        step(PYTHON, *pip, *PINNED)
    except StepError as error:
        if not error.cause.other_versions_may_help:
            raise
        # A Python newer than the pins has no wheels for some of them.
        tell("The pinned versions could not be installed. Trying the newest ones ...")
        step(PYTHON, *pip, *NEWEST)


def point_at_the_source_in_ascii() -> None:
    """The install writes the folder's name in UTF-8, and Python 3.11 reads it in the locale's."""
    for pointer in VENV.glob("[Ll]ib/**/site-packages/*yardzee.pth"):
        pointer.write_text(os.path.relpath(ROOT / "src", pointer.parent.resolve()) + "\n", "utf-8")


def fingerprint() -> str:
    # The folder counts too, since the commands in .venv name it.
    lists = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *lists])).hexdigest()


def install(stamp_name: str, extras: str = "") -> None:
    """Callers try the venv's own Python first, so any other means that it must be made afresh."""
    stamp = VENV / f".installed-{stamp_name}"
    afresh = not in_the_venv()
    if not afresh and stamp.exists() and stamp.read_text("utf-8") == fingerprint():
        return
    tell(f"Setting up Yardzee in {VENV}")
    tell("This happens once, needs the internet, and can take a few minutes.")
    try:
        if afresh:
            step(sys.executable, "-m", "venv", "--clear", VENV)
        install_packages(extras)
    except StepError:
        if afresh:  # Or the next try would be tied to this Python, which may be the trouble.
            shutil.rmtree(VENV, ignore_errors=True)
        raise
    if not str(ROOT).isascii():
        point_at_the_source_in_ascii()
    # pip compiles the dependencies but not an editable project.
    subprocess.run([PYTHON, "-m", "compileall", "-qq", ROOT / "src"], check=False)
    stamp.write_text(fingerprint(), "utf-8")


def main(arguments: list[str]) -> int:
    if arguments == ["--suits"]:
        return 0 if suits() else 1
    try:
        install(*arguments)
    except StepError as error:
        tell(str(error))
    except OSError as error:
        tell(str(StepError(str(error))))
    except KeyboardInterrupt:
        tell("\nSetting up was stopped. Start Yardzee again to finish it.")
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
