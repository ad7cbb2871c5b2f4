"""How long commands take as whole processes: `.venv/bin/python benchmarks/startup.py`."""

import compileall
import json
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from report import Figure, percentile, report

import yardzee

RUNS = 21
YARDZEE = str(Path(sysconfig.get_path("scripts")) / "yardzee")
RECORD = json.dumps({"players": ["Ana", "Ben"]}).encode()

# Each command's arguments, and its target in milliseconds.
TARGETS = {
    "score 11236": 200,
    "score 11236 --json": 200,
    "score 44444 --game yahtzee --card yahtzee=50,threes=15 --extras 1": 200,
    "advise 11346 --rerolls 2": 250,
    "advise 11346 --rerolls 2 --game yahtzee --json": 250,
    "kit --out {folder}/kit.pdf": 1000,
    "replay - --json": None,
    "replay -": None,
}


def milliseconds(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, input=RECORD, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - started) * 1000


def median_time(command: list[str]) -> float:
    return percentile((milliseconds(command) for _ in range(RUNS)), 50)


def main() -> int:
    # As an install leaves it, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(Path(yardzee.__file__).parent, quiet=1)
    figures = [Figure("Python alone", median_time([sys.executable, "-c", ""]), "ms")]
    with tempfile.TemporaryDirectory() as folder:
        for line, target in TARGETS.items():
            command = [YARDZEE, *(word.format(folder=folder) for word in line.split())]
            figures.append(Figure(f"yardzee {line}", median_time(command), "ms", target))
    return report(f"Whole-process time, median of {RUNS} runs", figures)


if __name__ == "__main__":
    sys.exit(main())
