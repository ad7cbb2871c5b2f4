"""What our CSV says beyond the cards, spelled here for both writing and reading."""

from yardzee.errors import BadInputError
from yardzee.game.fields import read_id
from yardzee.rules.games import rules_for
from yardzee.rules.ruleset import Rules
from yardzee.sheets.read.grid import Cell

FINISHED, UNFINISHED, ENDED_EARLY, LEFT = "finished", "unfinished", "ended early", "left"
# Without it a spreadsheet rounds an id that happens to look like a number.
ID_MARK = "#"


def spell_rules(rules: Rules) -> str:
    """`yahtzee joker=free`: the game, and each switch that is not at its default."""
    usual = rules_for(rules.game).switches
    changed = (f"{name}={value}" for name, value in rules.switches.items() if value != usual[name])
    return " ".join([rules.game, *changed]).lower()


def rules_in(cell: Cell) -> Rules:
    game, *settings = cell.text.split()
    try:
        return rules_for(game, dict(setting.partition("=")[::2] for setting in settings))
    except BadInputError as error:
        raise cell.refusal(error) from None


def id_in(cell: Cell) -> str | None:
    """None where a column called “record” means something else, such as a best score."""
    try:
        return read_id(cell.text[1:], "record") if cell.text.startswith(ID_MARK) else None
    except BadInputError as error:
        raise cell.refusal(error) from None
