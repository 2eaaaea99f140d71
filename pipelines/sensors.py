"""The sensor that alerts when a run fails. A failing check sends its own alert, from the job's last step."""

from collections.abc import Sequence
from typing import Any

import dagster as dg

from secondsource.assets.settings import AssetSettings
from secondsource.monitoring.alerts import alert_job_crash
from secondsource.resources.dagster_internals import get_code_location_tags
from secondsource.resources.pipeline import SecondsourceResource, open_resource

# A run with this tag was started by a command, which sends the crash alert itself.
COMMAND_TAG = "secondsource/command"
FINISHED_STATUSES = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE]


def build_crash_sensor(
    settings: AssetSettings, resource: SecondsourceResource, jobs: Sequence[Any]
) -> dg.SensorDefinition:
    """Return the sensor that alerts through `resource` when a run of `jobs` fails."""

    @dg.run_failure_sensor(
        name=settings.get_name("secondsource_crashes"),
        monitored_jobs=jobs,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def secondsource_crashes(context: dg.RunFailureSensorContext) -> None:
        """Sends one alert when a job starts to fail. The next run that completes sends the recovery."""
        run = context.dagster_run
        finished_runs = dg.RunsFilter(
            job_name=run.job_name, statuses=FINISHED_STATUSES, tags=get_code_location_tags(run)
        )
        (latest_run,) = context.instance.get_runs(finished_runs, limit=1)
        if run.tags.get(COMMAND_TAG) or latest_run.is_success:
            return
        with open_resource(resource, context.instance) as secondsource:
            cause = f"{_describe_failure(context)} Run {run.run_id}."
            alert_job_crash(secondsource.store.get_connection(), run.job_name, cause, secondsource.list_sinks())

    return secondsource_crashes


def _describe_failure(context: dg.RunFailureSensorContext) -> str:
    # Only the description from `redact_errors` is known to contain no subject or value.
    for event in context.get_step_failure_events():
        failure = event.step_failure_data.user_failure_data
        return (
            f"The step {str(event.step_key).partition('.')[0]} failed. {failure.description if failure else ''}".strip()
        )
    return "Its process died, or could not start."
