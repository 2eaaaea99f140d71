"""The queries of `audit_keys.sql`. They need a connection inside `open_snapshot`."""

from typing import Literal

from psycopg import sql

from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("audit_keys")

KeyedTable = Literal[
    "tombstone", "memory_quarantine", "review_case", "ruling", "held_fact", "pending_read", "subject_alias"
]


def find_key_discrepancies(
    connection: Connection, table: KeyedTable, start: str | None, end: str | None, limit: int
) -> list[tuple[int | None, str, str, str, str]]:
    """Compare `table` with the ledger, for the subjects from `start` up to but not including `end`.

    Return at most `limit` rows of ledger id, description, subject, field and scope.
    """
    # A view would share these, but the verifier must use no object that the database's owner can redefine.
    fragments = {name: sql.SQL(SQL[name]) for name in ("in_range", "field_settings", "member")}
    shared_tables = sql.SQL(SQL["shared_tables"]).format(**fragments)
    statement = sql.SQL(SQL[table]).format(shared_tables=shared_tables, **fragments)
    return connection.execute(statement, {"start": start, "end": end, "limit": limit}, prepare=False).fetchall()
