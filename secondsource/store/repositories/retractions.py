"""The queries of `retractions.sql`. Each takes a connection of the reviewer role."""

from typing import NamedTuple

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("retractions")


class ReopenResult(NamedTuple):
    """The result of the SQL function `reopen_case`. The lists are valid only if `error_code` is None."""

    error_code: str | None
    removed_values: list[str]
    restored_values: list[str]
    unsupported_values: list[str]


def list_fact_values(connection: Connection, subject: str, field: str, scope: str) -> list[str]:
    """Return the served values of `field` of `subject` in `scope`, in order. Only a set has several."""
    parameters = {"subject": subject, "field": field, "scope": scope}
    return [value for (value,) in connection.execute(SQL["list_fact_values"], parameters)]


def retract_fact(
    connection: Connection, subject: str, field: str, scope: str, value: str, reviewer: str, note: str | None
) -> int | None:
    """Retract the stored `value` as `reviewer`. Return the id of the ledger row, or None if `value` is not served."""
    parameters = {"subject": subject, "field": field, "scope": scope, "value": value}
    return fetch_value(connection, SQL["retract_fact"], parameters | {"reviewer": reviewer, "note": note})


def get_reopen_error(connection: Connection, case_id: int) -> str | None:
    """Return the code of the error that prevents reopening the case `case_id`, or None."""
    return fetch_value(connection, SQL["get_reopen_error"], {"case_id": case_id})


def reopen_case(connection: Connection, case_id: int, reviewer: str, note: str | None) -> ReopenResult:
    """Undo the ruling on the case `case_id` as `reviewer`, in one transaction."""
    (row,) = connection.execute(SQL["reopen_case"], {"case_id": case_id, "reviewer": reviewer, "note": note})
    return ReopenResult(*row)
