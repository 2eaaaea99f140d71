"""The queries of `worker.sql`."""

from datetime import datetime
from typing import NamedTuple

from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("worker")


class PendingWork(NamedTuple):
    """What is waiting for one system.

    Attributes:
        has_new_drafts: Some drafts have been seen by no pass.
        has_remaining_work: An earlier pass left drafts in the queue, or a recheck is due.
        has_unfinished_pass: There are batches or unapplied rows, whose run may have ended.
        has_incident: The system has an outage, a hold or a reverted export, or a sample waits for its budget.
        has_requests: A writer's request for a re-verification is due.
    """

    has_new_drafts: bool = False
    has_remaining_work: bool = False
    has_unfinished_pass: bool = False
    has_incident: bool = False
    has_requests: bool = False


class WorkerLiveness(NamedTuple):
    """The latest heartbeat of any worker, or None if none has run, and how many workers are connected."""

    heartbeat_at: datetime | None
    connected_count: int


def register_worker(promoter: Connection) -> None:
    """Subscribe `promoter` to writers' notifications, and count it as a worker until it closes."""
    promoter.execute("listen secondsource_work")
    # Held until the session ends, so that a killed worker is detected immediately.
    promoter.execute("select pg_advisory_lock_shared(get_lock_key('worker'))")


def unregister_workers(promoter: Connection) -> bool:
    """Delete the workers' heartbeat, and return whether there was one."""
    return bool(promoter.execute("delete from last_run where job = 'worker'").rowcount)


def record_heartbeat(promoter: Connection) -> None:
    """Record that a worker is running now."""
    promoter.execute(SQL["record_heartbeat"])


def get_liveness(connection: Connection) -> WorkerLiveness:
    """Return the workers' liveness. `connection` is the promoter's or the auditor's."""
    ((heartbeat_at, connected_count),) = connection.execute(SQL["get_liveness"])
    return WorkerLiveness(heartbeat_at, connected_count)


def request_notification(promoter: Connection) -> None:
    """Make the next writer notify the registered workers."""
    promoter.execute("select request_notification()")


def wait_for_notification(promoter: Connection, timeout_seconds: float) -> bool:
    """Return whether the registered connection `promoter` is notified within `timeout_seconds`."""
    return bool(list(promoter.notifies(timeout=timeout_seconds, stop_after=1)))


def list_pending_work(promoter: Connection) -> dict[str | None, PendingWork]:
    """Return the work of each system that has any, and under None that of the drafts which need no read."""
    return {system: PendingWork(*flags) for system, *flags in promoter.execute(SQL["list_pending_work"])}
