import pytest

from yardzee import rules_for
from yardzee.rules.games import rulebook


def book(switches):
    return rulebook(rules_for("farkle", switches))


@pytest.mark.parametrize(
    ("switches", "label", "points"),
    [
        ({}, "Five alike", 2000),
        ({"more-alike": "add"}, "Five alike", 1200),
        ({"more-alike": "double"}, "Six alike", 3200),
        ({"more-alike": "none"}, "Four alike", None),
        ({"three-ones": 1000}, "Three 1s", 1000),
        ({"straight": 0}, "Straight", None),
        ({"three-pairs": 750}, "Three pairs", 750),
        ({"two-triples": 0}, "Two triples", None),
    ],
)
def test_the_examples_follow_the_switches(switches, label, points):
    assert {row.label: row.points for row in book(switches).scoring}.get(label) == points


def test_the_passages_follow_the_switches():
    usual = {part.title: part.text for part in book({}).closing}
    switches = {"opening": 0, "three-farkles": 1000, "target": 5000}
    ours = {part.title: part.text for part in book(switches).closing}
    assert usual.keys() - ours.keys() == {"Opening score"}
    assert "1,000 off" in ours["Three farkles"]
    assert "5,000 or more" in ours["The end"]
