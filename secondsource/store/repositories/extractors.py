"""The rulings, open cases and promotions of extractors."""

from datetime import datetime
from typing import NamedTuple

from psycopg.rows import dict_row

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.records import Record

SQL = load_queries("extractors")


class UnprovenCase(NamedTuple):
    """An open case, other than a spot check, with a reading by an extractor."""

    case_id: int
    field: str
    shard: int


def list_extractors(connection: Connection) -> list[str]:
    """Return the extractors whose readings of statements have been evaluated."""
    return [name for (name,) in connection.execute(SQL["list_extractors"])]


def list_rulings(connection: Connection, extractor: str) -> list[tuple[int, datetime, datetime, bool, bool]]:
    """Return the attributes of each `ExtractorRuling` on `extractor`, in the queue's order."""
    return connection.execute(SQL["list_rulings"], [extractor]).fetchall()


def list_unproven_cases(
    connection: Connection, extractor: str, since: datetime, limit: int | None = None
) -> list[UnprovenCase]:
    """Return the first `limit` cases of `extractor` that were opened after `since`, in the queue's order."""
    parameters = {"extractor": extractor, "since": since, "limit": limit}
    return [UnprovenCase(*row) for row in connection.execute(SQL["list_unproven_cases"], parameters, prepare=False)]


def withdraw_promotions(promoter: Connection, extractor: str, start: datetime, end: datetime) -> int:
    """Return to review the facts that `extractor` gave from `start` to `end`, and count them. Every shard is locked."""
    return fetch_value(promoter, SQL["withdraw_promotions"], {"extractor": extractor, "start": start, "end": end})


def count_contradictions(connection: Connection, since: datetime, scope: str | None) -> list[Record]:
    """Return each `field` with its extracted `claims` since `since` in `scope`, and how many were `contradicted`."""
    cursor = connection.cursor(row_factory=dict_row)
    return cursor.execute(SQL["count_contradictions"], {"since": since, "scope": scope}).fetchall()
