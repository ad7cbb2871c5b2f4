"""A player who makes every kind of move at random, knowing only what the view shows."""

from yardzee import Card, IllegalMoveError, apply, new_game, rules_for, view_of
from yardzee.rules.dice import FACES
from yardzee.rules.games import GAMES, card_games

FIVE_DICE_GAMES = [rules.game for rules in card_games() if rules.dice_count == 5]


def random_rules(random, games=FIVE_DICE_GAMES, but=()):
    definition = GAMES[random.choice(games)]
    switches = {
        switch.id: random.choice([choice.value for choice in switch.choices] or switch.numbers)
        for switch in definition.defaults
        if random.random() < 0.7 and switch.id not in but
    }
    if definition.id == "farkle":
        # Short games, and a penalty that random play can outscore.
        switches["target"] = random.randrange(50, 8000, 50)
        switches["three-farkles"] = random.choice([0, 500, 1000])
    if definition.id == "pad":
        switches |= {"rounds": random.randint(1, 12), "target": random.choice([0, 60])}
    return rules_for(definition.id, switches)


def random_card(rules, rng, turns_left):
    """Five alike come often, so that jokers and ticks do."""
    card, lucky = Card(rules), rng.choice([0.1, 0.4, 0.9])
    rolls = rules.compiled.lattice.rolls
    while card.turns_left > turns_left:
        dice = rules.all_showing(rng.choice(FACES)) if rng.random() < lucky else rng.choice(rolls)
        entries = card.entries(dice, first_throw=dice[0] % 2 == 0)
        best = max(entries, key=lambda box: entries[box].points)
        box = best if rng.random() < 0.5 else rng.choice(list(entries))
        card = card.enter(box, entries[box])
    return card


def random_game(random, games=FIVE_DICE_GAMES):
    players = [f"Player {n}" for n in range(random.randint(1, 4))]
    return new_game(players, random_rules(random, games))


def play_randomly(random, game, mishaps=0.15):
    """Yield the game after each move, to its end. `mishaps` is the share of real-life moves."""
    while not game.finished:
        view = view_of(game)
        if random.random() < mishaps:
            try:
                game = apply(game, real_life_move(random, view))
            except IllegalMoveError:
                continue
        else:
            game = apply(game, legal_move(random, view))
        yield game


def legal_move(random, view):
    """A move of ordinary play that the view offers, and that must therefore be accepted."""
    player = next(p for p in view["players"] if p["seat"] == view["turn"]["seat"])
    if view["kind"] == "pad":
        return {"move": "tally", "points": random.randint(-10, 25)}
    if view["kind"] == "farkle":
        return _farkle_move(random, view["turn"], player)
    return _five_dice_move(random, view["turn"], player, view["layout"]["dice"])


def _farkle_move(random, turn, player):
    if turn["dice"]:
        return {"move": "aside", "dice": random.choice(turn["options"]["asides"])["dice"]}
    if turn["offer"] and random.random() < 0.5:
        return {"move": "take"}
    if turn["points"] >= player["least_bank"] and not turn["must_throw"] and random.random() < 0.6:
        return {"move": "bank"}
    if random.random() < 0.3:
        points = player["least_bank"] + random.randrange(0, 2000, 50)
        return {"move": "tally", "points": random.choice([0, points, points])}
    return {"move": "roll", "dice": _throw(random, turn["to_throw"])}


def _five_dice_move(random, turn, player, count):
    if turn["offer"] and random.random() < 0.5:
        return {"move": "take"}
    if turn["dice"] and (not turn["throws_left"] or random.random() < 0.6):
        return {"move": "score", "box": _pick_box(random, turn["options"]["boxes"])}
    if not turn["dice"] and random.random() < 0.3:
        return _write(random, player)
    kept = random.sample(turn["dice"], random.randint(0, count)) if turn["dice"] else []
    dice = kept + _throw(random, count - len(kept))
    return {"move": "roll", "dice": dice, "kept": kept, "final": random.random() < 0.3}


