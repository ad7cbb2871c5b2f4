"""Questions that change nothing. `host.questions` holds them."""

from collections.abc import Mapping
from typing import TypeVar

from fastapi import APIRouter

from yardzee.errors import NotFoundError, quoted
from yardzee.host.questions import GAME_QUESTIONS, QUESTIONS
from yardzee.rules.words import listed
from yardzee.web.access import Household, Onlooker
from yardzee.web.bodies import LargeBody, SmallBody, takes
from yardzee.web.lanes import COACH, ODDS, QUICK, SLOW
from yardzee.web.replies import Reply
from yardzee.web.site import ThisSite

_Question = TypeVar("_Question")

_LANES = {
    "advice": COACH,
    "layout": COACH,
    "odds": ODDS,
    "odds-history": SLOW,
    "review": SLOW,
}

router = APIRouter(prefix="/api")


@router.post("/ask/{name}", openapi_extra=takes(f"For one of: {', '.join(QUESTIONS)}."))
async def ask(_: Household, asked: LargeBody, name: str, site: ThisSite) -> Reply:
    """The answer to a question that concerns no one game."""
    question = _named(name, QUESTIONS)
    return Reply(await _LANES.get(name, QUICK).run(lambda: question(site.host, asked)))


@router.post(
    "/games/{game_id}/ask/{name}", openapi_extra=takes(f"For one of: {', '.join(GAME_QUESTIONS)}.")
)
async def ask_about_game(
    _: Onlooker, asked: SmallBody, game_id: str, name: str, site: ThisSite
) -> Reply:
    """The answer to a question about this game."""
    question = _named(name, GAME_QUESTIONS)
    return Reply(await _LANES.get(name, QUICK).run(lambda: question(site.host, game_id, asked)))


def _named(name: str, questions: Mapping[str, _Question]) -> _Question:
    if name not in questions:
        raise NotFoundError(f"There is no question {quoted(name)}. Ask {listed(questions, 'or')}.")
    return questions[name]
