"""The kernel, against a plain solver that knows the game only through `Card`."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest
from random_play import random_card

from yardzee import read_card, rules_for
from yardzee.rules import boxes, switches
from yardzee.rules.dice import FACES, ROLLS, in_order
from yardzee.rules.games import GAMES
from yardzee.solver.build import build_table
from yardzee.solver.rule_arrays import BARRED, alike_situation, rule_arrays

FIVE_DICE_GAMES = [game for game in GAMES if rules_for(game).kind == "five-dice"]
KEEPS_WITHIN = {
    roll: {keep for size in range(6) for keep in combinations(roll, size)} for roll in ROLLS
}
KEEPS = set().union(*KEEPS_WITHIN.values())


@cache
def chances(keep):
    throws = list(product(FACES, repeat=5 - len(keep)))
    rolls = Counter(in_order(keep + throw) for throw in throws)
    return {roll: count / len(throws) for roll, count in rolls.items()}


def mean(keep, worth):
    return sum(chance * worth[roll] for roll, chance in chances(keep).items())


def reference_remaining(card, known):
    if not card.turns_left:
        return 0
    state = frozenset(card.boxes), card.upper, card.holds_fifty, card.turns_left

    @cache
    def worth_of(box, entry):
        after = card.enter(box, entry)
        return after.total - card.total + reference_remaining(after, known)

    if state not in known:
        worth = {
            roll: max(worth_of(box, entry) for box, entry in card.entries(roll).items())
            for roll in ROLLS
        }
        for _ in range(2):
            kept = {keep: mean(keep, worth) for keep in KEEPS}
            worth = {roll: max(kept[keep] for keep in KEEPS_WITHIN[roll]) for roll in ROLLS}
        known[state] = mean((), worth)
    return known[state]


def random_rules(rng):
    game = rng.choice(FIVE_DICE_GAMES)
    chosen = {
        switch.id: rng.choice([choice.value for choice in switch.choices] or switch.numbers)
        for switch in GAMES[game].defaults
    }
    return rules_for(game, chosen)


def check(rules, cards):
    table, known = build_table(rules), {}
    for card in cards:
        expected = reference_remaining(card, known)
        assert table.remaining(card) == pytest.approx(expected, abs=2e-4, rel=1e-6), card


def check_late_cards(rules, rng):
    check(rules, [random_card(rules, rng, left) for left in (0, *[1] * 12, 2, 2, 2, 2, 3)])


@pytest.mark.parametrize("seed", range(12))
def test_random_switches(seed):
    rng = random.Random(seed)
    check_late_cards(random_rules(rng), rng)


@pytest.mark.parametrize(
    "chosen",
    [
        {"bonus-at": 1, "bonus": 200},
        {"bonus-at": 105, "bonus": 200, "joker": "forced"},
        {"bonus": 0, "extra-points": 1000, "joker": "free"},
        {"extra-points": 0, "joker": "forced", "full-house": "sum"},
    ],
    ids=str,
)
def test_the_ends_of_the_ranges(chosen):
    check_late_cards(rules_for("yardzee", chosen), random.Random(1))


@pytest.mark.parametrize("box_count", [12, 15])
def test_other_numbers_of_boxes(box_count):
    yahtzee = GAMES["yahtzee"]
    more = boxes.of_a_kind(2), boxes.straight("tiny", 10, (1, 2, 3))
    lower = yahtzee.lower_boxes[1:] if box_count == 12 else more + yahtzee.lower_boxes
    defaults = {switches.FIVE_AS_FULL_HOUSE: False, switches.BONUS: 50, switches.BONUS_AT: 63}
    definition = replace(yahtzee, id="other", lower_boxes=lower, defaults=defaults)
    rules = definition.make(definition, tuple((key.id, value) for key, value in defaults.items()))
    assert rules.turns == box_count
    check_late_cards(rules, random.Random(2))


@pytest.mark.parametrize("ticks", [1, 2])
def test_every_subtotal_where_ticks_leave_too_few_turns(ticks):
    rules = rules_for("yardzee")
    rest = dict.fromkeys(list(rules.box_by_id)[6:], 0) | {"five-of-a-kind": 50, "chance": 9}
    uppers = (
        {"ones": ones, "twos": 2 * twos, "fives": 5 * fives}
        for ones, twos, fives in product(range(5), (0, 5), range(6))
    )
    check(rules, [read_card(rules, upper | rest, ticks) for upper in uppers])


@pytest.mark.parametrize("joker", ["forced", "free", "none"])
def test_situations_tell_all_that_five_alike_depend_on(joker):
    rules = rules_for("yahtzee", {"joker": joker, "full-house": "sum"})
    arrays, ids = rule_arrays(rules), list(rules.box_by_id)
    for bits, face in product(range(1 << len(ids)), FACES):
        filled = {box for number, box in enumerate(ids) if bits >> number & 1}
        points = arrays.alike_points[face - 1, alike_situation.py_func(arrays, bits, face - 1)]
        pairs = zip(ids, points.tolist(), strict=True)
        legal = {box: worth for box, worth in pairs if worth != BARRED and box not in filled}
        assert legal == rules.legal_boxes(filled, (face,) * 5)
