"""Short ways to write games in tests."""

from yardzee import apply, new_game, rules_for, view_of

TAKE, SKIP, END, UNDO, REDO = ({"move": kind} for kind in ("take", "skip", "end", "undo", "redo"))
BANK = {"move": "bank"}
LAST_ROUND = {"move": "end", "after_round": True}
BOXES = tuple(rules_for().box_by_id)
# A Yardzee card with no bonus, worth 255.
FULL_CARD = dict(zip(BOXES, (3, 6, 9, 12, 15, 12, 15, 16, 25, 30, 40, 50, 22), strict=True))


def start(*players, game="yardzee", **switches):
    return new_game(players or ["Ana", "Ben"], rules_for(game, switches))


def play(game, *moves):
    """Each argument is a move, or a list of them such as `turn` gives."""
    for move in moves:
        game = play(game, *move) if isinstance(move, list) else apply(game, move)
    return game


def roll(dice, **fields):
    return {"move": "roll", "dice": dice, **fields}


def score(box):
    return {"move": "score", "box": box}


def turn(dice, box):
    return [roll(dice, final=True), score(box)]


def whole_turn(seat, number, moves, **fields):
    return {"move": "turn", "seat": seat, "turn": number, "moves": moves, **fields}


def write(box, points=None, **fields):
    return {"move": "write", "box": box, "points": points, **fields}


def correct(seat, box, points=None, **fields):
    return {"move": "correct", "seat": seat, "box": box, "points": points, **fields}


def card(seat, boxes, extras=0):
    return {"move": "card", "seat": seat, "boxes": boxes, "extras": extras}


def aside(dice):
    return {"move": "aside", "dice": dice}


def tallies(*turns):
    return [{"move": "tally", "points": points} for points in turns]


def amend(seat, turn, points):
    return {"move": "amend", "seat": seat, "turn": turn, "points": points}


def join(name):
    return {"move": "join", "player": name}


def leave(seat):
    return {"move": "leave", "seat": seat}


def column(game, field):
    return [player[field] for player in view_of(game)["players"]]


def who_is_up(game):
    return None if game.finished else game.position.current.name


def play_turns(game, count=None):
    """Play `count` turns, or to the end. Returns the game and the initials of those who played."""
    initials = ""
    while not game.finished and len(initials) != count:
        seat = game.position.current
        initials += seat.name[0]
        game = play(game, turn("12356", next(b for b in BOXES if b not in seat.card.boxes)))
    return game, initials
