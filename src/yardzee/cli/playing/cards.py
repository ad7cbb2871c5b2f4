"""The commands of a card game's turn."""

import re

from yardzee.cli.output import counted
from yardzee.cli.playing import cards_drawing as drawing
from yardzee.cli.playing.kind import digital, helps_with_digital, seated, turn_of
from yardzee.cli.playing.reading import (
    box_and_points,
    dice_among,
    dice_then_box,
    only_dice,
)
from yardzee.errors import BadInputError
from yardzee.game.fields import Json
from yardzee.game.shapes import CardPlayer, CardTurn, CardView
from yardzee.rules.cards.boxes import EXTRA_BOX
from yardzee.rules.dice import holds, read_dice, spell_dice
from yardzee.rules.games import boxes_called, card_rules, rules_for
from yardzee.words.phrases import NUMBERS

_KEEP = re.compile(r"(?:keep|hold|k)(?![a-z]) ?(.*)")
_THROW = re.compile(r"(?:throw|roll|reroll|t|r)(?![a-z]) ?(.*)")
_WITH_EXTRA = re.compile(r"(.*\d) ?(?:\+|plus|and|with)? ?extra")

_DIGITAL_COMMANDS = (
    ("throw", "Start your turn. Enter alone does it too."),
    ("keep 6 6 1", "Keep these, and throw the rest. Also: 661, keep sixes."),
    ("throw 2 3", "Throw these again, and keep the rest. Also: throw all."),
    ("full house", "Fill a box, by any usual name: fh, 3 of a kind, 6s."),
)
_REAL_COMMANDS = (
    ("1 1 2 3 6", "The dice as they lie after a throw. Also: 11236."),
    ("keep 1 1", "Say what you keep. Then type only the dice that you throw."),
    ("full house", "Fill a box, by any usual name: fh, 3 of a kind, 6s."),
    ("22255 fh", "A whole turn: its last dice, and their box."),
    ("chance 22", "A whole turn: a box, and its points."),
)


