"""The schedules of the asset jobs. Dagster skips missed ticks, so each tick selects all pending work."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import dagster as dg

from secondsource.assets.partitions import SELECT_ALL_TAG, get_current_partition_key
from secondsource.assets.settings import AssetSettings
from secondsource.resources.liveness import fail_killed_runs, get_store_id
from secondsource.resources.pipeline import SecondsourceResource, open_resource

DEFAULT_PROMOTE_CRON = "*/10 * * * *"
DEFAULT_REVERIFY_CRON = "5 * * * *"  # between two ticks of `promote`
EXPECTATIONS_CRON = "45 * * * *"
# An older unfinished run may have lost a worker, so it no longer holds back the schedule.
MAX_WAIT_FOR_RUN = timedelta(hours=1)
# Homes in different code locations can have the same job names and run tags, so a sweep also names its store.
STORE_TAG = "secondsource/store"
ACTIVE_STATUSES = [
    dg.DagsterRunStatus.QUEUED,
    dg.DagsterRunStatus.NOT_STARTED,
    dg.DagsterRunStatus.STARTING,
    dg.DagsterRunStatus.STARTED,
]


def get_schedule_arguments(settings: AssetSettings, name: str, job: Any, cron: str) -> dict[str, Any]:
    """Return the decorator arguments of the enabled schedule `name` of `settings`, which runs `job` at `cron`."""
    return {
        "name": settings.get_name(name),
        "cron_schedule": cron,
        "job": job,
        "execution_timezone": "UTC",
        "default_status": dg.DefaultScheduleStatus.RUNNING,
    }


def build_promote_schedule(
    settings: AssetSettings, resource: SecondsourceResource, job: Any, cron: str
) -> dg.ScheduleDefinition:
    """Return the schedule that runs `job` at `cron`, after it fails the killed runs of the store of `resource`."""

    @dg.schedule(**get_schedule_arguments(settings, "promote_schedule", job, cron))
    def promote_schedule(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Selects all pending drafts, unless a run is in progress. It also runs with none, so that the checks run."""
        store_id = "unknown"
        if context.instance_ref:
            # An error here recurs in the run, which reports it.
            with suppress(dg.Failure), open_resource(resource, context.instance) as secondsource:
                store_id = get_store_id(secondsource.store.get_connection())
                fail_killed_runs(secondsource.store.get_connection(), context.instance, secondsource.list_sinks)
        return _request_sweep(context, settings, job.name, settings.hourly_partitions, store_id)

    return promote_schedule


def build_reverify_schedule(
    settings: AssetSettings, resource: SecondsourceResource, job: Any, cron: str
) -> dg.ScheduleDefinition:
    """Return the schedule that runs `job` at `cron`, if any fact in the store of `resource` is due."""

    @dg.schedule(**get_schedule_arguments(settings, "reverify_schedule", job, cron))
    def reverify_schedule(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Selects all facts that are due, unless a run is in progress."""
        from secondsource.promotion.planning import has_due_facts

        with open_resource(resource) as secondsource:
            if not has_due_facts(secondsource.store.get_connection(), secondsource.store.get_policy()):
                return dg.SkipReason("No fact is due.")
            store_id = get_store_id(secondsource.store.get_connection())
        return _request_sweep(context, settings, job.name, settings.daily_partitions, store_id)

    return reverify_schedule


def build_extract_schedule(
    settings: AssetSettings, resource: SecondsourceResource, job: Any, cron: str
) -> dg.ScheduleDefinition:
    """Return the schedule that runs `job` at `cron`, for the store of `resource`."""

    @dg.schedule(**get_schedule_arguments(settings, "extract_schedule", job, cron))
    def extract_schedule(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Selects all messages that have not been extracted, unless a run is in progress."""
        with open_resource(resource) as secondsource:
            store_id = get_store_id(secondsource.store.get_connection())
        return _request_sweep(context, settings, job.name, settings.message_partitions, store_id)

    return extract_schedule


def build_expectations_schedule(settings: AssetSettings, job: Any) -> dg.ScheduleDefinition:
    """Return the hourly schedule of `job`, which is `validate_expectations` of `settings`."""
    arguments = get_schedule_arguments(settings, "expectations_schedule", job, EXPECTATIONS_CRON)
    return dg.ScheduleDefinition(**arguments, description="Runs the expectation suites.")


def _request_sweep(
    context: dg.ScheduleEvaluationContext,
    settings: AssetSettings,
    job_name: str,
    partitions: dg.TimeWindowPartitionsDefinition,
    store_id: str,
) -> dg.RunRequest | dg.SkipReason:
    """Request a run over all pending work, unless an earlier one of `job_name` on `store_id` is in progress."""
    tags = {SELECT_ALL_TAG: "true", STORE_TAG: store_id}
    active_filter = dg.RunsFilter(
        job_name=job_name,
        statuses=ACTIVE_STATUSES,
        tags=settings.run_tags | tags,
        created_after=datetime.now(UTC) - MAX_WAIT_FOR_RUN,
    )
    if context.instance_ref and (run_ids := context.instance.get_run_ids(active_filter, limit=1)):
        return dg.SkipReason(f"The run {run_ids[0]} is still in progress.")
    return dg.RunRequest(partition_key=get_current_partition_key(partitions), tags=tags)
