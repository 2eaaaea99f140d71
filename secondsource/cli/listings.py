"""The commands `facts`, `drafts`, `decisions` and `quarantine`."""

from contextlib import closing
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import (
    FieldOption,
    ReasonOption,
    ScopeOption,
    SubjectArgument,
    build_key_filters,
    parse_timestamp,
)
from secondsource.cli.shared_options import get_initialized_home
from secondsource.store.filters import RecordStream
from secondsource.store.repositories import listings, names

KEY_COLUMNS = ["subject", "field", "scope"]
DECISION_COLUMNS = {
    "decided_at": "decided at",
    "kind": "kind",
    **{column: column for column in KEY_COLUMNS},
    "asserted_value": "asserted",
    "observed_value": "observed",
    "reason_code": "reason",
    "actor": "actor",
}


def list_facts(
    subject: SubjectArgument = None,
    field: FieldOption = None,
    scope: ScopeOption = None,
    as_of: Annotated[str | None, typer.Option(metavar="TIME", help="The facts that were served at this time.")] = None,
    source: Annotated[str | None, typer.Option(help="Only facts that this source or a descendant supports.")] = None,
) -> None:
    """List the facts of every scope, now or at a past time."""
    timestamp = parse_timestamp("--as-of", as_of) if as_of else None
    hint = "" if as_of or source else " Drafts become facts in `secondsource run`, and `explain` shows why one has not."
    with get_initialized_home().connect("auditor") as connection:
        filters = build_key_filters(connection, subject, field, scope)
        source_id = source and names.normalize_name(connection, source)
        rows = listings.stream_facts(connection, filters, timestamp, source_id)
        _print_stream(rows, [*KEY_COLUMNS, "value", "verified_at"], f"No facts.{hint}")


def list_drafts(
    subject: SubjectArgument = None,
    field: FieldOption = None,
    scope: ScopeOption = None,
    pending: Annotated[bool, typer.Option("--pending", help="Only drafts with no verdict yet.")] = False,
) -> None:
    """List the drafts, oldest first."""
    row_limit = None if output.is_json_mode() else output.MAX_TABLE_ROWS + 1
    with get_initialized_home().connect("auditor") as connection:
        filters = build_key_filters(connection, subject, field, scope) | {"pending": pending or None}
        _print_stream(
            listings.stream_drafts(connection, filters, row_limit),
            ["draft_id", *KEY_COLUMNS, "value", "source_id", "duplicate_of", "pending", "is_retraction"],
            "No drafts. `secondsource ingest FILE` records claims.",
        )


def list_decisions(
    subject: SubjectArgument = None,
    field: FieldOption = None,
    scope: ScopeOption = None,
    reason: ReasonOption = None,
    kind: Annotated[str | None, typer.Option(help="Only this kind, such as evaluation or demotion.")] = None,
    newest_first: Annotated[bool, typer.Option("--newest-first", help="Start from the latest row.")] = False,
) -> None:
    """List the ledger, oldest first."""
    with get_initialized_home().connect("auditor") as connection:
        filters = build_key_filters(connection, subject, field, scope)
        filters |= {"reason_code": reason and reason.value, "kind": kind}
        rows = listings.stream_decisions(connection, filters, newest_first=newest_first)
        _print_stream(rows, DECISION_COLUMNS, "No decisions.")


def list_quarantine(subject: SubjectArgument = None, field: FieldOption = None, scope: ScopeOption = None) -> None:
    """List demoted facts and quarantined drafts, oldest first."""
    with get_initialized_home().connect("auditor") as connection:
        _print_stream(
            listings.stream_quarantine(connection, build_key_filters(connection, subject, field, scope)),
            [*KEY_COLUMNS, "value", "reason_code", "was_fact", "quarantined_at"],
            "Nothing is in quarantine.",
        )


def _print_stream(rows: RecordStream, columns: output.Columns, empty_message: str) -> None:
    with closing(rows):  # Ends the cursor's transaction before the connection closes.
        output.print_rows(rows, columns, empty_message=empty_message)
