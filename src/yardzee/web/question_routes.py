"""Routes by name, to `host.questions` and `host.actions`."""

from collections.abc import Mapping
from typing import TypeVar

from fastapi import APIRouter

from yardzee.errors import NotFoundError, quoted
from yardzee.host.actions import ACTIONS
from yardzee.host.questions import GAME_QUESTIONS, QUESTIONS
from yardzee.rules.words import listed
from yardzee.web.access import Household, Onlooker
from yardzee.web.bodies import FileBody, LargeBody, SmallBody, takes
from yardzee.web.lanes import COACH, ODDS, QUICK, SLOW
from yardzee.web.replies import Reply
from yardzee.web.site import ThisSite

_Question = TypeVar("_Question")

_LANES = {
    "advice": COACH,
    "export": SLOW,
    "import": SLOW,
    "layout": COACH,
    "odds": ODDS,
    "odds-history": SLOW,
    "review": SLOW,
    "stats": SLOW,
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


@router.post("/do/{name}", openapi_extra=takes(f"For one of: {', '.join(ACTIONS)}."))
async def do(_: Household, asked: FileBody, name: str, site: ThisSite) -> Reply:
    """Change the record book."""
    action = _named(name, ACTIONS)
    return Reply(await _LANES.get(name, QUICK).run(lambda: action(site.host, asked)))


def _named(name: str, questions: Mapping[str, _Question]) -> _Question:
    if name not in questions:
        raise NotFoundError(
            f"There is nothing called {quoted(name)}. Ask {listed(questions, 'or')}."
        )
    return questions[name]
