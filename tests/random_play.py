"""A player who makes every kind of move at random, knowing only what the view shows."""

from yardzee import IllegalMoveError, apply, new_game, rules_for, view_of
from yardzee.rules.games import GAMES


def random_rules(random):
    definition = random.choice(list(GAMES.values()))
    switches = {
        switch.id: random.choice([choice.value for choice in switch.choices] or switch.numbers)
        for switch in definition.defaults
        if random.random() < 0.7
    }
    return rules_for(definition.id, switches)


def random_game(random):
    return new_game([f"Player {n}" for n in range(random.randint(1, 4))], random_rules(random))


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
    turn = view["turn"]
    if turn["offer"] and random.random() < 0.5:
        return {"move": "take"}
    if turn["dice"] and (not turn["throws_left"] or random.random() < 0.6):
        return {"move": "score", "box": _pick_box(random, turn["options"]["boxes"])}
    if not turn["dice"] and random.random() < 0.3:
        return _write(random, next(p for p in view["players"] if p["seat"] == turn["seat"]))
    kept = random.sample(turn["dice"], random.randint(0, 5)) if turn["dice"] else []
    dice = kept + _throw(random, 5 - len(kept))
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
    box = random.choice(view["layout"]["boxes"])
    points = random.choice(box["values"])
    extras = max(0, player["extras"] + random.choice([-1, 0, 0, 1]))
    correction = {"move": "correct", "seat": seat, "box": box["id"], "points": points}
    boxes = {**player["boxes"], box["id"]: points}
    weighted = [
        (30, {"move": "undo"}),
        (30, {"move": "redo"}),
        (15, {**correction, "extras": extras}),
        (15, {**correction, "was": random.choice([*player["boxes"], "extra"])}),
        (5, {**correction, "box": "extra", "was": box["id"]}),
        (10, {"move": "card", "seat": seat, "boxes": boxes, "extras": extras}),
        (5, {"move": "rename", "seat": seat, "name": name}),
        (5, {"move": "join", "player": name}),
        (5, {"move": "leave", "seat": seat}),
        (15, {"move": "skip"}),
        (2, {"move": "end", "after_round": random.random() < 0.6}),
    ]
    weights, moves = zip(*weighted, strict=True)
    return random.choices(moves, weights)[0]
