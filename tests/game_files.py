"""Card games that only the tests have."""

from dataclasses import replace
from pathlib import Path

from yardzee.rules.cards import switches
from yardzee.rules.cards.drafts import menu_for
from yardzee.rules.cards.spec import own_game, read_game
from yardzee.rules.games import GAMES, rules_of

FOUR_DICE = Path(__file__).with_name("four_dice.toml").read_text("utf-8")


def standard_rules(definition):
    return definition.make(definition, tuple((s.id, to) for s, to in definition.defaults.items()))


def yahtzee_with(box_count):
    """One box fewer, or two more."""
    yahtzee = GAMES["yahtzee"]
    more = read_game("""id = "more"
        title = "More"
        box = [
          { id = "two-of-a-kind", label = "Pair", alike = [2], pays = "matching" },
          { id = "tiny-straight", label = "Tiny", runs = [[1, 2, 3]], pays = 10 },
        ]""").boxes
    upper, lower = yahtzee.boxes[:6], yahtzee.boxes[6:]
    boxes = upper + (lower[1:] if box_count == 12 else more + lower)
    defaults = switches.switches_for(boxes, throws=3, bonus=50, bonus_at=63)
    return standard_rules(replace(yahtzee, id="other", boxes=boxes, defaults=defaults))


def random_rules_with(dice, rng):
    """Some upper boxes or none, anywhere on the card, with any throws, extras and jokers."""
    faces = rng.sample(range(1, 7), rng.choice([0, 2, 4]))
    lower = [
        'alike = [2], pays = "matching"',
        "runs = [[1, 2, 3], [4, 5, 6]], pays = 20, joker = true",
        f"alike = [{dice}], pays = 60",
        'pays = "all"',
    ]
    boxes = [f"face = {face}" for face in faces] + lower
    rng.shuffle(boxes)
    listing = ", ".join(f'{{ id = "b{n}", label = "B{n}", {box} }}' for n, box in enumerate(boxes))
    return standard_rules(
        read_game(f"""id = "random"
            title = "Random"
            dice = {dice}
            throws = {rng.randint(1, 4)}
            bonus = {25 * bool(faces)}
            bonus-at = {2 * sum(faces) or 1}
            box = [{listing}]
            [switches]
            extra = "{rng.choice(["none", "also", "instead"])}"
            extra-points = 70
            joker = "{rng.choice(["none", "free", "forced"])}"
            """)
    )


def random_own_rules(rng, dice):
    """A few boxes from the menu, repriced and in any order, under any of their switches."""
    menu = menu_for(dice)
    alike = next(box for box in menu if box.get("alike") == [dice])
    boxes = [*rng.sample([box for box in menu if box is not alike], rng.randint(2, 5))]
    boxes += [alike] * (rng.random() < 0.8)
    rng.shuffle(boxes)
    for box in boxes:
        if "face" not in box and rng.random() < 0.4:
            box["first-throw"] = rng.randint(1, 30)
        if "face" not in box and box is not alike and rng.random() < 0.4:
            box["pays"] = rng.choice(["all", "matching", rng.randint(1, 60)])
    game = own_game({"id": "random", "title": "Random", "dice": dice, "box": boxes})
    chosen = {
        switch.id: rng.choice([choice.value for choice in switch.choices] or switch.numbers[:40])
        for switch in game.defaults
    }
    return rules_of(game, chosen | {"rounds": max(2, chosen["rounds"], len(boxes) - 2)})
