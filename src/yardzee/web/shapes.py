"""The JSON of the routes that only a server has, as types."""

from typing import TypedDict

from yardzee.host.shapes import Role, RulesAsked


class Me(TypedDict):
    role: Role | None
    games: list[str]


class RoleInGame(TypedDict):
    role: Role


class Link(TypedDict):
    url: str
    qr: str


class Connections(TypedDict):
    phones: int
    help: list[str]


class Invite(Connections):
    guest: Link
    watch: Link


class HouseholdLink(Link, Connections):
    renewable: bool


class KitOption(TypedDict):
    id: str
    label: str
    help: str
    default: str
    choices: list[str]
    repeats: bool
    extras: list[str]


class KitOptions(TypedDict):
    options: list[KitOption]
    paper: str


class KitOrder(TypedDict, total=False):
    """The flags of `yardzee kit`, and the games to print for."""

    games: list[RulesAsked]
    family: list[str] | str
    color: list[str] | str
    style: str
    message: str
    only: list[str] | str
    paper: str
    link: str
    player: list[str] | str
    layout: str
    columns: int | str
    poster: str
    bit: str
    sets: int | str
    dice: int | str
    size: str
    kerf: str
    post: str


class KitPreview(TypedDict):
    figures: list[tuple[str, str]]
    advice: list[str]
    pages: list[str]
    complete: bool
