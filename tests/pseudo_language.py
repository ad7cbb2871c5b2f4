"""A language made from the template with Babel, in which no English letter is left."""

import io
import re
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from string import ascii_letters

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

_CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


def disguised(text):
    return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].translate(_CYRILLIC), text)


@cache
def pseudo_language():
    with files("yardzee.words").joinpath("messages.pot").open("rb") as file:
        catalog = read_po(file, "en")
    for message in filter(lambda message: message.id, catalog):
        plural = message.pluralizable
        message.string = tuple(map(disguised, message.id)) if plural else disguised(message.id)
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
