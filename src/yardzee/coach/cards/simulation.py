"""Playing a bot alone for many games."""

from collections.abc import Callable

from yardzee.coach.cards.bots import HABITS
from yardzee.rules.cards.card import Card
from yardzee.rules.cards.rules import CardRules
from yardzee.solver.cache import table_for
from yardzee.solver.playout import Player
from yardzee.solver.simulation import hopeful_player, simulate_games, table_player
from yardzee.solver.tally import Tally


def player_for(rules: CardRules, level: str) -> Player:
    """With nobody to beat, a champion plays as an expert."""
    if habits := HABITS.get(level):
        return hopeful_player(habits.hopes(rules), habits.upper_liking(rules), habits.settles_for)
    return table_player(table_for(rules))


def simulate_bot(
    rules: CardRules,
    level: str,
    games: int,
    seed: int,
    progress: Callable[[float], None] | None = None,
) -> Tally:
    return simulate_games(Card(rules), player_for(rules, level), games, seed, progress=progress)
