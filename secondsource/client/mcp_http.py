"""MCP over HTTP. Each request has a signed token with its binding, so one process serves many conversations."""

import logging
from datetime import timedelta

from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from pydantic import AnyHttpUrl, ConfigDict
from starlette.applications import Starlette

from secondsource.client.binding import Binding
from secondsource.client.binding_tokens import AUDIENCE, validate_key, verify_binding
from secondsource.client.bound_client import BoundClient
from secondsource.client.mcp import build_server_for_clients
from secondsource.client.memory import Memory
from secondsource.client.settling import parse_timeout
from secondsource.client.writer import Writer
from secondsource.errors import Refused

logger = logging.getLogger(__name__)

PATH = "/mcp"


class _BindingToken(AccessToken):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    binding: Binding


class _BindingVerifier:
    def __init__(self, key: str, scope: str | None) -> None:
        self._key, self._scope = key, scope

    async def verify_token(self, token: str) -> AccessToken | None:
        try:
            binding = verify_binding(token, self._key)
            if self._scope not in (None, binding.scope):
                raise Refused("The token's scope is not the one that this server is restricted to.")
        except Refused as error:
            logger.warning("A request was refused. %s", error)
            return None
        return _BindingToken.model_construct(token=token, client_id=AUDIENCE, scopes=[], binding=binding)


def build_http_app(
    writer: Writer,
    memory: Memory,
    key: str,
    *,
    host: str = "127.0.0.1",
    scope: str | None = None,
    settle_timeout: float | timedelta = 0,
) -> Starlette:
    """Return an ASGI application that serves MCP at `/mcp`, and answers 401 to a request without a valid token.

    Args:
        writer: Records the claims.
        memory: Reads the facts.
        key: The secret with which `sign_binding` signs the tokens.
        host: The address on which it will listen. On loopback, requests for any other host name are refused.
        scope: If given, tokens for any other scope are refused.
        settle_timeout: As for `build_server`.
    """
    validate_key(key)
    timeout_seconds = parse_timeout("settle_timeout", settle_timeout)

    def create_client() -> BoundClient:
        token = get_access_token()
        assert isinstance(token, _BindingToken)
        # A token covers all that the model reads in a conversation, so it is a fixed binding.
        return BoundClient(writer, memory, token.binding, timeout_seconds)

    # The SDK requires an issuer, but publishes it only with a resource_server_url.
    auth = AuthSettings(issuer_url=AnyHttpUrl("https://issuer.invalid"), resource_server_url=None)
    server = build_server_for_clients(create_client, auth=auth, token_verifier=_BindingVerifier(key, scope))
    # Without sessions, a tool call can only use the token of its own request.
    return server.streamable_http_app(streamable_http_path=PATH, stateless_http=True, json_response=True, host=host)
