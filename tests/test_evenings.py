import pytest
from evenings import play_evenings

EVENINGS = 50
MUST_HAPPEN = """turns twice conflicts refused undos skips latecomers drops lost reloads restarts
finished out_of_order"""


@pytest.mark.parametrize("first", range(0, 4 * EVENINGS, EVENINGS))
def test_every_turn_ends_on_its_card_once_or_is_shown_as_a_conflict(first):
    counts, faults = play_evenings(range(first, first + EVENINGS))
    assert faults == []
    assert counts["evenings"] == EVENINGS
    assert [what for what in MUST_HAPPEN.split() if not counts[what]] == []


def test_evenings_of_the_pad_generala_and_piggyback():
    counts, faults = play_evenings(range(100_000, 100_024))
    assert (counts["evenings"], faults) == (24, [])
    assert counts["conflicts"] > 0


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(4048, id="a held turn's second try is lost"),
        pytest.param(5146, id="a held turn is settled during its second try"),
    ],
)
def test_rare_evenings(seed):
    counts, faults = play_evenings(range(seed, seed + 1))
    assert (counts["evenings"], faults) == (1, [])
