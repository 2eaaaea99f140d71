"""Fetches query results as dicts."""

from decimal import Decimal
from typing import Any

from psycopg.rows import dict_row

from secondsource.store.connection import Connection

Record = dict[str, Any]


def fetch_records(connection: Connection, statement: str, **parameters: Any) -> list[Record]:
    """Return the rows of `statement` with `parameters`. A `numeric`, such as a sum of integers, becomes an int."""
    with connection.cursor(row_factory=dict_row) as cursor:
        rows = cursor.execute(statement, parameters).fetchall()
    return [{name: int(value) if isinstance(value, Decimal) else value for name, value in row.items()} for row in rows]
