"""Advice for a target on the hardest cards with six turns left: `python benchmarks/targets.py`."""

import sys
import time

from report import Figure, report

from yardzee import advise, read_card, rules_for

LOWER = "three-of-a-kind=18,four-of-a-kind=24,full-house=25,small-straight=30"
FIFTY = "five-of-a-kind=50"
CASES = {
    "Six upper boxes open": ("yahtzee", {}, f"{LOWER},large-straight=40,chance=22,{FIFTY}", 0),
    "Six lower boxes open": (
        "yahtzee",
        {},
        f"ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,{FIFTY}",
        0,
    ),
    "Four upper and two lower": ("yahtzee", {}, f"ones=3,twos=6,{LOWER},{FIFTY}", 0),
    "Six ticks, twelve boxes open": ("yardzee", {}, FIFTY, 6),
    "The same, bonus 200 at 45": ("yardzee", {"bonus": 200, "bonus-at": 45}, FIFTY, 6),
}
# So high that no total is known to be safe, and every state is solved.
POINTS_TO_GO = 1000


def main() -> int:
    figures = []
    for name, (game, switches, boxes, extras) in CASES.items():
        card = read_card(rules_for(game, switches), boxes, extras)
        advise(card, "12346", 2, card.total + 1)  # Compiles, and solves the table.
        start = time.perf_counter()
        advise(card, "12346", 2, card.total + POINTS_TO_GO)
        figures.append(Figure(name, 1000 * (time.perf_counter() - start), "ms", 1000))
    return report("Advice for a target, six turns left", figures)


if __name__ == "__main__":
    sys.exit(main())
