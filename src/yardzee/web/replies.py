"""Answers as JSON, and every failure as a status and one plain sentence."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from yardzee.errors import NotFoundError, StoreError, YardzeeError
from yardzee.host.calculator import NotReadyError
from yardzee.host.host import ForbiddenError

_STATUSES = {NotFoundError: 404, ForbiddenError: 403, StoreError: 503}
_IN_PLAIN_WORDS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method.",
}


class Problem(BaseModel):
    error: str


def json_bytes(content: object) -> bytes:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return text.encode(errors="backslashreplace")


class Reply(JSONResponse):
    def render(self, content: object) -> bytes:
        return json_bytes(content)


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply({"error": reason}, status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(YardzeeError)
    async def on_purpose(_: Request, error: YardzeeError) -> Reply:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
        return refusal(status, str(error))

    @app.exception_handler(NotReadyError)
    async def not_yet(_: Request, __: NotReadyError) -> Reply:
        return Reply({"solving": True}, 202)

    @app.exception_handler(HTTPException)
    async def by_http(_: Request, error: HTTPException) -> Reply:
        reason = _IN_PLAIN_WORDS.get(error.detail, error.detail)
        return refusal(error.status_code, reason, error.headers)

    @app.exception_handler(Exception)
    async def by_mistake(_: Request, __: Exception) -> Reply:
        return refusal(500, "Yardzee has a fault. The details are in the window where it runs.")
