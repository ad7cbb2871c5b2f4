"""What a turn put on its player's card, so that two versions of it can be compared."""

from dataclasses import replace
from typing import NamedTuple

from yardzee.game import moves as m
from yardzee.game.farkle import column_of
from yardzee.game.five_dice import card_of, turn_of
from yardzee.game.game import Game, Step, step_of
from yardzee.game.position import Seat
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.dice import Dice


class Outcome(NamedTuple):
    """Farkle has points alone."""

    points: int
    box: str | None = None
    extra: bool = False


def outcome_of(step: Step) -> Outcome:
    """Of a step that ends a turn."""
    play = step.last_play
    before, after = play.before.current, play.after.seat(step.move.seat)
    if not isinstance(play.move, m.Score | m.Write):
        return Outcome(column_of(after).banked[before.line_of(before.next_turn)])
    card, box = card_of(after), play.move.box
    if box == EXTRA_BOX:
        return Outcome(card.rules.extra_points, box)
    return Outcome(card.boxes[box], box, card.extras > card_of(before).extras)


class StoredTurn(NamedTuple):
    step: Step
    number: int
    outcome: Outcome
    """As it stands, after any corrections."""

    @property
    def dice(self) -> Dice | None:
        """Those that were scored, where they are known and still account for the points."""
        play = self.step.last_play
        turn = turn_of(play.before) if isinstance(play.move, m.Score) else None
        return turn.dice if turn and outcome_of(play) == self.outcome else None

    def outcome_with(self, moves: tuple[m.Move, ...]) -> Outcome:
        """What these moves would have given, had they been entered in its place."""
        seat = self.step.move.seat
        rival = m.WholeTurn(self.number, moves, self.step.last_play.before.round, seat=seat)
        return outcome_of(step_of(self.step.before, rival))

    def correction(self, seat: Seat, to: Outcome) -> m.Move:
        if to.box is None:
            return m.Amend(seat.line_of(self.number) + 1, to.points, seat=seat.number)
        correction = m.Correct(to.box, to.points, self.outcome.box, seat=seat.number)
        gained = to.extra - self.outcome.extra
        extras = max(0, card_of(seat).extras + gained)
        return replace(correction, extras=extras) if gained else correction


def stored_turn(game: Game, seat: Seat, number: int) -> StoredTurn | None:
    """None if it is not on the card, or came with a whole card and so has no number."""
    found = None
    for step in game.steps:
        if step.move.seat != seat.number:
            continue
        if step.ends_turn and step.last_play.before.current.next_turn == number:
            found = StoredTurn(step, number, outcome_of(step))
        elif found and isinstance(step.move, m.EnterCard):
            found = None
        elif found:
            found = found._replace(outcome=_corrected(found, step))
    return found


def _corrected(turn: StoredTurn, step: Step) -> Outcome:
    move, seat = step.move, step.after.seat(step.move.seat)
    if isinstance(move, m.Amend) and move.turn == seat.line_of(turn.number) + 1:
        return Outcome(move.points)
    if isinstance(move, m.Correct) and (move.was or move.box) == turn.outcome.box:
        card = card_of(seat)
        points = card.boxes.get(move.box, card.rules.extra_points)
        return turn.outcome._replace(points=points, box=move.box)
    return turn.outcome
