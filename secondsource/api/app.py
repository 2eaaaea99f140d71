"""Builds the ASGI application that `serve` runs: its routes, its errors and its OpenAPI document."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from secondsource.api.routes import add_routes
from secondsource.api.schemas import ErrorResponse, HealthResponse
from secondsource.client.http_access import MAX_BODY_BYTES, restrict_access
from secondsource.client.mcp_http import build_transport
from secondsource.client.memory import AsyncMemory, Memory
from secondsource.client.writer import Writer
from secondsource.errors import Refused, StoreUnavailable, UsageError

if TYPE_CHECKING:
    from secondsource.api.messages import BoundExtractor

logger = logging.getLogger(__name__)

PUBLIC_PATHS = ("/healthz", "/openapi.json")
# A write occupies a thread while it waits for its pass.
MAX_THREAD_COUNT = 256
MAX_REPORTED_ERROR_COUNT = 5
ERROR_DESCRIPTIONS = {
    400: "The body cannot be parsed.",
    401: "The token is missing, expired or invalid.",
    403: "The binding does not allow the subject, or the Origin is not allowed.",
    422: "A parameter or the body is invalid.",
    503: "The store is unavailable.",
}


def create_app(
    writer: Writer,
    memory: Memory,
    async_memory: AsyncMemory,
    key: str,
    scope: str | None,
    allowed_origins: Sequence[str],
    settle_timeout: float,
    extractor: "BoundExtractor | None" = None,
) -> FastAPI:
    """Return the API, with MCP at `/mcp`. It closes `async_memory`, and needs `extractor` only for `/v1/messages`.

    The other arguments are those of `build_http_app`.
    """
    mcp_app = build_transport(writer, memory, settle_timeout)

    @asynccontextmanager
    async def run_lifespan(_: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = MAX_THREAD_COUNT
        async with async_memory, mcp_app.router.lifespan_context(mcp_app):
            yield

    responses: dict[int | str, dict[str, Any]] = {
        status: {"model": ErrorResponse, "description": text} for status, text in ERROR_DESCRIPTIONS.items()
    }
    app = FastAPI(
        title="secondsource",
        version=version("secondsource"),
        lifespan=run_lifespan,
        responses=responses | {413: {"description": f"The body has over {MAX_BODY_BYTES:,} bytes."}},
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,  # Behind a TLS proxy, a redirect would have the scheme http.
        telemetry={"tracing": False, "metrics": False, "logs": False},  # A span would contain the subject.
    )
    add_routes(app.router, writer, memory, async_memory, extractor, settle_timeout)

    @app.get("/healthz", openapi_extra={"security": []})
    async def get_health() -> HealthResponse:
        """Report that the process is serving. It does not query the store."""
        return HealthResponse(status="ok")

    app.router.routes.extend(mcp_app.routes)
    for error_type in (RequestValidationError, UsageError, Refused, StoreUnavailable):
        app.add_exception_handler(error_type, _convert_error)
    restrict_access(app, key, scope, allowed_origins, PUBLIC_PATHS)
    document = app.openapi()  # FastAPI serves this same object, and cannot see what middleware requires.
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}}
    document["security"] = [{"token": []}]
    return app


async def _convert_error(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        # FastAPI's own response echoes the input, which may not be valid JSON or UTF-8.
        details = error.errors()[:MAX_REPORTED_ERROR_COUNT]
        messages = [f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}" for detail in details]
        return JSONResponse({"detail": "; ".join(messages)}, 422)
    if isinstance(error, StoreUnavailable):
        logger.warning("A request failed. %s", error)  # The message can name the database's host and login.
        return JSONResponse({"detail": "The store is unavailable. A write with a claim_id is safe to retry."}, 503)
    return JSONResponse({"detail": str(error)}, 403 if isinstance(error, Refused) else 422)
