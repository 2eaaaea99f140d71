"""Redacts errors before Dagster stores them: a message from PostgreSQL or pandas may quote a subject or value."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg
import psycopg

from secondsource.errors import SecondsourceError

# Connection, authorization, deadlock, privilege, resource and shutdown errors. Their messages quote no row.
SAFE_SQLSTATE_PREFIXES = ("08", "28", "40", "42501", "53", "55", "57", "58")


def describe_error(error: BaseException) -> str:
    """Return a description of `error` that contains no subject or value."""
    if isinstance(error, SecondsourceError):
        return str(error)
    if isinstance(error, psycopg.Error) and (error.sqlstate or "").startswith(SAFE_SQLSTATE_PREFIXES):
        return f"The database reported an error: {error.diag.message_primary}"
    if isinstance(error, psycopg.OperationalError) and not error.sqlstate:
        return "The connection to the database was lost."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"{type(error).__name__} in {frame.name}. Its message may quote data, so it is not stored. "
        "`secondsource run --debug` prints it."
    )


@contextmanager
def redact_errors() -> Iterator[None]:
    """Convert any exception to a `Failure` without its message. Use it in every op, check, schedule and sensor."""
    try:
        yield
    except Exception as error:
        # The traceback contains only source lines. `from None` stops Dagster from storing the original exception.
        stack_trace = dg.MetadataValue.md("```\n" + "".join(traceback.format_tb(error.__traceback__)) + "```")
        raise dg.Failure(describe_error(error), metadata={"raised at": stack_trace}) from None
