"""Which paper people have, going by their locale."""

import locale
import os
import re

_LETTER_COUNTRIES = {
    "US",
    "CA",
    "MX",
    "PH",
    "PR",
    "CL",
    "CO",
    "CR",
    "GT",
    "PA",
    "SV",
    "VE",
    "NI",
    "BZ",
}
# Windows spells its locales out: English_United States.
_LETTER_COUNTRY_NAMES = ("United States", "Canada", "Mexico", "Philippines")


def paper_for(locale_name: str | None = None) -> str:
    """For a locale such as `en_GB.UTF-8` or `en-GB`; without one, for this computer's."""
    names = map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))
    name = locale_name or next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    if country := re.search(r"[_-]([A-Z]{2})\b", name):
        return "letter" if country[1] in _LETTER_COUNTRIES else "a4"
    unknown = re.match(r"(C|POSIX|en)\b", name)
    return "letter" if unknown or any(c in name for c in _LETTER_COUNTRY_NAMES) else "a4"
