"""Request bodies, read by hand: FastAPI would read and judge one before asking who sent it."""

from typing import Annotated, Any, Self

from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from yardzee.errors import BadInputError, quoted
from yardzee.game.fields import MAX_MOVES_AT_ONCE, Json, read_object
from yardzee.game.record import MAX_RECORD_BYTES, read_json
from yardzee.host.host import MAX_TOKEN_LENGTH

MAX_SMALL_BODY_BYTES = 100_000
MAX_FILE_BODY_BYTES = 50_000_000
_QUICKER_THAN_A_THREAD_BYTES = 10_000


class MovesSent(BaseModel):
    """One `move`, or `moves` that are made all or none."""

    model_config = ConfigDict(strict=True, extra="forbid")

    version: int = Field(ge=0, description="the version of the view you last saw, a whole number")
    token: str | None = Field(
        default=None,
        min_length=1,
        max_length=MAX_TOKEN_LENGTH,
        description=f"a text of 1 to {MAX_TOKEN_LENGTH} characters, new for each request",
    )
    move: Json | None = Field(default=None, description="a JSON object in braces")
    moves: list[Json] | None = Field(
        default=None, description=f"a list of 1 to {MAX_MOVES_AT_ONCE} JSON objects"
    )

    @classmethod
    def read(cls, body: Json) -> Self:
        try:
            sent = cls.model_validate(read_object(body, "The request", cls.model_fields))
        except ValidationError as error:
            field = str(error.errors()[0]["loc"][0])
            raise BadInputError(
                f"{quoted(field)} must be {cls.model_fields[field].description}."
            ) from None
        if (sent.move is None) == (sent.moves is None):
            raise BadInputError("Send either “move” or “moves”.")
        return sent

    @property
    def in_order(self) -> list[Json]:
        return self.moves or [] if self.move is None else [self.move]


async def _read(request: Request, most_bytes: int) -> Json:
    too_large = HTTPException(413, f"That is too large: the limit is {most_bytes:,} bytes.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise too_large
    except ClientDisconnect:
        raise BadInputError("The request broke off before its end.") from None
    if not body.strip():
        raise BadInputError("The request is empty. Send a JSON object.")
    if len(body) <= _QUICKER_THAN_A_THREAD_BYTES:
        return read_object(read_json(bytes(body), most_bytes), "The request")
    return read_object(await run_in_threadpool(read_json, bytes(body), most_bytes), "The request")


async def small_body(request: Request) -> Json:
    return await _read(request, MAX_SMALL_BODY_BYTES)


async def _large(request: Request) -> Json:
    return await _read(request, MAX_RECORD_BYTES)


async def _file(request: Request) -> Json:
    return await _read(request, MAX_FILE_BODY_BYTES)


FileBody = Annotated[Json, Depends(_file)]
SmallBody = Annotated[Json, Depends(small_body)]
LargeBody = Annotated[Json, Depends(_large)]


def takes(description: str, model: type[BaseModel] | None = None) -> dict[str, Any]:
    """A route's body, as /openapi.json describes it."""
    content = {"application/json": {"schema": model.model_json_schema() if model else _OBJECT}}
    return {"requestBody": {"required": True, "description": description, "content": content}}


_OBJECT = {"type": "object"}
