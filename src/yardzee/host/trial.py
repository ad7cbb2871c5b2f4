"""A short simulation: a bot plays a few games alone, by the moves that it makes at a table."""

from random import Random

from yardzee.coach.coaches import coach_for
from yardzee.errors import BadInputError
from yardzee.game.fields import read_choice, read_count
from yardzee.game.game import apply, family_of, new_game
from yardzee.game.record import rules_in
from yardzee.host.host import Host
from yardzee.host.shapes import TrialAsked, TrialGame, TrialGames
from yardzee.host.throwing import move_from
from yardzee.rules.ruleset import Rules
from yardzee.words import say

MOST_GAMES = 10
"""In one request, which a phone's moves must wait for."""
# Under some house rules a bot's penalties outweigh its points, and Farkle would never end.
_MOST_TURNS = 200


def simulate(host: Host, asked: TrialAsked) -> TrialGames:
    """Up to ten games by a bot alone. The same `seed` gives the same games."""
    rules = rules_in(dict(asked))
    if not family_of(rules).bot_levels:
        coach_for(rules, host.calculator).check_ready()  # It says why there are none.
    level = read_choice(asked.get("bot", "expert"), "bot", family_of(rules).bot_levels)
    count = read_count(asked.get("games", 1), "games")
    if not 1 <= count <= MOST_GAMES:
        raise BadInputError(say("Ask for 1 to {most} games at a time.", most=MOST_GAMES))
    dice = Random(None if asked.get("seed") is None else read_count(asked["seed"], "seed"))
    return {"games": [_played(host, rules, level, dice) for _ in range(count)]}


def _played(host: Host, rules: Rules, level: str, dice: Random) -> TrialGame:
    coach = coach_for(rules, host.calculator)
    game = new_game([{"name": level, "bot": level}], rules)
    while not game.finished and game.position.current.card.turns < _MOST_TURNS:
        game = apply(game, move_from(coach.bot_move(game.position), game.position, dice))
    card = game.position.seats[0].card
    return {"total": card.total, "turns": card.turns}
