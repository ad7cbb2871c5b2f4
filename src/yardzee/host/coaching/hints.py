"""Hints in a stored game, which its record takes note of."""

from contextlib import suppress

from yardzee.coach.advice import advice_on_taking
from yardzee.coach.farkle_advice import advice_after_aside, advice_on_throw
from yardzee.coach.farkle_bots import outlook_in
from yardzee.coach.horizon import table_for_turn, turns_to_play
from yardzee.errors import IllegalMoveError, StaleError
from yardzee.game import farkle
from yardzee.game.fields import Json, read_count, read_flag
from yardzee.game.five_dice import card_of, turn_of
from yardzee.game.game import Game, apply
from yardzee.game.moves import Hint
from yardzee.game.position import Position
from yardzee.host.coaching.advising import advise_with
from yardzee.host.coaching.farkle_advising import checked_points, refuse_five_dice_aims
from yardzee.host.coaching.winning import advise_to_win
from yardzee.host.host import Host
from yardzee.rules.cards.rules import CardRules
from yardzee.rules.farkle.rules import FarkleRules

_NO_DICE = "There are no dice to give a hint about. Throw first."


def prepare_for(host: Host, game: Game) -> None:
    """Have the table solved while the players are still picking up the dice."""
    if game.hints and not game.finished and isinstance(game.rules, CardRules):
        host.calculator.prepare(game.rules)


def hint(host: Host, game_id: str, asked: Json, household: bool = True) -> Json:
    """For the `dice` given, or else for the turn as it stands. A `turn` given must be that one."""
    game = host.game(game_id)
    seat = game.position.current
    note = Hint(seat=read_count(asked.get("seat", seat.number), "seat"))
    turn = read_count(asked.get("turn", seat.next_turn), "turn")
    _check_is_up(game, note, turn)
    if isinstance(game.rules, FarkleRules):
        answer = _farkle_hint(game.position, asked)
    else:
        answer = _five_dice_hint(host, game, asked)
    while (seat.number, seat.card.turns) not in game.hinted_turns:
        with suppress(StaleError):
            host.play(game_id, [note.to_json()], game.version, household=household)
            break
        # Someone moved while the coach thought, and the note must not fall on another turn.
        game = host.game(game_id)
        _check_is_up(game, note, turn)
    return answer


def _check_is_up(game: Game, note: Hint, turn: int) -> None:
    apply(game, note)  # Refuses if the game allows no hint, or this seat is not up.
    seat = game.position.current
    if turn != seat.next_turn:
        raise IllegalMoveError(
            f"That hint was for turn {turn}, but {seat.name} is on turn {seat.next_turn}."
        )


def _farkle_hint(position: Position, asked: Json) -> Json:
    outlook, turn = outlook_in(position), farkle.turn_of(position)
    refuse_five_dice_aims(
        position.rules, asked.get("target"), read_flag(asked.get("win", False), "win")
    )
    if "dice" in asked:
        dice = outlook.rules.read_throw(asked["dice"])
        advice = advice_on_throw(outlook, dice, checked_points(asked.get("points", turn.points)))
    elif turn.dice:
        advice = advice_on_throw(outlook, turn.dice, turn.points)
    elif turn.points:
        advice = advice_after_aside(outlook, turn.points, turn.to_throw)
    else:
        raise IllegalMoveError(_NO_DICE)
    return advice.to_json()


def _five_dice_hint(host: Host, game: Game, asked: Json) -> Json:
    position = game.position
    card, turn = card_of(position.current), turn_of(position)
    turns = turns_to_play(position, position.current)
    if "dice" in asked:
        dice, rerolls = asked["dice"], asked.get("rerolls")
    elif turn:
        dice, rerolls = turn.dice, card.rules.throws - turn.throws
    elif position.dice_to_take:
        table = table_for_turn(host.calculator.table(card.rules), turns)
        return advice_on_taking(card, position.dice_to_take, table)
    else:
        raise IllegalMoveError(_NO_DICE)
    if read_flag(asked.get("win", False), "win"):
        return advise_to_win(host.calculator, position, dice, rerolls).to_json()
    return advise_with(host.calculator, card, dice, rerolls, asked.get("target"), turns).to_json()
