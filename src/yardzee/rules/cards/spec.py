"""Reading a card game from its TOML file. docs/game-files.md has the format."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping

from yardzee.errors import BadInputError, YardzeeError, quoted
from yardzee.rules.cards import patterns
from yardzee.rules.cards.boxes import EXTRA_BOX, Box, Pay
from yardzee.rules.cards.rules import CardDefinition, CardRules
from yardzee.rules.cards.switches import BONUS, BONUS_AT, EXTRA, JOKER, SWITCHES
from yardzee.rules.dice import FACES, read_dice
from yardzee.rules.switches import Setting, Switch
from yardzee.words import say
from yardzee.words.phrases import listed

MOST_BOXES = 20
MOST_POINTS = 1000

_Table = Mapping[str, object]
_Wording = Callable[[str], str]

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_CONDITIONS = ("face", "alike", "runs", "only", "total")
_BOX_KEYS = ("id", "label", *_CONDITIONS, "pays", "joker", "goal", "example")
_GAME_KEYS = (
    *("id", "title", "blurb", "trademark", "dice", "throws", "bonus", "bonus-at"),
    *("roll-off", "box", "switches", "presets"),
)


def read_game(text: str, worded: _Wording = str) -> CardDefinition:
    """`worded` is given each text that people read: `say`, if our catalogues have them."""
    try:
        game = _table(tomllib.loads(text), say("A game"), _GAME_KEYS)
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(say("That is not valid TOML: {error}.", error=error)) from None
    dice = _number(game.get("dice", 5), "dice", 3, 6)
    listing = _list(game.get("box"), "box", MOST_BOXES)
    boxes = tuple(_numbered_box(number, box, dice, worded) for number, box in enumerate(listing, 1))
    _check_distinct("id", [box.id for box in boxes])
    _check_distinct("face", [box.face for box in boxes if box.face])
    roll_off = game.get("roll-off", "starter")
    if roll_off not in ("starter", "everyone"):
        raise BadInputError(
            say("“roll-off” is starter or everyone, not {value}.", value=quoted(roll_off))
        )
    title = _text(game, "title")
    blurb, trademark = _text(game, "blurb", ""), _text(game, "trademark", "")
    defaults = _switches(game.get("switches", {}), title)
    presets = _presets(game.get("presets", {}), defaults, title)
    definition = CardDefinition(
        _id(game),
        title,
        blurb and worded(blurb),
        CardRules,
        defaults,
        presets={worded(name): preset for name, preset in presets.items()},
        roll_off_ranks_everyone=roll_off == "everyone",
        trademark=trademark and worded(trademark),
        dice=dice,
        boxes=boxes,
        throws=_number(game.get("throws", 3), "throws", 1, 5),
        bonus=_number(game.get("bonus", 0), "bonus", 0, MOST_POINTS),
        bonus_at=_number(game.get("bonus-at", 63), "bonus-at", 1, sum(FACES) * 6),
    )
    _check_switches_have_their_boxes(definition)
    return definition


def _check_distinct(key: str, values: list[object]) -> None:
    if twice := [value for value in values if values.count(value) > 1]:
        raise BadInputError(
            say("Two boxes have the {key} {value}. Keep one.", key=key, value=quoted(twice[0]))
        )


def _check_switches_have_their_boxes(game: CardDefinition) -> None:
    offered = game.defaults.keys()
    if (game.bonus or offered & {BONUS, BONUS_AT}) and not any(box.upper for box in game.boxes):
        raise BadInputError(
            say("A bonus is earned by the boxes with a “face”, and there are none.")
        )
    if offered & {EXTRA, JOKER} and game.alike_box is None:
        raise BadInputError(
            say(
                "Extras and jokers need a box with alike = [{dice}] that pays a number.",
                dice=game.dice,
            )
        )


def _switches(value: object, title: str) -> dict[Switch, Setting]:
    table = _table(value, "“switches”", SWITCHES)
    return {SWITCHES[name]: SWITCHES[name].read(to, title) for name, to in table.items()}


def _presets(
    value: object, offered: Collection[Switch], title: str
) -> dict[str, dict[str, Setting]]:
    ids = [switch.id for switch in offered]
    return {
        name: {s.id: to for s, to in _switches(_table(preset, say("A preset"), ids), title).items()}
        for name, preset in _table(value, "“presets”").items()
    }


def _numbered_box(number: int, value: object, dice: int, worded: _Wording) -> Box:
    try:
        return _box(_table(value, say("A box"), _BOX_KEYS), dice, worded)
    except YardzeeError as error:
        raise error.prefixed(say("Box {number}", number=number)) from None


def _box(table: _Table, dice: int, worded: _Wording) -> Box:
    pattern, label, joker = _pattern(table, dice), _text(table, "label"), table.get("joker", False)
    if not isinstance(joker, bool):
        raise BadInputError(say("“joker” is true or false, not {value}.", value=quoted(joker)))
    if "face" in table and (joker or "pays" in table):
        raise BadInputError(
            say("A box with a “face” pays those dice, and takes no “pays” or “joker”.")
        )
    example = table.get("example")
    box = Box(
        _id(table),
        worded(label),
        dice,
        pattern,
        "matching" if "face" in table else _pay(table.get("pays")),
        worded(_text(table, "goal", label.lower() if "face" in table else label)),
        joker,
        None if example is None else read_dice(_faces(example, "example", dice), dice),
    )
    if box.id == EXTRA_BOX:
        raise BadInputError(say("The id {id} is kept for ticks. Choose another.", id=EXTRA_BOX))
    return box


def _pattern(table: _Table, dice: int) -> patterns.Pattern:
    readers: Mapping[str, Callable[[object, int], patterns.Pattern]] = {
        "face": lambda value, _: patterns.Face(_number(value, "face", 1, len(FACES))),
        "alike": _alike,
        "runs": _runs,
        "only": lambda value, _: patterns.Only(_distinct_faces(value, "only", len(FACES))),
        "total": _total,
    }
    given = [key for key in _CONDITIONS if key in table]
    if len(given) > 1:
        raise BadInputError(
            say("A box has one condition at most, and this has {given}.", given=listed(given))
        )
    return readers[given[0]](table[given[0]], dice) if given else patterns.Pattern()


def _alike(value: object, dice: int) -> patterns.Alike:
    sizes = [_number(size, "alike", 2, dice) for size in _list(value, "alike", dice)]
    if sum(sizes) > dice:
        raise BadInputError(
            say(
                "Those groups take {needed} dice, and the game has {dice}.",
                needed=sum(sizes),
                dice=dice,
            )
        )
    return patterns.Alike(tuple(sorted(sizes, reverse=True)))


def _runs(value: object, dice: int) -> patterns.Runs:
    runs = _list(value, "runs", MOST_BOXES)
    return patterns.Runs(tuple(_distinct_faces(run, "runs", dice) for run in runs))


def _total(value: object, dice: int) -> patterns.Total:
    ends = [_number(end, "total", 1, 6 * 6) for end in _list(value, "total", 2)]
    if len(ends) != 2 or max(ends[0], dice) > min(ends[1], 6 * dice):
        raise BadInputError(
            say(
                "“total” is the least and the most, within {least} to {most}.",
                least=dice,
                most=6 * dice,
            )
        )
    return patterns.Total(*ends)


def _pay(value: object) -> Pay:
    if value == "all":
        return "all"
    if value == "matching":
        return "matching"
    if type(value) is not int or not 1 <= value <= MOST_POINTS:
        raise BadInputError(
            say(
                '“pays” is "all", "matching" or a number from 1 to {most}.',
                most=MOST_POINTS,
            )
        )
    return value


def _table(value: object, what: str, keys: Collection[str] | None = None) -> _Table:
    if not isinstance(value, dict):
        raise BadInputError(
            say(
                "{what} is a table of keys and values, not {value}.", what=what, value=quoted(value)
            )
        )
    if keys is not None and (unknown := [key for key in value if key not in keys]):
        raise BadInputError(
            say(
                "{what} has no key {unknown}. It takes {keys}.",
                what=what,
                unknown=quoted(unknown[0]),
                keys=listed(keys),
            )
        )
    return value


def _list(value: object, key: str, most: int) -> list[object]:
    if not isinstance(value, list) or not 1 <= len(value) <= most:
        raise BadInputError(
            say("“{key}” is a list of 1 to {most} items, in square brackets.", key=key, most=most)
        )
    return value


def _number(value: object, key: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadInputError(
            say(
                "“{key}” takes {least} to {most}, not {value}.",
                key=key,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return value


def _faces(value: object, key: str, most: int) -> tuple[int, ...]:
    return tuple(_number(face, key, 1, len(FACES)) for face in _list(value, key, most))


def _distinct_faces(value: object, key: str, most: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_faces(value, key, most)))


def _text(table: _Table, key: str, default: str | None = None) -> str:
    value = table.get(key, default)
    if not isinstance(value, str) or not (value.strip() or value == default):
        raise BadInputError(say("“{key}” is needed, as text in quotes.", key=key))
    return value


def _id(table: _Table) -> str:
    value = _text(table, "id")
    if not _ID.fullmatch(value):
        raise BadInputError(
            say("“id” is small letters, digits and hyphens, not {value}.", value=quoted(value))
        )
    return value
