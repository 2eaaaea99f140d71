"""Creates the FastAPI application of the review page."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import psycopg
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from psycopg_pool import ConnectionPool
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware

from secondsource.errors import StoreUnavailable
from secondsource.review.service import ReviewService
from secondsource.store.connection import CONNECT_TIMEOUT_SECONDS, connect
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.tokens import get_store_fingerprint
from secondsource.web import authentication, cases, console
from secondsource.web.dependencies import AppContext
from secondsource.web.rendering import render_error
from secondsource.web.security import secure_request

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "[::1]")
MAX_CONNECTIONS = 8


class _StoreConnection(psycopg.Connection[Any]):
    """Makes the pool use `connect`, which applies the package's connection settings."""

    @classmethod
    def connect(cls, conninfo: str = "", **_: Any) -> Any:
        return connect(conninfo)


def create_app(reviewer_url: str, home_directory: Path, hosts: Sequence[str] = ()) -> FastAPI:
    """Create the application for the store at `reviewer_url`, with the checkers of `home_directory`.

    It accepts the Host headers in `hosts` and in the policy's `review.hosts`, and loopback names.
    """
    with connect(reviewer_url) as connection:
        settings = get_current_policy(connection).policy.review
        # Browsers share cookies between the ports of a host, so each store has its own cookie name.
        cookie_name = f"secondsource_{get_store_fingerprint(connection)}"
    pool = ConnectionPool(
        reviewer_url,
        connection_class=_StoreConnection,
        min_size=1,
        max_size=MAX_CONNECTIONS,
        timeout=CONNECT_TIMEOUT_SECONDS,
        check=ConnectionPool.check_connection,
        open=False,
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with pool, ReviewService(home_directory) as review_service:
            app.state.context = AppContext(pool, review_service, settings, cookie_name)
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    for module in (authentication, cases, console):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_api_route("/healthz", lambda: "ok")
    app.add_exception_handler(authentication.AuthenticationRequiredError, authentication.handle_unauthenticated_request)
    for error_type in (HTTPException, RequestValidationError, StoreUnavailable, psycopg.OperationalError):
        app.add_exception_handler(error_type, _handle_error)
    app.middleware("http")(secure_request)
    # Prevents DNS rebinding, which would give another site the page's origin.
    app.add_middleware(
        TrustedHostMiddleware, allowed_hosts=[*LOOPBACK_HOSTS, *hosts, *settings.hosts], www_redirect=False
    )
    return app


def _handle_error(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return render_error(request, error.status_code, error.detail)
        case RequestValidationError():
            # `loc` is the request's part, then the parameter, then any member of the parameter's union type.
            parameter_name = error.errors()[0]["loc"][:2][-1]
            return render_error(request, 400, f"The request's {parameter_name} is missing or not valid.")
    return render_error(request, 503, "The database cannot be reached. Try again later.")
