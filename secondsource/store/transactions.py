"""Transactions with a non-default isolation level."""

from collections.abc import Iterator
from contextlib import contextmanager

from secondsource.store.connection import Connection


@contextmanager
def open_snapshot(connection: Connection) -> Iterator[None]:
    """Open a read-only transaction on `connection` in which every query sees the same snapshot."""
    with connection.transaction():
        connection.execute("set transaction isolation level repeatable read, read only")
        yield
