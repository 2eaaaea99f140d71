"""The checks that every HTTP request passes, for MCP and the API alike: its origin, its token and its size."""

import logging
import re
from collections.abc import Collection, Sequence
from contextvars import ContextVar

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from secondsource.client.binding import Binding
from secondsource.client.binding_tokens import validate_key, verify_binding
from secondsource.errors import Refused, UsageError

logger = logging.getLogger(__name__)

MAX_BODY_BYTES = 4 * 1024 * 1024
ORIGIN_PATTERN = re.compile(r"[a-z][a-z0-9+.-]*://[^\s/*?#@]+")
LOOPBACK_ORIGIN_PATTERN = re.compile(r"http://(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
# The binding in the current request's token.
REQUEST_BINDING = ContextVar[Binding]("request_binding")


def restrict_access(
    app: Starlette, key: str, scope: str | None, allowed_origins: Sequence[str], public_paths: Collection[str] = ()
) -> None:
    """Make `app` require a token that is signed with `key`, except at `public_paths`.

    If `scope` is given, tokens for any other scope are refused. An Origin must be loopback or in `allowed_origins`.
    """
    validate_key(key)
    origins = [origin.lower() for origin in allowed_origins]
    for origin in origins:
        if not ORIGIN_PATTERN.fullmatch(origin):
            raise UsageError(f"The origin {origin!r} must be a scheme and a host, such as https://app.example.org.")
    # The middleware that is added last runs first.
    app.add_middleware(RequestBodyLimitMiddleware, MAX_BODY_BYTES)
    app.add_middleware(_AccessMiddleware, key, scope, origins, public_paths)
    if origins:
        app.add_middleware(CORSMiddleware, origins, allow_methods=["GET", "POST"], allow_headers=["*"])


class _AccessMiddleware:
    """It accepts any Host, which a proxy may forward: a page that rebinds DNS has no token."""

    def __init__(
        self, app: ASGIApp, key: str, scope: str | None, allowed_origins: Collection[str], public_paths: Collection[str]
    ) -> None:
        self._app, self._key, self._scope = app, key, scope
        self._allowed_origins, self._public_paths = allowed_origins, public_paths

    async def __call__(self, request_scope: Scope, receive: Receive, send: Send) -> None:
        error_response = self._authorize_request(request_scope) if request_scope["type"] == "http" else None
        await (error_response or self._app)(request_scope, receive, send)

    def _authorize_request(self, request_scope: Scope) -> JSONResponse | None:
        """Set REQUEST_BINDING, or return the response that refuses the request."""
        headers = Headers(scope=request_scope)
        for origin in headers.getlist("origin"):
            if origin not in self._allowed_origins and not LOOPBACK_ORIGIN_PATTERN.fullmatch(origin):
                return JSONResponse({"detail": "The Origin is not allowed. Add it with --allow-origin."}, 403)
        if request_scope["path"] in self._public_paths:
            return None
        try:
            REQUEST_BINDING.set(self._verify_authorization(headers.get("authorization", "")))
        except Refused as error:
            logger.warning("A request was refused. %s", error)
            return JSONResponse({"detail": str(error)}, 401, {"WWW-Authenticate": "Bearer"})
        return None

    def _verify_authorization(self, authorization: str) -> Binding:
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            raise Refused("The request needs the header Authorization: Bearer TOKEN.")
        binding = verify_binding(token.strip(), self._key)
        if self._scope not in (None, binding.scope):
            raise Refused("The token's scope is not the one that this server is restricted to.")
        return binding
