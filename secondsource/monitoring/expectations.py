"""Validates a frame of each system's latest reads and verdicts with Great Expectations, and writes its Data Docs.

The frames hold no subject, scope, source or value. The library takes seconds to import, so only a validation does.
"""

import copy
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from secondsource.formatting import format_percent
from secondsource.home import Home
from secondsource.monitoring.alerts import Sinks, report_check_results
from secondsource.monitoring.models import HealthCheckResult
from secondsource.monitoring.thresholds import get_ratio_thresholds
from secondsource.policy import Policy
from secondsource.policy.expectations import VERDICT_COLUMNS, Expectation
from secondsource.store.connection import Connection
from secondsource.store.repositories.health_checks import list_latest_verdicts
from secondsource.store.repositories.policy import get_current_policy

if TYPE_CHECKING:
    import pandas as pd

EXPECTATIONS_CHECK = "expectations"
MAX_FRAME_ROWS = 10_000
MAX_SCANNED_ROWS = 500_000
# For each check with a ratio: the flag whose mean is that ratio, and whether only the latest pass counts.
FLAGS_BY_CHECK = {
    "contradiction_rate": ("is_contradicted", False),
    "stale_fires": ("is_stale", False),
    "system_fresh": ("is_stale", True),
    "read_shape": ("is_invalid", True),
}


@dataclass(frozen=True)
class ExpectationOutcome:
    """The result of one expectation. `is_builtin` means that it restates the threshold of a health check."""

    description: str
    passed: bool
    observed: str
    is_builtin: bool


@dataclass(frozen=True)
class SuiteResult:
    """The `outcomes` on the frame of `system`, which had `row_count` rows."""

    system: str
    row_count: int
    outcomes: list[ExpectationOutcome]

    @property
    def failures(self) -> list[ExpectationOutcome]:
        """The user's failed expectations. A built-in one is reported, and acknowledged, as its health check."""
        return [outcome for outcome in self.outcomes if not (outcome.passed or outcome.is_builtin)]

    @property
    def passed(self) -> bool:
        """Whether there are no `failures`."""
        return not self.failures


@dataclass(frozen=True)
class SuiteReport:
    """Each system's result, and the index page of the Data Docs, if they were written."""

    suites: list[SuiteResult]
    data_docs_path: Path | None


def run_expectation_suites(home: Home, sinks: Sinks = None, extra_expectations: Sequence[Any] = ()) -> SuiteReport:
    """Call `validate_systems` on `home` with `extra_expectations`, and alert `sinks` when a suite's state changes."""
    with home.connect("promoter") as promoter:
        report = validate_systems(promoter, get_data_docs_directory(home), extra_expectations)
        report_check_results(promoter, EXPECTATIONS_CHECK, list(map(_build_check_result, report.suites)), sinks)
    return report


def get_data_docs_directory(home: Home) -> Path | None:
    """Return the directory for the Data Docs of `home`, or None if the home is read-only."""
    return home.state_directory / "data_docs" if home.is_writable else None


def validate_systems(
    connection: Connection, docs_directory: Path | None, extra_expectations: Sequence[Any] = ()
) -> SuiteReport:
    """Validate the frame of each system that a field is checked against.

    Args:
        connection: A connection of the auditor or the promoter.
        docs_directory: The directory that the Data Docs replace, or None to write none.
        extra_expectations: Great Expectations objects to add to every system's suite.
    """
    policy = get_current_policy(connection).policy
    frames = {
        system: load_verdict_frame(connection, policy, system)
        for system in sorted(policy.systems)
        if policy.get_system_fields(system)
    }
    if not frames:
        return SuiteReport([], None)
    with (
        tempfile.TemporaryDirectory(prefix="secondsource-") as site_directory,
        _open_context(site_directory) as context,
    ):
        suites = [_validate_frame(context, policy, *item, extra_expectations) for item in frames.items()]
        if docs_directory is None:
            return SuiteReport(suites, None)
        context.build_data_docs()
        shutil.rmtree(docs_directory, ignore_errors=True)
        docs_directory.parent.mkdir(0o700, exist_ok=True)
        shutil.copytree(site_directory, docs_directory, dirs_exist_ok=True)
    return SuiteReport(suites, docs_directory / "index.html")


def load_verdict_frame(connection: Connection, policy: Policy, system: str) -> "pd.DataFrame":
    """Return the latest verdicts of `system` within the `health.window` of `policy`, as VERDICT_COLUMNS."""
    import pandas as pd

    rows = list_latest_verdicts(connection, system, policy.health.window, MAX_FRAME_ROWS, MAX_SCANNED_ROWS)
    return pd.DataFrame(rows, columns=list(VERDICT_COLUMNS)).astype(VERDICT_COLUMNS)


