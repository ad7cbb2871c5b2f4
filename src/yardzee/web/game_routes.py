"""Games: list, start, read, play, follow, delete."""

import random
from functools import partial

from fastapi import APIRouter, Request, Response
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.concurrency import run_in_threadpool

from yardzee.errors import StaleError
from yardzee.game.record import record_of
from yardzee.host.hints import hint, prepare_for
from yardzee.host.record_book import latest_games
from yardzee.web.access import SCORER_IN_OPENAPI, Anyone, Household, Onlooker, Scorer, scorer_in
from yardzee.web.bodies import LargeBody, MovesSent, SmallBody, small_body, takes
from yardzee.web.lanes import COACH
from yardzee.web.replies import Reply
from yardzee.web.site import ThisSite, site_of

PING_SECONDS = 10

router = APIRouter(prefix="/api/games")


@router.get("")
def list_games(_: Household, site: ThisSite) -> Reply:
    """Summaries of the latest games, the newest first."""
    return Reply(latest_games(site.host))


@router.post("", status_code=201, openapi_extra=takes("A record."))
def start_game(_: Household, record: LargeBody, site: ThisSite, after: str | None = None) -> Reply:
    """The view of a new game, at the table of the game `after`. A known id makes no second game."""
    game = site.host.create(record, after)
    COACH.start(lambda: prepare_for(site.host, game))
    return Reply(site.host.view(game.id), 201)


@router.post("/{game_id}/rematch", status_code=201)
def rematch(_: Household, game_id: str, site: ThisSite) -> Reply:
    """The view of the next game at this table, with the same rules and players."""
    return Reply(site.host.view(site.host.rematch(game_id).id), 201)


@router.delete("/{game_id}")
def delete_game(_: Household, game_id: str, site: ThisSite) -> Reply:
    """Delete the game, and end its streams."""
    site.host.delete(game_id)
    return Reply({"deleted": game_id})


@router.get("/{game_id}")
def get_view(_: Onlooker, game_id: str, site: ThisSite) -> Reply:
    """The view, with `id`, `version` and `next`."""
    return Reply(site.host.view(game_id))


@router.get("/{game_id}/record")
def get_record(_: Onlooker, game_id: str, site: ThisSite) -> Reply:
    """The complete record."""
    return Reply(record_of(site.host.game(game_id)))


@router.get("/{game_id}/role")
async def get_role(role: Onlooker) -> Reply:
    """What the caller is in this game: `household`, `guest` or `watcher`."""
    return Reply({"role": role})


@router.post(
    "/{game_id}/moves",
    openapi_extra=takes("The moves, and the version that they follow.", MovesSent)
    | SCORER_IN_OPENAPI,
    responses={409: {"description": "Stale, or in `conflict`: the current view, with `error`."}},
)
async def make_moves(game_id: str, request: Request) -> Response:
    """The new view, once the moves are on disk. A token seen before makes no move again."""
    household = await scorer_in(game_id, request) == "household"
    site, sent = site_of(request), MovesSent.read(await small_body(request))
    play = partial(site.host.play, game_id, sent.in_order, sent.version, sent.token, household)
    try:
        return Response(await site.feeds.view_after(game_id, play), media_type=Reply.media_type)
    except StaleError as error:
        return Reply(await run_in_threadpool(site.host.refusal_of, game_id, error), 409)


@router.post(
    "/{game_id}/hint",
    openapi_extra=takes("`seat`, `turn`, and for real dice `dice` and `rerolls`."),
)
async def give_hint(role: Scorer, asked: SmallBody, game_id: str, site: ThisSite) -> Reply:
    """Advice for the player who is up. The record notes that this turn used a hint."""
    return Reply(await COACH.run(lambda: hint(site.host, game_id, asked, role == "household")))


@router.get(
    "/{game_id}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def follow_game(_: Onlooker, visitor: Anyone, game_id: str, site: ThisSite) -> Response:
    """Server-sent events: a view each, the current one first, and a `ping` within ten seconds."""
    return EventSourceResponse(
        site.feeds.follow(game_id, visitor.key),
        # After a restart every phone connects at once, and their pings would stay in step.
        ping=random.uniform(PING_SECONDS / 2, PING_SECONDS),
        # The usual ping is a comment, which a browser hides from the page.
        ping_message_factory=lambda: ServerSentEvent("{}", event="ping", sep="\n"),
    )
