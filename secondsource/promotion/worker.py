"""The resident worker: listens for writers' notifications, and wakes the thread of each system that has work."""

import logging
import threading
import time

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from secondsource.home import Home
from secondsource.monitoring.checks.worker import HEARTBEAT_INTERVAL
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from secondsource.promotion.system_worker import Backoff, SystemWorker, describe_error
from secondsource.store.connection import Connection, connect
from secondsource.store.migrate import require_current_revision
from secondsource.store.repositories import worker as queries
from secondsource.store.repositories.metrics import merge_totals
from secondsource.store.repositories.policy import get_current_policy

logger = logging.getLogger(__name__)

# The pause before the worker takes another notification, which limits their rate.
MIN_PAUSE_SECONDS = 0.002
# After a notification, the worker polls at intervals that grow from the first to the second. That finds the writers
# that committed without notifying.
MIN_POLL_SECONDS = 0.01
MAX_POLL_SECONDS = 0.5
MAX_RECONNECT_DELAY_SECONDS = 2
STOP_TIMEOUT_SECONDS = 5
# Without these, a connection whose peer has vanished blocks for the operating system's default of up to two hours.
KEEPALIVE_SETTINGS = {
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}


class Worker:
    """Runs a pass as soon as drafts arrive in the store of `home`. Any number may run, beside any number of runs."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._url = make_conninfo(**KEEPALIVE_SETTINGS | conninfo_to_dict(home.get_url("promoter")))  # type: ignore[arg-type]
        self._stop_event = threading.Event()
        self._threads: dict[str | None, SystemWorker] = {}
        self._policy_file_state = self._get_policy_file_state()

    def request_stop(self) -> None:
        """Make `run` return. A signal handler or another thread may call it."""
        self._stop_event.set()

    def run(self) -> bool:
        """Work until `request_stop`, reconnecting after any failure.

        Return whether every pass in progress then ended within STOP_TIMEOUT_SECONDS. The next pass of any worker or
        run resumes one that did not.
        """
        backoff, last_error = Backoff(MAX_RECONNECT_DELAY_SECONDS), None
        while not self._stop_event.is_set():
            try:
                with connect(self._url) as promoter:
                    require_current_revision(promoter)
                    queries.register_worker(promoter)
                    logger.info("The worker is waiting for drafts.")
                    backoff.reset()
                    last_error = None
                    self._dispatch_work(promoter)
            except Exception as error:
                if (description := describe_error(error)) != last_error:
                    logger.warning("The worker was interrupted, and will reconnect: %s", description)
                last_error = description
                self._stop_event.wait(backoff.record_attempt())
        return self._stop_threads()

    def _dispatch_work(self, promoter: Connection) -> None:
        poll_seconds, heartbeat_due_at, has_worked = MIN_POLL_SECONDS, 0.0, False
        while not self._stop_event.is_set():
            if time.monotonic() >= heartbeat_due_at:
                queries.record_heartbeat(promoter)
                if has_worked:
                    merge_totals(promoter)  # Each pass adds a row, which every report would read until the next run.
                heartbeat_due_at, has_worked = time.monotonic() + HEARTBEAT_INTERVAL.total_seconds(), False
            started_at = time.monotonic()
            # First, so that a writer who commits after the query for work sends a notification.
            queries.request_notification(promoter)
            has_worked |= self._wake_threads(promoter)
            # The pause grows with the query's duration, which grows with a backlog.
            self._stop_event.wait(min(max(4 * (time.monotonic() - started_at), MIN_PAUSE_SECONDS), MAX_POLL_SECONDS))
            self._apply_policy_file()
            is_notified = queries.wait_for_notification(promoter, poll_seconds)
            poll_seconds = MIN_POLL_SECONDS if is_notified else min(poll_seconds * 2, MAX_POLL_SECONDS)

    def _wake_threads(self, promoter: Connection) -> bool:
        """Wake the thread of each system that has work, keep one thread a system, and return whether any has work."""
        work_by_system = queries.list_pending_work(promoter)
        settings_by_system = get_current_policy(promoter).policy.systems
        # A `python` system without a callable has a Dagster resource as its checker, which only a run can use.
        systems = {None, *(name for name, each in settings_by_system.items() if each.kind != "python" or each.callable)}
        for system in self._threads.keys() - systems:
            self._threads.pop(system).request_stop()
        for system in systems:
            if system not in self._threads:
                self._threads[system] = SystemWorker(self._url, self._home.path, system)
                self._threads[system].start()
            if system in work_by_system:
                self._threads[system].wake()
        return not systems.isdisjoint(work_by_system)

    def _apply_policy_file(self) -> None:
        if (state := self._get_policy_file_state()) != self._policy_file_state:
            ensure_store_with_fallback(self._home)
            self._policy_file_state = state

    def _get_policy_file_state(self) -> tuple[int, int] | None:
        try:
            status = self._home.policy_file.stat()
        except FileNotFoundError:
            return None
        return status.st_mtime_ns, status.st_size

    def _stop_threads(self) -> bool:
        for thread in self._threads.values():
            thread.request_stop()
        deadline = time.monotonic() + STOP_TIMEOUT_SECONDS
        for thread in self._threads.values():
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads.values())
