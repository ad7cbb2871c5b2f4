"""The moves of Farkle."""

from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.farkle.position import FarklePosition, FarkleTurn
from yardzee.game.moves import Amend, Aside, Bank, Roll, Tally
from yardzee.rules.dice import holds, spell_dice
from yardzee.rules.farkle.rules import DICE
from yardzee.words import say, say_count


def roll(position: FarklePosition, move: Roll) -> FarklePosition:
    column, turn = position.current.card, position.turn_so_far
    if move.kept or move.final or move.throw is not None:
        raise IllegalMoveError(
            say("In Farkle a roll is just the dice thrown. Use “aside” to keep some.")
        )
    if turn.dice:
        raise IllegalMoveError(say("Set aside at least one scoring die before throwing again."))
    if len(move.dice) != turn.to_throw:
        raise IllegalMoveError(
            say_count(
                "This throw has {count} die, not {given}.",
                "This throw has {count} dice, not {given}.",
                turn.to_throw,
                given=len(move.dice),
            )
        )
    if not column.rules.best(move.dice):
        return _end_turn(position, 0)
    return replace(position, turn=replace(turn, dice=move.dice, throws=turn.throws + 1))


def aside(position: FarklePosition, move: Aside) -> FarklePosition:
    rules, turn = position.current.card.rules, position.turn_so_far
    if not turn.dice:
        raise IllegalMoveError(say("There is no throw to set dice aside from."))
    if not move.dice:
        raise IllegalMoveError(say("Set aside at least one scoring die."))
    if not holds(turn.dice, move.dice):
        wanted = spell_dice(move.dice[: DICE + 1])
        raise IllegalMoveError(
            say(
                "The dice {wanted} are not among {dice}.", wanted=wanted, dice=spell_dice(turn.dice)
            )
        )
    points = rules.points(move.dice)
    if not points:
        raise IllegalMoveError(rules.why_no_score(move.dice))
    left = len(turn.dice) - len(move.dice)
    held = (*turn.aside, *move.dice) if left else ()
    return replace(position, turn=FarkleTurn((), held, turn.points + points, turn.throws + 1))


def bank(position: FarklePosition, _: Bank) -> FarklePosition:
    turn = position.turn_so_far
    if turn.dice or not turn.points:
        raise IllegalMoveError(say("Throw and set aside scoring dice before banking."))
    return _end_turn(position, turn.points)


def tally(position: FarklePosition, move: Tally) -> FarklePosition:
    if position.current.player.digital:
        raise IllegalMoveError(
            say("{name} plays with digital dice. Throw them.", name=position.current.name)
        )
    return _end_turn(position, move.points)


def amend(position: FarklePosition, move: Amend) -> FarklePosition:
    seat = position.seat(move.seat)
    column = seat.card
    if not 1 <= move.turn <= column.turns:
        raise IllegalMoveError(
            say_count(
                "{name} has played {count} turn, so has no turn {turn}.",
                "{name} has played {count} turns, so has no turn {turn}.",
                column.turns,
                name=seat.name,
                turn=move.turn,
            )
        )
    banked = list(column.banked)
    banked[move.turn - 1] = move.points
    amended = position.with_seat(replace(seat, card=column.with_turns(tuple(banked))))
    amended = amended.with_last_round()
    if amended.finished and not position.finished:
        # An earlier correction may have opened a round that nobody has played in.
        amended = replace(amended, round=max(other.latest_round for other in amended.seats))
    return amended.settled()


def _end_turn(position: FarklePosition, points: int) -> FarklePosition:
    seat, column = position.current, position.current.card
    line = seat.line_of(seat.next_turn)
    if line == column.turns:
        column = column.bank(points)
    else:
        column = column.with_turns((*column.banked[:line], points, *column.banked[line:]))
    scored = position.with_seat(seat.after_turn(column, position.round))
    return replace(scored.with_last_round(), turn=None).settled()
