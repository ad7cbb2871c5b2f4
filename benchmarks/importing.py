"""Whether import grows linearly: `.venv/bin/python benchmarks/importing.py`."""

import csv
import io
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from report import Figure, report

from yardzee import apply, new_game, record_of, rules_for
from yardzee.game.game import Game
from yardzee.game.view import summary_of
from yardzee.host.host import Host
from yardzee.host.importing import import_file
from yardzee.sheets.csv_out import csv_text
from yardzee.sheets.records import records_text
from yardzee.store.store import Store

FEW, MANY = 1_000, 10_000
MOST_GROWTH_PER_GAME = 1.5
DISTINCT_GAMES = 50


def played(random: Random) -> Game:
    """Two players, who enter each turn's last throw."""
    game = new_game(random.sample(["Ana", "Ben", "Cy", "Di", "Eli"], 2))
    for box in game.rules.boxes:
        for _ in game.players:
            dice = random.choices(range(1, 7), k=5)
            game = apply(game, {"move": "roll", "dice": dice, "final": True})
            game = apply(game, {"move": "score", "box": box.id})
    return game


def as_records(games: list[Game]) -> str:
    return records_text({**record_of(game), "id": f"game-{n}"} for n, game in enumerate(games))


def as_sheet(games: list[Game]) -> str:
    """Without the last column's ids, as a typed sheet is."""
    text = io.StringIO()
    csv.writer(text).writerows(row[:-1] for row in csv.reader(io.StringIO(csv_text(games))))
    return text.getvalue()


def seconds_to_import(text: str, games: int) -> float:
    """Of processor time, which other work on the machine disturbs least."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        started = time.process_time()
        imported = import_file(Host(store), text.encode(), rules_for(), summary_of)
        assert imported.changes == games
        return time.process_time() - started


def main() -> int:
    random = Random(1)
    games = [played(random) for _ in range(DISTINCT_GAMES)]
    figures = []
    for kind, write in (("records", as_records), ("CSV", as_sheet)):
        few, many = (
            seconds_to_import(write(games * (count // DISTINCT_GAMES)), count)
            for count in (FEW, MANY)
        )
        growth = (many / MANY) / (few / FEW)
        figures += [
            Figure(f"{FEW:,} games as {kind}", few, "s"),
            Figure(f"{MANY:,} games as {kind}", many, "s"),
            Figure("  time per game grows", growth, "times", MOST_GROWTH_PER_GAME),
        ]
    return report("Import into an empty store", figures)


if __name__ == "__main__":
    sys.exit(main())
