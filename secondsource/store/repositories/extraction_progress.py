"""Which messages and days the asset `extractions` has finished."""

from collections.abc import Iterable, Mapping
from datetime import date
from uuid import UUID

from psycopg.types.json import Jsonb

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("extraction_progress")


def list_complete_days(promoter: Connection, source: str) -> set[date]:
    """Return the days that are complete for the path or query `source`."""
    return {day for (day,) in promoter.execute("select day from extracted_day where completed_source = %s", [source])}


def add_day_totals(
    promoter: Connection, day: date, completed_source: str | None, counts: Mapping[str, int], gauges: Mapping[str, int]
) -> dict[str, int]:
    """Add `counts` to the totals of `day`, replace its `gauges`, and return both."""
    parameters = {"day": day, "source": completed_source, "counts": Jsonb(counts), "gauges": Jsonb(gauges)}
    return fetch_value(promoter, SQL["add_day_totals"], parameters)


def get_message_states(promoter: Connection, digests: Iterable[UUID]) -> dict[UUID | None, tuple[list[str], int]]:
    """Return the extracted fields and the number of attempts of each of `digests` that has had one."""
    query = "select digest, fields, attempt_count from extracted_message where digest = any (%s)"
    return {digest: (fields, count) for digest, fields, count in promoter.execute(query, [list(digests)])}


def add_message_attempts(promoter: Connection, fields_by_digest: Mapping[UUID, list[str]]) -> None:
    """Count an attempt on each message of `fields_by_digest`, and add the fields that it extracted."""
    rows = [{"digest": str(digest), "fields": fields} for digest, fields in fields_by_digest.items()]
    promoter.execute(SQL["add_message_attempts"], [Jsonb(rows)])
