"""The arguments that several commands share, and their parsers."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from secondsource.errors import UsageError
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.filters import MERGED_NAMES
from secondsource.store.repositories import names, subjects

SubjectArgument = Annotated[str | None, typer.Argument(help="Only this subject, such as user:42.")]
FieldOption = Annotated[str | None, typer.Option(help="Only this field.")]
ScopeOption = Annotated[str | None, typer.Option(help='Only this scope. "" is unscoped.')]
ReviewerOption = Annotated[str, typer.Option("--as", metavar="NAME", help="Your name, for the ledger.")]
NoteOption = Annotated[str, typer.Option(metavar="TEXT", help="The justification, for the ledger.", show_default=False)]
ReasonOption = Annotated[
    Reason | None, typer.Option(metavar="CODE", case_sensitive=False, help="Only this reason code.")
]


def build_key_filters(
    connection: Connection, subject: str | None, field: str | None, scope: str | None
) -> dict[str, object]:
    """Return the filters for `subject`, `field` and `scope`, normalized as the store normalizes a claim's.

    They cover the other names of a merged subject.
    """
    subject = subject and names.normalize_name(connection, subject)
    scope = scope and names.normalize_scope(connection, scope)
    merged_names = subjects.list_merged_names(connection, subject, scope) if subject else []
    scoped_names = [f"{merged.scope}\n{merged.name}" for merged in merged_names]
    return {"subject": subject, "field": field, "scope": scope, MERGED_NAMES: scoped_names or None}


def is_date_only(text: str) -> bool:
    """Return whether the ISO 8601 `text` is too short to include a time of day."""
    return len(text.strip()) <= len("2027-01-04")


def parse_timestamp(option: str, text: str) -> datetime:
    """Parse `text`, the value of `option`: an ISO 8601 time with its zone, or a date, which means midnight UTC."""
    hint = "Use the form 2027-01-04T17:05:00Z, or 2027-01-04 for the start of a day in UTC."
    try:
        timestamp = datetime.fromisoformat(text.strip())
    except ValueError:
        raise UsageError(f"{option}: {text!r} is not a time. {hint}") from None
    if timestamp.tzinfo is None and not is_date_only(text):
        raise UsageError(f"{option}: {text!r} has no time zone. {hint}")
    return timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)
