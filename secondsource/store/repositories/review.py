"""The queries of `review.sql`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, TypedDict

from psycopg.rows import class_row
from psycopg.types.json import Jsonb

from secondsource.rules.records import Key
from secondsource.store.arrays import format_integer_array
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("review")


class CaseVersion(NamedTuple):
    """The version of a case, as defined by the SQL function `get_case_version`."""

    size: int
    mark: int


@dataclass(frozen=True)
class CaseToResolve:
    """A case and its expected version. If `error_code` is set, it cannot be resolved, and may not exist."""

    case_id: int
    kind: str
    subject: str
    field: str
    scope: str
    reason_code: str
    high_impact: bool
    candidates: list[str]
    is_reading: bool
    size: int
    mark: int
    error_code: str | None


class ApprovalRecord(TypedDict, total=False):
    """The attributes of the SQL type `case_decision` that hold an approved value and its second read, as JSON."""

    value: str
    observed_value: str | None
    read_time: str | None
    lookup_id: str | None
    unconfirmed: str | None
    is_due: bool


class DecisionRecord(ApprovalRecord):
    """The SQL type `case_decision`, as JSON."""

    case_id: int
    approves: bool
    size: int
    mark: int
    retracts: bool
    is_correction: bool


class ClosedCase(NamedTuple):
    """A closed case. `reviewer` and `outcome` are None if the pipeline closed it."""

    case_id: int
    kind: str
    closed_at: datetime
    reviewer: str | None
    outcome: str | None


def list_cases_to_resolve(
    connection: Connection, case_ids: Iterable[int], reviewer: str, version: CaseVersion | None, *, is_bulk: bool
) -> list[CaseToResolve]:
    """Return a row for each of `case_ids`, validated against `version` or else the last view of `reviewer`."""
    size, mark = version or (None, None)
    parameters = {"case_ids": format_integer_array(case_ids), "reviewer": reviewer, "size": size, "mark": mark}
    with connection.cursor(row_factory=class_row(CaseToResolve)) as cursor:
        return cursor.execute(SQL["list_cases_to_resolve"], parameters | {"is_bulk": is_bulk}).fetchall()


def resolve_cases(
    connection: Connection,
    decisions: list[DecisionRecord],
    reviewer: str,
    note: str | None,
    policy_version: int,
    *,
    is_bulk: bool,
) -> dict[int, str]:
    """Apply the `decisions` of `reviewer` in one transaction. Return the error code of each refused case, by id."""
    parameters = {"decisions": Jsonb(decisions), "reviewer": reviewer, "note": note, "policy_version": policy_version}
    return dict(connection.execute(SQL["resolve_cases"], parameters | {"is_bulk": is_bulk}).fetchall())


def list_closed_cases(connection: Connection, case_ids: Iterable[int]) -> list[ClosedCase]:
    """Return when and by whom each of `case_ids` was closed."""
    rows = connection.execute(SQL["list_closed_cases"], {"case_ids": format_integer_array(case_ids)})
    return [ClosedCase(*row) for row in rows]


def record_case_view(connection: Connection, case_id: int, version: CaseVersion, reviewer: str | None) -> None:
    """Record that `version` of the case `case_id` was shown to `reviewer`, or anonymously if that is None."""
    connection.execute(SQL["record_case_view"], {"case_id": case_id, "reviewer": reviewer, **version._asdict()})


def find_open_case(connection: Connection, key: Key, value: str) -> tuple[int, CaseVersion] | None:
    """Return the id and the version of the open case of `key` or, on a set, of its member `value`."""
    row = connection.execute(SQL["find_open_case"], [key.subject, key.field, key.scope, value]).fetchone()
    return (row[0], CaseVersion(*row[1:])) if row else None


def get_correction_error(connection: Connection, key: Key, value: str) -> str | None:
    """Return why the canonical `value` cannot become a fact of `key`, or None if it can."""
    query = "select get_correction_error(%s, %s, %s, %s)"
    return fetch_value(connection, query, [key.subject, key.field, value, key.scope])


def correct_fact(
    connection: Connection, key: Key, approval: ApprovalRecord, reviewer: str, note: str | None, policy_version: int
) -> str | None:
    """Make the value of `approval` a fact of `key`, as `reviewer`. Return why it was refused, or None."""
    parameters = [key.subject, key.field, key.scope, Jsonb(approval), reviewer, note, policy_version]
    return fetch_value(connection, "select correct_fact(%s, %s, %s, %s, %s, %s, %s)", parameters)
