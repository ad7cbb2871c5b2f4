"""Following a game, as a stream of views."""

import random

from fastapi import APIRouter, Response
from sse_starlette import EventSourceResponse, ServerSentEvent

from yardzee.web.access import Anyone, Onlooker
from yardzee.web.site import ThisSite

PING_SECONDS = 10

router = APIRouter(prefix="/api")


@router.get(
    "/games/{game_id}/events",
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
