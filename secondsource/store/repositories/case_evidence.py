"""The queries of `case_evidence.sql`. The keys of the rows are those of `review show --json`.

For a closed `case`, each function returns the state just before it closed.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, TypedDict

from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories.review_cases import CaseRow

SQL = load_queries("case_evidence")


class FactRow(TypedDict):
    value: str
    source_id: str
    basis: str
    verified_at: datetime


class CandidateRow(TypedDict):
    value: str
    drafts: int
    source_count: int
    sources: list[str]
    first_claimed: datetime | None
    # The number of drafts with evidence, and one such draft for each of the first sources.
    quote_count: int
    quoted_draft_ids: list[int]


class Quote(TypedDict):
    source_id: str
    evidence: str


class ReadRow(TypedDict):
    system: str
    value: str | None
    read_time: datetime | None
    decided_at: datetime
    reason_code: str
    error: str | None
    # It was made for an approval, which it refused.
    is_second_read: bool


class SecondRead(TypedDict):
    system: str
    reason_code: str
    value: str | None
    # In ISO 8601.
    read_time: str | None
    error: str | None


class ValueAwaitingQuorum(TypedDict):
    value: str
    is_retraction: bool
    drafts: int
    source_count: int
    source_id: str


class TombstoneRow(TypedDict):
    value: str
    dated: datetime


class OutageRow(TypedDict):
    field: str | None
    message: str
    since: datetime


class HeldChange(TypedDict):
    field: str
    value: str
    observed_value: str | None
    reason_code: str
    facts: int
    example: str
    read_time: datetime | None


def list_facts(connection: Connection, case: CaseRow) -> list[FactRow]:
    """Return the fact of the key of `case` or, if its field is a set, every member."""
    return _fetch_rows(connection, SQL["list_past_facts" if case.closed_at else "list_facts"], case)


def list_candidates(
    connection: Connection, case: CaseRow, limit: int, max_sources: int, max_quotes: int, *, is_retraction: bool
) -> list[CandidateRow]:
    """Return the `limit` values of `case` with the most sources, each with up to `max_sources` and `max_quotes`.

    With `is_retraction`, the sources are those which say that the value no longer holds.
    """
    limits = {"limit": limit, "max_sources": max_sources, "max_quotes": max_quotes}
    return _fetch_rows(connection, SQL["list_candidates"], case, is_retraction=is_retraction, **limits)


def list_quotes(connection: Connection, case: CaseRow, draft_ids: list[int]) -> list[Quote]:
    """Return the evidence of the drafts `draft_ids` of `case`."""
    query = (
        "select source_id, evidence from memory_draft where draft_id = any (%(draft_ids)s::bigint[]) order by draft_id"
    )
    return _fetch_rows(connection, query, case, draft_ids=draft_ids) if draft_ids else []


def find_read(connection: Connection, case: CaseRow) -> ReadRow | None:
    """Return the latest read of the key of `case`, if the case has a read."""
    return next(iter(_fetch_rows(connection, SQL["find_read"], case)), None)


def record_case_reads(connection: Connection, reads: Mapping[int, SecondRead]) -> None:
    """Store `reads`, by case id, as the latest reads of their cases."""
    rows = [{"case_id": case_id, **read} for case_id, read in reads.items()]
    connection.execute("select record_case_reads(%s)", [Jsonb(rows)])


def list_values_awaiting_quorum(connection: Connection, case: CaseRow, limit: int) -> list[ValueAwaitingQuorum]:
    """Return up to `limit` values that were claimed for the key of `case` and have no quorum."""
    query_name = "list_past_values_awaiting_quorum" if case.closed_at else "list_values_awaiting_quorum"
    return _fetch_rows(connection, SQL[query_name], case, limit=limit)


def list_tombstones(connection: Connection, case: CaseRow, limit: int) -> list[TombstoneRow]:
    """Return the `limit` newest tombstones of the key of `case`."""
    query_name = "list_past_tombstones" if case.closed_at else "list_tombstones"
    return _fetch_rows(connection, SQL[query_name], case, limit=limit)


def has_later_trust_decision(connection: Connection, case: CaseRow) -> bool:
    """Return whether a trust model has scored the key of `case` since the case closed."""
    return case.closed_at is not None and fetch_value(connection, SQL["has_later_trust_decision"], vars(case))


def list_outages(connection: Connection, case: CaseRow) -> list[OutageRow]:
    """Return the current outages of the system of `case`, or none if the case is closed."""
    query = (
        "select field, message, opened_at as since from incident where case_id = %(case_id)s order by field nulls first"
    )
    return [] if case.closed_at else _fetch_rows(connection, query, case)


def list_held_changes(connection: Connection, case: CaseRow, limit: int) -> list[HeldChange]:
    """Return the `limit` most common changes among the facts that `case` holds, or that its approval applied."""
    return _fetch_rows(connection, SQL["list_held_changes"], case, limit=limit)


def list_nearest_edges(
    connection: Connection, case: CaseRow, source_ids: list[str], limit: int
) -> list[tuple[str, str]]:
    """Return up to `limit` pairs of child and parent above `source_ids` in the scope of `case`, nearest first."""
    rows = _fetch_rows(connection, SQL["list_nearest_edges"], case, source_ids=source_ids, limit=limit)
    return [(row["source_id"], row["parent_id"]) for row in rows]


def list_revoked_sources(
    connection: Connection, source_ids: list[str], scope: str, until: datetime | None = None
) -> set[str]:
    """Return those of `source_ids` that are themselves revoked in `scope`, and were before `until` if it is given."""
    rows = connection.execute(SQL["list_revoked_sources"], {"source_ids": source_ids, "scope": scope, "until": until})
    return {source_id for (source_id,) in rows}


def _fetch_rows(connection: Connection, query: str, case: CaseRow, **parameters: Any) -> list[Any]:
    with connection.cursor(row_factory=dict_row) as cursor:
        # A prepared statement's generic plan could not use the index on the scope.
        return cursor.execute(query, vars(case) | parameters, prepare=False).fetchall()
