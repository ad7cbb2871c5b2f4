"""What goes on the rules sheet. `templates/rules.typ` draws it."""

from dataclasses import asdict

from yardzee.game.fields import Json
from yardzee.rules.games import rulebook
from yardzee.rules.ruleset import Rules


def rules_sheet(rules: Rules) -> Json:
    """The words are the rulebook's, so the sheet and the app's rules page cannot disagree."""
    return {**asdict(rulebook(rules)), "house_rules": list(rules.house_rules)}
