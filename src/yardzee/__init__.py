"""Yardzee: make a set of dice, keep score, and get better.

The names in `__all__` are the library, and are kept for good. Submodules are private.
"""

from yardzee.errors import BadInputError, IllegalMoveError, YardzeeError
from yardzee.game.game import Game, apply, new_game
from yardzee.game.record import record_of, replay
from yardzee.game.view import view_of
from yardzee.rules.card import Card
from yardzee.rules.games import rules_for
from yardzee.rules.order import roll_off
from yardzee.rules.possible import read_card
from yardzee.rules.ruleset import Rules

__all__ = [
    "BadInputError",
    "Card",
    "Game",
    "IllegalMoveError",
    "Rules",
    "YardzeeError",
    "apply",
    "new_game",
    "read_card",
    "record_of",
    "replay",
    "roll_off",
    "rules_for",
    "view_of",
]
