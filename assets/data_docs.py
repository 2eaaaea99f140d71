"""The asset `data_docs`, with its check `expectations`."""

from typing import Any

import dagster as dg

from secondsource.assets.checks import build_runbook_metadata
from secondsource.assets.settings import AssetSettings
from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.monitoring.expectations import EXPECTATIONS_CHECK, SuiteReport, run_expectation_suites
from secondsource.monitoring.runbook import build_runbook_link
from secondsource.resources.redaction import redact_errors

DESCRIPTION = """Great Expectations' report on each system's latest reads and verdicts.

The frames hold no subject or value. Each suite has the health checks' thresholds, and the policy's own expectations."""
CHECK_DESCRIPTION = "Warns when an expectation in the policy's `[[health.expectations]]` is not met."


def get_expectations_key(settings: AssetSettings) -> dg.AssetCheckKey:
    """Return the key of the check `expectations`, under the prefix of `settings`."""
    return dg.AssetCheckKey(settings.get_key("data_docs"), EXPECTATIONS_CHECK)


def build_data_docs_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `data_docs`, configured by `settings`."""
    arguments = settings.get_asset_arguments("data_docs", DESCRIPTION)
    arguments["kinds"] = {"greatexpectations"}
    check_spec = dg.AssetCheckSpec(EXPECTATIONS_CHECK, asset=arguments["key"], description=CHECK_DESCRIPTION)

    @dg.asset(**arguments, check_specs=[check_spec])
    def data_docs(context: dg.AssetExecutionContext) -> dg.MaterializeResult:
        resource = settings.get_resource(context)
        with redact_errors():
            home, sinks = resource.store.get_home(), resource.list_sinks()
            report = run_expectation_suites(home, sinks)
            # With no checks, this only sends the recovery from an earlier crash alert.
            run_checks_and_alert(home, (), context.job_name, sinks)
            runbook_link = build_runbook_link(resource.store.get_policy().health.runbook_url, EXPECTATIONS_CHECK)
        return dg.MaterializeResult(
            metadata=_build_metadata(report), check_results=[_build_check_result(report, runbook_link)]
        )

    return data_docs


def _build_metadata(report: SuiteReport) -> dict[str, Any]:
    records = [
        dg.TableRecord(
            {
                "system": suite.system,
                "passed": outcome.passed,
                "expectation": outcome.description,
                "observed": outcome.observed,
            }
        )
        for suite in report.suites
        for outcome in suite.outcomes
    ]
    metadata: dict[str, Any] = {"expectations": dg.MetadataValue.table(records)} if records else {}
    return metadata | ({"path": dg.MetadataValue.path(report.data_docs_path)} if report.data_docs_path else {})


def _build_check_result(report: SuiteReport, runbook_link: str) -> dg.AssetCheckResult:
    failures = [
        f"{suite.system}: {outcome.description}: {outcome.observed}."
        for suite in report.suites
        for outcome in suite.failures
    ]
    return dg.AssetCheckResult(
        passed=not failures,
        severity=dg.AssetCheckSeverity.WARN,
        description=" ".join(failures) or "Every expectation is met.",
        metadata=build_runbook_metadata(EXPECTATIONS_CHECK, runbook_link) if failures else {},
    )
