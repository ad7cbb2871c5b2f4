"""Letting a bot play its seat."""

from contextlib import suppress

from yardzee.coach.bots import bot_move
from yardzee.coach.farkle_bots import farkle_bot_move
from yardzee.errors import StaleError
from yardzee.game.fields import Json
from yardzee.game.five_dice import card_of
from yardzee.game.position import Position
from yardzee.host.calculator import Calculator
from yardzee.host.coaching.winning import winning_worth
from yardzee.host.host import Host
from yardzee.rules.farkle.rules import FarkleRules


def play_bot(host: Host, game_id: str) -> bool:
    """Make one move, if a bot is up and not waiting. Returns whether one was up."""
    game = host.game(game_id)
    if not game.bot_is_up or game.bot_waiting:
        return False
    # If someone moves while it thinks, it will look again.
    with suppress(StaleError):
        host.play(game_id, [_choice(host.calculator, game.position)], game.version)
    return True


def _choice(calculator: Calculator, position: Position) -> Json:
    if isinstance(position.rules, FarkleRules):
        return farkle_bot_move(position)
    seat = position.current
    has_a_choice = position.turn or position.dice_to_take
    plays_to_win = seat.player.bot == "champion" and has_a_choice
    worth = winning_worth(calculator, position) if plays_to_win else None
    return bot_move(position, lambda: calculator.table(card_of(seat).rules), worth)
