"""The job `save_ledger_head` and its schedule, which save the ledger's head outside the database every hour."""

import dagster as dg

from secondsource.assets.settings import AssetSettings
from secondsource.audit.heads import get_heads_location, save_current_head
from secondsource.errors import UsageError
from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.pipelines.jobs import get_job_arguments
from secondsource.pipelines.schedules import get_schedule_arguments
from secondsource.resources.pipeline import SecondsourceResource, open_resource
from secondsource.resources.redaction import redact_errors

CRON = "35 * * * *"  # between two ticks of `promote`
NO_LOCATION_MESSAGE = "The policy's [audit] table sets no `heads_to`. Set it to a directory or a URL."


def build_ledger_head_job(settings: AssetSettings) -> dg.JobDefinition:
    """Return the job `save_ledger_head` of `settings`."""

    @dg.op(name=settings.get_name("write_ledger_head"), required_resource_keys={settings.resource_key})
    def write_ledger_head(context: dg.OpExecutionContext) -> None:
        resource = settings.get_resource(context)
        with redact_errors():
            home = resource.store.get_home()
            location = get_heads_location(home, resource.store.get_policy())
            if location is None:
                raise UsageError(NO_LOCATION_MESSAGE)
            head = save_current_head(resource.store.get_connection(), location)
            # With no checks, this only sends the recovery from an earlier crash alert.
            run_checks_and_alert(home, (), context.job_name, resource.list_sinks())
        context.log.info(f"Saved the head {head}")

    @dg.job(**get_job_arguments(settings, "save_ledger_head"), executor_def=dg.in_process_executor)
    def save_ledger_head() -> None:
        """Saves the ledger's head, so that a truncated ledger, a rewritten chain or a restore can be detected."""
        write_ledger_head()

    return save_ledger_head


def build_ledger_head_schedule(
    settings: AssetSettings, resource: SecondsourceResource, job: dg.JobDefinition
) -> dg.ScheduleDefinition:
    """Return the hourly schedule of `job`, for the store of `resource`."""

    @dg.schedule(**get_schedule_arguments(settings, "ledger_head_schedule", job, CRON))
    def ledger_head_schedule() -> dg.RunRequest | dg.SkipReason:
        """Saves the head, if a location is configured."""
        with open_resource(resource) as secondsource:
            location = get_heads_location(secondsource.store.get_home(), secondsource.store.get_policy())
        return dg.RunRequest() if location else dg.SkipReason(NO_LOCATION_MESSAGE)

    return ledger_head_schedule
