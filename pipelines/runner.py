"""Runs a job in this process, on the Dagster instance that the UI shows."""

import tempfile
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import dagster as dg
import psycopg
from dagster_postgres.utils import DagsterPostgresException
from sqlalchemy.exc import InterfaceError, OperationalError

from secondsource.assets.partitions import SELECT_ALL_TAG, get_current_partition_key
from secondsource.assets.reverifications import OUTCOME_NAMES
from secondsource.assets.settings import DEFAULT_FIRST_DAY, AssetSettings
from secondsource.errors import Refused, StoreUnavailable
from secondsource.home import Home
from secondsource.monitoring.alerts import alert_job_crash
from secondsource.pipelines.factory import build_asset_definitions
from secondsource.pipelines.jobs import build_promote_job, build_reverify_job
from secondsource.pipelines.sensors import COMMAND_TAG
from secondsource.progress import OnProgress
from secondsource.resources.dagster_internals import load_instance
from secondsource.resources.instance import HomeStorage
from secondsource.resources.liveness import hold_run_lock
from secondsource.resources.pipeline import build_resource
from secondsource.store.repositories.run_storage import get_oldest_verification_date

# Assigns the run to the code location in workspace.yaml, so that the job's page lists it.
CODE_LOCATION_TAGS = {".dagster/repository": "__repository__@secondsource"}
QUIET_RUN_CONFIG = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


class JobFailedError(Refused):
    """A step of a job raised `original`, which may quote data, and so may be printed only to a terminal."""

    def __init__(self, message: str, original: BaseException) -> None:
        super().__init__(message)
        self.original = original


@dataclass(frozen=True)
class PromoteResult:
    """The field names are the keys of `run --json`."""

    run_id: str
    reasons: dict[str, int]
    pending: int
    failed_checks: list[str]


@dataclass(frozen=True)
class ReverifyResult:
    """The field names are the keys of `reverify --json`."""

    run_id: str
    reasons: dict[str, int]
    refreshed: int
    demoted: int
    sent_to_review: int
    unchanged: int
    remaining: int
    more_due: bool
    failed_checks: list[str]


def run_promote(home: Home, on_progress: OnProgress | None = None) -> PromoteResult:
    """Run the job `promote` on all pending drafts of `home`, and report each stage to `on_progress`."""
    partition_key = get_current_partition_key(AssetSettings().hourly_partitions)
    result = _execute_job(
        home, build_promote_job, on_progress, tags={SELECT_ALL_TAG: "true"}, partition_key=partition_key
    )
    return PromoteResult(
        run_id=result.run_id,
        reasons=_get_metadata_value(result, "evaluations", "reasons"),
        pending=_get_metadata_value(result, "promotions", "pending"),
        failed_checks=_list_failed_checks(result),
    )


def run_reverify(
    home: Home,
    on_progress: OnProgress | None = None,
    *,
    days: tuple[date, date] | None = None,
    force: bool = False,
    fields: Sequence[str] = (),
    scopes: Sequence[str] = (),
    subject_ledger_id: int | None = None,
) -> ReverifyResult:
    """Run the job `reverify`.

    Args:
        home: The home whose facts are re-verified.
        on_progress: Called with a stage's label, the items done, and the total.
        days: The first and last partition, both inclusive. By default the run selects all facts that are due.
        force: Also select facts that are not due.
        fields: Select only the facts of these fields, if any are given.
        scopes: Select only the facts in these scopes, if any are given.
        subject_ledger_id: Select only the facts of this ledger row's subject.
    """
    if days is None:
        tags, first_day = {SELECT_ALL_TAG: "true"}, DEFAULT_FIRST_DAY
        partition_key = get_current_partition_key(AssetSettings().daily_partitions)
    else:
        start, end = _trim_empty_days(home, *days)
        tags = {"dagster/asset_partition_range_start": str(start), "dagster/asset_partition_range_end": str(end)}
        # The first partition covers all older facts, so it must precede the range.
        partition_key, first_day = None, min(str(start - timedelta(days=1)), DEFAULT_FIRST_DAY)
    config = {"force": force, "fields": list(fields), "scopes": list(scopes), "subject_ledger_id": subject_ledger_id}
    run_config = {"ops": {"reverifications": {"config": config}}}
    result = _execute_job(
        home,
        build_reverify_job,
        on_progress,
        tags=tags,
        partition_key=partition_key,
        run_config=run_config,
        first_day=first_day,
    )
    return ReverifyResult(
        run_id=result.run_id,
        reasons=_get_metadata_value(result, "reverifications", "reasons"),
        **{name: _get_metadata_value(result, "reverifications", name) for name in OUTCOME_NAMES},
        more_due=_get_metadata_value(result, "reverifications", "more_due"),
        failed_checks=_list_failed_checks(result),
    )


