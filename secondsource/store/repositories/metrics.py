"""The queries of `metrics.sql`. The keys of each TypedDict are public, in `report --json`.

A `scope` selects one normalized scope, and None every scope.
"""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple, TypedDict

from secondsource.policy import Field
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.records import Record, fetch_records

SQL = load_queries("metrics")


class DecisionCount(TypedDict):
    field: str
    system: str
    kind: str
    reason_code: str
    decisions: int


class ReadAgeCount(TypedDict):
    system: str
    age_from_seconds: float
    age_to_seconds: float | None
    reads: int
    stale: int


class FactAgeCount(TypedDict):
    field: str
    cadence_seconds: float | None
    facts: int
    fresh: int
    ageing: int
    due: int
    overdue: int


class PendingCount(TypedDict):
    day: date
    drafts: int


class CaseCount(TypedDict):
    week_from: datetime
    opened: int
    closed: int


class ResolutionCount(TypedDict):
    by_hand: int
    in_bulk: int
    median_seconds: float | None


class Demand(NamedTuple):
    """The keys that need a read. `peak_key_count` is that of the fullest bin."""

    peak_key_count: int
    arrived_key_count: int
    observed_hours: float
    due_per_hour: float
    backlog: int


def merge_totals(promoter: Connection) -> None:
    """Merge the committed changes into the running totals, and lock the totals until the transaction ends."""
    promoter.execute("select merge_totals()")


def count_decisions(connection: Connection, since: datetime, scope: str | None = None) -> list[DecisionCount]:
    """Count the ledger rows that have a reason code, from the start of the hour of `since`."""
    return _fetch_totals(connection, "count_decisions", since, scope)


def count_refusals(connection: Connection, since: datetime) -> list[Record]:
    """Return the `field`, `cause` and number of `claims` refused from the start of the hour of `since`."""
    return _fetch_rows(connection, "count_refusals", since=since)


def count_reads_by_age(connection: Connection, since: datetime, scope: str | None = None) -> list[ReadAgeCount]:
    """Count reads by system and age bucket, from the start of the hour of `since`."""
    return _fetch_totals(connection, "count_reads_by_age", since, scope)


def get_read_age_buckets(connection: Connection) -> list[float]:
    """Return the lower bound of each read age bucket, in seconds."""
    return fetch_value(connection, "select get_read_age_buckets()")


def count_facts_by_age(
    connection: Connection, fields: Mapping[str, Field], overdue_cadences: float, scope: str | None = None
) -> list[FactAgeCount]:
    """Count facts by their age in the cadences of `fields`. Those over `overdue_cadences` old are overdue."""
    return _fetch_rows(
        connection, "count_facts_by_age", overdue_cadences=overdue_cadences, scope=scope, **_split_cadences(fields)
    )


def count_pending_by_day(connection: Connection, since: datetime, scope: str | None = None) -> list[PendingCount]:
    """Count the drafts that were pending at the end of each day from `since`. The last row is the current count."""
    return _fetch_totals(connection, "count_pending_by_day", since, scope)


def count_cases_by_week(connection: Connection, week_count: int, scope: str | None = None) -> list[CaseCount]:
    """Count the cases opened and closed in each of the last `week_count` weeks, oldest first."""
    return _fetch_rows(connection, "count_cases_by_week", week_count=week_count, scope=scope)


def count_resolutions(connection: Connection, week_from: datetime, scope: str | None = None) -> ResolutionCount:
    """Count the cases resolved in the seven days after `week_from`."""
    return _fetch_rows(connection, "count_resolutions", week_from=week_from, scope=scope)[0]


def count_open_cases(connection: Connection, scope: str | None = None) -> int:
    """Count the open cases: those on keys of `scope`, or of every kind."""
    return fetch_value(connection, SQL["count_open_cases"], {"scope": scope})


def get_demand(connection: Connection, fields: Mapping[str, Field], window: timedelta, bin_width: timedelta) -> Demand:
    """Return the demand for reads of `fields` over `window`, with the peak measured in bins of `bin_width`."""
    (row,) = _fetch_rows(connection, "get_demand", window=window, bin_width=bin_width, **_split_cadences(fields))
    return Demand(**row)


def _fetch_totals(connection: Connection, query_name: str, since: datetime, scope: str | None) -> list[Any]:
    return _fetch_rows(connection, query_name if scope is None else f"{query_name}_in_scope", since=since, scope=scope)


def _fetch_rows(connection: Connection, query_name: str, **parameters: Any) -> list[Any]:
    return fetch_records(connection, SQL[query_name], **parameters)


def _split_cadences(fields: Mapping[str, Field]) -> dict[str, list[Any]]:
    return {"fields": list(fields), "cadences": [field.reverify_every for field in fields.values()]}
