"""The `review token` commands."""

from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.review import tokens
from secondsource.store.repositories import tokens as token_repository
from secondsource.values.durations import parse_duration

app = typer.Typer(help="Issue, list and revoke the tokens with which reviewers sign in.", no_args_is_help=True)

ReviewerArgument = Annotated[str, typer.Argument(help="The reviewer's name in the ledger.")]


@app.command("issue")
def issue_token(
    name: ReviewerArgument,
    expires_in: Annotated[str, typer.Option(metavar="DURATION", help='Such as 12h or 30d, or "never".')] = "90d",
    read_only: Annotated[bool, typer.Option("--read-only", help="For an auditor: it cannot resolve cases.")] = False,
    scope: Annotated[str | None, typer.Option(help="Bind it to this scope's cases and subjects.")] = None,
) -> None:
    """Issue a token. It is shown once: the store keeps only its digest."""
    try:
        lifetime = None if expires_in == "never" else parse_duration(expires_in)
    except ValueError as error:
        raise UsageError(f"--expires-in: {error}") from None
    with get_initialized_home().connect("admin") as admin:
        issued_token = tokens.issue_token(admin, name, lifetime, read_only=read_only, scope=scope)
    output.print_result(issued_token, issued_token.token)
    if not output.is_json_mode():
        validity = (
            f"until {issued_token.expires_at:%Y-%m-%d %H:%M}Z" if issued_token.expires_at else "until it is revoked"
        )
        output.print_warning(
            f"{issued_token.reviewer} can sign in to the review page with this {validity}. It is not shown again."
        )


@app.command("list")
def list_tokens() -> None:
    """List the tokens that were issued."""
    with get_initialized_home().connect("reviewer") as connection:
        output.print_rows(
            token_repository.list_tokens(connection),
            ["token_id", "reviewer", "read_only", "scope", "issued_at", "expires_at", "revoked_at"],
            empty_message="No tokens. `secondsource review token issue NAME` creates one.",
        )


@app.command("revoke")
def revoke_tokens(
    name: ReviewerArgument,
    token_id: Annotated[
        int | None, typer.Option("--id", min=1, max=2**31 - 1, metavar="ID", help="Only this token.")
    ] = None,
) -> None:
    """Revoke a reviewer's tokens, which signs them out at once."""
    with get_initialized_home().connect("admin") as admin:
        revoked_count = tokens.revoke_tokens(admin, name, token_id)
    output.print_result({"revoked": revoked_count}, f"Revoked {revoked_count} of {name}'s tokens.")
