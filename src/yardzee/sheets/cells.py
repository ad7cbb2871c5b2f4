"""What people type in a cell: numbers, dashes, ticks, names and dates."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from yardzee.errors import BadInputError, quoted
from yardzee.game.fields import read_name
from yardzee.sheets.read.grid import Cell
from yardzee.words import filled, joined, say
from yardzee.words.phrases import day_of_month

CROSSES = "xX×✗✘❌"
_DASHES = "-–—−/"
_TICKS = CROSSES + "✓✔☑✅√|Iv"
# 25, 25.0 and 25,00 are whole. 1,250 and 1.250 are thousands, since no score has a fraction.
_NUMBER = re.compile(
    r"['+]?(\d{1,6}|[1-9]\d{0,2}[,.' ]\d{3})(?:[.,]0{1,2})?(?: ?(?:pts?|points?))?"
)
# What a spreadsheet would compute, and the apostrophe that stops it from doing so.
_NEEDS_GUARD = re.compile(r"'*[=+\-@＝＋－＠]")


def number_in(text: str) -> int | None:
    match = _NUMBER.fullmatch(text.lower())
    return int("".join(filter(str.isdecimal, match[1]))) if match else None


def is_struck_out(text: str) -> bool:
    return bool(text) and (text in CROSSES or not text.strip(_DASHES))


def is_score(text: str) -> bool:
    return is_struck_out(text) or number_in(text) is not None


def ticks_in(text: str) -> int | None:
    marks = re.sub("[ ,\ufe0f]", "", text)
    return len(marks) if marks and not marks.strip(_TICKS) else None


def guarded(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def name_in(cell: Cell) -> str:
    if not cell.text:
        raise cell.refusal(say("These scores need a player's name here."))
    text = cell.text.removeprefix("'") if _NEEDS_GUARD.match(cell.text) else cell.text
    try:
        return read_name(text)
    except BadInputError as error:
        raise cell.refusal(error) from None


DATE_ORDERS = ("day-first", "month-first")

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_TIME = re.compile(r"(?:at )?(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\.?)?$")
_PARTS = re.compile(r"(\d{1,4})(?:st|nd|rd|th)?|([^\W\d]+)")
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)
# A day without a time stays the same day when it is shown in a nearby time zone.
_NOON = time(12)
_NOT_A_DATE = {
    None: say("{typed} is not a date. Write it like 2026-07-04."),
    "day-first": say("{typed} is not a day-first date. Write it like 2026-07-04."),
    "month-first": say("{typed} is not a month-first date. Write it like 2026-07-04."),
}


def date_in(cell: Cell, order: str | None) -> datetime:
    readings = {when for when in _readings(cell.text, order) if 1900 <= when.year <= 9000}
    if len(readings) > 1:
        first, second = map(day_of_month, sorted(readings))
        doubt = say(
            "{typed} could be {one_day} or {another_day}.",
            typed=quoted(cell.text),
            one_day=first,
            another_day=second,
        )
        by_flag = say(
            "Say whether dates are day first or month first (--dates day-first, --dates "
            "month-first)."
        )
        on_screen = say(
            "Open the rules above, and set “Dates like 03/04/2026” to “Day first” or “Month first”."
        )
        raise cell.refusal(joined([doubt, by_flag]), in_app=joined([doubt, on_screen]))
    if not readings:
        raise cell.refusal(filled(_NOT_A_DATE[order], typed=quoted(cell.text)))
    when = readings.pop()
    return when.replace(hour=_NOON.hour) if when.time() == time() else when


def _readings(text: str, order: str | None) -> list[datetime]:
    with suppress(ValueError):
        return [datetime.fromisoformat(text)]
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", text):  # A date cell that has lost its format.
        return [_SPREADSHEET_DAY_ZERO + timedelta(seconds=round(float(text) * 86_400))]
    text, clock = _WEEKDAY.sub("", text.lower()), (0, 0, 0)
    if match := _TIME.search(text):
        hour = int(match[1]) % 12 + 12 * (match[4] == "p") if match[4] else int(match[1])
        text, clock = text[: match.start()], (hour, int(match[2]), int(match[3] or 0))
    found = []
    for year, month, day in _orders(text, order):
        with suppress(ValueError):
            found.append(datetime.combine(date(_year(year), int(month), int(day)), time(*clock)))
    return found


def _orders(text: str, order: str | None) -> list[tuple[str, str, str]]:
    """Each way to take the text as year, month and day."""
    parts = _PARTS.findall(text)
    numbers = [number for number, _ in parts if number]
    words = [word[:3] for _, word in parts if word and word != "of"]
    if len(numbers) == 2 and len(words) == 1 and words[0] in (months := _MONTHS.split()):
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return [(year, str(months.index(words[0]) + 1), day)]
    if len(numbers) != 3 or words:
        return []
    first, second, last = numbers
    if len(first) == 4:
        return [(first, second, last)]
    ways = {"day-first": (last, second, first), "month-first": (last, first, second)}
    return [ways[order]] if order else list(ways.values())


def _year(text: str) -> int:
    return datetime.strptime(text, "%y" if len(text) == 2 else "%Y").year
