"""The queries of `input_seals.sql`."""

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("input_seals")


def seal_new_inputs(promoter: Connection) -> int:
    """Seal the drafts, lineage and trust rows committed since the last call, and return the number of blocks sealed."""
    return fetch_value(promoter, SQL["seal_new_inputs"])
