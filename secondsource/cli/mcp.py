"""The `mcp` command."""

from enum import StrEnum
from typing import Annotated

import typer

from secondsource.cli.serve import (
    DEFAULT_HOST,
    DEFAULT_PORT,
    AllowOriginOption,
    get_token_key,
    open_clients,
    run_server,
)
from secondsource.client.binding import Binding
from secondsource.client.settling import parse_timeout
from secondsource.errors import UsageError


class Transport(StrEnum):
    STDIO = "stdio"
    HTTP = "http"


def serve_mcp(
    source: Annotated[str | None, typer.Option(help="The source of every claim, such as chat:9f3.")] = None,
    parent: Annotated[list[str] | None, typer.Option(help="Where the source came from, such as user:42.")] = None,
    scope: Annotated[str, typer.Option(help="The one scope that is read and written.")] = "",
    subject: Annotated[list[str] | None, typer.Option(help="A subject that the model may use.")] = None,
    subject_type: Annotated[
        list[str] | None, typer.Option(help="A type, all of whose subjects the model may use.")
    ] = None,
    allow_self_attestation: Annotated[
        bool,
        typer.Option(
            "--allow-self-attestation",
            help="Let claims count as the subject's own statement. Use it only if the model reads nothing else.",
        ),
    ] = False,
    settle_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long record_claim waits for a worker's pass.")
    ] = 0,
    transport: Annotated[Transport, typer.Option(help="stdio, or http for many conversations.")] = Transport.STDIO,
    host: Annotated[str | None, typer.Option(help=f"The address for http. Default: {DEFAULT_HOST}.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"The port for http. Default: {DEFAULT_PORT}.")
    ] = None,
    allow_origin: AllowOriginOption = None,
) -> None:
    """Serve memory to an agent over MCP.

    On stdio, the options are the binding, which no tool argument can change. --source is required, and --parent,
    --subject and --subject-type may be repeated. Over http, each request has a token with its binding, signed with
    $SECONDSOURCE_MCP_TOKEN_KEY.
    """
    from secondsource.client.mcp import build_server
    from secondsource.client.mcp_http import PATH, build_http_app

    parse_timeout("--settle-timeout", settle_timeout)
    if transport == Transport.HTTP:
        if source or parent or subject or subject_type or allow_self_attestation:
            raise UsageError(
                "With --transport http, each request's token holds the binding. "
                "Remove --source, --parent, --subject, --subject-type and --allow-self-attestation."
            )
        key = get_token_key()
        with open_clients(scope) as (writer, memory):
            app = build_http_app(
                writer,
                memory,
                key,
                scope=scope or None,
                allowed_origins=allow_origin or (),
                settle_timeout=settle_timeout,
            )
            run_server(app, host or DEFAULT_HOST, DEFAULT_PORT if port is None else port, "MCP", PATH)
        return
    if host is not None or port is not None or allow_origin:
        raise UsageError("--host, --port and --allow-origin need --transport http.")
    if source is None:
        raise UsageError("Specify the source of the model's claims, such as --source chat:9f3.")
    if not (subject or subject_type):
        raise UsageError("Specify the subjects that the model may use: --subject user:42, or --subject-type user.")
    binding = Binding(source, parent, scope, subject, subject_type, allow_self_attestation=allow_self_attestation)
    with open_clients(scope) as (writer, memory):
        build_server(writer, memory, binding, settle_timeout=settle_timeout).run("stdio")
