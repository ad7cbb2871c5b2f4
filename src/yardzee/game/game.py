"""A game: immutable, and each move returns the next one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from yardzee.errors import BadInputError, IllegalMoveError
from yardzee.game import farkle, five_dice, seating
from yardzee.game import moves as m
from yardzee.game.fields import MAX_MOVES, MAX_PLAYERS, Json, new_id, now
from yardzee.game.moves import Move, read_move
from yardzee.game.player import Player, read_player
from yardzee.game.position import Position, Seat
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.rules.games import rules_for
from yardzee.rules.ruleset import Rules

_Reducers = Mapping[type[Move], Callable[[Position, Any], Position]]

_SEATING: _Reducers = {
    m.Rename: seating.rename,
    m.Join: seating.join,
    m.Leave: seating.leave,
    m.Skip: seating.skip,
    m.End: seating.end,
    **dict.fromkeys(m.NOTES, lambda position, _: position),
}
_REDUCERS: Mapping[str, _Reducers] = {
    "five-dice": {
        **_SEATING,
        m.Roll: five_dice.roll,
        m.Take: five_dice.take,
        m.Score: five_dice.score,
        m.Write: five_dice.write,
        m.Correct: five_dice.correct,
        m.EnterCard: five_dice.enter_card,
    },
    "farkle": {
        **_SEATING,
        m.Roll: farkle.roll,
        m.Aside: farkle.aside,
        m.Bank: farkle.bank,
        m.Tally: farkle.tally,
        m.Amend: farkle.amend,
    },
}
_ALLOWED_AFTER_THE_END = (m.Correct, m.Amend, m.EnterCard, m.Rename)
_ABOUT_ANY_SEAT = (*_ALLOWED_AFTER_THE_END, m.Leave)


@dataclass(frozen=True, eq=False)
class Step:
    """A move with the positions on either side of it."""

    move: Move
    before: Position
    after: Position

    @property
    def mid_turn(self) -> bool:
        return isinstance(self.move, m.PLAY) and self.after.turn is not None

    @property
    def ends_turn(self) -> bool:
        return isinstance(self.move, m.PLAY) and self.after.turn is None

    @property
    def cuts_game_short(self) -> bool:
        """Whether it ends the game, or settles its end, other than by a turn being played."""
        finishes = self.after.finished and not self.before.finished
        by_decree = finishes and isinstance(self.move, m.Leave | m.EnterCard)
        return by_decree or isinstance(self.move, m.End)

    @property
    def is_digital_throw(self) -> bool:
        return isinstance(self.move, m.Roll) and self.before.current.player.digital


@dataclass(frozen=True, eq=False)
class Game:
    """Start one with `new_game`, or get one from `replay`."""

    id: str
    started: str
    hints: bool
    players: tuple[Player, ...]
    """Those who started it; `position.seats` has the latecomers too."""
    position: Position = field(repr=False)
    log: tuple[tuple[Move, Step], ...] = field(default=(), repr=False)
    """Every move as recorded, with the step that it made, took back or restored."""
    steps: tuple[Step, ...] = field(default=(), repr=False)
    """The moves still in force."""
    undone: tuple[Step, ...] = field(default=(), repr=False)
    highest_seat: int = field(default=0, repr=False)
    """Of all that a move has named, undone or not."""

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move, _ in self.log)

    @property
    def bot_is_up(self) -> bool:
        return not self.finished and self.position.current.player.bot is not None

    @property
    def bot_waiting(self) -> bool:
        """After an undo a bot waits, or it would make its move again at once."""
        return self.bot_is_up and bool(self.log) and isinstance(self.log[-1][0], m.Undo)

    @property
    def hinted_turns(self) -> set[tuple[int, int]]:
        """Each as a seat, and how many turns it had played before."""
        seats = (step.before.current for move, step in self.log if isinstance(move, m.Hint))
        return {(seat.number, seat.card.turns) for seat in seats}

    @property
    def version(self) -> int:
        return len(self.log)


def new_game(
    players: Sequence[str | Player | Json],
    rules: Rules | None = None,
    *,
    hints: bool = True,
) -> Game:
    """A game for 1 to 12 players, in order of play."""
    rules = rules or rules_for()
    if isinstance(players, str) or not 1 <= len(players) <= MAX_PLAYERS:
        raise BadInputError(f"A game needs a list of 1 to {MAX_PLAYERS} players.")
    seated = tuple(_identified(read_player(player)) for player in players)
    seating.check_distinct(player.name for player in seated)
    seats = tuple(seating.new_seat(number, player, rules) for number, player in enumerate(seated))
    return Game(new_id(), now(), hints, seated, Position(rules, seats))


def _identified(player: Player) -> Player:
    return player if player.person else replace(player, person=new_id())


def apply(game: Game, move: Move | Json) -> Game:
    """The game after a move, given as in a record. An illegal one raises `IllegalMoveError`."""
    if not isinstance(move, Move):
        move = read_move(move)
    if len(game.log) >= MAX_MOVES:
        raise IllegalMoveError(f"A game holds {MAX_MOVES:,} moves at most. Start a new one.")
    if isinstance(move, m.Undo):
        return _undo(game, move)
    if isinstance(move, m.Redo):
        return _redo(game, move)
    before = game.position
    reducer = _REDUCERS[game.rules.kind].get(type(move))
    if reducer is None:
        raise IllegalMoveError(f"{game.rules.title} has no move “{move.kind}”.")
    if before.finished and not isinstance(move, _ALLOWED_AFTER_THE_END):
        raise IllegalMoveError("The game is over. Undo a turn, correct a score or start another.")
    move = _completed(game, move)
    step = Step(move, before, reducer(before, move))
    if isinstance(move, m.Hint) and not game.hints:
        raise IllegalMoveError("This game was set up without hints.")
    if isinstance(move, m.NOTES):
        return replace(game, log=(*game.log, (move, step)))
    return replace(
        game,
        position=step.after,
        log=(*game.log, (move, step)),
        steps=(*game.steps, step),
        undone=(),
        highest_seat=max(game.highest_seat, move.seat or 0),
    )


def _undo(game: Game, move: Move) -> Game:
    if not game.steps:
        raise IllegalMoveError("There is nothing to undo.")
    step = game.steps[-1]
    if step.is_digital_throw:
        raise IllegalMoveError("A digital throw can't be undone.")
    log = (*game.log, (_for_seat(move, step.after.seat(step.move.seat)), step))
    undone = (*game.undone, step)
    return replace(game, position=step.before, log=log, steps=game.steps[:-1], undone=undone)


def _redo(game: Game, move: Move) -> Game:
    if not game.undone:
        raise IllegalMoveError("There is nothing to redo.")
    step = game.undone[-1]
    log = (*game.log, (_for_seat(move, step.after.seat(step.move.seat)), step))
    steps = (*game.steps, step)
    return replace(game, position=step.after, log=log, steps=steps, undone=game.undone[:-1])


def _for_seat(move: Move, seat: Seat) -> Move:
    if move.seat is None:
        return replace(move, seat=seat.number)
    if move.seat != seat.number:
        raise IllegalMoveError(
            f"That move names seat {move.seat}, but it falls to {seat.name} in seat {seat.number}."
        )
    return move


def _completed(game: Game, move: Move) -> Move:
    """The move as a record keeps it: with its seat, and with ids for the boxes that it names."""
    position = game.position
    if isinstance(move, m.Join):
        seat = _seat_for(game, move.player)
        return _for_seat(replace(move, player=seat.player), seat)
    if not isinstance(move, _ABOUT_ANY_SEAT):
        move = _for_seat(move, position.current)
    return _with_box_ids(move, game.rules) if isinstance(game.rules, FiveDiceRules) else move


def _with_box_ids(move: Move, rules: FiveDiceRules) -> Move:
    if isinstance(move, m.Score | m.Write | m.Correct) and move.box not in rules.box_by_id:
        move = replace(move, box=rules.read_box(move.box))
    if isinstance(move, m.Correct) and move.was:
        move = replace(move, was=rules.read_box(move.was))
    if isinstance(move, m.EnterCard):
        boxes = {rules.read_box(box): points for box, points in move.boxes.items()}
        move = replace(move, boxes=boxes) if len(boxes) == len(move.boxes) else move
    return move


def _seat_for(game: Game, player: Player) -> Seat:
    """One who left gets their seat back. Any other gets a number never used, even if undone."""
    for seat in game.position.seats:
        if seat.left and seat.name.casefold() == player.name.casefold():
            return seat
    used = max(len(game.players) - 1, game.highest_seat)
    return seating.new_seat(used + 1, _identified(player), game.rules)