class Cards:
    hint_help = "The best move. Also: hint to reach 250, hint to win."
    correction_example = "ones 3"
    draw_turn = staticmethod(drawing.draw_turn)
    bot_line = staticmethod(drawing.bot_line)

    def __init__(self, view: CardView) -> None:
        self._rules = card_rules(rules_for(view["game"], view["rules"]))
        self._all = NUMBERS[self._rules.dice_count]
        # With real dice a keep is no move until the next throw is typed, so it waits here.
        self._keep: tuple[CardTurn, list[int]] | None = None

    def commands(self, view: CardView) -> list[tuple[str, str]]:
        thrown_for_you = helps_with_digital(view)
        found = list(_DIGITAL_COMMANDS if thrown_for_you else _REAL_COMMANDS)
        if self._rules.extra == "also" and not thrown_for_you:
            found.append(("sixes 30 extra", f"The same, with another {view['title']} on top."))
        if self._rules.extra == "instead":
            found.append(("extra", f"Take the tick for another {view['title']}."))
        if self._rules.swap:
            found.append(("take", "Start with the last player's dice."))
        return [*found, ("correct ones 3", "Mend a box. Also: correct Ana ones to twos 4.")]

    def guide(self, view: CardView) -> str:
        turn = turn_of(view)
        if not turn["dice"]:
            if digital(view):
                return "Press Enter to throw."
            return "Type your dice (1 1 2 3 6), or a box and its points (chance 22)."
        if not turn["throws_left"]:
            return "No throws left. Type the name of a box."
        if (kept := self._kept(turn)) is not None:
            thrown = counted(len(turn["dice"]) - len(kept), "die", "dice")
            return f"Keeping {spell_dice(kept) or 'nothing'}. Throw {thrown}, and type what fell."
        left = f"{counted(turn['throws_left'], 'throw')} left"
        commonest = max(sorted(turn["dice"], reverse=True), key=turn["dice"].count)
        keep = "keep" + f" {commonest}" * min(turn["dice"].count(commonest), 4)
        if digital(view):
            return f"{left}: keep some dice ({keep}), throw all, or name a box."
        return f"{left}: keep some dice ({keep}), type all {self._all}, or name a box."

    def moves_for(self, line: str, view: CardView) -> list[Json]:
        turn = turn_of(view)
        if not line:
            return [{"move": "throw"}] if digital(view) and not turn["dice"] else []
        if line in ("take", "swap"):
            return [{"move": "take"}]
        if found := _KEEP.fullmatch(line):
            return self._keeping(found[1], view)
        if found := _THROW.fullmatch(line):
            return self._throwing(found[1], view) if digital(view) else self._rolled(found[1], turn)
        if only_dice(line):
            return self._bare_digits(line, view)
        if (both := dice_then_box(self._rules, line)) and not digital(view):
            roll = self._rolled(both[0], turn)[0] | {"final": not turn["dice"]}
            return [roll, {"move": "score", "box": both[1]}]
        return [self._filling(re.sub(r"^(score|write|fill|box) ", "", line), view)]

    def correction(self, line: str, player: CardPlayer) -> Json:
        if not line:
            raise BadInputError("Say which box and its points, as in correct ones 3.")
        was, moved, rest = line.partition(" to ")
        if not moved or rest.isdecimal():
            was, rest = "", f"{was} {rest}".strip()
        box, points = box_and_points(self._rules, rest)
        return {"move": "correct", "box": box, "points": points, "was": was or None}

    def _kept(self, turn: CardTurn) -> list[int] | None:
        return self._keep[1] if self._keep and self._keep[0] == turn else None

    def _bare_digits(self, line: str, view: CardView) -> list[Json]:
        turn, could_be_a_box = turn_of(view), len(line) == 1 and boxes_called(line)
        if could_be_a_box and turn["dice"] and not turn["throws_left"]:
            return [self._filling(line, view)]
        if not digital(view):
            return self._rolled(line, turn)
        if could_be_a_box and turn["dice"]:
            raise BadInputError(f"Type keep {line} for the die, or {line}s for the box.")
        return self._keeping(line, view)

    def _chosen(self, text: str, turn: CardTurn) -> list[int]:
        if not turn["dice"]:
            raise BadInputError("There are no dice to choose from yet. Throw first.")
        if not turn["throws_left"]:
            raise BadInputError("That was the last throw. Name a box.")
        if not text:
            raise BadInputError(f"Say which dice, as in keep {max(turn['dice'])}, or keep none.")
        chosen = dice_among(self._rules, text, turn["dice"])
        if not holds(tuple(turn["dice"]), tuple(chosen)):
            lying = spell_dice(sorted(turn["dice"]))
            raise BadInputError(f"There is no {spell_dice(chosen[:6])} in {lying}.")
        return chosen

    def _keeping(self, text: str, view: CardView) -> list[Json]:
        kept = self._chosen(text, turn_of(view))
        if len(kept) == self._rules.dice_count:
            raise BadInputError(f"To keep all {self._all}, name the box that they go in.")
        if digital(view):
            return [{"move": "throw", "kept": kept}]
        self._keep = turn_of(view), kept
        return []

    def _throwing(self, text: str, view: CardView) -> list[Json]:
        turn = turn_of(view)
        if not turn["dice"] and not only_dice(text):
            return [{"move": "throw"}]
        if not text and turn["kept"] and turn["throws_left"]:
            # A throw can't be undone, and either meaning is likely.
            same = " ".join(map(str, sorted(turn["kept"])))
            raise BadInputError(f"Type keep {same} to keep those again, or throw all.")
        thrown = self._chosen("all" if text in ("", "again") else text, turn)
        return [{"move": "throw", "kept": drawing.without(turn["dice"] or [], thrown)}]

    def _rolled(self, text: str, turn: CardTurn) -> list[Json]:
        if not text:
            raise BadInputError("Throw your own dice, and type them, as in 1 1 2 3 6.")
        dice, kept = list(read_dice(text)), self._kept(turn)
        if kept and len(kept) + len(dice) == self._rules.dice_count:
            dice += kept
        return [{"move": "roll", "dice": dice, "kept": kept}]

    def _filling(self, text: str, view: CardView) -> Json:
        extra = _WITH_EXTRA.fullmatch(text)
        box, points = box_and_points(self._rules, extra[1] if extra else text)
        options = turn_of(view)["options"]
        if options and points in (None, options["boxes"].get(box)):
            return {"move": "score", "box": box}
        if digital(view):
            if not options:
                raise BadInputError("Throw first: press Enter.")
            if box in options["boxes"]:
                gives = f"{options['boxes'][box]} in {self._rules.label(box)}"
                raise BadInputError(f"These dice give {gives}, not {points}.")
            return {"move": "score", "box": box}
        paid = [value for value in seated(view)["writable"].get(box, ()) if value]
        if points is None and box != EXTRA_BOX and len(paid) == 1:
            points = paid[0]
        return {"move": "write", "box": box, "points": points, "extra": bool(extra)}
