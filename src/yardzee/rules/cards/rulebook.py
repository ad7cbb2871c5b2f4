"""A card game in friendly words, for the app's rules page and the printed sheet."""

from yardzee.rules.cards.rules import CardRules
from yardzee.rules.dice import FACES
from yardzee.rules.order import roll_off_dice
from yardzee.rules.rulebook import IN_THE_YARD, Example, Passage, Rulebook
from yardzee.rules.ruleset import Rules
from yardzee.words.phrases import NUMBERS, listed, one_of


def card_rulebook(rules: CardRules) -> Rulebook:
    return Rulebook(
        rules.title,
        rules.summary,
        (_object(rules), _who_starts(rules), _turn(rules), IN_THE_YARD),
        tuple(
            Example(box.label, box.needs, box.pays, box.example, box.score(box.example))
            for box in rules.boxes
        ),
        tuple(
            filter(None, (_bonus(rules), _extra(rules), _joker(rules), _swap(rules), _end(rules)))
        ),
        rules.definition.trademark,
    )


def _object(rules: CardRules) -> Passage:
    return Passage(
        "The object",
        f"Throw {NUMBERS[rules.dice_count]} dice to fill the {rules.turns} boxes on your card. "
        "The highest total wins.",
    )


def _who_starts(rules: Rules) -> Passage:
    count = NUMBERS[roll_off_dice(rules)]
    if rules.definition.roll_off_ranks_everyone:
        text = (
            f"Play from youngest to oldest. Or everyone throws {count} dice, and you play from the "
            "highest total to the lowest."
        )
    else:
        text = (
            f"Everyone throws {count} dice. The highest total starts, "
            "and play goes round the table."
        )
    return Passage("Who starts", f"{text} Only those who tie throw again.")


def _turn(rules: CardRules) -> Passage:
    throwing = (
        f"Throw up to {NUMBERS[rules.throws]} times. After each throw, keep any dice you like and "
        "throw the rest, even ones you kept before. Stop when you please, then"
        if rules.throws > 1
        else "Throw once, then"
    )
    return Passage("Your turn", f"{throwing} fill one open box. If the dice don't fit it, write 0.")


def _bonus(rules: CardRules) -> Passage | None:
    if not rules.bonus:
        return None
    upper = rules.upper_boxes
    tip = " Three of each number is just enough." if rules.bonus_at == 3 * sum(upper) else ""
    labels = [box.label for box in upper.values()]
    boxes = f"{labels[0]} to {labels[-1]}" if len(upper) == len(FACES) else listed(labels)
    return Passage(
        "Upper bonus",
        f"If {boxes} add up to {rules.bonus_at} or more, add {rules.bonus} points.{tip}",
    )


def _extra(rules: CardRules) -> Passage | None:
    alike = rules.alike_words.capitalize()
    when = f"{alike} again, with {rules.alike_points} already in your {rules.title} box?"
    reward = {
        "also": f"Take a tick worth {rules.extra_points}, and fill an open box as well.",
        "instead": (
            f"Either take a tick worth {rules.extra_points} or fill an open box. "
            "A tick uses up the turn, so it leaves one box empty at the end."
        ),
    }.get(rules.extra)
    if reward is None:
        return None
    return Passage(f"Another {rules.title}!", f"{when} {reward} A 0 in that box earns no ticks.")


def _joker(rules: CardRules) -> Passage | None:
    if rules.joker == "none":
        return None
    alike = rules.alike_words.capitalize()
    when = f"{alike} is a joker once your {rules.title} box is filled, even with 0."
    wild = one_of(box.label for box in rules.boxes if box.takes_joker)
    if not rules.upper_boxes:
        how = f"Use any open box. It also counts as {wild}."
    elif rules.joker == "forced":
        how = (
            "To fill a box, use that number's upper box if it is open. If not, use any lower "
            f"box: it counts as {wild}. With none open, put 0 in an upper box."
        )
    else:
        how = f"Use any open box. If that number's upper box is filled, it also counts as {wild}."
    return Passage("Joker", f"{when} {how}")


def _swap(rules: CardRules) -> Passage | None:
    if not rules.swap:
        return None
    return Passage(
        "Roll & Swap",
        "You may take the last player's final dice as your first throw, then throw up to twice "
        "more. Dice that were taken and scored untouched can't be taken again.",
    )


def _end(rules: CardRules) -> Passage:
    return Passage(
        "The end",
        f"After {rules.turns} turns each, add up the cards. Equal totals share a place.",
    )
