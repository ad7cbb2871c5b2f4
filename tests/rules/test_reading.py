import pytest

from yardzee import BadInputError, read_card, rules_for
from yardzee.rules.dice import read_dice
from yardzee.rules.games import rulebook


@pytest.mark.parametrize(
    "typed",
    ["11236", "1 1 2 3 6", "1,1,2,3,6", "1-1-2-3-6", "[1, 1, 2, 3, 6]", "⚀⚀⚁⚂⚅", "１１２３６"],
)
def test_dice_are_read_as_people_type_them(typed):
    assert read_dice(typed, 5) == (1, 1, 2, 3, 6)


@pytest.mark.parametrize(
    "typed", ["", "1123", "112366", "11237", "01236", "1123x", 11236, [True] * 5, [1.0] * 5]
)
def test_bad_dice_are_refused(typed):
    with pytest.raises(BadInputError):
        read_dice(typed, 5)


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("Aces", "ones"),
        ("6s", "sixes"),
        ("3 of a kind", "three-of-a-kind"),
        ("FOUR_OF_A_KIND", "four-of-a-kind"),
        ("SM straight", "small-straight"),
        ("Lg. Straight", "large-straight"),
        ("Yahtzee", "five-of-a-kind"),
        ("Yahtzee bonus", "extra"),
    ],
)
def test_a_box_goes_by_its_usual_names(name, box):
    assert rules_for().read_box(name) == box


@pytest.mark.parametrize(
    ("boxes", "reason"),
    [
        ("straight=30", "small-straight or large-straight"),
        ("sevens=7", "no box called"),
        ("ones=1,aces=2", "twice"),
        ("ones", "Could not read"),
        ("ones=-1", "Could not read"),
        ("extra=100", "as extras"),
        ({"ones": True}, "whole number"),
    ],
)
def test_an_unreadable_card_is_refused(boxes, reason):
    with pytest.raises(BadInputError, match=reason):
        read_card(rules_for(), boxes)


def test_the_defaults_of_each_game():
    shared = {
        "extra-points": 100,
        "full-house": "fixed",
        "five-as-full-house": False,
        "bonus": 35,
        "bonus-at": 63,
        "swap": False,
    }
    yardzee = {"kinds": "matching", "extra": "instead", "joker": "none"}
    yahtzee = {"kinds": "all", "extra": "also", "joker": "forced"}
    assert rules_for().switches == shared | yardzee
    assert rules_for("Yahtzee").switches == shared | yahtzee


@pytest.mark.parametrize(
    ("switch", "least", "most"),
    [("extra-points", 0, 1000), ("bonus", 0, 200), ("bonus-at", 1, 105)],
)
def test_a_number_switch_keeps_to_its_range(switch, least, most):
    for value in (least, most):
        assert rules_for("yardzee", {switch: str(value)}).switches[switch] == value
    for value in (least - 1, most + 1, True, 35.0):
        with pytest.raises(BadInputError, match=f"from {least} to {most}"):
            rules_for("yardzee", {switch: value})


def test_the_summary_names_only_the_house_rules():
    assert rules_for("yahtzee", {"joker": "forced"}).summary == "Yahtzee: standard rules"
    assert rules_for("yardzee", {"swap": "Yes", "bonus": 50}).summary == (
        "Yardzee: bonus 50, Roll & Swap"
    )


def test_the_rulebook_follows_the_switches():
    def titles(**switches):
        return [passage.title for passage in rulebook(rules_for("yardzee", switches)).closing]

    assert titles() == ["Upper bonus", "Another Yardzee!", "The end"]
    assert titles(bonus=0, extra="none", joker="free", swap=True) == [
        "Joker",
        "Roll & Swap",
        "The end",
    ]
    assert all(example.points for example in rulebook(rules_for()).scoring)
