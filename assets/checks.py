"""The asset checks. They run in one step at the end of either job, which also sends their alerts."""

from collections.abc import Iterator, Sequence
from typing import Any

import dagster as dg

from secondsource.assets.charts import render_check_chart
from secondsource.assets.settings import PIPELINE_TAG, AssetSettings
from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.monitoring.delivery import describe_undelivered_alerts
from secondsource.monitoring.health_checks import HEALTH_CHECKS
from secondsource.monitoring.models import HealthCheck, HealthCheckResult
from secondsource.monitoring.policy_fallback import ensure_store_with_fallback
from secondsource.monitoring.runbook import describe_failure_condition, get_runbook_entry
from secondsource.reports.metrics import Metrics
from secondsource.resources.dagster_internals import build_check_evaluations, delete_check_executions
from secondsource.resources.redaction import redact_errors

SEVERITIES = {"error": dg.AssetCheckSeverity.ERROR, "warning": dg.AssetCheckSeverity.WARN}
# An outage or a hold stops re-verification too, so these checks are also on the asset that a backfill materializes.
REVERIFICATION_CHECK_NAMES = ("checker_errors", "demotions_held")


def get_checks_by_key(settings: AssetSettings) -> dict[dg.AssetCheckKey, HealthCheck]:
    """Return the health checks that Dagster runs, by their keys under the prefix of `settings`."""
    pairs = [(check.asset, check) for check in HEALTH_CHECKS if check.asset]
    pairs += [("reverifications", check) for check in HEALTH_CHECKS if check.name in REVERIFICATION_CHECK_NAMES]
    return {dg.AssetCheckKey(settings.get_key(asset_name), check.name): check for asset_name, check in pairs}


def build_runbook_metadata(check_name: str, runbook_link: str) -> dict[str, Any]:
    """Return the runbook's entry for `check_name` as text that the UI shows in place, and `runbook_link` if any."""
    entry = get_runbook_entry(check_name)
    # The UI sorts the labels.
    sections = {"1. what it means": entry.meaning, "2. how to confirm it": entry.diagnosis, "3. what to do": entry.fix}
    metadata: dict[str, Any] = {label: text.replace("**", "") for label, text in sections.items()}
    return metadata | ({"runbook": dg.MetadataValue.url(runbook_link)} if runbook_link else {})


def build_asset_checks(settings: AssetSettings) -> dg.AssetChecksDefinition:
    """Return the step `health`, which runs every check on the assets of `settings`."""
    checks = get_checks_by_key(settings)

    @dg.multi_asset_check(
        name=settings.get_key("health").to_python_identifier(),
        description="Runs the health checks, and alerts when one starts to fail or recovers.",
        specs=[
            dg.AssetCheckSpec(key.name, asset=key.asset_key, description=describe_failure_condition(key.name))
            for key in checks
        ],
        can_subset=True,
        required_resource_keys={settings.resource_key},
    )
    def health(context: dg.AssetCheckExecutionContext) -> Iterator[Any]:
        # A backfill selects only its own assets' checks, but can make any check fail, so all of them run.
        with redact_errors():
            _update_run_records(context, settings)
            results = _run_checks(context, settings)
            metrics = Metrics(settings.get_resource(context).store.get_connection())
            results_by_key = {
                key: _merge_results(metrics, key, check, [result for result in results if result.check == key.name])
                for key, check in checks.items()
            }
            selected_results = [results_by_key.pop(key) for key in checks if key in context.selected_asset_check_keys]
            other_evaluations = build_check_evaluations(context.instance, results_by_key)
        yield from [*other_evaluations, *selected_results]

    return health


def _update_run_records(context: dg.AssetCheckExecutionContext, settings: AssetSettings) -> None:
    """Delete the run's surplus planned checks, and tag a run from an asset's page so that `keep_runs` applies."""
    run = context.run
    delete_check_executions(context.instance, context.selected_asset_check_keys, [run.run_id], only_partitioned=True)
    if PIPELINE_TAG not in run.tags and run.asset_selection and run.asset_selection <= settings.asset_keys:
        context.instance.add_run_tags(run.run_id, settings.run_tags)


def _run_checks(context: dg.AssetCheckExecutionContext, settings: AssetSettings) -> list[HealthCheckResult]:
    resource = settings.get_resource(context)
    home, sinks = resource.store.get_home(), resource.list_sinks()
    if resource.alert_sinks.extra_sinks:
        ensure_store_with_fallback(home, sinks)  # The store resource reports a refused edit to the policy's sinks only.
    results = run_checks_and_alert(home, [check for check in HEALTH_CHECKS if check.asset], context.run.job_name, sinks)
    if warning := describe_undelivered_alerts(resource.store.get_connection(), sinks):
        context.log.warning(warning)
    return results


def _merge_results(
    metrics: Metrics, key: dg.AssetCheckKey, check: HealthCheck, results: Sequence[HealthCheckResult]
) -> dg.AssetCheckResult:
    """Return a result that fails if any of `results` does. Their private details can name a person, and are omitted."""
    failures = [result for result in results if not result.passed]
    metadata: dict[str, Any] = {}
    if failures:
        metadata |= build_runbook_metadata(check.name, failures[0].runbook) | render_check_chart(metrics, check.name)
    metadata["failing"] = len(failures)
    if len(results) > 1:
        records = [
            dg.TableRecord({check.granularity: result.system or "", "passed": result.passed, "detail": result.detail})
            for result in results
        ]
        metadata[f"by {check.granularity}"] = dg.MetadataValue.table(records)
    details = [
        f"{result.system}: {result.detail}" if result.system else result.detail for result in failures or results
    ]
    return dg.AssetCheckResult(
        asset_key=key.asset_key,
        check_name=key.name,
        passed=not failures,
        severity=SEVERITIES[check.severity],
        description=" ".join(details),
        metadata=metadata,
    )
