from dataclasses import replace

import pytest

from yardzee import Card, advise, new_game, rules_for
from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.outlook import Chances, Outlook, expected_total
from yardzee.coach.cards.winning import advise_to_win, shares_of_the_win, winning_worth

RULES = rules_for("yahtzee")
CALCULATOR = Calculator()
CHANCE_OPEN = Card(RULES, {box: 0 for box in RULES.box_by_id if box != "chance"})


def finished_on(total):
    return Card(RULES, {**CHANCE_OPEN.boxes, "chance": total})


def position_of(*cards, left=(), **changes):
    """The first card's player is up."""
    position = new_game([f"Player {number}" for number in range(len(cards))], RULES).position
    seats = tuple(
        replace(seat, card=card, left=seat.number in left)
        for seat, card in zip(position.seats, cards, strict=True)
    )
    return replace(position, seats=seats, **changes)


def test_ties_are_split():
    assert shares_of_the_win([[0, 1], [0.5, 0.25, 0.25]]) == pytest.approx(
        (0, 0.5 / 2 + 0.25 / 3, 0.75 + 0.25 / 2, 1)
    )


def test_it_gambles_when_the_safe_score_loses():
    advice = advise_to_win(CALCULATOR, position_of(CHANCE_OPEN, finished_on(29)), "45666", 1)
    assert (advice.ranked_by, advice.best.keep) == ("winning", (5, 6, 6, 6))
    assert advice.best.chance == pytest.approx(1 / 6 / 2)
    assert advice.best.cost == pytest.approx(0.5)


def test_a_rival_still_to_play_counts_by_their_chances():
    worth = winning_worth(CALCULATOR, position_of(CHANCE_OPEN, CHANCE_OPEN))
    assert worth(finished_on(15)) < 0.02 < 0.3 < worth(finished_on(23)) < 0.6
    assert 0.5 < Outlook(CHANCE_OPEN, worth).before_throwing < 0.52


@pytest.mark.parametrize("rival_total", [0, 900], ids=["certain", "hopeless"])
def test_a_decided_game_is_played_for_points(rival_total):
    card = Card(RULES, {"chance": 20, **dict.fromkeys(list(RULES.box_by_id)[:9], 0)})
    position = position_of(card, finished_on(rival_total))
    outlook = Outlook(card, expected_total(CALCULATOR.table(RULES)))
    chances = Chances(card, winning_worth(CALCULATOR, position))
    for dice in (1, 2, 3, 4, 6), (2, 2, 5, 5, 5), (1, 3, 4, 5, 5):
        best = advise(card, dice, 2).best
        first, _ = chances.ranked(outlook.choices(dice, 2), dice, 2)[0]
        assert first[1:] == (best.keep, best.box)
        assert advise_to_win(CALCULATOR, position, dice, 2).best.label == best.label


def test_whoever_left_early_is_no_rival():
    leader = Card(RULES, {"five-of-a-kind": 50})
    worth = winning_worth(CALCULATOR, position_of(CHANCE_OPEN, leader, finished_on(20), left=[1]))
    assert worth(finished_on(21)) == pytest.approx(1, abs=1e-4)
    assert winning_worth(CALCULATOR, position_of(CHANCE_OPEN, leader, left=[1])) is None


def test_a_game_that_stops_early_is_played_to_its_last_round():
    position = position_of(Card(RULES), Card(RULES, {"small-straight": 30}), last_round=1)
    advice = advise_to_win(CALCULATOR, position, "12346", 0)
    assert (advice.best.box, advice.best.chance) == ("small-straight", 0.5)


def test_solo_early_or_without_numpy_there_are_only_points():
    pocket = Calculator()
    pocket.has_solver = False
    for calculator, position, words in [
        (CALCULATOR, position_of(CHANCE_OPEN), "nobody"),
        (CALCULATOR, position_of(Card(RULES), Card(RULES)), "13 left"),
        (pocket, position_of(CHANCE_OPEN, CHANCE_OPEN), "This edition"),
    ]:
        assert winning_worth(calculator, position) is None
        advice = advise_to_win(calculator, position, "12346", 1)
        assert advice.ranked_by == "points"
        assert words in advice.note
