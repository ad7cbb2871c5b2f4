"""Gift tags, to tie to a bucket's handle."""

from collections.abc import Sequence

from yardzee.game.fields import Json
from yardzee.kit.label import faces_for
from yardzee.rules.ruleset import Rules
from yardzee.words import say, say_as


def tag(games: Sequence[Rules]) -> Json:
    return {
        "title": games[0].title,
        "motto": say("Made by hand. Just add grass."),
        "to": say_as("on a gift tag", "To"),
        "from": say_as("on a gift tag", "From"),
        "bookmark": say("Gift tags"),
        "note": say("Print on cardstock. Cut a tag out, punch the hole, and tie it to the handle."),
        "faces": faces_for(games),
    }
