"""Takes exclusive locks without making other transactions queue behind the request.

PostgreSQL queues every later request behind a waiting one, so a plain wait for one long transaction would stop all
writers. `functions/40_work.sql` gives the order of the locks.
"""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from psycopg.errors import DeadlockDetected, LockNotAvailable

from secondsource.store.connection import Connection
from secondsource.store.repositories import locks
from secondsource.store.repositories.locks import apply_ledger as apply_ledger

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

SHARDS = range(256)
STORE_LOCK_TABLES = ("pipeline_lock", "intake_lock")
INITIAL_LOCK_TIMEOUT_MS = 100
POLL_INTERVAL_SECONDS = 0.05
LOG_AFTER_SECONDS = 5


def retry_on_lock_timeout(connection: Connection, tables: Sequence[str], operation: Callable[[], Result]) -> Result:
    """Run `operation` in a transaction or savepoint under a short `lock_timeout`, until it succeeds.

    After a timeout, this waits outside the lock queue until the transactions that then hold a lock on one of `tables`
    have ended. One long transaction therefore costs others one short delay. The timeout doubles with each attempt, so
    overlapping transactions cannot starve `operation`.
    """
    timeout_ms = INITIAL_LOCK_TIMEOUT_MS
    while True:
        try:
            with connection.transaction():
                previous_timeout = locks.set_lock_timeout(connection, f"{timeout_ms}ms")
                result = operation()
                locks.set_lock_timeout(connection, previous_timeout)
            return result
        except (LockNotAvailable, DeadlockDetected):
            _wait_for_lock_holders(connection, tables)
            timeout_ms *= 2


def _wait_for_lock_holders(connection: Connection, tables: Sequence[str]) -> None:
    holders = locks.get_lock_holders(connection, tables)
    log_at: float | None = time.monotonic() + LOG_AFTER_SECONDS
    while holders:
        if log_at is not None and time.monotonic() > log_at:
            process_ids = ", ".join(map(str, holders.values()))
            logger.warning("Waiting for open transactions to end (PostgreSQL process ids: %s).", process_ids)
            log_at = None
        time.sleep(POLL_INTERVAL_SECONDS)
        holders = dict(holders.items() & locks.get_lock_holders(connection, tables).items())


def lock_all_relations(admin: Connection) -> None:
    """Exclude readers and writers from every table and view until `admin`'s transaction ends."""
    relations = locks.list_relations(admin)
    retry_on_lock_timeout(admin, relations, lambda: locks.lock_tables(admin, relations, "access exclusive"))


@contextmanager
def open_exclusive_transaction(admin: Connection) -> Iterator[Callable[[], int]]:
    """Open a transaction on `admin` that excludes writers and runs, but not readers.

    Its ledger rows are applied when it ends, or when the yielded function is called.
    """
    with admin.transaction():
        retry_on_lock_timeout(
            admin, STORE_LOCK_TABLES, lambda: locks.lock_tables(admin, STORE_LOCK_TABLES, "exclusive")
        )
        locks.lock_store(admin)
        yield lambda: apply_ledger(admin, list(SHARDS))
        apply_ledger(admin, list(SHARDS))
