"""Reviewers' retractions, and reopening cases. Each function takes a connection of the reviewer role."""

from typing import NamedTuple

from secondsource.store.connection import Connection, fetch_rows, fetch_value


class ReopenResult(NamedTuple):
    """The result of the SQL function `reopen_case`. The lists are valid only if `error_code` is None."""

    error_code: str | None
    removed_values: list[str]
    restored_values: list[str]
    unsupported_values: list[str]


def list_fact_values(connection: Connection, subject: str, field: str, scope: str) -> list[str]:
    """Return the served values of `field` of `subject` in `scope`, in order. Only a set has several."""
    rows = connection.execute("select value from get_fact(%s, %s, %s) order by value", [subject, field, scope])
    return [value for (value,) in rows]


def retract_fact(
    connection: Connection, subject: str, field: str, scope: str, value: str, reviewer: str, note: str | None
) -> int | None:
    """Retract the stored `value` as `reviewer`. Return the id of the ledger row, or None if `value` is not served."""
    statement = "select retract_fact(%s, %s, %s, %s, %s, %s)"
    return fetch_value(connection, statement, [subject, field, value, reviewer, scope, note])


def get_reopen_error(connection: Connection, case_id: int) -> str | None:
    """Return the code of the error that prevents reopening the case `case_id`, or None."""
    return fetch_value(connection, "select get_reopen_error(%s)", [case_id])


def reopen_case(connection: Connection, case_id: int, reviewer: str, note: str | None) -> ReopenResult:
    """Undo the ruling on the case `case_id` as `reviewer`, in one transaction."""
    return fetch_rows(connection, ReopenResult, "select * from reopen_case(%s, %s, %s)", [case_id, reviewer, note])[0]
