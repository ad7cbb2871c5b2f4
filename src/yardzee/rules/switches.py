"""House rules. One declaration serves the command, the set-up form and the rules sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from yardzee.errors import BadInputError, quoted
from yardzee.words import filled, say
from yardzee.words.phrases import in_quotes, one_of

Setting = str | int | bool
Settings = Mapping[str, Setting]

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}")


@dataclass(frozen=True)
class Choice:
    value: Setting
    label: str
    brief: str


def off_or_on(off: str, on: str) -> tuple[Choice, ...]:
    """Given each in brief."""
    return Choice(False, say("Off"), off), Choice(True, say("On"), on)


@dataclass(frozen=True)
class Switch:
    """Either `choices`, or `numbers` with a `brief` such as "bonus {value}".

    `{game}` in any of the texts stands for the game's best throw.
    """

    id: str
    label: str
    help: str
    choices: tuple[Choice, ...] = ()
    numbers: range = field(default=range(0))
    brief: str = ""
    called: str = ""
    """In a sentence, where the label does not read as a name."""
    idle_with: tuple[str, Setting] | None = None
    """Another switch, and the value of it that leaves this one with no effect."""

    def read(self, typed: object, game: str) -> Setting:
        value = typed
        if isinstance(typed, str):
            word = typed.strip().lower()
            is_number = _WHOLE_NUMBER.fullmatch(word)
            value = int(word.replace(",", "")) if is_number else _TRUTHS.get(word, word)
        if type(value) is int and value in self.numbers:
            return value
        for choice in self.choices:
            if type(value) is type(choice.value) and value == choice.value:
                return choice.value
        labels = one_of(in_quotes(choice.label) for choice in self.choices)
        rule, takes = filled(self.called or self.label, game=game), labels or self.takes
        given = quoted(typed)
        raise BadInputError(
            say(
                "The switch {id} takes {values}, not {given}.",
                id=self.id,
                values=self.takes,
                given=given,
            ),
            in_app=say("{rule} takes {values}.", rule=rule, values=takes)
            if typed == ""
            else say("{rule} takes {values}, not {given}.", rule=rule, values=takes, given=given),
        )

    @property
    def takes(self) -> str:
        if self.choices:
            return one_of(str(choice.value).lower() for choice in self.choices)
        least, most, step = self.numbers[0], self.numbers[-1], self.numbers.step
        if step == 1:
            return say("a whole number from {least} to {most}", least=least, most=most)
        return say("a multiple of {step} from {least} to {most}", step=step, least=least, most=most)

    def in_brief(self, value: Setting, game: str) -> str:
        text = next((choice.brief for choice in self.choices if choice.value == value), self.brief)
        return filled(text, game=game, value=value)
