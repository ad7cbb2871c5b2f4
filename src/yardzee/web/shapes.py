"""The JSON of the routes that only a server has, as types."""

from typing import TypedDict

from yardzee.host.shapes import Role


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
