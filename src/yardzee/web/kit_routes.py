"""The Make page's options, preview and download, and a played game's card."""

from base64 import b64encode
from dataclasses import asdict
from typing import Annotated, cast

from fastapi import APIRouter, Depends, Request, Response

from yardzee.errors import BadInputError
from yardzee.game.fields import read_list, read_object
from yardzee.game.record import read_json, rules_in
from yardzee.host.api import SMALL_BODY_BYTES
from yardzee.kit.options import KIT_OPTIONS
from yardzee.kit.order import Order, played
from yardzee.kit.paper import paper_for
from yardzee.kit.typeset import pictures, typeset
from yardzee.rules.games import GAMES
from yardzee.web.access import Household, Onlooker
from yardzee.web.bodies import read_body
from yardzee.web.lanes import SLOW
from yardzee.web.replies import Reply
from yardzee.web.shapes import KitOption, KitOptions, KitOrder, KitPreview
from yardzee.web.site import ThisSite
from yardzee.words import say

_PDF: dict[int | str, dict[str, object]] = {200: {"content": {"application/pdf": {}}}}
_PARTS_PREVIEWED = 9

router = APIRouter(prefix="/api", default_response_class=Reply)


async def _body(request: Request) -> object:
    return await read_body(request, SMALL_BODY_BYTES)


def _order(asked: object) -> Order:
    chosen = dict(read_object(asked, say("The kit")))
    games = read_list(chosen.pop("games", [{}]), "games", len(GAMES))
    if not games:
        raise BadInputError(say("Choose at least one game to print for."))
    return Order([rules_in(read_object(game, say("A game"))) for game in games], chosen)


def _paper_of(request: Request) -> str:
    return paper_for(request.headers.get("accept-language", "").partition(",")[0])


def _download(pdf: bytes, name: str) -> Response:
    disposition = f'attachment; filename="{name}.pdf"'
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": disposition})


@router.get("/kit", response_model=None)
async def kit_options(_: Household, request: Request) -> KitOptions:
    """The kit's options, and the paper that suits the caller's language."""
    options = [cast(KitOption, asdict(option)) for option in KIT_OPTIONS]
    return {"options": options, "paper": _paper_of(request)}


@router.post("/kit/preview", response_model=None)
async def preview_kit(_: Household, asked: Annotated[KitOrder, Depends(_body)]) -> KitPreview:
    """The cut list's figures, and a picture of each of the first pages."""
    order = _order(asked)
    # The label comes first, since it sits under the field where its name is typed.
    parts, cuts = sorted(order.parts(), key=lambda part: part.template != "label"), order.cuts
    pages = await SLOW.run(lambda: pictures(parts[:_PARTS_PREVIEWED]))
    return {
        "figures": cuts.figures(),
        "advice": cuts.advice(),
        "pages": [f"data:image/png;base64,{b64encode(page).decode()}" for page in pages],
        "complete": len(parts) <= _PARTS_PREVIEWED,
    }


@router.get("/kit.pdf", response_class=Response, responses=_PDF)
async def download_kit(_: Household, site: ThisSite, order: str = "{}") -> Response:
    """The kit. `order` is the preview's body, as JSON."""
    parts = _order(read_json(order)).parts()
    pdf = await SLOW.run(lambda: site.host.calculator.run(typeset, parts))
    return _download(pdf, "yardzee-kit")


@router.get("/games/{game_id}/card.pdf", response_class=Response, responses=_PDF)
async def download_card(_: Onlooker, game_id: str, site: ThisSite, request: Request) -> Response:
    """The game as its filled-in card."""
    host, paper = site.host, _paper_of(request)

    def card() -> bytes:
        game = host.game(game_id)
        parts = played(game, {"paper": paper})
        return host.once(game, f"card on {paper}", lambda: host.calculator.run(typeset, parts))

    return _download(await SLOW.run(card), "yardzee-card")
