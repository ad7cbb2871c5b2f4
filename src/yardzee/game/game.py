"""A game: immutable, and each move returns the next one."""

from collections.abc import Callable, Iterator, Mapping, Reversible, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from yardzee.errors import BadInputError, IllegalMoveError
from yardzee.game import farkle, five_dice, out_of_order, seating
from yardzee.game import moves as m
from yardzee.game.fields import MAX_MOVES, MAX_PLAYERS, Json, new_id, now
from yardzee.game.moves import Move, read_move
from yardzee.game.player import Player, read_player
from yardzee.game.position import FarkleTurn, Position, Seat, Turn
from yardzee.rules.cards.rules import CardRules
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
_ALLOWED_AFTER_THE_END = (m.Correct, m.Amend, m.EnterCard, m.Rename, m.WholeTurn)
_ABOUT_ANY_SEAT = (*_ALLOWED_AFTER_THE_END, m.Leave)


@dataclass(frozen=True, eq=False)
class Step:
    """A move with the positions on either side of it."""

    move: Move
    before: Position
    after: Position
    parts: tuple["Step", ...] = ()
    """Of a whole turn: a step to its moment, one for each of its moves, and a step back."""

    @property
    def mid_turn(self) -> bool:
        return isinstance(self.move, m.PLAY) and self.after.turn is not None

    @property
    def ends_turn(self) -> bool:
        return bool(self.parts) or (isinstance(self.move, m.PLAY) and self.after.turn is None)

    @property
    def last_play(self) -> "Step":
        return self.parts[-2] if self.parts else self

    @property
    def cuts_game_short(self) -> bool:
        """Whether it ends the game, or settles its end, other than by a turn being played."""
        finishes = self.after.finished and not self.before.finished
        by_decree = finishes and isinstance(self.move, m.Leave | m.EnterCard)
        return by_decree or isinstance(self.move, m.End)

    @property
    def is_digital_throw(self) -> bool:
        return isinstance(self.move, m.Roll) and self.before.current.player.digital

    @property
    def by_bot(self) -> bool:
        return isinstance(self.move, m.PLAY) and self.before.current.player.bot is not None

    @property
    def is_sealed(self) -> bool:
        """A person who has seen digital dice can't take them back."""
        return self.is_digital_throw and not self.by_bot


def steps_to(turn: Turn | FarkleTurn | None, among: Reversible[Step]) -> list[Step]:
    """How a turn in progress came to be where it is."""
    found = []
    for step in reversed(among):
        if turn is None:
            break
        if step.mid_turn and step.after.turn is turn:
            found.append(step)
            turn = step.before.turn
    return found[::-1]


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
    size: int = field(default=0, repr=False)
    """The moves in the log, with those within its whole turns."""
    format: int = field(default=1, repr=False)
    """The oldest format of record that can hold it."""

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
    def single_steps(self) -> Iterator[Step]:
        """The steps in force, with each whole turn taken apart."""
        return (part for step in self.steps for part in step.parts or (step,))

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
    size = game.size + 1 + (len(move.moves) if isinstance(move, m.WholeTurn) else 0)
    # There is always room to end a game.
    if size > MAX_MOVES + (isinstance(move, m.End) and not move.after_round):
        raise IllegalMoveError(f"A game holds {MAX_MOVES:,} moves at most. Start a new one.")
    if isinstance(move, m.Undo):
        return _undo(game, move)
    if isinstance(move, m.Redo):
        return _redo(game, move)
    before = game.position
    if before.finished and not isinstance(move, _ALLOWED_AFTER_THE_END):
        raise IllegalMoveError("The game is over. Undo a turn, correct a score or start another.")
    step = step_of(before, _completed(game, move))
    log = (*game.log, (step.move, step))
    if isinstance(move, m.Hint) and not game.hints:
        raise IllegalMoveError("This game was set up without hints.")
    if isinstance(move, m.NOTES):
        return replace(game, log=log, size=size)
    return replace(
        game,
        position=step.after,
        log=log,
        steps=(*game.steps, step),
        undone=(),
        highest_seat=max(game.highest_seat, step.move.seat or 0),
        size=size,
        format=2 if step.parts or size > MAX_MOVES else game.format,
    )


def step_of(position: Position, move: Move) -> Step:
    """What a move that names its seat does to a position."""
    rules = position.rules
    if isinstance(move, m.WholeTurn):
        return _whole_turn(position, move)
    reducer = _REDUCERS[rules.kind].get(type(move))
    if reducer is None:
        raise IllegalMoveError(f"{rules.title} has no move “{move.kind}”.")
    move = _with_box_ids(move, rules) if isinstance(rules, CardRules) else move
    return Step(move, position, reducer(position, move))


def _whole_turn(position: Position, move: m.WholeTurn) -> Step:
    start = now = out_of_order.before_turn(position, move)
    seat, plays = start.current, list[Step]()
    for play in move.moves:
        if plays and plays[-1].ends_turn:
            raise IllegalMoveError(f"Those moves go on past the end of {seat.name}'s turn.")
        plays.append(step_of(now, _for_seat(play, seat)))
        now = plays[-1].after
    if not plays or not plays[-1].ends_turn:
        raise IllegalMoveError(f"Those moves don't finish {seat.name}'s turn.")
    move = replace(move, moves=tuple(replace(play.move, seat=None, at=None) for play in plays))
    after = out_of_order.after_turn(position, now, move)
    parts = (Step(move, position, start), *plays, Step(move, now, after))
    return Step(move, position, after, parts)


def _undo(game: Game, move: Move) -> Game:
    if not game.steps:
        raise IllegalMoveError("There is nothing to undo.")
    step = game.steps[-1]
    if step.is_sealed:
        raise IllegalMoveError("A digital throw can't be undone.")
    return replace(
        game,
        position=step.before,
        log=(*game.log, (_for_seat(move, step.after.seat(step.move.seat)), step)),
        steps=game.steps[:-1],
        undone=(*game.undone, step),
        size=game.size + 1,
        format=2 if step.is_digital_throw else game.format,
    )


def _redo(game: Game, move: Move) -> Game:
    if not game.undone:
        raise IllegalMoveError("There is nothing to redo.")
    step = game.undone[-1]
    return replace(
        game,
        position=step.after,
        log=(*game.log, (_for_seat(move, step.after.seat(step.move.seat)), step)),
        steps=(*game.steps, step),
        undone=game.undone[:-1],
        size=game.size + 1,
    )


def _for_seat(move: Move, seat: Seat) -> Move:
    if move.seat is None:
        return replace(move, seat=seat.number)
    if move.seat != seat.number:
        raise IllegalMoveError(
            f"That move names seat {move.seat}, but it falls to {seat.name} in seat {seat.number}."
        )
    return move


def _completed(game: Game, move: Move) -> Move:
    """The move with its seat."""
    if isinstance(move, m.Join):
        seat = _seat_for(game, move.player)
        return _for_seat(replace(move, player=seat.player), seat)
    return move if isinstance(move, _ABOUT_ANY_SEAT) else _for_seat(move, game.position.current)


def _with_box_ids(move: Move, rules: CardRules) -> Move:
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
