"""Serves an ASGI application, for the API, MCP and the review page."""

import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from secondsource.errors import UsageError


def format_url_host(host: str) -> str:
    """Return `host` as a URL has it: an IPv6 address is in brackets."""
    return f"[{host}]" if ":" in host else host


def serve_app(app: ASGIApp, host: str, port: int, on_listening: Callable[[str], None]) -> None:
    """Serve `app` on `host` and `port` until interrupted. Call `on_listening` with its URL once it is bound."""
    url_host = format_url_host(host)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        raise UsageError(f"Cannot listen on {url_host}:{port}: {error}. Specify another --host or --port.") from None
    with listener:
        # asyncio does not set this on the connections of such a socket, and each response would wait 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # An access log would contain subjects. Proxy headers would let a client spoof a trusted peer address.
        config = uvicorn.Config(
            app, access_log=False, proxy_headers=False, server_header=False, log_level="warning", ws="none"
        )
        on_listening(f"http://{url_host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])
