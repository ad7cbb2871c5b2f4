"""A page of games for small children. `templates/more-games.typ` draws it."""

from yardzee.game.fields import Json
from yardzee.rules.games import rules_for
from yardzee.rules.pad.more_games import MORE_GAMES, SmallGame
from yardzee.rules.pad.rulebook import how_it_ends
from yardzee.rules.pad.rules import PadRules
from yardzee.words import joined, say, say_count


def more_games() -> Json:
    """The youngest children's come first."""
    games = sorted(MORE_GAMES.items(), key=lambda named: named[1].from_age)
    return {
        "words": {
            "title": say("More games for your dice"),
            "score": say("The score"),
            "note": say("Keep score on paper, or on the app’s score pad, which knows these games."),
        },
        "games": [_game(name, game) for name, game in games],
    }


def _game(name: str, game: SmallGame) -> Json:
    rules = rules_for(PadRules.kind, {"playing": name, **game.switches})
    assert isinstance(rules, PadRules)
    return {
        "picture": name,
        "title": game.title,
        "blurb": game.blurb,
        "dice": game.example,
        "needs": [
            say_count("{count} die", "{count} dice", len(game.example)),
            say("Age {age} and up", age=game.from_age),
        ],
        "turn": game.turn,
        "score": joined([game.on_the_pad, how_it_ends(rules)]),
    }
