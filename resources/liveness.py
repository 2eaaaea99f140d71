"""Finds runs whose process was killed. While a run's process lives, it holds an advisory lock in its store."""

import hashlib
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import dagster as dg

from secondsource.home import Home
from secondsource.monitoring.alerts import Sinks, alert_job_crash
from secondsource.store.connection import Connection
from secondsource.store.repositories import run_storage

logger = logging.getLogger(__name__)

# Its value identifies the store that has the run's lock. Only that store can tell whether the lock is free.
LOCK_TAG = "secondsource/holds_lock"
UNFINISHED_STATUSES = [dg.DagsterRunStatus.NOT_STARTED, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]

SinkLister = Callable[[], Sinks] | None


def get_store_id(promoter: Connection) -> str:
    """Return a digest that identifies the store of `promoter` among those that share a Dagster instance."""
    # The address tells a store from a physical copy of it, such as a copied home or a restored snapshot.
    identity = f"{promoter.info.host}:{promoter.info.port}/{run_storage.get_store_identity(promoter)}"
    return hashlib.sha256(identity.encode()).hexdigest()[:16]


def fail_killed_runs(promoter: Connection, instance: dg.DagsterInstance, list_sinks: SinkLister = None) -> None:
    """Mark as failed each unfinished run on `instance` whose lock, in the store of `promoter`, is free.

    It alerts the sinks that `list_sinks` returns, by default those of the policy.
    """
    store_id = get_store_id(promoter)
    for run in instance.get_runs(dg.RunsFilter(statuses=UNFINISHED_STATUSES, tags={LOCK_TAG: store_id})):
        with promoter.transaction():
            if not run_storage.try_lock(promoter, run.run_id):
                continue
            current_run = instance.get_run_by_id(run.run_id)
            if current_run is None or current_run.is_finished or current_run.tags[LOCK_TAG] != store_id:
                continue
            instance.report_run_failed(current_run, "Its process was killed. The next run finishes its work.")
        logger.info("Marked the killed run %s of the job %s as failed", run.run_id, run.job_name)
        alert_job_crash(
            promoter, run.job_name, f"Its process was killed. Run {run.run_id}.", list_sinks() if list_sinks else None
        )


@contextmanager
def hold_run_lock(
    home: Home, instance: dg.DagsterInstance, run_id: str, list_sinks: SinkLister = None
) -> Iterator[dict[str, str]]:
    """Lock `run_id` in the store of `home`, and yield the tags that the run may carry while the lock is held."""
    with home.connect("promoter") as promoter:
        fail_killed_runs(promoter, instance, list_sinks)
        lock_tags = {LOCK_TAG: get_store_id(promoter)}
        with promoter.transaction():
            run_storage.try_lock(promoter, run_id)
            run_storage.disable_idle_timeout(promoter)
            yield lock_tags


@contextmanager
def tag_run_as_alive(home: Home, instance: dg.DagsterInstance, run_id: str, list_sinks: SinkLister) -> Iterator[None]:
    """Lock and tag `run_id`, which Dagster launched. Its resources close before it finishes, so the tag is reset."""
    with hold_run_lock(home, instance, run_id, list_sinks) as lock_tags:
        instance.add_run_tags(run_id, lock_tags)
        try:
            yield
        finally:
            instance.add_run_tags(run_id, {LOCK_TAG: "false"})
