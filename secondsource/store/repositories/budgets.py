"""Charges and counts the reads of each system."""

from datetime import timedelta

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("planning")


def spend_budget(
    connection: Connection, system: str, job: str, key_count: int, max_count: int | None, period: timedelta
) -> int | None:
    """Charge `key_count` reads, and return the charge's id, or None if that would exceed `max_count` in `period`."""
    query = "select spend_budget(%s, %s, %s::integer, %s::bigint, %s)"
    return fetch_value(connection, query, [system, job, key_count, max_count, period])


def refund_budget(connection: Connection, use_id: int, key_count: int) -> None:
    """Take `key_count` reads off the charge `use_id`."""
    connection.execute("select refund_budget(%s, %s::integer)", [use_id, key_count])


def count_reads(connection: Connection, system: str, period: timedelta) -> int:
    """Return the number of reads of `system` within the last `period`."""
    query = "select coalesce(sum(keys), 0) from budget_use where system = %s and used_at > now() - %s"
    return fetch_value(connection, query, [system, period])


def get_budget_use(connection: Connection, system: str, period: timedelta) -> dict[str, int]:
    """Return, by job, the reads of `system` within the last `period`, and those that are planned."""
    return dict(connection.execute(SQL["get_budget_use"], {"system": system, "period": period}).fetchall())
