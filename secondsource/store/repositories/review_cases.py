"""The queries of `review_cases.sql`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypedDict

from psycopg.rows import dict_row

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.filters import Filters, RecordStream, compose_query, stream_records
from secondsource.store.query_files import load_queries

SQL = load_queries("review_cases")


@dataclass
class CaseRow:
    """A case with its candidate `values` and its version (`size`, `mark`), as of the database time `now`."""

    case_id: int
    kind: str
    subject: str
    field: str
    scope: str
    system: str | None
    reason_code: str
    high_impact: bool
    values: list[str]
    opened_at: datetime
    closed_at: datetime | None
    # The only candidate if the field is a set, and otherwise "".
    member: str
    # `member` is not empty. It is a key of `review show --json`.
    is_member: bool
    # It asks only whether an extractor read the subject's statements correctly.
    is_reading: bool
    size: int
    mark: int
    now: datetime


class QueueRow(TypedDict):
    case_id: int
    kind: str
    subject: str
    field: str
    scope: str
    reason_code: str
    first_values: list[str]
    candidate_count: int
    high_impact: bool
    system: str | None
    opened_at: datetime
    now: datetime


class CaseCount(TypedDict):
    field: str
    reason_code: str
    case_count: int


class Resolution(TypedDict):
    case_id: int
    kind: str
    subject: str
    field: str
    scope: str
    system: str | None
    reviewer: str
    outcome: str
    bulk: bool
    seconds: float
    resolved_at: datetime
    value: str | None
    note: str | None
    unconfirmed: str | None
    # The fact that a rejection retracted.
    retracted_value: str | None
    # The number of facts that a hold had.
    held_count: int | None


def stream_open_cases(connection: Connection, filters: Filters) -> RecordStream:
    """Yield the open cases that match `filters`, in queue order."""
    return stream_records(connection, SQL["stream_open_cases"], filters)


def list_queue_page(connection: Connection, filters: Filters, offset: int, limit: int) -> list[QueueRow]:
    """Return up to `limit` open cases that match `filters`, from `offset` in queue order."""
    return _fetch_rows(connection, "list_queue_page", filters, offset=offset, limit=limit)


def count_open_cases(connection: Connection, filters: Filters) -> list[CaseCount]:
    """Count the open cases that match `filters`, by field and reason code."""
    return _fetch_rows(connection, "count_open_cases", filters)


def find_next_case_id(connection: Connection, case_id: int, filters: Filters) -> int | None:
    """Return the id of the open case that matches `filters` and follows `case_id` in queue order, if any."""
    row = _fetch_row(connection, "find_next_case_id", filters, case_id=case_id)
    return row["case_id"] if row else None


def find_previous_case_id(connection: Connection, case_id: int, filters: Filters) -> int | None:
    """Return the id of the open case that matches `filters` and precedes `case_id` in queue order, if any."""
    row = _fetch_row(connection, "find_previous_case_id", filters, case_id=case_id)
    return row["case_id"] if row else None


def is_case_in_scope(connection: Connection, case_id: int, scope: str) -> bool:
    """Return whether the case `case_id` exists and is about a key in `scope`."""
    query = "select exists (select from review_case where case_id = %s and scope = %s and kind in ('key', 'erased'))"
    return fetch_value(connection, query, [case_id, scope])


def find_case(connection: Connection, case_id: int) -> CaseRow | None:
    """Return the case `case_id`, if it exists."""
    row = _fetch_row(connection, "find_case", case_id=case_id)
    return CaseRow(**row) if row else None


def find_resolution(connection: Connection, case_id: int) -> Resolution | None:
    """Return the resolution of the case `case_id`, if a reviewer resolved it."""
    return _fetch_row(connection, "list_resolutions", {"case_id": case_id}, offset=0, limit=1)


def count_resolutions(connection: Connection, scope: str | None) -> int:
    """Count the resolved cases in `scope`, or in any scope if that is None."""
    return _fetch_row(connection, "count_resolutions", {"scope": scope})["resolution_count"]


def list_resolutions(connection: Connection, scope: str | None, offset: int, limit: int) -> list[Resolution]:
    """Return up to `limit` resolutions in `scope`, or in any scope if that is None, from `offset`, newest first."""
    return _fetch_rows(connection, "list_resolutions", {"scope": scope}, offset=offset, limit=limit)


def list_subjects_with_prefix(connection: Connection, prefix: str, scope: str | None, limit: int) -> list[str]:
    """Return up to `limit` subjects that start with `prefix`, in `scope`, or in any scope if that is None."""
    rows = _fetch_rows(connection, "list_subjects_with_prefix", {"scope": scope}, prefix=prefix, limit=limit)
    return [row["subject"] for row in rows]


def _fetch_rows(connection: Connection, name: str, filters: Filters | None = None, **parameters: Any) -> list[Any]:
    filters = filters or {}
    # A prepared statement could get a generic plan, which cannot turn a prefix into an index range.
    with connection.cursor(row_factory=dict_row) as cursor:
        return cursor.execute(compose_query(SQL[name], filters), {**filters, **parameters}, prepare=False).fetchall()


def _fetch_row(connection: Connection, name: str, filters: Filters | None = None, **parameters: Any) -> Any:
    return next(iter(_fetch_rows(connection, name, filters, **parameters)), None)
