"""Collect every message in the Python, the page and the games' files, as a gettext template."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import yardzee
from yardzee.rules.cards.spec import read_game

PACKAGE = Path(yardzee.__file__).parent
TARGET = PACKAGE / "words" / "messages.pot"

KEYWORDS = {
    **dict.fromkeys(("say", "sayParts")),
    **dict.fromkeys(("say_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("say_as", "sayAs"), ((1, "c"), 2)),
}
OPTIONS = {"jsx": False}


def _in_a_game(
    file: BinaryIO, *_: object, **__: object
) -> Iterator[tuple[int, str, str, list[str]]]:
    texts: list[str] = []
    read_game(file.read().decode(), lambda text: texts.append(text) or text)
    return ((0, "say", text, []) for text in texts)


def template() -> Catalog:
    catalog = Catalog(project="Yardzee", fuzzy=False)
    methods = [("**.py", "python"), ("**.js", "javascript"), ("rules/games/*.toml", _in_a_game)]
    found = extract_from_dir(
        PACKAGE, methods, {"**.js": OPTIONS}, KEYWORDS, ["Translators:"], strip_comment_tags=True
    )
    for file, _, text, notes, context in found:
        # Without line numbers, the file changes only when a message does.
        message = catalog.add(
            text, locations=[(Path(file).as_posix(), None)], auto_comments=notes, context=context
        )
        # Babel takes "% t" in "{chance}% to win" for a placeholder.
        message.flags.discard("python-format")
    return catalog


def written() -> str:
    file = io.BytesIO()
    write_po(file, template(), width=100, omit_header=True, sort_by_file=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
    return f"# Written by scripts/messages.py.\n{header}\n{file.getvalue().decode().strip()}\n"


if __name__ == "__main__":
    TARGET.write_text(written(), "utf-8", newline="\n")
