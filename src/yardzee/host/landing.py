"""A whole turn from a phone, which may have been out of reach: onto its player's card, once."""

from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile

from yardzee.errors import IllegalMoveError, StaleError
from yardzee.game import moves as m
from yardzee.game.fields import Json, read_flag, read_object
from yardzee.game.game import Game, step_of
from yardzee.game.outcomes import StoredTurn, outcome_of, stored_turn
from yardzee.game.position import Position, Seat
from yardzee.game.step import Step, steps_to
from yardzee.game.view import as_entered
from yardzee.rules.dice import Dice, in_order, read_dice
from yardzee.words import say

_ANSWERS_TO_A_CONFLICT = ("instead_of", "late")


def moves_to_land(game: Game, sent: Json) -> list[m.Move]:
    """None if the turn is on the card already. Another version of it there is a conflict."""
    as_sent, taken = _read_turn(sent)
    position, seat, turn = game.position, game.position.seat(as_sent.seat), as_sent
    if taken:  # Dice that are no longer on offer are still the dice that the player had.
        turn = replace(as_sent, moves=(position.having_taken(taken), *as_sent.moves[1:]))
    if _is_up(position, seat, turn):
        stored_steps = steps_to(position.turn, game.steps)
        start = stored_steps[0].before if stored_steps else position
        on_offer = in_order(taken or ()) == in_order(start.dice_to_take or ())
        # Someone may have been corrected, or have joined, since the turn began.
        start = position.turn_afresh(start)
        if ordinary := _going_on(start, stored_steps, as_sent if on_offer else turn):
            return ordinary
    if stored := seat.has_played(turn.turn) and stored_turn(game, seat, turn.turn):
        return _beside(stored, seat, turn, sent.get("instead_of"))
    step_of(position, turn)  # A turn that could not count anyway is refused for that.
    if position.stopped and not read_flag(sent.get("late", False), "late"):
        raise StaleError(
            say("The game was ended before this turn arrived."), conflict={"late": True}
        )
    return [turn]


def _read_turn(sent: Json) -> tuple[m.WholeTurn, Dice | None]:
    """The turn, and the dice that it began by taking, if it names them."""
    fields = {name: value for name, value in sent.items() if name not in _ANSWERS_TO_A_CONFLICT}
    plays, taken = fields.get("moves"), None
    if isinstance(plays, list) and plays:
        first = dict(read_object(plays[0], say("A move")))
        if first.get("move") == "take" and "dice" in first:
            taken = read_dice(first.pop("dice"))
            fields["moves"] = [first, *plays[1:]]
    turn = m.read_move(fields)
    assert isinstance(turn, m.WholeTurn)
    return turn, taken


def _is_up(position: Position, seat: Seat, turn: m.WholeTurn) -> bool:
    due = not position.finished and seat is position.current and turn.turn == seat.next_turn
    return due and not seat.player.digital and turn.round in (None, position.round)


def _going_on(now: Position, stored: list[Step], turn: m.WholeTurn) -> list[m.Move]:
    """Its moves after those stored, if it begins with them. So most games need no newer format."""
    steps: list[Step] = []
    for move in turn.moves:
        if move.seat not in (None, turn.seat) or (steps and steps[-1].ends_turn):
            return []
        steps.append(step_of(now, replace(move, seat=turn.seat)))
        now = steps[-1].after
    goes_on = list(map(as_entered, steps[: len(stored)])) == list(map(as_entered, stored))
    whole = bool(steps) and steps[-1].ends_turn
    return [step.move for step in steps[len(stored) :]] if goes_on and whole else []


def _beside(stored: StoredTurn, seat: Seat, turn: m.WholeTurn, instead_of: object) -> list[m.Move]:
    theirs = stored.outcome._asdict()
    if instead_of == theirs:
        return [stored.correction(seat, stored.outcome_with(turn.moves))]
    with suppress(IllegalMoveError):
        if stored.outcome_with(turn.moves) in (stored.outcome, outcome_of(stored.step)):
            return []
    message = say(
        "The card has another version of {name}'s turn {turn}.", name=seat.name, turn=turn.turn
    )
    raise StaleError(message, conflict={"stored": theirs, "dice": stored.dice})


def moves_to_withdraw(game: Game, versions: list[int]) -> list[m.Move]:
    """Take back the moves that made these versions, if people have done nothing since."""
    made = [game.log[version - 1] for version in versions]
    too_late = IllegalMoveError(say("It had arrived, and play has gone on since."))
    if any(isinstance(move, m.Undo) for move, _ in made):
        if game.undone[-len(made) :] != tuple(step for _, step in made):
            raise too_late
        return [m.Redo() for _ in made]
    own = {step for _, step in made}
    since = list(dropwhile(lambda step: step not in own, game.steps))
    if not all(step in own or step.by_bot for step in since):
        raise too_late
    return [m.Undo() for _ in since]
