"""The moves of Farkle."""

from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.moves import Amend, Aside, Bank, Roll, Tally
from yardzee.game.position import FarkleTurn, Position, Seat
from yardzee.rules.dice import holds, spell_dice
from yardzee.rules.farkle import STEP, FarkleRules
from yardzee.rules.farkle_column import Column
from yardzee.rules.words import counted

DICE = FarkleRules.dice_count


def column_of(seat: Seat) -> Column:
    assert isinstance(seat.card, Column)
    return seat.card


def turn_of(position: Position) -> FarkleTurn:
    return position.turn if isinstance(position.turn, FarkleTurn) else FarkleTurn()


def needed_to_win(position: Position) -> int | None:
    """On a player's last turn, the least bank that puts them ahead of everyone else."""
    seat = position.current
    # One who left after their last turn can still win.
    rivals = [other.card.total for other in position.seats if other is not seat and not other.quit]
    if not rivals or position.turn_limit(seat) != seat.card.turns + 1:
        return None
    behind = max(rivals) - seat.card.total
    return max(behind + STEP, column_of(seat).least_bank) if behind >= 0 else None


def roll(position: Position, move: Roll) -> Position:
    column, turn = column_of(position.current), turn_of(position)
    if move.kept or move.final or move.throw is not None:
        raise IllegalMoveError(
            "In Farkle a roll is just the dice thrown. Use “aside” to keep some."
        )
    if turn.dice:
        raise IllegalMoveError("Set aside at least one scoring die before throwing again.")
    if len(move.dice) != turn.to_throw:
        raise IllegalMoveError(
            f"This throw has {counted(turn.to_throw, 'die', 'dice')}, not {len(move.dice)}."
        )
    if not column.rules.best(move.dice):
        return _end_turn(position, 0)
    return replace(position, turn=replace(turn, dice=move.dice, throws=turn.throws + 1))


def aside(position: Position, move: Aside) -> Position:
    rules, turn = column_of(position.current).rules, turn_of(position)
    if not turn.dice:
        raise IllegalMoveError("There is no throw to set dice aside from.")
    if not move.dice:
        raise IllegalMoveError("Set aside at least one scoring die.")
    if not holds(turn.dice, move.dice):
        wanted = spell_dice(move.dice[: DICE + 1])
        raise IllegalMoveError(f"The dice {wanted} are not among {spell_dice(turn.dice)}.")
    points = rules.points(move.dice)
    if not points:
        raise IllegalMoveError(rules.why_no_score(move.dice))
    left = len(turn.dice) - len(move.dice)
    held = (*turn.aside, *move.dice) if left else ()
    return replace(position, turn=FarkleTurn((), held, turn.points + points, turn.throws + 1))


def bank(position: Position, _: Bank) -> Position:
    turn = turn_of(position)
    if turn.dice or not turn.points:
        raise IllegalMoveError("Throw and set aside scoring dice before banking.")
    return _end_turn(position, turn.points)


def tally(position: Position, move: Tally) -> Position:
    if position.current.player.digital:
        raise IllegalMoveError(f"{position.current.name} plays with digital dice. Throw them.")
    return _end_turn(position, move.points)


def amend(position: Position, move: Amend) -> Position:
    seat = position.seat(move.seat)
    column = column_of(seat)
    if not 1 <= move.turn <= column.turns:
        raise IllegalMoveError(
            f"{seat.name} has played {counted(column.turns, 'turn')}, so has no turn {move.turn}."
        )
    banked = list(column.banked)
    banked[move.turn - 1] = move.points
    return _with_column(position, seat, column.with_turns(tuple(banked))).settled()


def _end_turn(position: Position, points: int) -> Position:
    seat = position.current
    scored = _with_column(position, seat, column_of(seat).bank(points))
    return replace(scored, turn=None).settled()


def _with_column(position: Position, seat: Seat, column: Column) -> Position:
    """Reaching the target starts the last round, and a correction can call it off."""
    changed = position.with_seat(replace(seat, card=column))
    reached = [s.number for s in changed.seats if s.card.total >= column.rules.target]
    closer = position.closer if position.closer in reached else next(iter(reached), None)
    if closer == position.closer:
        return changed
    seats = tuple(
        replace(s, limit=None if closer is None else s.card.turns + (s.number != closer))
        for s in changed.seats
    )
    return replace(changed, seats=seats, closer=closer)
