"""What goes on the rules sheet. `templates/rules.typ` draws it."""

from dataclasses import asdict

from yardzee.game.fields import Json
from yardzee.kit.label import faces_for
from yardzee.rules.games import rulebook
from yardzee.rules.pad.rules import PadRules
from yardzee.rules.ruleset import Rules
from yardzee.words import THOUSANDS_MARK, say


def rules_sheet(rules: Rules) -> Json:
    """The words are the rulebook's, so the sheet and the app's rules page cannot disagree."""
    return {
        **asdict(rulebook(rules)),
        "house_rules": list(rules.house_rules),
        **_illustration(rules),
        "thousands_mark": THOUSANDS_MARK,
        "words": {
            "bookmark": say("{game} rules", game=rules.title),
            "subtitle": say("How to play"),
            "name": rules.name,
            "scoring": say("What scores"),
            "examples": say("An example of each, and its points"),
            "house_rules": say("{name}:", name=rules.name) if rules.name else say("House rules:"),
        },
    }


def _illustration(rules: Rules) -> Json:
    """For a sheet with no table of what scores."""
    if isinstance(rules, PadRules) and rules.small_game:
        return {"picture": rules.settings["playing"], "faces": rules.small_game.example}
    return {"picture": None, "faces": faces_for([rules])}
