"""Takes exclusive locks without making other transactions queue behind the request.

PostgreSQL queues every later request behind a waiting one, so a plain wait for one long transaction would stop all
writers. `functions/40_work.sql` gives the order of the locks.
"""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from psycopg import sql
from psycopg.errors import DeadlockDetected, LockNotAvailable

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

SQL = load_queries("locks")
SHARDS = range(256)
STORE_LOCK_TABLES = ("pipeline_lock", "intake_lock")
INITIAL_LOCK_TIMEOUT_MS = 100
POLL_INTERVAL_SECONDS = 0.05
LOG_AFTER_SECONDS = 5


def apply_ledger(connection: Connection, shards: list[int], fields: list[str] | None = None) -> int:
    """Lock `shards` until the transaction ends, apply their committed rows of `fields`, and return the row count."""
    return fetch_value(connection, "select apply_ledger(%s::smallint[], %s::text[])", [shards, fields])


def retry_on_lock_timeout(connection: Connection, tables: Sequence[str], operation: Callable[[], Result]) -> Result:
    """Run `operation` in a transaction or savepoint under a short `lock_timeout`, until it succeeds.

    After a timeout, this waits outside the lock queue until the transactions that then hold a lock on one of `tables`
    have ended. One long transaction therefore costs others one short delay. The timeout doubles with each attempt, so
    overlapping transactions cannot starve `operation`.
    """
    timeout_ms, previous_timeout = INITIAL_LOCK_TIMEOUT_MS, fetch_value(connection, "show lock_timeout")
    while True:
        try:
            with connection.transaction():
                connection.execute("select set_config('lock_timeout', %s, true)", [f"{timeout_ms}ms"])
                result = operation()
                connection.execute("select set_config('lock_timeout', %s, true)", [previous_timeout])
            return result
        except (LockNotAvailable, DeadlockDetected):
            _wait_for_lock_holders(connection, tables)
            timeout_ms *= 2


def _wait_for_lock_holders(connection: Connection, tables: Sequence[str]) -> None:
    parameters = {"tables": list(tables)}
    holders = set(connection.execute(SQL["get_lock_holders"], parameters))
    log_at: float | None = time.monotonic() + LOG_AFTER_SECONDS
    while holders:
        if log_at is not None and time.monotonic() > log_at:
            process_ids = ", ".join(str(process_id) for _, process_id in holders)
            logger.warning("Waiting for open transactions to end (PostgreSQL process ids: %s).", process_ids)
            log_at = None
        time.sleep(POLL_INTERVAL_SECONDS)
        holders &= set(connection.execute(SQL["get_lock_holders"], parameters))


def _lock_tables(admin: Connection, tables: Sequence[str], mode: str) -> None:
    identifiers = sql.SQL(", ").join(map(sql.Identifier, tables))
    statement = sql.SQL("lock table {} in {} mode").format(identifiers, sql.SQL(mode))
    retry_on_lock_timeout(admin, tables, lambda: admin.execute(statement))


def lock_all_relations(admin: Connection) -> None:
    """Exclude readers and writers from every table and view until `admin`'s transaction ends."""
    _lock_tables(admin, [name for (name,) in admin.execute(SQL["list_relations"])], "access exclusive")


@contextmanager
def open_exclusive_transaction(admin: Connection) -> Iterator[Callable[[], int]]:
    """Open a transaction on `admin` that excludes writers and runs, but not readers.

    Its ledger rows are applied when it ends, or when the yielded function is called.
    """
    with admin.transaction():
        _lock_tables(admin, STORE_LOCK_TABLES, "exclusive")
        admin.execute("select lock_store()")  # Applies every ledger row, and requeues unfinished batches.
        yield lambda: apply_ledger(admin, list(SHARDS))
        apply_ledger(admin, list(SHARDS))
