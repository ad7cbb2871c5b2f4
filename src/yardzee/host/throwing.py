"""Digital dice. A seat asks for a `throw`, and the record gets an ordinary `roll`."""

from random import Random

from yardzee.errors import IllegalMoveError
from yardzee.game.farkle import turn_of
from yardzee.game.fields import read_object
from yardzee.game.moves import Move, Roll, read_move
from yardzee.game.position import Position
from yardzee.rules.dice import FACES
from yardzee.rules.farkle import FarkleRules


def move_from(sent: object, position: Position, dice: Random) -> Move:
    """The move that a request stands for."""
    player = position.current.player
    if not (isinstance(sent, dict) and sent.get("move") == "throw"):
        move = read_move(sent)
        if isinstance(move, Roll) and player.digital:
            raise IllegalMoveError(
                f"{player.name} plays with digital dice. Send a throw, and Yardzee throws them."
            )
        return move
    asked = read_object(sent, "The move throw", ("move", "kept", "seat", "at"))
    roll = read_move({**asked, "move": "roll", "dice": []})
    assert isinstance(roll, Roll)
    if not player.digital:
        raise IllegalMoveError(f"{player.name} plays with real dice. Enter them as a roll.")
    if isinstance(position.rules, FarkleRules):
        thrown = tuple(dice.choice(FACES) for _ in range(turn_of(position).to_throw))
        return Roll(thrown, roll.kept or None, seat=roll.seat)
    kept = roll.kept or ()
    count = position.rules.dice_count - len(kept)
    if count < 1:
        raise IllegalMoveError("That keeps every die. Throw at least one, or fill a box.")
    thrown = tuple(dice.choice(FACES) for _ in range(count))
    return Roll((*kept, *thrown), kept if kept or position.turn else None, seat=roll.seat)
