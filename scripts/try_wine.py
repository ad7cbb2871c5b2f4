"""Try the Windows build under Wine, from the double-click to a served game. It takes minutes.

    python scripts/try_wine.py [FOLDER]

It needs the internet, micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
Python and Yardzee's install are kept in FOLDER, if one is given, so that a second run is quicker.
"""

import http.client
import json
import os
import re
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = "Start on Windows.cmd"
AWKWARD_FOLDER = "Zoë's dice & games (1) 骰子"
NAME = "Zoë 骰子 🎲"
KEY = "wine-check"
COMPILER = "x86_64-w64-mingw32-gcc"
# Later ones call functions of Windows that Wine 8 lacks.
PYTHON = "python=3.11"
# More than the 512 sockets that Windows' selector loop can watch.
STREAMS = 600
PATIENCE_SECONDS = 900

# Rust's libraries ask Windows for random bytes by a name that Wine 8 lacks.
RANDOM_BYTES_DLL = """
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size) {
    return SystemFunction036(to, size);
}
"""


def check(what: str, holds: object, output: object = "") -> None:
    if not holds:
        raise SystemExit(f"{output}\nFailed under Wine: {what}.")
    print(f"Under Wine: {what}", flush=True)


class Program:
    """A running program. It prints to a pipe, since Python under Wine cannot print to a file."""

    def __init__(self, command: list[str], cwd: Path, environment: dict[str, str]) -> None:
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.process.stdin.close()
        self._printed = bytearray()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        while chunk := self.process.stdout.read1():
            self._printed += chunk

    @property
    def output(self) -> str:
        return bytes(self._printed).decode("utf-8", "replace")

    def wait(self) -> int:
        code = self.process.wait(PATIENCE_SECONDS)
        self._reader.join(2)  # Wine's own background programs may hold the pipe open.
        return code


class Windows:
    """A Wine prefix of its own, with Python and a copy of the checkout on drive C."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.checkout = self.drive / AWKWARD_FOLDER
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "YARDZEE_"))},
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C library. The other two would offer to install themselves.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
            "PIP_COMPILE": "0",
            "YARDZEE_KEY": KEY,
            "YARDZEE_DATA": rf"C:\{AWKWARD_FOLDER}\data",
            "YARDZEE_CACHE": rf"C:\{AWKWARD_FOLDER}\data\cache",
        }

    def prepare(self) -> None:
        system = self.drive / "windows" / "system32"
        if not (system / "bcryptprimitives.dll").exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")
            build = [COMPILER, "-shared", "-xc", "-", "-ladvapi32", "-o", "bcryptprimitives.dll"]
            subprocess.run(build, input=RANDOM_BYTES_DLL, text=True, cwd=system, check=True)
        if not (self.drive / "python").exists():
            create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
            where = ["--root-prefix", self.folder / "mamba", "--prefix", self.drive / "python"]
            subprocess.run([*create, *where, "-c", "conda-forge", PYTHON], check=True)
            # Real Windows has the C and C++ libraries in its own folder.
            for pattern in ("ucrtbase.dll", "msvcp140*.dll", "vcruntime140*.dll", "vcomp140.dll"):
                for library in (self.drive / "python").glob(pattern):
                    shutil.copy(library, system)
        for name in ("src", "scripts", "data"):
            shutil.rmtree(self.checkout / name, ignore_errors=True)
        for name in ("src", "scripts"):
            skipped = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, self.checkout / name, ignore=skipped)
        for name in (LAUNCHER, "pyproject.toml", "constraints.txt", "README.md"):
            shutil.copy(ROOT / name, self.checkout)

    def put_python_on_the_path(self) -> None:
        self.environment["WINEPATH"] = r"C:\python;C:\python\Library\bin"

    def start(self, *command: str, cwd: Path | None = None) -> Program:
        return Program(["wine", *command], cwd or self.folder, self.environment)

    def run(self, *command: str, cwd: Path | None = None) -> tuple[int, str]:
        program = self.start(*command, cwd=cwd)
        return program.wait(), program.output

    def python(self, *arguments: str) -> str:
        code, output = self.run(r".venv\Scripts\python.exe", *arguments, cwd=self.checkout)
        if code:
            raise SystemExit(f"{output}\nFailed under Wine: {' '.join(arguments)}.")
        return output

    def yardzee(self, *arguments: str) -> str:
        return self.python("-m", "yardzee", *arguments)

    def close(self) -> None:
        """End what runs in this prefix, and in no other."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)


