"""The names that people, and their scorecards, give to boxes."""

import unicodedata
from collections.abc import Iterable

from yardzee.rules.cards.boxes import EXTRA_BOX, Box

_FIVE_ALIKE = ("yardzee", "yahtzee", "yatzy", "yacht", "yatzee", "yahtzy", "5 of a kind")


def _upper(face: int, *words: str) -> tuple[str, ...]:
    return (*words, f"{face}", f"{face}s")


def _kind(count: int, *words: str) -> tuple[str, ...]:
    endings = ("of a kind", "of kind", "kind", "k", "oak", "x", "alike")
    return (*words, *(f"{count} {ending}" for ending in endings))


def _straight(*sizes: str) -> tuple[str, ...]:
    return tuple(f"{size} {word}" for size in sizes for word in ("straight", "str", ""))


def _another(*names: str) -> tuple[str, ...]:
    words = ("extra", "another", "additional", "bonus")
    before = [f"{word} {{}}{s}" for word in words for s in ("", "s")]
    return tuple(
        form.format(name) for name in names for form in ("{} bonus", "{} bonuses", *before)
    )


_NAMES = {
    "ones": _upper(1, "one", "aces", "ace"),
    "twos": _upper(2, "two", "deuces"),
    "threes": _upper(3, "three", "treys"),
    "fours": _upper(4, "four"),
    "fives": _upper(5, "five"),
    "sixes": _upper(6, "six"),
    "one-pair": ("pair", "1 pair", "a pair", "pairs"),
    "two-pairs": ("two pair", "2 pair", "2 pairs", "pairs"),
    "three-of-a-kind": _kind(3, "three kind", "trips", "of a kind", "kind"),
    "four-of-a-kind": _kind(4, "four kind", "quads", "of a kind", "kind"),
    "full-house": ("fh", "house", "full"),
    "small-straight": (*_straight("small", "sm", "sml", "little", "low", "short", ""), "ss"),
    "large-straight": (*_straight("large", "lg", "lrg", "lge", "big", "high", "long", ""), "ls"),
    "five-of-a-kind": _kind(5, *_FIVE_ALIKE),
    "chance": ("choice",),
    "extra": ("extras", "tick", "ticks", *_another(*_FIVE_ALIKE)),
}


def squeeze(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c.isalnum())


def _index() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for box, names in _NAMES.items():
        for name in {squeeze(name) for name in (box, *names)} - {""}:
            index.setdefault(name, []).append(box)
    return index


_INDEX = _index()


def box_ids_for(name: str) -> list[str]:
    """Every box that the name usually means, in any game."""
    return _INDEX.get(squeeze(name), [])


def own_names(boxes: Iterable[Box], alike_box: Box | None) -> dict[str, str]:
    """Box ids by what one game's card calls them, squeezed, so a new game adds no name above."""
    names: dict[str, str] = {}
    for box in boxes:
        names |= {box.id: box.id, box.label: box.id}
        if box == alike_box:
            names |= dict.fromkeys(_another(box.label), EXTRA_BOX)
    return {squeeze(name): box for name, box in names.items()}
