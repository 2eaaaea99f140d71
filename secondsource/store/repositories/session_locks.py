"""The queries of `session_locks.sql`."""

from collections.abc import Iterator
from contextlib import contextmanager

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("session_locks")


@contextmanager
def hold_session_lock(promoter: Connection, name: str, *, wait: bool = True) -> Iterator[bool]:
    """Hold the lock `name`, and yield True. Without `wait`, yield False if another connection holds it.

    It is for work that waits on something outside the store, which must not keep a transaction open.
    """
    is_locked = fetch_value(promoter, SQL["acquire" if wait else "try_acquire"], {"name": name})
    try:
        yield is_locked
    finally:
        if is_locked and not promoter.closed:
            promoter.execute(SQL["release"], {"name": name})
