"""Charges reads to a system's budget."""

import threading

from secondsource.policy import Rate
from secondsource.store.connection import Connection
from secondsource.store.repositories import budgets


class ReadBudget:
    """The charge for one read of `system`: a key is paid for in advance, and each further request as it is made.

    Args:
        connection: In no transaction, so that a run which dies during the read has still paid.
        system: The system's name.
        job: What the read is for.
        rate: The system's budget, or None if the read is free.
        may_exceed: Whether the read goes ahead, and is charged, even if the budget is exhausted.
    """

    def __init__(
        self, connection: Connection, system: str, job: str, rate: Rate | None, *, may_exceed: bool = False
    ) -> None:
        self._connection, self._system, self._job, self._rate = connection, system, job, rate
        self._max_count = rate.count if rate and not may_exceed else None
        self._lock = threading.Lock()
        self._use_id: int | None = None
        self._reserved_count = self._request_count = 0
        self._is_closed = False

    def reserve_reads(self, key_count: int) -> bool:
        """Charge `key_count` reads, and return whether the budget had room."""
        if self._rate is None or key_count == 0:
            return True
        self._use_id, self._reserved_count = self._spend(key_count), key_count
        return self._use_id is not None

    def acquire_request(self) -> bool:
        """Count one request, and return False if the budget has no room for it."""
        with self._lock:
            # A checker that has timed out may still be running, after the connection has gone on to other work.
            if self._is_closed:
                return False
            if self._rate and self._request_count >= self._reserved_count and self._spend(1) is None:
                return False
            self._request_count += 1
            return True

    def refund_unused_reads(self, answered_key_count: int) -> None:
        """Refund what was not used. A checker that counts no requests pays for its `answered_key_count`."""
        with self._lock:
            self._is_closed = True
            unused_count = self._reserved_count - (self._request_count or answered_key_count)
            if self._use_id and unused_count > 0:
                budgets.refund_budget(self._connection, self._use_id, unused_count)

    def _spend(self, key_count: int) -> int | None:
        assert self._rate
        return budgets.spend_budget(
            self._connection, self._system, self._job, key_count, self._max_count, self._rate.period
        )