def try_the_launchers_refusals(windows: Windows) -> None:
    shutil.copy(ROOT / LAUNCHER, windows.drive)
    code, output = windows.run("cmd", "/c", LAUNCHER, cwd=windows.drive)
    check("the launcher, alone, says to unpack the ZIP", code and "Extract All" in output, output)
    if not (windows.checkout / ".venv").exists():
        code, output = windows.run("cmd", "/c", LAUNCHER, cwd=windows.checkout)
        check("the launcher says where to get Python", code and "python.org" in output, output)


@contextmanager
def launched(windows: Windows) -> Iterator[int]:
    """The port of a server that the launcher has installed and started."""
    options = ("--host", "127.0.0.1", "--port", "0", "--no-browser")
    launcher = windows.start("cmd", "/c", LAUNCHER, *options, cwd=windows.checkout)
    deadline = time.monotonic() + PATIENCE_SECONDS
    ready = None
    while not ready and launcher.process.poll() is None and time.monotonic() < deadline:
        time.sleep(1)
        ready = re.search(r"http://127\.0\.0\.1:(\d+)/.*Ctrl-C", launcher.output, re.DOTALL)
    check("the launcher installs and serves", ready, launcher.output)
    yield int(ready[1])
    check("the server shows no traceback", "Traceback" not in launcher.output, launcher.output)


def ask(port: int, path: str, body: object = None) -> http.client.HTTPResponse:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    sent = None if body is None else json.dumps(body)
    connection.request("POST" if sent else "GET", path, sent, {**headers, "Connection": "close"})
    return connection.getresponse()


def try_the_server(port: int) -> None:
    kind = ask(port, "/static/js/main.js").getheader("Content-Type")
    check("the page's scripts are served as scripts", "javascript" in kind, kind)
    game = "/api/games/" + json.load(ask(port, "/api/games", {"players": [NAME]}))["id"]
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    check("the server outlives 200 clients that vanish", ask(port, game).status == 200)
    with ExitStack() as stack:
        streams = [stack.enter_context(ask(port, f"{game}/events")) for _ in range(STREAMS)]
        move = {"move": "write", "box": "ones", "points": 3}
        ask(port, f"{game}/moves", {"version": 0, "move": move}).read()
        heard = [any(b'"version":1' in line for line in stream) for stream in streams]
        check(f"a move reaches {STREAMS} streams", all(heard))


def try_the_commands(windows: Windows) -> None:
    code, output = windows.run("cmd", "/c", LAUNCHER, "--port", "70000", cwd=windows.checkout)
    check("the launcher installs only once", "Setting up" not in output, output)
    check("the launcher waits after a failure", code and "any key" in output, output)
    exported = windows.yardzee("export")
    name = json.loads(exported)[0]["players"][0]["name"]
    check("export is ASCII, and keeps a name", exported.isascii() and name == NAME, exported)
    (windows.checkout / "data" / "games.json").write_text(exported, "utf-16")
    report = json.loads(windows.yardzee("import", r"data\games.json", "--json"))
    check("import reads it as PowerShell saves it", report["games"][0]["status"] == "known", report)
    windows.yardzee("kit", "--family", "Иванов", "--out", r"data\kit.pdf")
    check("the kit is a PDF", (windows.checkout / "data/kit.pdf").read_bytes().startswith(b"%PDF"))
    advice = windows.yardzee("advise", "23455", "--rerolls", "2", "--game", "yahtzee")
    check("Yahtzee is solved, and gives advice", "Keep 2-3-4-5" in advice, advice)
    routed = windows.python(
        "-c",
        "import ifaddr; from yardzee.web import gateways as g; "
        "routed = g.in_windows_table(g._windows_table()); "
        "print([a.nice_name for a in ifaddr.get_adapters() if a.index in routed])",
    )
    print(f"Under Wine: the adapters with a gateway are {routed.strip()}")


def main(folder: Path) -> None:
    if missing := [name for name in ("wine", "micromamba", COMPILER) if not shutil.which(name)]:
        raise SystemExit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Windows(folder.resolve())) as windows:
        windows.prepare()
        try_the_launchers_refusals(windows)
        windows.put_python_on_the_path()
        with launched(windows) as port:
            try_the_server(port)
        try_the_commands(windows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
