"""The `serve` command, and the start-up that it shares with `mcp`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from starlette.types import ASGIApp

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.client.binding_tokens import KEY_VARIABLE, validate_key
from secondsource.client.http_server import serve_app
from secondsource.client.memory import AsyncMemory, Memory
from secondsource.client.settling import parse_timeout
from secondsource.client.writer import Writer
from secondsource.policy import load_policy

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8701

AllowOriginOption = Annotated[
    list[str] | None,
    typer.Option(metavar="ORIGIN", help="An origin from which a browser may call, such as https://app.example.org."),
]


def serve_api(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 selects a free port.")] = DEFAULT_PORT,
    scope: Annotated[str, typer.Option(help="Refuse the tokens of every other scope.")] = "",
    settle_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long a write waits for a worker's pass, by default.")
    ] = 0,
    allow_origin: AllowOriginOption = None,
) -> None:
    """Serve memory over HTTP: a JSON API at /v1, and MCP at /mcp.

    Each request has a token with its binding, signed with $SECONDSOURCE_MCP_TOKEN_KEY.
    """
    from secondsource.api.app import create_app

    parse_timeout("--settle-timeout", settle_timeout)
    key = get_token_key()
    with open_clients(scope) as (writer, memory):
        home, extractor = get_initialized_home(), None
        settings = load_policy(home.policy_file).extraction if home.policy_file.exists() else None
        if settings and (settings.model or settings.callable):
            from secondsource.api.messages import BoundExtractor
            from secondsource.extraction.models import load_model

            extractor = BoundExtractor(home.get_url("writer"), memory, load_model(settings, home.path), settings)
        async_memory = AsyncMemory(home.get_url("answer", scope=scope or None))
        app = create_app(
            writer, memory, async_memory, key, scope or None, allow_origin or (), settle_timeout, extractor
        )
        run_server(app, host, port, "the API")


def get_token_key() -> str:
    """Return the key that signs the tokens, or raise UsageError if its variable is unset or too short."""
    validate_key(key := os.environ.get(KEY_VARIABLE, ""))
    return key


@contextmanager
def open_clients(scope: str) -> Iterator[tuple[Writer, Memory]]:
    """Yield the home's clients. Unless `scope` is empty, the login that reads facts is bound to it."""
    home = get_initialized_home()
    with Writer(home.get_url("writer")) as writer, Memory(home.get_url("answer", scope=scope or None)) as memory:
        yield writer, memory


def run_server(app: ASGIApp, host: str, port: int, title: str, path: str = "") -> None:
    """Serve `app` on `host` and `port` until interrupted, and print `title` with the URL of `path`."""

    def print_address(url: str) -> None:
        output.print_result({"url": url + path}, f"Serving {title} at {url}{path}")
        sys.stdout.flush()

    with output.show_log_records():
        serve_app(app, host, port, print_address)
