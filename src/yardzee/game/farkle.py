"""The moves of Farkle."""

from collections.abc import Callable
from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.moves import Amend, Aside, Bank, Roll, Tally
from yardzee.game.position import NO_LIMIT, Closing, FarkleTurn, Moment, Position, Seat
from yardzee.rules.dice import holds, spell_dice
from yardzee.rules.farkle.column import Column
from yardzee.rules.farkle.rules import DICE, STEP
from yardzee.rules.words import counted


def column_of(seat: Seat) -> Column:
    assert isinstance(seat.card, Column)
    return seat.card


def turn_of(position: Position) -> FarkleTurn:
    return position.turn if isinstance(position.turn, FarkleTurn) else FarkleTurn()


def needed_to_win(position: Position) -> int | None:
    """On a player's last turn, the least bank that puts them ahead of everyone else."""
    seat = position.current
    # One who left after their last turn can still win.
    rivals = [other.card.total for other in position.contenders if other is not seat]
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
    amended = position.with_seat(replace(seat, card=column.with_turns(tuple(banked))))
    amended = _with_last_round(amended, seat)
    if amended.finished and not position.finished:
        # An earlier correction may have opened a round that nobody has played in.
        amended = replace(amended, round=max(other.latest_round for other in amended.seats))
    return amended.settled()


def _end_turn(position: Position, points: int) -> Position:
    seat, column = position.current, column_of(position.current)
    line = seat.line_of(seat.next_turn)
    if line == column.turns:
        column = column.bank(points)
    else:
        column = column.with_turns((*column.banked[:line], points, *column.banked[line:]))
    scored = position.with_seat(seat.after_turn(column, position.round))
    return replace(_with_last_round(scored, seat), turn=None).settled()


def _with_last_round(position: Position, changed: Seat) -> Position:
    """Reaching the target starts the last round, and a correction can call it off.

    Each seat that gets there leaves a closing behind. So when corrections hand the last round to
    another seat, or bring it back, those who have had their last turn get no second one.
    """
    target = column_of(changed).rules.target
    reached = [seat.number for seat in position.seats if seat.card.total >= target]
    if not reached and position.closing is None:
        return position
    if position.closings is None:
        if position.closer in reached:
            return position
        return replace(position, closing=_closing(position, reached[0]) if reached else None)
    closings = [
        closing
        for closing in position.closings
        if all(seat.card.turns <= closing.limit(seat) for seat in position.seats)
    ]
    known = {closing.seat for closing in closings}
    closings += [_closing(position, seat) for seat in reached if seat not in known]
    if position.out_of_order:
        closings.sort(key=lambda closing: closing.moment)
    in_force = next((closing for closing in closings if closing.seat in reached), None)
    return replace(position, closing=in_force, closings=tuple(closings))


def _closing(position: Position, closer: int) -> Closing:
    def goes_again(seat: Seat) -> bool:
        return seat.number != closer and not position.has_played_since(seat, position.moment)

    limits = {seat.number: seat.furthest_turn + goes_again(seat) for seat in position.seats}
    return Closing(closer, position.moment, limits)


def _widened(closing: Closing, seat: Seat, place: int, turns: int) -> Closing:
    """With room for so many more turns of a seat, as far as it has missed any."""
    with_none_missed = closing.moment.round + (place < closing.moment.place)
    limit = max(closing.limit(seat), min(closing.limit(seat) + turns, with_none_missed))
    return replace(closing, limits={**closing.limits, seat.number: limit})


def _with_closings(position: Position, change: Callable[[Closing], Closing]) -> Position:
    return replace(
        position,
        closing=position.closing and change(position.closing),
        closings=position.closings and tuple(map(change, position.closings)),
    )


def with_room_for(position: Position, turn: int) -> Position:
    """A turn that was played before the last round began, and arrives late, is no last turn."""
    seat = position.current

    def change(closing: Closing) -> Closing:
        turns = turn - seat.furthest_turn if position.moment < closing.moment else 0
        return _widened(closing, seat, position.place, turns)

    return _with_closings(position, change)


def with_turns_still_due(position: Position) -> Position:
    """A last round that arrives early costs nobody a turn that comes before it."""

    def change(closing: Closing) -> Closing:
        for place, seat in enumerate(position.seats):
            next_up = Moment(position.round + (place < position.place), place)
            closing = _widened(closing, seat, place, NO_LIMIT if next_up < closing.moment else 0)
        return closing

    return _with_closings(position, change)
