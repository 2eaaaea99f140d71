"""The thread of a worker that runs one system's passes, so that a slow system delays no other."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psycopg

from secondsource.errors import SecondsourceError
from secondsource.promotion.service import PromotionService
from secondsource.store.repositories.worker import PendingWork, list_pending_work

logger = logging.getLogger(__name__)

INITIAL_DELAY_SECONDS = 0.25
MAX_RETRY_DELAY_SECONDS = 5
# A probe of a failing system uses its budget.
MAX_PROBE_DELAY_SECONDS = 120
# Planning reads the whole backlog under a lock that every system needs. While a budget or an outage leaves a backlog,
# a pass that decides nothing is followed by a pause of this multiple of its duration.
BACKLOG_PAUSE_FACTOR = 9


@dataclass
class Backoff:
    """A delay that grows by half with each attempt, up to `max_delay_seconds`."""

    max_delay_seconds: float
    _delay_seconds: float = 0
    _due_at: float = 0

    def is_due(self) -> bool:
        """Return whether the delay since the last attempt has elapsed."""
        return time.monotonic() >= self._due_at

    def record_attempt(self) -> float:
        """Start the next delay, and return its length in seconds."""
        self._delay_seconds = min(max(self._delay_seconds * 1.5, INITIAL_DELAY_SECONDS), self.max_delay_seconds)
        self._due_at = time.monotonic() + self._delay_seconds
        return self._delay_seconds

    def reset(self) -> None:
        """Make the next attempt due immediately."""
        self._delay_seconds = self._due_at = 0


def describe_error(error: Exception) -> str:
    """Return a description of `error` for a log. Any message but this package's may quote a subject or a value."""
    return str(error) if isinstance(error, SecondsourceError) else type(error).__name__


class SystemWorker(threading.Thread):
    """Runs passes whenever it is woken and has work.

    Args:
        url: The promoter's URL.
        home: Where the policy's relative paths start.
        system: The system's name, or None for the drafts that need no read.
    """

    def __init__(self, url: str, home: Path, system: str | None) -> None:
        super().__init__(name=f"worker-{system}", daemon=True)
        self._system = system
        self._service = PromotionService(url, home, systems=[system])
        self._wake_event, self._stop_event = threading.Event(), threading.Event()
        self._error_backoff = Backoff(MAX_RETRY_DELAY_SECONDS)
        self._remaining_backoff = Backoff(MAX_RETRY_DELAY_SECONDS)
        self._request_backoff = Backoff(MAX_RETRY_DELAY_SECONDS)
        self._probe_backoff = Backoff(MAX_PROBE_DELAY_SECONDS)
        self._unfinished_backoff = Backoff(MAX_RETRY_DELAY_SECONDS)
        self._maintenance_backoff = Backoff(MAX_RETRY_DELAY_SECONDS)

    def wake(self) -> None:
        """Make the thread look for work, after its current pass if it is in one."""
        self._wake_event.set()

    def request_stop(self) -> None:
        """Make the thread end after its current pass."""
        self._stop_event.set()
        self._wake_event.set()

    def run(self) -> None:
        with self._service:
            while self._wake_event.wait():
                self._wake_event.clear()
                if self._stop_event.is_set():
                    return
                try:
                    self._run_due_passes()
                except Exception as error:  # Every stage can be repeated, so no failure loses a draft.
                    delay_seconds = self._error_backoff.record_attempt()
                    name = f"the system {self._system}" if self._system else "the drafts that need no read"
                    logger.warning("A pass over %s failed, and will be repeated: %s", name, describe_error(error))
                    self._service.connection.close()  # It may still hold a batch's lock.
                    self._stop_event.wait(delay_seconds)
                    self.wake()
                else:
                    self._error_backoff.reset()

    def _run_due_passes(self) -> None:
        work = self._get_pending_work()
        if not work.has_incident:
            self._probe_backoff.reset()
        if not work.has_remaining_work:
            self._remaining_backoff.reset()
        if should_probe := work.has_incident and self._probe_backoff.is_due():
            self._probe_backoff.record_attempt()
            self._service.probe_systems(is_scheduled=False)
        if work.has_new_drafts or should_probe or (work.has_remaining_work and self._remaining_backoff.is_due()):
            self._promote_drafts()
            self.wake()  # Drafts that arrived meanwhile make the next batch.
        elif work.has_unfinished_pass:
            self._repeat_with_backoff(self._service.continue_unfinished_pass, self._unfinished_backoff)
        if work.has_requests:
            self._repeat_with_backoff(self._service.reverify_requested_facts, self._request_backoff)

    def _get_pending_work(self) -> PendingWork:
        try:
            work_by_system = list_pending_work(self._service.connection)
        except psycopg.OperationalError:  # The connection was lost while it was idle, or closed after an error.
            self._service.reconnect()
            work_by_system = list_pending_work(self._service.connection)
        return work_by_system.get(self._system, PendingWork())

    def _promote_drafts(self) -> None:
        started_at = time.monotonic()
        planned, reason_counts = self._service.run_small_pass()
        if reason_counts and not planned.left_for_later:
            self._remaining_backoff.reset()
        else:
            self._remaining_backoff.record_attempt()
        if planned.left_for_later and not reason_counts:
            self._stop_event.wait(min((time.monotonic() - started_at) * BACKLOG_PAUSE_FACTOR, MAX_RETRY_DELAY_SECONDS))
        if self._system and self._maintenance_backoff.is_due():
            self._maintenance_backoff.record_attempt()
            self._service.maintain_systems()

    def _repeat_with_backoff(self, run_step: Callable[[], object], backoff: Backoff) -> None:
        """Call `run_step` if `backoff` is due. It is repeated at once while its result says that it did any work."""
        if not backoff.is_due():
            return
        if run_step():
            backoff.reset()
            self.wake()
        else:
            backoff.record_attempt()