@contextmanager
def open_instance(home: Home) -> Iterator[dg.DagsterInstance]:
    """Yield the instance that dagster.yaml configures, on the store of `home`. No file is written to `home`."""
    storage = {"module": HomeStorage.__module__, "class": HomeStorage.__name__, "config": {"home": str(home.path)}}
    with (
        tempfile.TemporaryDirectory(prefix="secondsource-") as instance_directory,
        load_instance(instance_directory, Path(__file__).parent, storage) as instance,
    ):
        try:
            yield instance
        except (DagsterPostgresException, InterfaceError, OperationalError):
            raise StoreUnavailable("The database stopped answering. The next run will finish the work.") from None


def _trim_empty_days(home: Home, start: date, end: date) -> tuple[date, date]:
    """Drop the days before the oldest fact, because Dagster stores an event for each partition in a range."""
    with home.connect("promoter") as promoter:
        oldest_day = get_oldest_verification_date(promoter)
    return min(max(start, oldest_day or end), end), end


def _execute_job(
    home: Home,
    build_job: Callable[[AssetSettings, dg.ExecutorDefinition], Any],
    on_progress: OnProgress | None,
    *,
    tags: Mapping[str, str],
    partition_key: str | None,
    run_config: Mapping[str, Any] | None = None,
    first_day: str = DEFAULT_FIRST_DAY,
) -> dg.ExecuteInProcessResult:
    settings, run_id = AssetSettings(first_day=first_day, plans_every_check=False), str(uuid.uuid4())
    unresolved_job = build_job(settings, dg.in_process_executor)
    assets = build_asset_definitions(settings, build_resource(home.path, on_progress=on_progress))
    job = dg.Definitions.merge(assets, dg.Definitions(jobs=[unresolved_job])).resolve_job_def(unresolved_job.name)
    with open_instance(home) as instance, hold_run_lock(home, instance, run_id) as lock_tags:
        try:
            return job.execute_in_process(
                {**QUIET_RUN_CONFIG, **(run_config or {})},
                instance=instance,
                partition_key=partition_key,
                tags={**tags, **CODE_LOCATION_TAGS, **lock_tags, COMMAND_TAG: "true"},
                run_id=run_id,
            )
        except dg.Failure as failure:
            # Alerts are queued in the store. If it is unreachable, the command's error is the only report.
            with suppress(StoreUnavailable, psycopg.Error), home.connect("promoter") as promoter:
                alert_job_crash(promoter, job.name, f"{failure.description} Run {run_id}.")
            message = f"The job `{job.name}` failed, and the next run will finish its work. {failure.description}"
            raise JobFailedError(message, failure.__context__ or failure) from None
        except dg.DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None


def _get_metadata_value(result: dg.ExecuteInProcessResult, asset_name: str, metadata_key: str) -> Any:
    return result.asset_materializations_for_node(asset_name)[-1].metadata[metadata_key].value


def _list_failed_checks(result: dg.ExecuteInProcessResult) -> list[str]:
    return sorted({check.check_name for check in result.get_asset_check_evaluations() if not check.passed})
