"""What a route demands of its visitor. List one before the body, so that access is judged first."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Security
from fastapi.security import APIKeyCookie, HTTPBearer

from yardzee.web.site import ThisSite
from yardzee.web.visitor import HOUSEHOLD_COOKIE, PASSES_COOKIE, Role, Visitor, recognise

# These describe the credentials in /openapi.json; `recognise` reads them.
_KEY = HTTPBearer(scheme_name="key", auto_error=False)
_COOKIE = APIKeyCookie(name=HOUSEHOLD_COOKIE, scheme_name="household", auto_error=False)
_PASSES = APIKeyCookie(name=PASSES_COOKIE, scheme_name="passes", auto_error=False)


def _anyone(request: Request, site: ThisSite) -> Visitor:
    return recognise(request, site.key.current())


Anyone = Annotated[Visitor, Depends(_anyone)]


async def _known(
    visitor: Anyone,
    _key: Annotated[object, Security(_KEY)],
    _cookie: Annotated[object, Security(_COOKIE)],
) -> Visitor:
    if visitor.role is None:
        raise HTTPException(
            401,
            "You need a key or an invitation. Scan the QR code on the computer that runs Yardzee.",
            {"WWW-Authenticate": "Bearer"},
        )
    return visitor


_Known = Annotated[Visitor, Depends(_known)]


async def _household(visitor: _Known) -> Visitor:
    if not visitor.household:
        raise HTTPException(403, "Only the household can do that.")
    return visitor


def _onlooker(
    game_id: str, visitor: _Known, site: ThisSite, _passes: Annotated[object, Security(_PASSES)]
) -> Role:
    store = site.host.store
    role = visitor.role_in(store.find(game_id), store)
    if role is None:
        raise HTTPException(403, "Your link is for another game. Ask for this game's QR code.")
    store.row(game_id)  # Only those whom a game would let in learn that it is missing.
    return role


Household = Annotated[Visitor, Depends(_household)]
Onlooker = Annotated[Role, Depends(_onlooker)]


async def _scorer(role: Onlooker) -> Role:
    if role == "watcher":
        raise HTTPException(403, "Your link is for watching only. Ask for the guest QR code.")
    return role


Scorer = Annotated[Role, Depends(_scorer)]
