"""What a turn put on its player's card, so that two versions of it can be compared."""

from typing import NamedTuple

from yardzee.game import moves as m
from yardzee.game.game import Game, family_of, step_of
from yardzee.game.position import Seat
from yardzee.game.step import Outcome, Step
from yardzee.rules.dice import Dice


def outcome_of(step: Step) -> Outcome:
    """Of a step that ends a turn."""
    return family_of(step.after.rules).outcome(step.last_play)


class StoredTurn(NamedTuple):
    step: Step
    number: int
    outcome: Outcome
    """As it stands, after any corrections."""
    rule_changes: tuple[m.Move, ...] = ()
    """Those made since."""

    @property
    def dice(self) -> Dice | None:
        """Those that were scored, where they are known and still account for the points."""
        if outcome_of(self.step) != self.outcome:
            return None
        return family_of(self.step.after.rules).dice_scored(self.step.last_play)

    def outcome_with(self, moves: tuple[m.Move, ...]) -> Outcome:
        """What these moves would have given, had they been entered in its place."""
        seat = self.step.move.seat
        rival = m.WholeTurn(self.number, moves, self.step.last_play.before.round, seat=seat)
        step = step_of(self.step.before, rival)
        outcome, family = outcome_of(step), family_of(step.after.rules)
        for change in self.rule_changes:
            step = step_of(step.after, change)
            outcome = family.corrected(step, seat or 0, self.number, outcome) or outcome
        return outcome

    def correction(self, seat: Seat, to: Outcome) -> m.Move:
        return family_of(self.step.after.rules).correction(seat, self.number, self.outcome, to)


def stored_turn(game: Game, seat: Seat, number: int) -> StoredTurn | None:
    """None if it is not on the card, or came with a whole card and so has no number."""
    found, family = None, game.family
    for step in game.steps:
        if found and isinstance(step.move, m.ChangeRules):
            found = found._replace(rule_changes=(*found.rule_changes, step.move))
        elif step.move.seat != seat.number:
            continue
        if step.ends_turn and step.last_play.before.current.next_turn == number:
            found = StoredTurn(step, number, outcome_of(step))
        elif found:
            outcome = family.corrected(step, seat.number, number, found.outcome)
            found = found._replace(outcome=outcome) if outcome else None
    return found
