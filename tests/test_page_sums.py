"""Out of reach the page does its own sums. They must be the host's."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from random_play import play_randomly, random_game

from yardzee import view_of
from yardzee.game.outcomes import outcome_of
from yardzee.rules.games import GAMES

SCRIPT = Path(__file__).parent / "evenings" / "sums.js"
# The page draws none of these from a card with turns waiting.
NOT_DRAWN = ("lower", "extra_total", "waiting", "gave_up")


def entry_for(step):
    turn = {"seat": step.move.seat, "turn": step.before.current.next_turn}
    return {**turn, "round": step.before.round, "result": outcome_of(step)._asdict()}


def runs_of_turns(random, first):
    """Each is the game before, the turns, and the game after them."""
    before, waiting = first, []
    for game in play_randomly(random, first, mishaps=0.05):
        move, step = game.log[-1]
        if move is step.move and step.ends_turn:
            waiting = [*waiting, entry_for(step)]
            yield before, waiting, game
        elif move is not step.move or not step.mid_turn:
            before, waiting = game, []


def drawn(player):

    return {field: value for field, value in player.items() if field not in NOT_DRAWN}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game_id", GAMES)
def test_waiting_turns_and_new_dice_come_out_as_on_the_host(game_id, seed):
    random = Random(seed)
    first = random_game(random, [game_id])
    cases, expected = [], []
    for before, waiting, game in runs_of_turns(random, first):
        count = random.randint(1, 6) if game_id == "farkle" else 5
        faces = random.sample(range(1, 7), random.choice([1, 1, 2, 6]))
        dice = tuple(random.choices(faces, k=count))
        cases.append({"before": view_of(before), "waiting": waiting, "dice": dice})
        expected.append((game, dice))
    asked = json.dumps({"scoring": first.family.scoring(), "cases": cases})
    answers = json.loads(subprocess.check_output(["node", SCRIPT], input=asked, text=True))
    assert len(answers) == len(expected) > 0

    for answer, (game, dice) in zip(answers, expected, strict=True):
        view = view_of(game)
        if not game.rules.switches.get("bonus", True):
            for player in (*answer["players"], *view["players"]):
                player["bonus_in_reach"] = False  # With no bonus it has no row.
        assert list(map(drawn, answer["players"])) == list(map(drawn, view["players"]))
        if game.finished:
            assert answer["turn"] is None
            continue
        for field in ("seat", "round", "behind"):
            assert answer["turn"][field] == view["turn"][field]
        assert answer["needed"] == view["turn"].get("needed")
        asked = {"seat": view["turn"]["seat"], "dice": dice}
        assert answer["options"] == game.family.options(game.position, asked)
