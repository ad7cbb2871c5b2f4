"""`yardzee lumber`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from yardzee.cli.kit_options import flags_for
from yardzee.cli.options import JsonOption
from yardzee.cli.output import print_json
from yardzee.kit.options import LUMBER_OPTIONS
from yardzee.kit.order import Order
from yardzee.rules.games import rules_for
from yardzee.workshop.cut_list import USUAL

# Programs read these figures, so the defaults stay in inches whatever the size.
_OPTIONS = [replace(one, default=USUAL.get(one.id, one.default)) for one in LUMBER_OPTIONS]

if TYPE_CHECKING:
    Flags = object
else:
    Flags = flags_for(_OPTIONS)


def lumber(*, flags: Flags = None, as_json: JsonOption = False) -> None:
    """Work out how much wood a set of dice takes.

    ```
    yardzee lumber
    yardzee lumber --sets 4 --dice 6
    yardzee lumber --size 89mm --kerf 3mm --post 2.4m --json
    ```
    """
    typed = {
        name: value
        for name, value in (vars(flags) if flags else {}).items()
        if value not in (None, "")
    }
    cuts = Order([rules_for()], {**USUAL, **typed}).cuts
    if as_json:
        print_json(cuts.to_json())
        return
    figures = cuts.figures()
    width = max(len(label) for label, _ in figures)
    print(*(f"{label:<{width}}  {value}" for label, value in figures), "", *cuts.advice(), sep="\n")
