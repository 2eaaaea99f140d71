"""Locks that need no open transaction, and end with their connection."""

from collections.abc import Iterator
from contextlib import contextmanager

from secondsource.store.connection import Connection, fetch_value


@contextmanager
def hold_session_lock(promoter: Connection, name: str, *, wait: bool = True) -> Iterator[bool]:
    """Hold the lock `name`, and yield True. Without `wait`, yield False if another connection holds it.

    It is for work that waits on something outside the store, which must not keep a transaction open.
    """
    if wait:
        is_locked = fetch_value(promoter, "select true from pg_advisory_lock(get_lock_key(%s))", [name])
    else:
        is_locked = fetch_value(promoter, "select pg_try_advisory_lock(get_lock_key(%s))", [name])
    try:
        yield is_locked
    finally:
        if is_locked and not promoter.closed:
            promoter.execute("select pg_advisory_unlock(get_lock_key(%s))", [name])
