"""The web application, put together."""

from importlib.metadata import version

from fastapi import FastAPI

from yardzee.host.host import Host
from yardzee.web import (
    entrance_routes,
    game_routes,
    invite_routes,
    kit_routes,
    question_routes,
    static_routes,
)
from yardzee.web.feeds import Feeds
from yardzee.web.guard import Guard
from yardzee.web.guesses import GuessLimit
from yardzee.web.household_key import HouseholdKey
from yardzee.web.network import Network
from yardzee.web.replies import Problem, explain_errors
from yardzee.web.site import Site


def create_app(
    host: Host, key: HouseholdKey | None = None, network: Network | None = None
) -> FastAPI:
    key = key or HouseholdKey(host.store.folder)
    network = network or Network()
    # FastAPI's documentation pages load their scripts from the internet.
    app = FastAPI(title="Yardzee", version=version("yardzee"), docs_url=None, redoc_url=None)
    app.state.site = Site(host, key, network, Feeds(host, key), GuessLimit())
    for api in (game_routes, question_routes, invite_routes, kit_routes):
        app.include_router(
            api.router,
            responses={
                "4XX": {"model": Problem, "description": "Refused, and nothing has changed."},
                503: {"model": Problem, "description": "The store could not be used."},
            },
        )
    app.include_router(entrance_routes.router)
    app.include_router(static_routes.router)
    app.add_middleware(Guard, network=network)
    explain_errors(app)
    return app
