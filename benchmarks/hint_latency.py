"""How long a hint takes in the server, from request to answer, once the table is solved."""

import random
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from report import Figure, percentile, report
from servers import Server

GAMES = 5


def time_hints(server: Server, dice: random.Random) -> list[float]:
    view, milliseconds = server.new_game("Ana"), []
    while not view["finished"]:
        for rerolls in (2, 1, 0):
            asked = {"dice": dice.choices(range(1, 7), k=5), "rerolls": rerolls}
            answer = {"solving": True}
            while "solving" in answer:
                started = time.perf_counter()
                answer = server.post(f"/api/games/{view['id']}/hint", asked)
            milliseconds.append((time.perf_counter() - started) * 1000)
        roll = {"move": "roll", "dice": asked["dice"], "final": True}
        view = server.play(view["id"], roll, {"move": "score", "box": answer["options"][0]["box"]})
    return milliseconds


def main() -> int:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        times = [taken for _ in range(GAMES) for taken in time_hints(server, dice)]
    figures = [Figure(f"p{rank}", percentile(times, rank), "ms", 10) for rank in (50, 95)]
    return report(f"{len(times)} hints over HTTP; each turn's first is written to disk", figures)


if __name__ == "__main__":
    sys.exit(main())