@contextmanager
def _open_context(site_directory: str) -> Iterator[Any]:
    """Yield an in-memory context whose Data Docs go to `site_directory`. Then restore the process's own context."""
    import great_expectations as gx
    from great_expectations.data_context.data_context.context_factory import project_manager
    from great_expectations.data_context.types import base

    site = {
        "class_name": "SiteBuilder",
        "show_how_to_buttons": False,
        "store_backend": {"class_name": "TupleFilesystemStoreBackend", "base_directory": site_directory},
        "site_index_builder": {"class_name": "DefaultSiteIndexBuilder"},
    }
    config = base.DataContextConfig(
        store_backend_defaults=base.InMemoryStoreBackendDefaults(),
        data_docs_sites={"secondsource": site},
        progress_bars=base.ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    try:
        previous_context = project_manager._project
    except gx.exceptions.DataContextRequiredError:
        previous_context = None
    try:
        yield gx.get_context(config, mode="ephemeral")
    finally:
        project_manager.set_project(previous_context)


def _validate_frame(
    context: Any, policy: Policy, system: str, frame: "pd.DataFrame", extra_expectations: Sequence[Any]
) -> SuiteResult:
    import great_expectations as gx

    expectations, outcomes = list(_build_builtin_expectations(policy, frame)), []
    for entry in policy.health.expectations:
        if entry.system in (None, system):
            try:
                expectations.append(_build_user_expectation(entry))
            except (gx.exceptions.GreatExpectationsError, TypeError, ValueError) as error:
                outcomes.append(ExpectationOutcome(entry.type, False, _describe_error(str(error)), is_builtin=False))
    expectations += map(copy.copy, extra_expectations)
    if frame.empty:  # A column has no mean or quantile to evaluate.
        expectations = [item for item in expectations if item.expectation_type.startswith("expect_table_")]

    name = quote(system, safe="").replace(".", "%2E").replace("%", "~")  # It becomes a path in the Data Docs.
    asset = context.data_sources.add_pandas(name).add_dataframe_asset(name)
    definition = gx.ValidationDefinition(
        name=name,
        data=asset.add_batch_definition_whole_dataframe("latest verdicts"),
        suite=context.suites.add(gx.ExpectationSuite(name, expectations=expectations)),
    )
    validation = context.validation_definitions.add(definition).run(
        batch_parameters={"dataframe": frame}, run_id=gx.RunIdentifier(run_name=name)
    )
    return SuiteResult(system, len(frame), [*map(_build_outcome, validation.results), *outcomes])


def _build_builtin_expectations(policy: Policy, frame: "pd.DataFrame") -> Iterator[Any]:
    """Yield an expectation for each threshold for which `frame` holds the minimum sample."""
    from great_expectations.expectations import ExpectColumnMeanToBeBetween
    from great_expectations.expectations.row_conditions import Column

    for check_name, threshold in get_ratio_thresholds(policy.health).items():
        column, is_latest_pass = FLAGS_BY_CHECK[check_name]
        sample = frame[frame.in_latest_pass == 1] if is_latest_pass else frame
        if sample[column].count() < min(threshold.min_sample_size, MAX_FRAME_ROWS):
            continue
        arguments: dict[str, Any] = {"max_value": threshold.limit}
        if threshold.is_minimum:
            arguments = {"min_value": threshold.limit, "strict_min": True}
        if is_latest_pass:
            arguments["row_condition"] = Column("in_latest_pass") == 1
        bound = f"{'above' if threshold.is_minimum else 'at most'} {format_percent(threshold.limit)}"
        description = f"{check_name}: {column} is {bound}{' in the latest pass' if is_latest_pass else ''}"
        yield ExpectColumnMeanToBeBetween(
            column=column, description=description, meta={"secondsource_check": check_name}, **arguments
        )


def _build_user_expectation(entry: Expectation) -> Any:
    from great_expectations.expectations.registry import get_expectation_impl

    expectation_class: Any = get_expectation_impl(entry.type)
    return expectation_class(**entry.kwargs)


def _build_outcome(result: Any) -> ExpectationOutcome:
    config, measured = result.expectation_config, result.result
    arguments = ", ".join(f"{name}={value!r}" for name, value in config.kwargs.items() if name != "batch_id")
    is_builtin = "secondsource_check" in config.meta
    if is_builtin and "observed_value" in measured:
        observed = format_percent(measured["observed_value"])
    elif "unexpected_count" in measured:
        observed = f"{measured['unexpected_count']:,} of {measured['element_count']:,} rows are unexpected"
    elif "observed_value" in measured:
        value = measured["observed_value"]
        observed = f"{value:.4g}" if isinstance(value, float) else str(value)
    else:
        errors = [info for info in (result.exception_info, *result.exception_info.values()) if isinstance(info, dict)]
        observed = next((_describe_error(m) for info in errors if (m := info.get("exception_message"))), "")
    return ExpectationOutcome(
        config.description or f"{config.type}({arguments})", bool(result.success), observed, is_builtin
    )


def _describe_error(message: str) -> str:
    return f"not evaluated: {' '.join(message.split())[:200]}"


def _build_check_result(suite: SuiteResult) -> HealthCheckResult:
    sentences = [f"{outcome.description}: {outcome.observed}." for outcome in suite.failures]
    detail = " ".join(sentences) or "Every expectation is met."
    return HealthCheckResult(EXPECTATIONS_CHECK, suite.system, suite.passed, "warning", detail)
