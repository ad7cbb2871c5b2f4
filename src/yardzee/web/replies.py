"""Answers as JSON, and every failure as a status and one plain sentence."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from yardzee.coach.calculator import NotReadyError
from yardzee.errors import YardzeeError
from yardzee.game.fields import compact_json
from yardzee.host.shapes import Refusal, Solving
from yardzee.host.statuses import body_of, status_of
from yardzee.words import say

_IN_PLAIN_WORDS = {
    "Not Found": say("There is nothing at this address."),
    "Method Not Allowed": say("This address does not take that method."),
}


def json_bytes(content: object) -> bytes:
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return compact_json(content).encode(errors="backslashreplace")


class Reply(JSONResponse):
    def render(self, content: object) -> bytes:
        return json_bytes(content)


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply(Refusal(error=reason), status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(YardzeeError)
    async def on_purpose(_: Request, error: YardzeeError) -> Reply:
        return Reply(body_of(error), status_of(error))

    @app.exception_handler(NotReadyError)
    async def not_yet(_: Request, waiting: NotReadyError) -> Reply:
        body = Solving(solving=True)
        return Reply(body if waiting.share is None else {**body, "share": waiting.share}, 202)

    @app.exception_handler(HTTPException)
    async def by_http(_: Request, error: HTTPException) -> Reply:
        reason = _IN_PLAIN_WORDS.get(error.detail, error.detail)
        return refusal(error.status_code, reason, error.headers)

    @app.exception_handler(Exception)
    async def by_mistake(_: Request, __: Exception) -> Reply:
        return refusal(
            500, say("Yardzee has a fault. The details are in the window where it runs.")
        )
