"""A slow, plain solver that knows a game only through `Card`."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from yardzee.rules.dice import FACES, in_order


@cache
def keeps_within(dice):
    rolls = combinations_with_replacement(FACES, dice)
    return {r: {keep for size in range(dice + 1) for keep in combinations(r, size)} for r in rolls}


@cache
def chances(keep, dice):
    throws = list(product(FACES, repeat=dice - len(keep)))
    rolls = Counter(in_order(keep + throw) for throw in throws)
    return {roll: count / len(throws) for roll, count in rolls.items()}


def mean(keep, worth):
    dice = len(next(iter(worth)))
    return sum(chance * worth[roll] for roll, chance in chances(keep, dice).items())


def turn_worth(card, worth_of_card):
    """Under the best play, given the worth of each card that can follow."""
    worth_of = cache(lambda box, entry: worth_of_card(card.enter(box, entry)))

    def stopping(roll, first_throw):
        return max(worth_of(*move) for move in card.entries(roll, first_throw).items())

    within = keeps_within(card.rules.dice_count)
    worth = {roll: stopping(roll, False) for roll in within}
    for _ in range(card.rules.throws - 1):
        kept = {keep: mean(keep, worth) for keep in set().union(*within.values())}
        worth = {roll: max(kept[keep] for keep in within[roll]) for roll in within}
    if any(box.first_throw for box in card.rules.boxes):
        worth = {roll: max(worth[roll], stopping(roll, True)) for roll in within}
    return mean((), worth)


def reference_remaining(card, known):
    if not card.turns_left:
        return 0
    state = frozenset(card.boxes), card.upper, card.can_earn_extras, card.turns_left
    if state not in known:
        known[state] = turn_worth(
            card, lambda after: after.total - card.total + reference_remaining(after, known)
        )
    return known[state]


def reference_chance(card, target):
    if not card.turns_left:
        return float(card.total >= target)
    return turn_worth(card, lambda after: reference_chance(after, target))
