"""A turn with real dice belongs to a player's card, and can be entered whoever is up.

The game is set to the moment when the turn was played, its moves are made as any others are, and
the game is set back.
"""

from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.farkle import with_room_for
from yardzee.game.moves import WholeTurn
from yardzee.game.position import Position
from yardzee.rules.words import counted

MOST_ROUNDS_AHEAD = 100


def before_turn(position: Position, move: WholeTurn) -> Position:
    """The position in which the turn's moves are made, if the player still owes it."""
    seat, turn = position.seat(move.seat), move.turn
    if seat.player.digital:
        raise IllegalMoveError(f"{seat.name} plays with digital dice, in the order of play.")
    furthest = position.round + MOST_ROUNDS_AHEAD
    if not 1 <= turn <= max(furthest, seat.furthest_turn):
        raise IllegalMoveError(f"There is no turn {turn:,}: this is round {position.round}.")
    if seat.has_played(turn):
        raise IllegalMoveError(f"{seat.name}'s turn {turn} is on the card already.")
    round_ = min(move.round or turn, position.last_round or position.rules.turns or furthest)
    then = replace(position, place=position.place_of(seat), round=round_, turn=None, offer=None)
    then = with_room_for(replace(then, out_of_order=True), turn)
    if turn > then.agreed_turns(seat):
        turns = counted(then.agreed_turns(seat), "turn")
        raise IllegalMoveError(f"That is past the end: {seat.name} has {turns} in this game.")
    # The first gap is the one that a turn fills.
    others = (*(gap for gap in seat.gaps if gap != turn), *range(seat.furthest_turn + 1, turn))
    return then.with_seat(replace(seat, gaps=(turn, *others)))


def after_turn(position: Position, played: Position, move: WholeTurn) -> Position:
    """`played` with the order of play of `position`. Another player's turn goes on undisturbed."""
    was_up = move.seat == position.current.number
    return replace(
        played,
        place=position.place,
        round=position.round,
        turn=None if was_up else position.turn,
        offer=played.offer if was_up else position.offer,
    ).settled()
