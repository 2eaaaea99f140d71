"""The asset `extractions`, with its check `extraction_errors`."""

from collections.abc import Mapping
from datetime import date

import dagster as dg

from secondsource.assets.checks import build_runbook_metadata
from secondsource.assets.partitions import SELECT_ALL_TAG, is_partitioned_run
from secondsource.assets.settings import AssetSettings
from secondsource.errors import UsageError
from secondsource.monitoring.alerts import report_result, run_checks_and_alert
from secondsource.monitoring.models import HealthCheckResult
from secondsource.monitoring.runbook import build_runbook_link
from secondsource.resources.dagster_internals import delete_check_executions, set_partition_metadata
from secondsource.resources.redaction import redact_errors

DESCRIPTION = """The claims that a model finds in each day's messages, which become drafts.

The schedule extracts each message once. A backfill also extracts the fields that were added since. A partition's
counts are its totals over all runs."""
CHECK_NAME = "extraction_errors"
CHECK_DESCRIPTION = "Fails when the model's endpoint or the messages cannot be reached. The next tick does the work."


def get_extraction_check_key(settings: AssetSettings) -> dg.AssetCheckKey:
    """Return the key of the check `extraction_errors`, under the prefix of `settings`."""
    return dg.AssetCheckKey(settings.get_key("extractions"), CHECK_NAME)


def build_extractions_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `extractions`, configured by `settings`."""
    partitions, asset_key = settings.message_partitions, settings.get_key("extractions")
    arguments = settings.get_asset_arguments("extractions", DESCRIPTION, partitions)
    check_spec = dg.AssetCheckSpec(CHECK_NAME, asset=asset_key, description=CHECK_DESCRIPTION)

    @dg.asset(**arguments, check_specs=[check_spec], deps=settings.upstream)
    def extractions(context: dg.AssetExecutionContext) -> dg.MaterializeResult:
        resource = settings.get_resource(context)
        run_keys = list(context.partition_keys) if is_partitioned_run(context.op_execution_context) else []
        is_backfill = bool(run_keys) and not context.run.tags.get(SELECT_ALL_TAG)
        days = map(date.fromisoformat, run_keys if is_backfill else partitions.get_partition_keys())
        check_keys = [get_extraction_check_key(settings)]
        delete_check_executions(context.instance, check_keys, [context.run.run_id], only_partitioned=True)
        with redact_errors(), resource.checkers.discard_output(context.log):
            from secondsource.extraction.daily import extract_days  # It needs the extra `extraction`.

            home, policy, sinks = resource.store.get_home(), resource.store.get_policy(), resource.list_sinks()
            if not policy.extraction.has_source:
                raise UsageError("The policy's [extraction] has no path or query. Reload the definitions.")
            promoter = resource.store.get_connection()
            result = extract_days(home, promoter, policy.extraction, days, is_backfill=is_backfill)
            detail = " ".join(dict.fromkeys(result.errors)) or "The messages and the extractor were reachable."
            report_result(promoter, HealthCheckResult(CHECK_NAME, None, not result.errors, "error", detail), sinks)
            # With no checks, this only sends the recovery from an earlier crash alert.
            run_checks_and_alert(home, (), context.job_name, sinks)

        metadata_by_key = {str(day): _build_metadata(totals) for day, totals in result.totals_by_day.items()}
        for key in sorted(set(map(str, result.changed_days)).difference(run_keys)):
            context.log_event(dg.AssetMaterialization(asset_key, partition=key, metadata=metadata_by_key[key]))
        run_metadata = {key: metadata_by_key[key] for key in run_keys if key in metadata_by_key}
        set_partition_metadata(context.op_execution_context, asset_key, run_metadata)
        runbook_metadata = build_runbook_metadata(CHECK_NAME, build_runbook_link(policy.health.runbook_url, CHECK_NAME))
        check_result = dg.AssetCheckResult(
            passed=not result.errors, description=detail, metadata=runbook_metadata if result.errors else {}
        )
        return dg.MaterializeResult(check_results=[check_result])

    return extractions


def _build_metadata(totals: Mapping[str, int]) -> dict[str, float]:
    shares = {f"share {name}": totals[name] / max(totals["proposals"], 1) for name in ("discarded", "unconfirmed")}
    return {**totals, **shares}
