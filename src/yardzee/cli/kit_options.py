"""The kit's options as flags."""

from collections.abc import Sequence
from dataclasses import field, make_dataclass
from typing import Annotated

from cyclopts import Parameter

from yardzee.kit.options import Option
from yardzee.words.phrases import one_of


def flags_for(options: Sequence[Option]) -> object:
    """The type of an optional parameter that cyclopts spreads into a flag for each option."""
    fields = [
        (
            option.id,
            Annotated[list[str] | None if option.repeats else str | None, _parameter(option)],
            field(default=None),
        )
        for option in options
    ]
    flags = make_dataclass("Flags", fields, kw_only=True)
    # Python 3.11 files it under `types`, and cyclopts spreads no class of the standard library.
    flags.__module__ = __name__
    return Annotated[flags | None, Parameter(name="*")]


def _parameter(option: Option) -> Parameter:
    lead = "The usual ones are" if option.id == "color" else "One of"
    notes = (
        option.help,
        option.choices and f"{lead} {one_of(option.choices)}.",
        option.repeats and "It repeats.",
        option.default and f"[default: {option.default}]",
    )
    spellings = ["--color", "--colour"] if option.id == "color" else [f"--{option.id}"]
    return Parameter(name=spellings, help=" ".join(note for note in notes if isinstance(note, str)))
