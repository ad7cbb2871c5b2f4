"""Reading the command line."""

from collections.abc import Mapping, Sequence

from cyclopts import App, CoercionError, CycloptsError, MissingArgumentError, Parameter

from yardzee.cli.failure import UsageError
from yardzee.errors import quoted

_HELP = """Make a set of yard dice, keep score on every phone, and learn the best move.

Start with `yardzee serve`. Each command's `--help` has examples.
"""


def _version() -> str:
    from importlib.metadata import version

    return version("yardzee")


def _reason(error: CycloptsError) -> str:
    """cyclopts speaks of types and parameters; the commonest slips get plainer words."""
    name = error.argument.name if error.argument else None
    if name and isinstance(error, MissingArgumentError):
        return f"{name} needs a value."
    if name and isinstance(error, CoercionError) and error.token:
        number = {int: "a whole number", float: "a number"}.get(error.target_type or object)
        if number:
            return f"{name} takes {number}, not {quoted(error.token.value)}."
    return " ".join(str(error).split())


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
        command = f"yardzee {named}" if named else "yardzee"
        raise UsageError(f"{_reason(error)} See `{command} --help`.") from None
