"""How well a five-dice game was played, and how much was luck."""

from collections.abc import Callable
from functools import cache

from yardzee.coach.goals import name_of
from yardzee.coach.grades import GAMBLE, Account, Graded, grade
from yardzee.coach.outlook import Choice, Outlook, Solved, Worth, expected_total
from yardzee.game.fields import Json
from yardzee.game.five_dice import card_of, turn_of
from yardzee.game.game import Game, Step
from yardzee.game.moves import Roll, Score
from yardzee.game.position import Position, Seat, Turn
from yardzee.rules.card import Card
from yardzee.rules.dice import in_order
from yardzee.rules.five_dice import THROWS
from yardzee.rules.games import five_dice

Winning = Callable[[Position], Worth | None]
"""For the player who is up, the chance of winning with each card, where that can be had."""

# Less than this is the rounding of the odds, and no reason to forgive a choice.
_REAL_GAIN_IN_CHANCE = 0.0005


def review(game: Game, table: Solved, winning: Winning = lambda _: None) -> list[Json]:
    """Each player's account, in order of play."""
    reviewer = _Reviewer(game, table, winning)
    for step in game.single_steps:
        reviewer.follow(step)
    return [
        reviewer.accounts[seat.number].to_json(
            seat, reviewer.expected(game.position, seat), complete=not card_of(seat).turns_left
        )
        for seat in game.position.seats
    ]


class _Reviewer:
    def __init__(self, game: Game, table: Solved, winning: Winning) -> None:
        self._worth = expected_total(table)
        self._winning = winning
        self._outlook = cache(lambda card: Outlook(card, self._worth))
        par = self._worth(Card(five_dice(game.rules)))
        self.accounts = {seat.number: Account(par) for seat in game.position.seats}

    def _choices(self, card: Card, turn: Turn) -> list[Choice]:
        return self._outlook(card).choices(turn.dice, THROWS - turn.throws)

    def expected(self, position: Position, seat: Seat) -> float:
        card, turn = card_of(seat), turn_of(position)
        if turn and seat is position.current:
            return self._choices(card, turn)[0].value
        return self._worth(card) if card.turns_left else card.total

    def follow(self, step: Step) -> None:
        before, move = step.before, step.move
        if move.seat not in {seat.number for seat in before.seats}:
            return
        seat, turn = before.seat(move.seat), turn_of(before)
        account = self.accounts[seat.number]
        was = self.expected(before, seat)
        now = self.expected(step.after, step.after.seat(seat.number))
        if isinstance(move, Score):
            self._grade(before, Choice(now, box=move.box))
        elif isinstance(move, Roll) and _fully_recorded(step, move):
            if turn:
                kept = in_order(move.kept or ())
                was = self._outlook(card_of(seat)).keeping(kept, THROWS - turn.throws)
                self._grade(before, Choice(was, kept))
            account.luck += now - was
        elif now != was:
            account.ungraded += now - was
            if seat is before.current:
                account.turns_in_part.add(seat.card.turns + 1)

    def _grade(self, position: Position, chosen: Choice) -> None:
        seat, turn = position.current, turn_of(position)
        assert turn is not None
        card = card_of(seat)
        best = self._choices(card, turn)[0]
        cost, account = max(0.0, best.value - chosen.value), self.accounts[seat.number]
        verdict = grade(cost)
        if verdict != "best" and self._played_to_win(position, turn, chosen, best):
            verdict = GAMBLE
        better = None if verdict == "best" else name_of(card, best)
        account.lost += cost
        account.choices.append(
            Graded(
                card.turns + 1, in_order(turn.dice), name_of(card, chosen), better, cost, verdict
            )
        )

    def _played_to_win(self, position: Position, turn: Turn, chosen: Choice, best: Choice) -> bool:
        worth = self._winning(position)
        if worth is None:
            return False
        outlook = Outlook(card_of(position.current), worth)

        def chance(choice: Choice) -> float:
            if choice.box:
                return outlook.boxes(turn.dice)[choice.box]
            return outlook.keeping(choice.keep or (), THROWS - turn.throws)

        return chance(chosen) > chance(best) + _REAL_GAIN_IN_CHANCE


def _fully_recorded(step: Step, roll: Roll) -> bool:
    """No throw was skipped, and what was kept is known."""
    before, after = turn_of(step.before), turn_of(step.after)
    assert after is not None
    if before is None:
        return after.throws == 1
    return after.throws == before.throws + 1 and roll.kept is not None
