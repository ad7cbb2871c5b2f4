import pytest
from playing import column, play, start, turn

from yardzee import BadInputError, Card, IllegalMoveError, read_card, rules_for

SHARED = {"four-of-a-kind", "full-house", "small-straight", "large-straight", "five-of-a-kind"}


@pytest.mark.parametrize(
    ("game", "dice", "box", "points"),
    [
        ("yatzy", "22551", "one-pair", 10),
        ("yatzy", "44412", "one-pair", 8),
        ("yatzy", "12346", "one-pair", 0),
        ("yatzy", "22551", "two-pairs", 14),
        ("yatzy", "22555", "two-pairs", 14),
        ("yatzy", "55551", "two-pairs", 0),
        ("yatzy", "55552", "three-of-a-kind", 15),
        ("yatzy", "55662", "three-of-a-kind", 0),
        ("yatzy", "22226", "four-of-a-kind", 8),
        ("yatzy", "11666", "full-house", 20),
        ("yatzy", "66666", "full-house", 0),
        ("yatzy", "54321", "small-straight", 15),
        ("yatzy", "23453", "small-straight", 0),
        ("yatzy", "23456", "small-straight", 0),
        ("yatzy", "23456", "large-straight", 20),
        ("yatzy", "12345", "large-straight", 0),
        ("yatzy", "11111", "five-of-a-kind", 50),
        ("yatzy", "12466", "chance", 19),
        ("yacht", "33333", "four-of-a-kind", 12),
        ("yacht", "33333", "full-house", 0),
        ("yacht", "33333", "threes", 15),
        ("yacht", "33333", "five-of-a-kind", 50),
        ("yacht", "11666", "full-house", 20),
        ("yacht", "12345", "small-straight", 30),
        ("yacht", "12346", "small-straight", 0),
        ("yacht", "23456", "large-straight", 30),
        ("yacht", "12345", "large-straight", 0),
        ("yacht", "12466", "chance", 19),
    ],
)
def test_boxes(game, dice, box, points):
    assert Card(rules_for(game)).options(dice)[box] == points


@pytest.mark.parametrize(
    ("game", "own"), [("yatzy", {"one-pair", "two-pairs", "three-of-a-kind"}), ("yacht", set())]
)
def test_the_lower_boxes(game, own):
    assert {box.id for box in rules_for(game).boxes if not box.upper} == {*SHARED, "chance", *own}


def test_the_best_yatzy_game_is_374():
    game = start("Ana", game="yatzy")
    for box in game.rules.boxes:
        game = play(game, turn(max(box.points, key=box.score), box.id))
    assert (game.finished, column(game, "total")) == (True, [374])


@pytest.mark.parametrize(
    ("game", "switches", "ones", "bonus"),
    [
        ("yatzy", {}, 3, 50),
        ("yatzy", {}, 2, 0),
        ("yatzy", {"bonus-at": 62}, 2, 50),
        ("yacht", {}, 3, 0),
        ("yacht", {"bonus": 35}, 3, 35),
    ],
)
def test_the_bonus(game, switches, ones, bonus):
    boxes = {"ones": ones, "fours": 12, "fives": 15, "sixes": 24, "threes": 9}
    assert read_card(rules_for(game, switches), boxes).bonus == bonus


@pytest.mark.parametrize("game", ["yatzy", "yacht"])
class TestBothGames:
    def test_another_five_alike_is_neither_extra_nor_joker(self, game):
        card = read_card(rules_for(game), "five-of-a-kind=50,fours=12")
        assert card.score("large-straight", "44444").total == 62
        with pytest.raises(IllegalMoveError, match="must fill a box"):
            card.score("extra", "44444")

    def test_five_alike_as_a_full_house(self, game):
        rules = rules_for(game, {"five-as-full-house": True})
        assert Card(rules).options("66666")["full-house"] == 30

    @pytest.mark.parametrize("switch", ["saved-throws", "served-wins", "piggyback"])
    def test_switches_that_are_not_offered(self, game, switch):
        with pytest.raises(BadInputError, match=f"has no switch .{switch}.*It takes"):
            rules_for(game, {switch: "none"})
