"""Out of reach the page does its own sums. They must be the host's."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from yardzee import apply, new_game, rules_for, view_of
from yardzee.errors import YardzeeError
from yardzee.game.outcomes import outcome_of
from yardzee.game.step import steps_to
from yardzee.game.view import as_entered
from yardzee.rules.games import GAMES, rules_of

HERE = Path(__file__).parent
SCRIPT = HERE / "evenings" / "sums.js"
DEFINITIONS = {
    **GAMES,
    **{name: rules_for(HERE / f"{name}.toml").definition for name in ("porch", "four_dice")},
}
# The page draws none of these from a card with turns waiting.
NOT_DRAWN = ("lower", "extra_total", "waiting", "gave_up")
# Random play would not reach these games' usual ends soon.
SHORT = {
    "farkle": {"target": range(1000, 8000, 50), "three-farkles": (0, 500, 1000)},
    "pad": {"target": (0, 30, 80), "rounds": (0, 3, 8)},
}
MOST_MOVES = 150


def some_switches(random, definition, share):
    short, switches = SHORT.get(definition.id, {}), {}
    for switch in definition.defaults:
        values = short.get(switch.id) or [c.value for c in switch.choices] or switch.numbers
        if random.random() < share or (switch.id in short and share > 0.5):
            switches[switch.id] = random.choice(values)
    return switches


def random_game(random, definition):
    players = [
        {"name": f"Player {n}", "head_start": random.choice([0, 0, 50])}
        for n in range(random.randint(1, 4))
    ]
    return new_game(players, rules_of(definition, some_switches(random, definition, 0.6)))


def throw(random, count):
    """Loaded, since dice that are all alike are where the rules are hard."""
    return random.choices(random.sample(range(1, 7), random.choice([1, 2, 2, 6, 6])), k=count)


def card_move(random, view, player):
    turn, layout = view["turn"], view["layout"]
    if turn["offer"] and random.random() < 0.5:
        return {"move": "take"}
    if turn["dice"] and (not turn["throws_left"] or random.random() < 0.6):
        boxes = turn["options"]["boxes"]
        best = random.random() < 0.5 and max(boxes, key=boxes.get)
        return {"move": "score", "box": best or random.choice(list(boxes))}
    way = 1 if turn["dice"] else random.random()
    if way < 0.1:
        box = random.choice([b["id"] for b in layout["boxes"] if b["id"] not in player["boxes"]])
        return {"move": "write", "box": box, "points": random.choice([0, 77]), "as_written": True}
    if way < 0.25:
        extra = bool(player["writable_with_extra"]) and random.random() < 0.5
        values = player["writable_with_extra" if extra else "writable"]
        box = random.choice(list(values))
        return {"move": "write", "box": box, "points": random.choice(values[box]), "extra": extra}
    return {"move": "roll", "dice": throw(random, layout["dice"]), "final": random.random() < 0.2}


def farkle_move(random, view, player):
    turn = view["turn"]
    if turn["dice"]:
        return {"move": "aside", "dice": random.choice(turn["options"]["asides"])["dice"]}
    if turn["offer"] and random.random() < 0.6:
        return {"move": "take"}
    if turn["points"] >= player["least_bank"] and not turn["must_throw"] and random.random() < 0.6:
        return {"move": "bank"}
    if random.random() < 0.2:
        points = player["least_bank"] + random.randrange(0, 2000, 50)
        return {"move": "tally", "points": random.choice([0, points, points])}
    return {"move": "roll", "dice": throw(random, turn["to_throw"])}


def pad_move(random, view, player):
    return {"move": "tally", "points": random.randint(-10, 20)}


MOVE_IN = {"five-dice": card_move, "farkle": farkle_move, "pad": pad_move}


def mishap(random, game):
    seat = random.choice(game.position.seats).number
    moves = [
        {"move": "undo"},
        {"move": "skip"},
        {"move": "join", "player": f"Player {random.randint(0, 5)}"},
        {"move": "leave", "seat": seat},
        {"move": "amend", "seat": seat, "turn": 1, "points": random.choice([0, 1000])},
        {"move": "rules", "rules": some_switches(random, game.rules.definition, 0.2)},
        {"move": "end", "after_round": True},
    ]
    return random.choices(moves, [3, 4, 2, 2, 2, 4, 0.5])[0]


def play(random, game):
    """Yield the game after each move."""
    while not game.finished and game.version < MOST_MOVES:
        view = view_of(game)
        player = next(p for p in view["players"] if p["seat"] == view["turn"]["seat"])
        if view["turn"]["moves"] or random.random() > 0.15:
            game = apply(game, MOVE_IN[view["kind"]](random, view, player))
            yield game
            continue
        with suppress(YardzeeError):
            game = apply(game, mishap(random, game))
            yield game


def entry_for(game):
    step = game.steps[-1]
    return {
        "seat": step.move.seat,
        "turn": step.before.current.next_turn,
        "round": step.before.round,
        "moves": list(map(as_entered, [*steps_to(step.before.turn, game.steps), step])),
        "result": outcome_of(step)._asdict(),
    }


def runs_of_turns(random, first):
    """Each is the game before, the turns, and the game after them."""
    before, waiting = first, []
    for game in play(random, first):
        move, step = game.log[-1]
        if move is step.move and step.ends_turn:
            waiting = [*waiting, entry_for(game)]
            yield before, waiting, game
        elif move is not step.move or not step.mid_turn:
            before, waiting = game, []


def case_for(before, waiting, dice=(), first_throw=False):
    known = {"before": view_of(before), "scoring": before.family.scoring()}
    return {**known, "waiting": waiting, "dice": dice, "firstThrow": first_throw}


def on_the_page(cases):
    """Cases share their points, which are long."""
    scorings = {json.dumps(case["before"]["rules"]): case["scoring"] for case in cases}
    brief = [{**case, "scoring": json.dumps(case["before"]["rules"])} for case in cases]
    asked = json.dumps({"scorings": scorings, "cases": brief})
    return json.loads(subprocess.check_output(["node", SCRIPT], input=asked, text=True))


def drawn(view, players):
    has_no_bonus = not view["layout"].get("bonus")
    hidden = (*NOT_DRAWN, "bonus_in_reach") if has_no_bonus else NOT_DRAWN
    return [{k: v for k, v in player.items() if k not in hidden} for player in players]


@pytest.mark.parametrize("game_id", DEFINITIONS)
def test_waiting_turns_and_new_dice_come_out_as_on_the_host(game_id):
    cases, games = [], []
    for seed in range(6):
        random = Random(seed)
        for before, waiting, game in runs_of_turns(
            random, random_game(random, DEFINITIONS[game_id])
        ):
            count = random.randint(1, 6) if game_id == "farkle" else game.rules.dice_count
            cases.append(case_for(before, waiting, throw(random, count), random.random() < 0.5))
            games.append(game)
    assert len(cases) > 10

    for answer, case, game in zip(on_the_page(cases), cases, games, strict=True):
        view = view_of(game)
        assert drawn(view, answer["players"]) == drawn(view, view["players"])
        if game.finished:
            assert answer["turn"] is None
            continue
        turn = view["turn"]
        for field in ("seat", "round", "behind"):
            assert answer["turn"][field] == turn[field]
        assert answer["last_round"] == turn.get("last_round", False)
        assert answer["needed"] == turn.get("needed")
        if view["kind"] == "farkle" and turn["offer"]:
            assert answer["offer"] == turn["offer"]
        if view["kind"] != "pad":
            asked = {"seat": turn["seat"], "dice": case["dice"], "first_throw": case["firstThrow"]}
            assert answer["options"] == game.family.options(game.position, asked)


def test_dice_that_wait_through_a_change_of_rules_score_by_the_new_ones():
    old = new_game(["Ana", "Ben"], rules_for("yahtzee"))
    moves = [{"move": "roll", "dice": [1, 2, 3, 4, 6]}, {"move": "score", "box": "small-straight"}]
    entry = entry_for(apply(apply(old, moves[0]), moves[1]))
    new = apply(old, {"move": "rules", "rules": {"small-straight-points": 25}})
    [answer] = on_the_page([case_for(new, [entry], [1, 2, 3, 4, 6])])
    assert (entry["result"]["points"], answer["players"][0]["total"]) == (30, 25)
