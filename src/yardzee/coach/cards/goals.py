"""What a move is going for, in a sentence with its real chance."""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

from yardzee.coach.cards.outlook import Choice, Outlook
from yardzee.rules.cards.boxes import EXTRA_BOX, Box
from yardzee.rules.cards.card import Card
from yardzee.rules.dice import FACES, Dice, all_alike, spell_dice
from yardzee.words.phrases import NUMBERS, percent

# The endings that bring the most gain decide the goals; the long tail would only cost time.
_ENDINGS_WEIGHED = 40
_LONG_SHOT = 1e-6


class _Goal(NamedTuple):
    """All alike, or at least these points in a box."""

    box: Box | None
    points: int = 1

    def met_by(self, dice: Dice) -> bool:
        return self.box.score(dice) >= self.points if self.box else all_alike(dice)

    def words(self, card: Card) -> str:
        box = self.box
        if box is None:
            another = card.filled & card.rules.compiled.alike_bit
            return f"{'another' if another else 'a'} {card.rules.title}"
        if box.face:
            count = self.points // box.face
            return f"{NUMBERS[count]}{' or more' if count < box.dice else ''} {box.goal}"
        return box.goal if self.points == 1 else f"{self.points} or more in {box.label}"


def name_of(card: Card, choice: Choice) -> str:
    """The move itself: "Keep 6-6-6", or "Full House"."""
    if choice.box:
        return card.rules.label(choice.box)
    if choice.keep:
        return f"Keep {spell_dice(choice.keep)}"
    return f"Throw all {NUMBERS[card.rules.dice_count]}"


def sentence(outlook: Outlook, dice: Dice, rerolls: int, choice: Choice) -> str:
    if choice.box:
        return _about_box(outlook.card, dice, choice.box, stopping=rerolls > 0)
    endings = outlook.endings(choice.keep or (), rerolls)
    chances = [
        f"{goal.words(outlook.card)}: "
        + percent(sum(chance for roll, chance, _ in endings if goal.met_by(roll)))
        for goal in _goals(outlook, choice, endings)
    ]
    aim = f", going for {', or '.join(chances)}" if chances else ""
    return f"{name_of(outlook.card, choice)}{aim}."


def sentence_with_chance(
    card: Card, dice: Dice, rerolls: int, choice: Choice, aim: str, chance: float
) -> str:
    """`aim` is "winning", or "reaching 250"."""
    move = f"{name_of(card, choice)}."
    if choice.box:
        move = _about_box(card, dice, choice.box, stopping=rerolls > 0)
    # `percent` takes the very longest shots for rounding, but these chances are exact.
    return f"{move} Your chance of {aim} is {percent(max(chance, _LONG_SHOT))}."


def _goals(
    outlook: Outlook, choice: Choice, endings: list[tuple[Dice, float, float]]
) -> list[_Goal]:
    """Of the results that beat the average ending: the likeliest, and the one that gains most."""
    card, alike_box = outlook.card, outlook.card.rules.alike_box
    good = [(chance * (worth - choice.value), chance, roll) for roll, chance, worth in endings]
    gains: dict[str, float] = defaultdict(float)
    chances: dict[str, float] = defaultdict(float)
    least: dict[str, int] = {}
    for gain, chance, roll in nlargest(_ENDINGS_WEIGHED, good):
        if gain <= 0:
            break
        box = alike_box.id if alike_box and card.earns_extra(roll) else outlook.best_box(roll)
        if points := card.rules.box_by_id[box].score(roll):
            gains[box] += gain
            chances[box] += chance
            least[box] = min(points, least.get(box, points))
    named = dict.fromkeys(max(by, key=by.__getitem__) for by in (chances, gains) if by)
    return [_goal_in(card, box, least[box], choice.keep or ()) for box in named]


def _goal_in(card: Card, box_id: str, points: int, keep: Dice) -> _Goal:
    box = card.rules.box_by_id[box_id]
    # The box for all alike is mostly named after the game, as its extras are.
    if box == card.rules.alike_box and (box.label == card.rules.title or card.tier):
        return _Goal(None)
    if box.face:
        return _Goal(box, max(points, box.face * min(box.dice, max(2, keep.count(box.face) + 1))))
    # Where any dice fit, or the kept ones already do, the goal is a better score.
    fits_anyway = all(box.score((*keep, *(face,) * (box.dice - len(keep)))) for face in FACES)
    return _Goal(box, points if fits_anyway else 1)


def _about_box(card: Card, dice: Dice, box: str, stopping: bool) -> str:
    rules, entry = card.rules, card.entries(dice)[box]
    if box == EXTRA_BOX:
        return f"Take the tick for {entry.points}."
    if not entry.points:
        return f"Put 0 in {rules.label(box)}: it is the cheapest box to give up."
    verb = "Stop here and score" if stopping else "Score"
    earns = ", which earns the bonus" if card.enter(box, entry).bonus > card.bonus else ""
    return f"{verb} {entry.points} in {rules.label(box)}{earns}."
