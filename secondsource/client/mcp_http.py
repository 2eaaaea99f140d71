"""MCP over HTTP. Each request has a signed token with its binding, so one process serves many conversations."""

from collections.abc import Sequence
from datetime import timedelta

from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette

from secondsource.client.bound_client import BoundClient
from secondsource.client.http_access import REQUEST_BINDING, restrict_access
from secondsource.client.mcp import build_server_for_clients
from secondsource.client.memory import Memory
from secondsource.client.settling import parse_timeout
from secondsource.client.writer import Writer

PATH = "/mcp"


def build_http_app(
    writer: Writer,
    memory: Memory,
    key: str,
    *,
    scope: str | None = None,
    allowed_origins: Sequence[str] = (),
    settle_timeout: float | timedelta = 0,
) -> Starlette:
    """Return an ASGI application that serves MCP at `/mcp`, and answers 401 to a request without a valid token.

    Args:
        writer: Records the claims.
        memory: Reads the facts.
        key: The secret with which `sign_binding` signs the tokens.
        scope: If given, tokens for any other scope are refused.
        allowed_origins: The origins, besides loopback, from which a browser may call it.
        settle_timeout: As for `build_server`.
    """
    app = build_transport(writer, memory, parse_timeout("settle_timeout", settle_timeout))
    restrict_access(app, key, scope, allowed_origins)
    return app


def build_transport(writer: Writer, memory: Memory, settle_timeout: float) -> Starlette:
    """Return the route `/mcp` and its lifespan. It must be served behind `restrict_access`."""
    # A token covers all that the model reads in a conversation, so it is a fixed binding.
    server = build_server_for_clients(lambda: BoundClient(writer, memory, REQUEST_BINDING.get(), settle_timeout))
    # Without sessions, a tool call can only use the token of its own request.
    return server.streamable_http_app(
        streamable_http_path=PATH,
        stateless_http=True,
        json_response=True,
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
