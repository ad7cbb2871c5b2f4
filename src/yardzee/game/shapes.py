"""The JSON that describes a game, as types. docs/records.md explains each field."""

from typing import Literal, NotRequired, TypedDict

from yardzee.rules.switches import Setting


class PlayerJson(TypedDict):
    name: str
    person: str | None
    bot: str | None
    dice: str


class Standing(TypedDict):
    name: str
    total: int
    place: int


class Summary(TypedDict):
    id: str
    game: str
    title: str
    summary: str
    started: str
    finished: bool
    ended_early: bool
    round: int
    bot_is_up: bool
    players: list[Standing]


class SharedPlayer(PlayerJson):
    seat: int
    left: bool
    turns: int
    gaps: list[int]
    turn_limit: int | None
    total: int
    place: int
    gave_up: bool


class Upcoming(TypedDict):
    seat: int
    number: int
    round: int
    key: str
    behind: int


class Play(TypedDict):
    """A move within a turn."""

    move: str
    dice: NotRequired[list[int]]
    kept: NotRequired[list[int]]
    final: NotRequired[bool]
    throw: NotRequired[int]
    box: NotRequired[str]
    points: NotRequired[int]
    extra: NotRequired[bool]


class SharedTurn(Upcoming):
    moves: list[Play]


class Retracing(TypedDict):
    moves: int
    text: str


class News(TypedDict):
    version: int
    text: str
    notable: bool


class SharedView(TypedDict):
    game: str
    title: str
    rules: dict[str, Setting]
    summary: str
    started: str
    hints: bool
    finished: bool
    ended_early: bool
    round: int
    rounds: int | None
    upcoming: list[Upcoming]
    bot_waiting: bool
    undo: Retracing | None
    redo: Retracing | None
    last_throw: list[int] | None
    news: list[News]


class BoxLayout(TypedDict):
    id: str
    label: str
    face: int | None
    needs: str
    pays: str
    values: list[int]


class Bonus(TypedDict):
    points: int
    at: int


class Extra(TypedDict):
    mode: str
    points: int
    label: str


class CardLayout(TypedDict):
    dice: int
    throws: int
    boxes: list[BoxLayout]
    bonus: Bonus | None
    extra: Extra | None


class CardPlayer(SharedPlayer):
    boxes: dict[str, int]
    upper: int
    lower: int
    bonus: int
    bonus_in_reach: bool
    extras: int
    extra_total: int
    writable: dict[str, list[int]]
    writable_with_extra: dict[str, list[int]]


class CardOptions(TypedDict):
    boxes: dict[str, int]
    note: str


class CardTurn(SharedTurn):
    dice: list[int] | None
    kept: list[int]
    throws: int
    throws_left: int
    options: CardOptions | None
    offer: list[int] | None


class CardView(SharedView):
    kind: Literal["five-dice"]
    layout: CardLayout
    players: list[CardPlayer]
    turn: CardTurn | None


class AlikeBox(TypedDict):
    box: str | None
    points: int


class CardScoring(TypedDict):
    rolls: dict[str, list[int]]
    joker: str
    as_joker: dict[str, list[int]]
    all_alike: AlikeBox


class FarkleLayout(TypedDict):
    dice: int
    step: int
    opening: int
    target: int


class FarklePlayer(SharedPlayer):
    boxes: dict[str, int]
    bonus: int
    extras: int
    banked: list[int]
    changes: list[int]
    opened: bool
    least_bank: int
    farkle_costs: int


class ScoringDice(TypedDict):
    dice: list[int]
    points: int


class AsideOption(ScoringDice):
    to_throw: int


class FarkleOptions(TypedDict):
    asides: list[AsideOption]


class FarkleTurn(SharedTurn):
    dice: list[int] | None
    aside: list[int]
    points: int
    to_throw: int
    options: FarkleOptions | None
    needed: int | None
    last_round: bool


class FarkleView(SharedView):
    kind: Literal["farkle"]
    layout: FarkleLayout
    players: list[FarklePlayer]
    turn: FarkleTurn | None


class Penalty(TypedDict):
    points: int
    farkles: int


class FarkleScoring(TypedDict):
    asides: list[ScoringDice]
    penalty: Penalty
    most_in_a_turn: int


View = CardView | FarkleView
Layout = CardLayout | FarkleLayout
Options = CardOptions | FarkleOptions
Scoring = CardScoring | FarkleScoring
