"""Small pieces of English that messages share."""

from collections.abc import Iterable
from datetime import datetime

from yardzee.errors import quoted

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
FACE_PLURALS = ("", "ones", "twos", "threes", "fours", "fives", "sixes")


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def players_and_day(names: Iterable[str], started: str) -> str:
    """`Ana and Ben on 4 July 2026`: how people know a game, since the app shows no id."""
    day = datetime.fromisoformat(started)
    return f"{listed(names)} on {day.day} {day:%B %Y}"


def non_number(value: object) -> str:
    """What was given in place of a number. Quoted alone, the text "2" would look like one."""
    in_quotes = isinstance(value, str) and value.strip().isdecimal()
    return f"the text {quoted(value)}" if in_quotes else quoted(value)


def ordinal(number: int) -> str:
    teen = 10 <= number % 100 <= 20
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def spell_points(points: Iterable[int]) -> str:
    """`0 or 5 to 30`: long runs are shortened."""
    runs: list[list[int]] = []
    for value in sorted(points):
        if runs and runs[-1][-1] == value - 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    parts = [p for run in runs for p in ([f"{run[0]} to {run[-1]}"] if len(run) > 3 else run)]
    return listed(parts, "or")


def percent(share: float) -> str:
    """Rounded, but never so that a doubt reads as a certainty."""
    if 1e-9 < share < 0.0005:
        return "under 0.1%"
    if 0.9995 < share < 1 - 1e-6:
        return "over 99.9%"
    return f"{share:.0%}" if 0.01 <= share <= 0.99 else f"{share:.1%}".replace(".0%", "%")
