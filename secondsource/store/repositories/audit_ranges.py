"""The queries of `audit_ranges.sql`. They need a connection inside `open_snapshot`.

A `find_` function returns rows of ledger id and description, for `start` up to but not including `end`.
"""

from typing import Any, Literal, NamedTuple

from psycopg import sql

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.row_formats import SEALED_TABLES, expand_placeholders

SQL = load_queries("audit_ranges")

Discrepancy = tuple[int | None, str]
RangeComparison = Literal["draft_states", "ledger_effects", "blocked_source", "erased_subject", "review_case"]


class EnforcedPolicy(NamedTuple):
    """The latest policy `document`, and the tables that are derived from it."""

    document: dict[str, Any] | None
    fields: dict[str, dict[str, Any]]
    root_kinds: list[str]
    # The allowed count and the period in seconds, by source or kind.
    rate_rules: list[Any]  # pairs of `applies_to` and [allowed, period in seconds]
    owners_by_login: dict[str, str]
    role_prefix: str | None
    owner_roles: list[str]


def get_next_sealed_id(connection: Connection, table: str, start: int) -> int | None:
    """Return the first id from `start` on that `table` holds, or at which one of its sealed blocks begins."""
    names = {"table": sql.Identifier(table), "id_column": sql.Identifier(SEALED_TABLES[table].id_column)}
    statement = sql.SQL(SQL["get_next_sealed_id"]).format(**names)
    return connection.execute(statement, {"table": table, "start": start}, prepare=False).fetchall()[0][0]


def get_next_draft_id(connection: Connection, start: int) -> int | None:
    """Return the first id from `start` on of a draft, or of an evaluation's draft."""
    return fetch_value(connection, SQL["get_next_draft_id"], {"start": start})


def get_next_ledger_id(connection: Connection, start: int) -> int | None:
    """Return the first ledger id from `start` on."""
    query = "select min(ledger_id) from secondsource.ledger where ledger_id >= %(start)s"
    return fetch_value(connection, query, {"start": start})


def get_next_page(connection: Connection, table: str, start: int) -> int | None:
    """Return the first heap page of `table` from `start` on."""
    return fetch_value(connection, SQL["get_next_page"], {"table": table, "start": start})


def find_broken_blocks(connection: Connection, table: str, start: int, end: int, limit: int) -> list[Discrepancy]:
    """Compare the blocks of `table` with their seals. `start` and `end` are multiples of its block size."""
    parameters = {"table": table, "block_size": SEALED_TABLES[table].block_size, "start": start, "end": end}
    statement = expand_placeholders(SQL["find_broken_blocks"])
    return connection.execute(statement, parameters | {"limit": limit}, prepare=False).fetchall()


def find_range_discrepancies(
    connection: Connection, comparison: RangeComparison, start: int, end: int, limit: int
) -> list[Discrepancy]:
    """Run the query named `comparison`, and return at most `limit` rows."""
    return connection.execute(SQL[comparison], {"start": start, "end": end, "limit": limit}, prepare=False).fetchall()


def find_setting_discrepancies(connection: Connection) -> list[Discrepancy]:
    """Compare reviewer tokens, acknowledgements and the trust models in force with the ledger."""
    return connection.execute(SQL["find_setting_discrepancies"], prepare=False).fetchall()


def count_missing_erasures(connection: Connection, names: list[str]) -> int:
    """Return how many of `names`, each a subject digest and a scope digest joined by a hyphen, are not erased."""
    return fetch_value(connection, SQL["count_missing_erasures"], {"names": names})


def get_enforced_policy(connection: Connection) -> EnforcedPolicy:
    """Return the latest policy document with the tables that enforce it."""
    return EnforcedPolicy(*connection.execute(SQL["get_enforced_policy"]).fetchall()[0])
