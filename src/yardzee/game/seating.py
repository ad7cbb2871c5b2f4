"""The moves that real life brings, the same in every game: rename, join, leave, skip, end."""

from collections.abc import Iterable
from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.fields import MAX_PLAYERS, MAX_SEATS
from yardzee.game.moves import End, Join, Leave, Rename, Skip
from yardzee.game.position import Position


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise IllegalMoveError(f"Two players are called {name}. Add an initial to one.")
        seen.add(name.casefold())


def rename(position: Position, move: Rename) -> Position:
    seat = position.seat(move.seat)
    renamed = position.with_seat(replace(seat, player=replace(seat.player, name=move.name)))
    check_distinct(seat.name for seat in renamed.seats)
    return renamed


def join(position: Position, move: Join) -> Position:
    """A latecomer plays last in the round. One who left comes back to their own card."""
    assert move.seat is not None
    if len(position.playing) >= MAX_PLAYERS:
        raise IllegalMoveError(f"A game seats {MAX_PLAYERS} players at most.")
    if any(seat.number == move.seat for seat in position.seats):
        return position.with_seat(replace(position.seat(move.seat), left=False))
    if len(position.seats) >= MAX_SEATS:
        raise IllegalMoveError(f"A game holds {MAX_SEATS} cards at most, with those who left.")
    seats = (*position.seats, position.new_seat(move.seat, move.player))
    check_distinct(seat.name for seat in seats)
    return replace(position, seats=seats)


def leave(position: Position, move: Leave) -> Position:
    seat = position.seat(move.seat)
    if seat.left:
        raise IllegalMoveError(f"{seat.name} has already left.")
    if len(position.playing) == 1:
        raise IllegalMoveError(f"{seat.name} is the last player. End the game instead.")
    return position.with_seat(replace(seat, left=True)).settled()


def skip(position: Position, _: Skip) -> Position:
    seat = position.current
    if position.turn and seat.player.digital:
        raise IllegalMoveError(f"{seat.name} has thrown, and must finish this turn.")
    passed = position.settled(passing=True)
    if passed.place == position.place:
        raise IllegalMoveError(f"Nobody else has a turn to play, so {seat.name} can't be skipped.")
    return passed


def end(position: Position, move: End) -> Position:
    if move.after_round:
        # A turn from a later round may be in already, and the others are owed that round too.
        begun = [min(seat.latest_round, seat.furthest_turn) for seat in position.playing]
        return replace(position, last_round=max(position.round, *begun)).settled()
    return replace(position, stopped=True, turn=None)
