"""The queries of `partition_totals.sql`. Each takes the promoter's connection."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime

from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("partition_totals")

ASSET_NAMES = ("drafts", "evaluations", "promotions", "reverifications")


def count_by_partition(promoter: Connection, asset: str, since: datetime) -> dict[datetime, Counter[str]]:
    """Return the counts of each partition of `asset` from `since` on, by its start. `asset` is in ASSET_NAMES."""
    totals = defaultdict[datetime, Counter[str]](Counter)
    for start, reason_code, row_count in promoter.execute(SQL[f"count_{asset}"], {"since": since}):
        totals[start.astimezone(UTC)][reason_code] = row_count
    return dict(totals)


def get_reported_totals(promoter: Connection, asset: str) -> dict[datetime, int]:
    """Return the sum of the counts that were last reported for each partition of `asset`, by its start."""
    query = "select partition_start, total from reported_partition where asset = %s"
    return dict(promoter.execute(query, [asset]).fetchall())


def save_reported_totals(promoter: Connection, asset: str, totals: Mapping[datetime, int], since: datetime) -> None:
    """Record `totals` as reported for `asset`, and delete its records of partitions before `since`."""
    parameters = {"asset": asset, "starts": list(totals), "totals": list(totals.values()), "since": since}
    promoter.execute(SQL["save_reported_totals"], parameters)


def list_columns(promoter: Connection, table: str) -> list[tuple[str, str]]:
    """Return the name and the SQL type of each column of the table or view `table`."""
    return promoter.execute(SQL["list_columns"], {"table": table}).fetchall()
