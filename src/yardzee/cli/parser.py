"""Reading the command line."""

from collections.abc import Mapping, Sequence

from cyclopts import App, CycloptsError, Parameter

from yardzee.cli.failure import UsageError

_HELP = """Keep score for Yardzee and Yahtzee, on everyone's phones.

Start with `yardzee serve`. Each command's `--help` has examples.
"""


def _version() -> str:
    from importlib.metadata import version

    return version("yardzee")


def dispatch(commands: Mapping[str, tuple[str, str]], arguments: Sequence[str]) -> None:
    app = App(
        name="yardzee",
        help=_HELP,
        version=_version,
        default_parameter=Parameter(negative_iterable=(), negative_none=()),
        print_error=False,
        exit_on_error=False,
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    named = arguments[0] if arguments and arguments[0] in commands else None
    for order, (name, (target, summary)) in enumerate(commands.items()):
        # The summary serves the list of commands; a command's own help is its docstring.
        app.command(target, name=name, sort_key=order, help=None if name == named else summary)
    try:
        app(list(arguments))
    except CycloptsError as error:
        reason = " ".join(str(error).split())
        command = f"yardzee {named}" if named else "yardzee"
        raise UsageError(f"{reason} See `{command} --help`.") from None
