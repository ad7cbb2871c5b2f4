"""A turn with real dice belongs to a player's card, and can be entered whoever is up.

The game is set to the moment when the turn was played, its moves are made as any others are, and
the game is set back.
"""

from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.moves import WholeTurn
from yardzee.game.position import NO_LIMIT, Moment, Position
from yardzee.words import say, say_count

MOST_GAPS = 20


def before_turn(position: Position, move: WholeTurn) -> Position:
    """The position in which the turn's moves are made, if the player still owes it."""
    seat, turn = position.seat(move.seat), move.turn
    if seat.player.digital:
        raise IllegalMoveError(
            say("{name} plays with digital dice, in the order of play.", name=seat.name)
        )
    if not 1 <= turn <= seat.card.turns + 1 + MOST_GAPS:
        raise IllegalMoveError(
            say_count(
                "There is no turn {turn:,}: {name} has played {count} turn.",
                "There is no turn {turn:,}: {name} has played {count} turns.",
                seat.card.turns,
                turn=turn,
                name=seat.name,
            )
        )
    if seat.has_played(turn):
        raise IllegalMoveError(
            say("{name}'s turn {turn} is on the card already.", name=seat.name, turn=turn)
        )
    reached = max(position.round, turn, *(other.furthest_turn for other in position.seats))
    round_ = min(
        move.round or turn, reached + 1, position.last_round or position.rules.turns or NO_LIMIT
    )
    then = position.set_to(Moment(round_, position.place_of(seat)), turn)
    if turn > then.agreed_turns(seat):
        raise IllegalMoveError(
            say_count(
                "That is past the end: {name} has {count} turn in this game.",
                "That is past the end: {name} has {count} turns in this game.",
                then.agreed_turns(seat),
                name=seat.name,
            )
        )
    # The first gap is the one that a turn fills.
    others = (*(gap for gap in seat.gaps if gap != turn), *range(seat.furthest_turn + 1, turn))
    return then.with_seat(replace(seat, gaps=(turn, *others)))


def after_turn(position: Position, played: Position, move: WholeTurn) -> Position:
    """`played` with the order of play of `position`. Another turn goes on undisturbed."""
    was_up = (move.seat, move.turn) == (position.current.number, position.current.next_turn)
    return played.set_back(position, was_up).settled()
