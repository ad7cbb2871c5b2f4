import pickle

import pytest
from playing import END, FULL_CARD, UNDO, card, leave, play, play_turns, roll, start, turn

from yardzee import rules_for
from yardzee.coach.calculator import Calculator
from yardzee.coach.cards.odds import (
    chances_of_first,
    distribution,
    live_odds,
    odds_history,
    share_below,
)
from yardzee.coach.cards.outlook import Outlook
from yardzee.rules.cards.card import Card
from yardzee.solver.cache import table_for

FIVE_ALIKE_IN_A_TURN = 0.046029
ALL_BUT_FIFTY = {box: points for box, points in FULL_CARD.items() if box != "five-of-a-kind"}


class Worker(Calculator):
    """Counts its jobs, and pickles them as the server does."""

    jobs = 0

    def run(self, work, *args):
        self.jobs += 1
        work, args = pickle.loads(pickle.dumps((work, args)))
        return pickle.loads(pickle.dumps(work(*args)))


@pytest.fixture(scope="module")
def worker():
    return Worker()


@pytest.mark.parametrize("game", ["yardzee", "yahtzee"])
@pytest.mark.parametrize(
    ("boxes", "extras"),
    [
        ({}, 0),
        ({"sixes": 24, "ones": 1, "five-of-a-kind": 50, "chance": 20}, 1),
        ({"sixes": 30, "fives": 20, "fours": 16}, 0),
    ],
)
def test_a_distribution_averages_what_the_table_expects(worker, game, boxes, extras):
    held = Card(rules_for(game), boxes, extras)
    chances = distribution(worker, held)
    assert sum(chances) == pytest.approx(1)
    mean = sum(total * chance for total, chance in enumerate(chances))
    assert mean == pytest.approx(held.total + table_for(held.rules).remaining(held), abs=1.7)


def test_a_card_always_gets_the_same_distribution():
    held = Card(rules_for(), ALL_BUT_FIFTY)
    assert distribution(Worker(), held) == distribution(Worker(), held)


def test_odds_match_an_exact_chance(worker):
    game = play(start(), card(0, {**FULL_CARD, "large-straight": 0}), card(1, ALL_BUT_FIFTY))
    expected = [1 - FIVE_ALIKE_IN_A_TURN, FIVE_ALIKE_IN_A_TURN]
    assert live_odds(worker, game.position) == pytest.approx(expected, abs=0.002)


def test_ties_are_shared():
    coin, surely_one = [0.5, 0.5], [0, 1]
    assert chances_of_first([coin, surely_one]) == pytest.approx([0.25, 0.75])
    assert chances_of_first([coin, surely_one, surely_one]) == pytest.approx(
        [1 / 6, 5 / 12, 5 / 12]
    )
    assert chances_of_first([[1], coin]) == pytest.approx([0.25, 0.75])


def test_whoever_left_early_has_no_chance(worker):
    game = play(start("Ana", "Ben", "Cy"), turn("66666", "five-of-a-kind"), leave(0))
    assert live_odds(worker, game.position) == pytest.approx([0, 0.5, 0.5])


def test_an_early_end_counts_only_the_turns_still_played(worker):
    game = play(start(), turn("66666", "five-of-a-kind"))
    last_round = play(game, {**END, "after_round": True})
    assert live_odds(worker, game.position)[0] < 0.9 < live_odds(worker, last_round.position)[0] < 1
    assert live_odds(worker, play(game, END).position) == [1, 0]


def test_a_last_agreed_turn_is_taken_to_go_for_the_most_points(worker):
    empty = Card(rules_for())
    chances = distribution(worker, empty, turns=1)
    assert sum(chances) == pytest.approx(1)
    assert sum(total * chance for total, chance in enumerate(chances)) == pytest.approx(
        Outlook(empty, lambda after: after.total).before_throwing
    )


def test_only_the_movers_card_is_worked_out_again():
    worker, (game, _) = Worker(), play_turns(start(), 21)
    live_odds(worker, game.position)
    live_odds(worker, play(game, roll("12345")).position)
    assert worker.jobs == 2
    live_odds(worker, play(game, turn("12356", "chance")).position)
    assert worker.jobs == 3


def test_the_history_has_the_start_and_each_turn_in_force(worker):
    turns = turn("66666", "five-of-a-kind"), turn("11223", "ones"), turn("12345", "chance")
    history = odds_history(worker, play(start(), *turns, UNDO))
    assert [point["round"] for point in history] == [0, 1, 1]
    assert history[0]["chances"] == pytest.approx({"0": 0.5, "1": 0.5})
    assert history[1]["chances"]["0"] > 0.65


def test_the_published_median_is_halfway_among_expert_games(worker):
    rules = rules_for("yahtzee", {"joker": "free"})
    shares = [share_below(worker, rules, total) for total in (0, 248.4, 2000)]
    assert shares == pytest.approx([0, 0.5, 1], abs=0.02)
