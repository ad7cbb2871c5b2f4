"""The kit's options as flags."""

from collections.abc import Sequence
from dataclasses import field, make_dataclass
from typing import Annotated

from cyclopts import Parameter

from yardzee.kit.options import Option
from yardzee.rules.words import listed


def flags_for(options: Sequence[Option]) -> type:
    """A dataclass that cyclopts spreads into a flag for each option."""
    fields = [
        (
            option.id,
            Annotated[list[str] | None if option.repeats else str | None, _parameter(option)],
            field(default=None),
        )
        for option in options
    ]
    return Parameter(name="*")(make_dataclass("Flags", fields, kw_only=True))


def _parameter(option: Option) -> Parameter:
    notes = (
        option.help,
        option.choices and f"One of {listed(option.choices, 'or')}.",
        option.repeats and "It repeats.",
        option.default and f"Default: {option.default}.",
    )
    spellings = ["--color", "--colour"] if option.id == "color" else [f"--{option.id}"]
    return Parameter(name=spellings, help=" ".join(note for note in notes if isinstance(note, str)))
