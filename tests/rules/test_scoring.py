from itertools import product

import pytest

from yardzee import IllegalMoveError, read_card, rules_for

FIFTY, ZERO = "five-of-a-kind=50", "five-of-a-kind=0"
LOWER = "three-of-a-kind=0,four-of-a-kind=0,full-house=0,sm straight=0,lg straight=0,chance=9"


def card(game, boxes="", extras=0, **switches):
    return read_card(rules_for(game, switches), boxes, extras)


@pytest.mark.parametrize(
    ("dice", "box", "in_yardzee", "in_yahtzee"),
    [
        ("11236", "ones", 2, 2),
        ("11236", "fours", 0, 0),
        ("66166", "sixes", 24, 24),
        ("55552", "three-of-a-kind", 15, 22),
        ("55442", "three-of-a-kind", 0, 0),
        ("22226", "four-of-a-kind", 8, 14),
        ("33333", "four-of-a-kind", 12, 15),
        ("33366", "four-of-a-kind", 0, 0),
        ("14114", "full-house", 25, 25),
        ("33333", "full-house", 0, 0),
        ("33336", "full-house", 0, 0),
        ("12334", "small-straight", 30, 30),
        ("23453", "small-straight", 30, 30),
        ("13456", "small-straight", 30, 30),
        ("34466", "small-straight", 0, 0),
        ("12356", "small-straight", 0, 0),
        ("54321", "large-straight", 40, 40),
        ("23456", "large-straight", 40, 40),
        ("13456", "large-straight", 0, 0),
        ("11111", "five-of-a-kind", 50, 50),
        ("11112", "five-of-a-kind", 0, 0),
        ("11236", "chance", 13, 13),
    ],
)
def test_a_box_on_an_empty_card(dice, box, in_yardzee, in_yahtzee):
    assert card("yardzee").options(dice)[box] == in_yardzee
    assert card("yahtzee").options(dice)[box] == in_yahtzee


def test_the_known_counts_among_all_7776_throws():
    throws = list(product(range(1, 7), repeat=5))
    lower = [box for box in rules_for().boxes if not box.upper]
    counts = [sum(bool(box.score(dice)) for dice in throws) for box in lower]
    assert counts == [1656, 156, 300, 1200, 240, 6, 7776]


@pytest.mark.parametrize(
    ("switches", "dice", "box", "points"),
    [
        ({"kinds": "all"}, "55552", "three-of-a-kind", 22),
        ({"full_house": "sum"}, "66655", "full-house", 28),
        ({"five_as_full_house": True}, "22222", "full-house", 25),
        ({"five_as_full_house": True, "full_house": "sum"}, "22222", "full-house", 10),
    ],
)
def test_switches_change_a_box(switches, dice, box, points):
    assert card("yardzee", **switches).options(dice)[box] == points


def test_the_bonus_comes_at_its_threshold():
    sixty = "twos=6,threes=9,fours=12,fives=15,sixes=18"
    assert card("yardzee", f"{sixty},ones=2").total == 62
    assert card("yardzee", f"{sixty},ones=3").total == 98
    assert card("yardzee", sixty, bonus=50, bonus_at=60).total == 110


def test_ticks_can_put_the_bonus_out_of_reach():
    assert card("yardzee", f"{FIFTY},{LOWER}", extras=3).bonus_in_reach
    assert not card("yardzee", f"{FIFTY},{LOWER}", extras=4).bonus_in_reach


def test_the_forced_joker_takes_its_own_upper_box_first():
    before = card("yahtzee", FIFTY)
    assert before.options("44444") == {"fours": 20}
    assert before.score("fours", "44444").total == 50 + 20 + 100
    with pytest.raises(IllegalMoveError, match="Fours is open"):
        before.score("chance", "44444")


def test_the_forced_joker_then_takes_any_lower_box_and_a_zero_earns_no_extra():
    before = card("yahtzee", f"{ZERO},fours=8")
    assert before.options("44444") == {
        "three-of-a-kind": 20,
        "four-of-a-kind": 20,
        "full-house": 25,
        "small-straight": 30,
        "large-straight": 40,
        "chance": 20,
    }
    assert before.score("large-straight", "44444").total == 48


def test_the_forced_joker_zeroes_an_upper_box_last():
    before = card("yahtzee", f"{FIFTY},fours=8,{LOWER}")
    assert before.options("44444") == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)
    assert before.score("ones", "44444").extras == 1


def test_the_free_joker_bars_nothing_and_is_wild_once_its_upper_box_is_filled():
    still_open = card("yahtzee", FIFTY, joker="free").options("44444")
    assert (len(still_open), still_open["large-straight"]) == (12, 0)
    filled = card("yahtzee", f"{FIFTY},fours=8", joker="free").options("44444")
    assert (filled["ones"], filled["large-straight"]) == (0, 40)


def test_a_first_five_alike_is_no_joker():
    assert card("yahtzee", "fours=8").options("44444")["large-straight"] == 0


def test_a_joker_adds_the_dice_where_a_full_house_does():
    assert card("yahtzee", f"{ZERO},fours=8", full_house="sum").options("44444")["full-house"] == 20


def test_simple_yahtzee_pays_the_extra_and_scores_the_box_as_usual():
    after = card("yahtzee", f"{FIFTY},fours=8", joker="none").score("large-straight", "44444")
    assert (after.boxes["large-straight"], after.total) == (0, 158)


def test_a_yardzee_extra_is_a_tick_or_a_box():
    before = card("yardzee", FIFTY, extra_points=75)
    ticked, boxed = before.score("extra", "44444"), before.score("fours", "44444")
    assert (ticked.total, ticked.turns, len(ticked.boxes)) == (125, 2, 1)
    assert (boxed.total, boxed.extras) == (70, 0)


def test_no_joker_bars_the_tick():
    assert card("yardzee", FIFTY, joker="forced").options("44444") == {"fours": 20, "extra": 100}


@pytest.mark.parametrize(
    ("boxes", "extra", "dice"),
    [
        ("", "instead", "44444"),
        (ZERO, "instead", "44444"),
        (FIFTY, "instead", "44441"),
        (FIFTY, "also", "44444"),
        (FIFTY, "none", "44444"),
    ],
)
def test_a_tick_that_is_not_due_is_refused(boxes, extra, dice):
    with pytest.raises(IllegalMoveError):
        card("yardzee", boxes, extra=extra).score("extra", dice)


def test_extras_can_be_turned_off():
    assert card("yahtzee", FIFTY, extra="none").score("fours", "44444").total == 70
