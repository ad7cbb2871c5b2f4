"""The moves of a card game."""

from dataclasses import replace

from yardzee.errors import IllegalMoveError
from yardzee.game.cards.position import CardPosition, Offer, Turn
from yardzee.game.moves import Correct, EnterCard, Roll, Score, Take, Write
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.cards.card import Card, Entry
from yardzee.rules.cards.possible import check_points, checked, read_card
from yardzee.rules.dice import holds, read_dice, spell_dice
from yardzee.words import say


def roll(position: CardPosition, move: Roll) -> CardPosition:
    rules = position.current.card.rules
    dice, before, most = read_dice(move.dice, rules.dice_count), position.turn, rules.throws
    thrown = before.throws if before else 0
    if thrown == most:
        raise IllegalMoveError(say("That was the turn's last throw. Fill a box."))
    number = move.throw if move.throw is not None else most if move.final else thrown + 1
    if not thrown < number <= most or (move.final and number != most):
        raise IllegalMoveError(
            say(
                "This can't be throw {number}: {thrown} of {most} are entered.",
                number=number,
                thrown=thrown,
                most=most,
            )
        )
    if move.kept:
        if number == 1:
            raise IllegalMoveError(say("Nothing can be kept before the first throw."))
        must_hold = [dice, before.dice] if before and number == thrown + 1 else [dice]
        for lying in must_hold:
            if not holds(lying, move.kept):
                raise IllegalMoveError(
                    say(
                        "The kept dice {kept} are not among {dice}.",
                        kept=spell_dice(move.kept),
                        dice=spell_dice(lying),
                    )
                )
    untouched = before is not None and not before.own and len(move.kept or ()) == len(dice)
    return replace(position, turn=Turn(dice, number, move.kept, own=not untouched))


def take(position: CardPosition, _: Take) -> CardPosition:
    if not position.current.card.rules.swap:
        raise IllegalMoveError(say("Roll & Swap is not one of this game's house rules."))
    if position.turn:
        raise IllegalMoveError(say("Dice can only be taken in place of the first throw."))
    dice = position.dice_to_take
    if dice is None:
        raise IllegalMoveError(
            say(
                "There are no dice to take: only another player's own final throw, entered on the "
                "turn before, can be taken."
            )
        )
    return replace(position, turn=Turn(dice, throws=1, own=False))


def score(position: CardPosition, move: Score) -> CardPosition:
    seat, turn = position.current, position.turn
    if turn is None:
        raise IllegalMoveError(
            say("No dice are entered. Enter a throw first, or write the points.")
        )
    card = seat.card.score(move.box, turn.dice)
    offer = Offer(seat.number, turn.dice) if turn.own and card.rules.swap else None
    return position.after_turn(card, offer)


def write(position: CardPosition, move: Write) -> CardPosition:
    seat = position.current
    if seat.player.digital:
        raise IllegalMoveError(
            say("{name} plays with digital dice. Throw, then pick a box.", name=seat.name)
        )
    card = seat.card
    rules, box = card.rules, card.rules.read_box(move.box)
    card.check_open(box)
    if box == EXTRA_BOX:
        if move.points not in (None, rules.extra_points):
            raise IllegalMoveError(
                say(
                    "A tick is worth {worth}, not {points}.",
                    worth=rules.extra_points,
                    points=move.points,
                )
            )
        return position.after_turn(card.enter(box, Entry(rules.extra_points)))
    if move.points is None:
        raise IllegalMoveError(say("Say how many points go in {box}.", box=rules.label(box)))
    check_points(rules, box, move.points)
    entry = Entry(move.points, move.extra)
    ordinary = not move.extra and move.points in rules.ordinary_points[box]
    if ordinary or entry in card.writable()[box]:
        return position.after_turn(card.enter(box, entry))
    if move.extra:
        raise IllegalMoveError(_why_no_extra(card, box, move.points))
    if Entry(move.points, extra=True) not in card.writable()[box]:
        raise IllegalMoveError(
            say(
                "No dice give {points} in {box} on this card now.",
                points=move.points,
                box=rules.label(box),
            )
        )
    # The points are possible and the extra was not claimed, as on a card copied out of order.
    return position.after_turn(checked(card.enter(box, entry)))


def _why_no_extra(card: Card, box: str, points: int) -> str:
    rules = card.rules
    if rules.extra != "also":
        return say(
            "Under these rules another {game} earns nothing on top of a box.", game=rules.title
        )
    if not card.can_earn_extras:
        return say(
            "An extra needs {points} in the {game} box first.",
            points=rules.alike_points,
            game=rules.title,
        )
    return say(
        "Another {game} can't put {points} in {box} on this card.",
        game=rules.title,
        points=points,
        box=rules.label(box),
    )


def correct(position: CardPosition, move: Correct) -> CardPosition:
    seat = position.seat(move.seat)
    card = seat.card
    rules, boxes, extras = card.rules, dict(card.boxes), card.extras
    box = rules.read_box(move.box)
    was = rules.read_box(move.was) if move.was else box
    if was == EXTRA_BOX and card.ticked_turns:
        extras -= 1
    elif boxes.pop(was, None) is None:
        raise IllegalMoveError(
            say("{name} has nothing in {box} to correct.", name=seat.name, box=rules.label(was))
        )
    if box == EXTRA_BOX:
        Card(rules, boxes, extras).check_open(box)
        extras += 1
    elif box in boxes:
        raise IllegalMoveError(
            say(
                "{name}'s {box} already holds {points}.",
                name=seat.name,
                box=rules.label(box),
                points=boxes[box],
            )
        )
    elif move.points is None:
        raise IllegalMoveError(say("Say how many points belong in {box}.", box=rules.label(box)))
    else:
        boxes[box] = move.points
    corrected = Card(rules, boxes, extras if move.extras is None else move.extras)
    if corrected.turns != card.turns:
        raise IllegalMoveError(say("A tick is a turn of its own. Swap it with a box, or undo it."))
    return position.with_seat(replace(seat, card=checked(corrected)))


def enter_card(position: CardPosition, move: EnterCard) -> CardPosition:
    seat = position.seat(move.seat)
    if seat.player.digital:
        raise IllegalMoveError(
            say("{name} plays with digital dice, and has no paper card.", name=seat.name)
        )
    card = read_card(position.rules, move.boxes, move.extras)
    if card.turns < seat.card.turns:
        raise IllegalMoveError(
            say("That card has fewer turns than {name} has already played.", name=seat.name)
        )
    entered = position.with_seat(replace(seat, card=card, gaps=()))
    if seat is position.current and card.turns > seat.card.turns:
        entered = replace(entered, turn=None, offer=None)
    return entered.settled()
