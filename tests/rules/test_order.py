import pytest

from yardzee import BadInputError, rules_for
from yardzee.rules.order import roll_off


@pytest.mark.parametrize(
    ("game", "totals", "order", "throw"),
    [
        ("yardzee", [[12], [25], [9], [20]], (1, 3, 0, 2), ()),
        ("yahtzee", [[12], [25], [9], [20]], (1, 2, 3, 0), ()),
        ("yardzee", [[12], [25], [12]], (), (0, 2)),
        ("yahtzee", [[12], [25], [12]], (1, 2, 0), ()),
        ("yahtzee", [[25], [12], [25]], (), (0, 2)),
        ("yahtzee", [[25, 6], [12], [25, 7]], (2, 0, 1), ()),
        ("yardzee", [[12, 29], [25], [12, 30]], (1, 2, 0), ()),
        ("yardzee", [[12, 9], [12, 9], [12, 8]], (), (0, 1)),
        ("yardzee", [[12], [], []], (), (1, 2)),
        ("yardzee", [[]], (0,), ()),
    ],
)
def test_a_roll_off(game, totals, order, throw):
    result = roll_off(rules_for(game), totals)
    assert (result.order, result.throw) == (order, throw)


@pytest.mark.parametrize("totals", [[], [[4], [9]], [[31], [9]], [["9"], [9]]])
def test_totals_that_five_dice_cannot_give_are_refused(totals):
    with pytest.raises(BadInputError):
        roll_off(rules_for(), totals)