def _throw(random, count):
    # Loaded, since jokers and extras are where the rules are hard.
    if random.random() < 0.5:
        return [random.randint(1, 6)] * count
    return [random.randint(1, 6) for _ in range(count)]


def _pick_box(random, boxes):
    eager = "five-of-a-kind" in boxes and random.random() < 0.4
    return "five-of-a-kind" if eager else random.choice(list(boxes))


def _write(random, player):
    extra = bool(player["writable_with_extra"]) and random.random() < 0.5
    values = player["writable_with_extra" if extra else "writable"]
    box = _pick_box(random, values)
    return {"move": "write", "box": box, "points": random.choice(values[box]), "extra": extra}


def real_life_move(random, view):
    """A well-formed move that may be illegal."""
    player = random.choice(view["players"])
    seat, name = player["seat"], f"Player {random.randint(0, 5)}"
    corrections = _corrections if view["kind"] == "five-dice" else _amendments
    weighted = [
        (30, {"move": "undo"}),
        (30, {"move": "redo"}),
        *corrections(random, view, player),
        (5, {"move": "rename", "seat": seat, "name": name}),
        (5, {"move": "join", "player": name}),
        (5, {"move": "leave", "seat": seat}),
        (15, {"move": "skip"}),
        (2, {"move": "end", "after_round": random.random() < 0.6}),
    ]
    weights, moves = zip(*weighted, strict=True)
    return random.choices(moves, weights)[0]


def _amendments(random, view, player):
    points = random.choice([0, 50, 75, 1000, view["layout"]["target"] or 0])
    turn = random.randint(0, player["turns"] + 1)
    return [(45, {"move": "amend", "seat": player["seat"], "turn": turn, "points": points})]


def _corrections(random, view, player):
    seat, box = player["seat"], random.choice(view["layout"]["boxes"])
    points = random.choice(box["values"])
    extras = max(0, player["extras"] + random.choice([-1, 0, 0, 1]))
    correction = {"move": "correct", "seat": seat, "box": box["id"], "points": points}
    boxes = {**player["boxes"], box["id"]: points}
    return [
        (15, {**correction, "extras": extras}),
        (15, {**correction, "was": random.choice([*player["boxes"], "extra"])}),
        (5, {**correction, "box": "extra", "was": box["id"]}),
        (10, {"move": "card", "seat": seat, "boxes": boxes, "extras": extras}),
    ]


def unoffered_move(random, view):
    """A move of ordinary play that the view rules out, and that must therefore be refused."""
    turn = view["turn"]
    player = next(p for p in view["players"] if p["seat"] == turn["seat"])
    moves = [{**legal_move(random, view), "seat": turn["seat"] + 1}]
    if view["kind"] == "pad":
        moves.append({"move": "bank"})
    elif view["kind"] == "farkle":
        moves.append({"move": "roll", "dice": [1] * (turn["to_throw"] % 6 + 1)})
        if not turn["offer"]:
            moves.append({"move": "take"})
        dice = turn["dice"] or [1]
        part = sorted(random.sample(dice, random.randint(1, len(dice))))
        if not turn["dice"] or part not in [aside["dice"] for aside in turn["options"]["asides"]]:
            moves.append({"move": "aside", "dice": part})
        if turn["dice"] or turn["points"] < player["least_bank"]:
            moves.append({"move": "bank"})
    else:
        moves.append({"move": "bank"})
        box = random.choice([*(box["id"] for box in view["layout"]["boxes"]), "extra"])
        if not turn["dice"] or box not in turn["options"]["boxes"]:
            moves.append({"move": "score", "box": box})
        if not turn["offer"]:
            moves.append({"move": "take"})
        if not turn["throws_left"]:
            moves.append({"move": "roll", "dice": _throw(random, view["layout"]["dice"])})
    return random.choice(moves)
