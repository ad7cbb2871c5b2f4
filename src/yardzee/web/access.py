"""What a route demands of its visitor. List one before the body, so that access is judged first."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Security
from fastapi.security import APIKeyCookie, HTTPBearer

from yardzee.game.fields import Json
from yardzee.web.site import site_of
from yardzee.web.visitor import HOUSEHOLD_COOKIE, PASSES_COOKIE, Role, Visitor, recognise

# These describe the credentials in /openapi.json; `recognise` reads them.
_KEY = HTTPBearer(scheme_name="key", auto_error=False)
_COOKIE = APIKeyCookie(name=HOUSEHOLD_COOKIE, scheme_name="household", auto_error=False)
_PASSES = APIKeyCookie(name=PASSES_COOKIE, scheme_name="passes", auto_error=False)


_Key = Annotated[object, Security(_KEY)]
_Cookie = Annotated[object, Security(_COOKIE)]
_Passes = Annotated[object, Security(_PASSES)]


# These run on the event loop, since a hop to a thread costs more than the checks do.
# Their reads of the store wait for no writer.
async def _anyone(request: Request) -> Visitor:
    return recognise(request, site_of(request).key.current())


Anyone = Annotated[Visitor, Depends(_anyone)]


def _require_known(visitor: Visitor) -> None:
    if visitor.role is None:
        raise HTTPException(
            401,
            "You need a key or an invitation. Scan the QR code on the computer that runs Yardzee.",
            {"WWW-Authenticate": "Bearer"},
        )


async def _household(visitor: Anyone, _key: _Key, _cookie: _Cookie) -> Visitor:
    _require_known(visitor)
    if not visitor.household:
        raise HTTPException(403, "Only the household can do that.")
    return visitor


def _role_in(game_id: str, request: Request, visitor: Visitor) -> Role:
    _require_known(visitor)
    store = site_of(request).host.store
    game = store.find(game_id)
    role = visitor.role_in(game, store)
    if role is None:
        raise HTTPException(403, "Your link is for another game. Ask for this game's QR code.")
    if game is None or game.deleted:
        store.row(game_id)  # Only those whom a game would let in learn that it is missing.
    return role


async def _onlooker(
    game_id: str, request: Request, visitor: Anyone, _key: _Key, _cookie: _Cookie, _passes: _Passes
) -> Role:
    return _role_in(game_id, request, visitor)


Household = Annotated[Visitor, Depends(_household)]
Onlooker = Annotated[Role, Depends(_onlooker)]


async def _scorer(role: Onlooker) -> Role:
    if role == "watcher":
        raise HTTPException(403, "Your link is for watching only. Ask for the guest QR code.")
    return role


Scorer = Annotated[Role, Depends(_scorer)]

SCORER_IN_OPENAPI: Json = {
    "security": [{kind.scheme_name: []} for kind in (_KEY, _COOKIE, _PASSES)]
}


async def scorer_in(game_id: str, request: Request) -> Role:
    """`Scorer`, for a route too busy to pay for dependencies."""
    return await _scorer(_role_in(game_id, request, await _anyone(request)))
