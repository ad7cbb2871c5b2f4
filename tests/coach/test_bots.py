import random

import pytest
from playing import play, roll, turn

from yardzee import new_game, rules_for
from yardzee.coach.cards.bots import bot_move
from yardzee.game.player import BOT_LEVELS
from yardzee.solver.cache import table_for

THROW_ALL = {"move": "throw", "kept": []}


def bot(level):
    return {"name": level, "bot": level}


def move_in(game, worth=None):
    return bot_move(game.position, lambda: table_for(game.rules), worth)


def no_table():
    pytest.fail("The bot asked for a table.")


def test_a_turn_starts_with_a_throw_and_needs_no_table():
    assert bot_move(new_game([bot("expert")]).position, no_table) == THROW_ALL


@pytest.mark.parametrize(
    "rules",
    [rules_for("yardzee", {"swap": True, "bonus": 0}), rules_for("yahtzee", {"swap": True})],
    ids=repr,
)
def test_the_weaker_levels_finish_a_game_without_a_table(rules):
    game, dice = new_game([bot("beginner"), bot("casual")], rules), random.Random(1)
    while not game.finished:
        move = bot_move(game.position, no_table)
        if move["move"] == "throw":
            kept = move["kept"]
            move = roll(kept + dice.choices(range(1, 7), k=5 - len(kept)), kept=kept)
        game = play(game, move)
    assert min(seat.card.total for seat in game.position.seats) > 100


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize(
    ("dice", "box"), [("66666", "five-of-a-kind"), ("23456", "large-straight")]
)
def test_every_level_knows_a_great_throw(level, dice, box):
    assert move_in(play(new_game([bot(level)]), roll(dice))) == {"move": "score", "box": box}


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize(("dice", "move"), [("23456", {"move": "take"}), ("11236", THROW_ALL)])
def test_every_level_takes_good_dice_only(level, dice, move):
    game = new_game(["Ana", bot(level)], rules_for("yardzee", {"swap": True}))
    assert move_in(play(game, turn(dice, "chance"))) == move


def test_a_beginner_settles_where_an_expert_throws_on():
    beginner, expert = (play(new_game([bot(b)]), roll("66621")) for b in ("beginner", "expert"))
    assert move_in(beginner)["move"] == "score"
    assert move_in(expert) == {"move": "throw", "kept": [6, 6, 6]}


@pytest.mark.parametrize(("level", "box"), [("champion", "twos"), ("expert", "large-straight")])
def test_only_a_champion_ranks_by_the_chance_of_winning(level, box):
    game = play(new_game([bot(level)]), roll("23456", final=True))
    assert move_in(game, lambda card: 0.001 * ("twos" in card.boxes))["box"] == box
