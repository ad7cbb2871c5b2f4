"""The kernel, against a plain solver that knows the game only through `Card`."""

import random
from itertools import product

import pytest
from game_files import random_rules_with, yahtzee_with
from numba import njit
from plain_solver import reference_remaining
from random_play import FIVE_DICE_GAMES, random_card

from yardzee import read_card, rules_for
from yardzee.rules.dice import FACES
from yardzee.rules.games import GAMES
from yardzee.solver.build import build_table
from yardzee.solver.rule_arrays import BARRED, alike_situation, rule_arrays


def random_rules(rng):
    game = rng.choice(FIVE_DICE_GAMES)
    chosen = {
        switch.id: rng.choice([choice.value for choice in switch.choices] or switch.numbers)
        for switch in GAMES[game].defaults
        if switch.id != "rounds"  # With many boxes still open, the plain solver takes minutes.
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
    rules = yahtzee_with(box_count)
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


@pytest.mark.parametrize("dice", [3, 4, 6])
def test_other_dice_throws_and_orders_of_boxes(dice):
    rng = random.Random(dice)
    for _ in range(6):
        rules = random_rules_with(dice, rng)
        check(rules, [random_card(rules, rng, left) for left in (0, 1, 1, 1, 2)])


@njit
def situation_of(arrays, row, side):
    return alike_situation(arrays, row, side)


def boxes_for_five_alike(rules, filled, face):
    """The joker as the rules put it."""
    dice, own = (face,) * 5, rules.boxes[face - 1]
    open_boxes = [box for box in rules.boxes if box.id not in filled]
    if rules.joker == "none" or "five-of-a-kind" not in filled:
        return {box.id: box.score(dice) for box in open_boxes}
    if own.id not in filled:
        return {
            box.id: box.score(dice) for box in ([own] if rules.joker == "forced" else open_boxes)
        }
    if rules.joker == "forced":
        open_boxes = [box for box in open_boxes if not box.upper] or open_boxes
    wild = {"full-house": 5 * face, "small-straight": 30, "large-straight": 40}
    return {box.id: wild.get(box.id, box.score(dice)) for box in open_boxes}


@pytest.mark.parametrize("joker", ["forced", "free", "none"])
def test_situations_tell_all_that_five_alike_depend_on(joker):
    rules = rules_for("yahtzee", {"joker": joker, "full-house": "sum"})
    arrays, ids = rule_arrays(rules), list(rules.box_by_id)
    for bits, face in product(range(1 << len(ids)), FACES):
        filled = {box for number, box in enumerate(ids) if bits >> number & 1}
        points = arrays.alike_points[face - 1, situation_of(arrays, bits, face - 1)]
        pairs = zip(ids, points.tolist(), strict=True)
        legal = {box: worth for box, worth in pairs if worth != BARRED and box not in filled}
        assert legal == boxes_for_five_alike(rules, filled, face)
