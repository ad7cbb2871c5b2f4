"""What a move did, in a sentence for the other phones."""

from itertools import takewhile

from yardzee.game import moves as m
from yardzee.game.farkle import column_of
from yardzee.game.fields import MAX_MOVES_AT_ONCE, Json
from yardzee.game.five_dice import card_of
from yardzee.game.game import Game, Step
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.dice import spell_dice
from yardzee.rules.words import counted


def describe(step: Step) -> str:
    move, name = step.move, step.after.seat(step.move.seat).name
    match move:
        case m.WholeTurn():
            return describe(step.last_play)
        case m.Roll() | m.Bank() | m.Tally() if step.ends_turn:
            return _banked(step)
        case m.Aside():
            return f"{name} set aside {spell_dice(sorted(move.dice))}"
        case m.Amend():
            was = column_of(step.before.seat(move.seat)).banked[move.turn - 1]
            text = f"{name}'s turn {move.turn} changed from {was:,} to {move.points:,}"
            return text + _last_round_note(step)
        case m.Roll():
            return f"{name} threw {spell_dice(sorted(move.dice))}"
        case m.Take():
            return f"{name} took the dice"
        case m.Score() | m.Write():
            return _scored(step, move.box)
        case m.Correct():
            return _corrected(step, move)
        case m.EnterCard():
            return f"{name}'s card was entered: {step.after.seat(move.seat).card.total}"
        case m.Rename():
            return f"{step.before.seat(move.seat).name} is now {name}"
        case m.Join():
            return f"{name} joined"
        case m.Leave():
            return f"{name} left"
        case m.Skip():
            return f"{name} was skipped, and will make up the turn"
        case m.Hint():
            return f"{name} asked the coach"
        case m.End(after_round=True):
            return "This is the last round"
    return "The game was ended early"


def _scored(step: Step, box: str) -> str:
    seat = step.after.seat(step.move.seat)
    before, card = card_of(step.before.current), card_of(seat)
    rules = card.rules
    if box == EXTRA_BOX:
        return f"{seat.name} threw another {rules.title} for {rules.extra_points}"
    text = f"{seat.name} scored {card.boxes[box]} in {rules.label(box)}"
    if card.extras > before.extras:
        text += f", plus {rules.extra_points} for another {rules.title}"
    if card.bonus > before.bonus:
        text += f", and earned the {card.bonus} bonus"
    return text


def _banked(step: Step) -> str:
    seat = step.after.seat(step.move.seat)
    before = step.before.current
    change = column_of(seat).changes[before.line_of(before.next_turn)]
    if change > 0:
        return f"{seat.name} banked {change:,}{_last_round_note(step)}"
    dice = f" with {spell_dice(sorted(step.move.dice))}" if isinstance(step.move, m.Roll) else ""
    return f"{seat.name} farkled{dice}{f', and lost {-change:,}' if change else ''}"


def _last_round_note(step: Step) -> str:
    if step.after.closer == step.before.closer or step.after.finished:
        return ""
    return ". The last round is off" if step.after.closer is None else ". Last round!"


def _corrected(step: Step, move: m.Correct) -> str:
    seat = step.after.seat(move.seat)
    before, card = card_of(step.before.seat(move.seat)), card_of(seat)
    rules, was = card.rules, move.was or move.box
    old = before.boxes.get(was, rules.extra_points)
    new = card.boxes.get(move.box, rules.extra_points)
    if was == move.box:
        text = f"{seat.name}'s {rules.label(was)} changed from {old} to {new}"
    else:
        text = f"{seat.name}'s {old} in {rules.label(was)} became {new} in {rules.label(move.box)}"
    if rules.extra == "also" and card.extras != before.extras:
        text += f", with {counted(card.extras, 'extra')}"
    return text


def latest_news(game: Game, most: int = 6) -> list[Json]:
    """The last few things that happened, oldest first. `notable` ones are not ordinary play."""
    news: list[Json] = []
    for version in range(game.version, max(0, game.version - 4 * most), -1):
        move, step = game.log[version - 1]
        if step.mid_turn or isinstance(step.move, m.Resume):
            continue
        prefix = {m.Undo: "Undone: ", m.Redo: "Redone: "}.get(type(move), "")
        ordinary = isinstance(move, (*m.PLAY, m.WholeTurn, m.Hint))
        notable = not ordinary or step.after.closer != step.before.closer
        news.append({"version": version, "text": prefix + describe(step), "notable": notable})
        if len(news) == most:
            break
    return news[::-1]


def next_undo(game: Game, past_bots: bool = True) -> Json | None:
    """What an Undo button takes back: the last thing that a person did, and the bots' play since.

    A filled box goes with its throws. In Farkle they stay, and with them the points at risk.
    """
    steps = game.steps
    if not steps:
        return None
    count = 1 + sum(1 for _ in takewhile(lambda step: past_bots and step.by_bot, reversed(steps)))
    if count > min(len(steps), MAX_MOVES_AT_ONCE) or steps[-count].is_sealed:
        count = 1
    undone = steps[-count]
    if undone.is_digital_throw:
        return None
    if isinstance(undone.move, m.Score | m.Write):
        for step in reversed(steps[:-count]):
            if not step.mid_turn or step.is_digital_throw or count == MAX_MOVES_AT_ONCE:
                break
            count += 1
    return {"moves": count, "text": describe(undone)}


def next_redo(game: Game) -> Json | None:
    """What a Redo button restores: the moves up to the end of a turn."""
    steps: list[Step] = []
    for step in reversed(game.undone):
        if steps and not isinstance(step.move, m.PLAY):
            break
        steps.append(step)
        if not step.mid_turn:
            break
    return {"moves": len(steps), "text": describe(steps[-1])} if steps else None
