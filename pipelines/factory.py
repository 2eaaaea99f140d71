"""Assembles the assets, checks, jobs, schedules, sensor and resource into `Definitions`."""

import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import dagster as dg

from secondsource.assets.checker_reads import build_checker_reads_asset
from secondsource.assets.checks import build_asset_checks
from secondsource.assets.data_docs import build_data_docs_asset
from secondsource.assets.drafts import build_drafts_asset
from secondsource.assets.erasures import build_erasures_asset
from secondsource.assets.evaluations import build_evaluations_asset
from secondsource.assets.extractions import build_extractions_asset
from secondsource.assets.promotions import build_promotions_asset
from secondsource.assets.pruned_runs import build_pruned_runs_asset
from secondsource.assets.reverifications import build_reverifications_asset
from secondsource.assets.settings import DEFAULT_FIRST_DAY, AssetSettings
from secondsource.assets.track_records import build_track_records_asset
from secondsource.pipelines import schedules
from secondsource.pipelines.jobs import build_expectations_job, build_extract_job, build_promote_job, build_reverify_job
from secondsource.pipelines.ledger_head import build_ledger_head_job, build_ledger_head_schedule
from secondsource.pipelines.policy_assets import find_policy, list_system_assets
from secondsource.pipelines.sensors import build_crash_sensor
from secondsource.resources.pipeline import SecondsourceResource, build_resource

ASSET_BUILDERS = (
    build_pruned_runs_asset,
    build_erasures_asset,
    build_drafts_asset,
    build_checker_reads_asset,
    build_track_records_asset,
    build_evaluations_asset,
    build_promotions_asset,
    build_reverifications_asset,
    build_data_docs_asset,
)


def build_definitions(
    home: Path | str | None = None,
    *,
    key_prefix: str | Sequence[str] | None = None,
    name_prefix: str | None = None,
    cron: str = schedules.DEFAULT_PROMOTE_CRON,
    reverify_cron: str = schedules.DEFAULT_REVERIFY_CRON,
    upstream: Sequence[Any] = (),
    checkers: Mapping[str, Any] | None = None,
    alert_sinks: Sequence[Any] = (),
    workers: int = 1,
    executor: dg.ExecutorDefinition = dg.in_process_executor,
    first_day: str = DEFAULT_FIRST_DAY,
    first_hour: str | None = None,
) -> dg.Definitions:
    """Return the pipeline's definitions, for `Definitions.merge`. This call creates nothing, and needs no store.

    Args:
        home: The directory that contains secondsource.toml. Defaults to $SECONDSOURCE_HOME, else the current one.
        key_prefix: Prepended to each asset's key.
        name_prefix: Prepended to the names of the jobs, schedules, sensor and resource, so that several homes can
            share a code location. Defaults to the parts of `key_prefix`, each followed by an underscore.
        cron: When `promote` and `extract` run, in UTC.
        reverify_cron: When `reverify` runs, if any fact is due.
        upstream: Assets or keys that `drafts` and `reverifications` depend on, such as one that writes an export.
        checkers: By the name of a `python` system, the resource that is its checker. It needs a method `read`.
        alert_sinks: Resources that get every alert, besides the policy's sinks. Each is an `AlertSink`.
        workers: The number of parallel ops in each of `checker_reads`, `evaluations` and `promotions`.
        executor: Runs `promote` and `reverify`. Several workers need a parallel executor, such as Celery's.
        first_day: The day of the first partition, which also covers all older work.
        first_hour: The first hourly partition, such as "2026-03-01-14:00". Defaults to the start of `first_day`.
    """
    key_parts = list(filter(None, [key_prefix] if isinstance(key_prefix, str) else key_prefix or ()))
    if name_prefix is None:
        name_prefix = "".join(re.sub(r"[^A-Za-z0-9]", "_", part) + "_" for part in key_parts)
    policy = find_policy(home)
    settings = AssetSettings(
        key_parts,
        name_prefix,
        list(upstream),
        list_system_assets(policy),
        workers,
        first_day,
        first_hour,
        has_extractions=bool(policy and policy.extraction.has_source),
        first_message_day=policy.extraction.first_day if policy else None,
    )
    resource = build_resource(
        home, checkers=checkers, alert_sinks=alert_sinks, holds_run_lock=executor is dg.in_process_executor
    )
    promote_job, reverify_job = build_promote_job(settings, executor), build_reverify_job(settings, executor)
    ledger_head_job, expectations_job = build_ledger_head_job(settings), build_expectations_job(settings)
    extract_jobs = [build_extract_job(settings)] if settings.has_extractions else []
    jobs = [promote_job, reverify_job, ledger_head_job, expectations_job, *extract_jobs]
    automation = dg.Definitions(
        jobs=jobs,
        sensors=[build_crash_sensor(settings, resource, jobs)],
        schedules=[
            schedules.build_promote_schedule(settings, resource, promote_job, cron),
            schedules.build_reverify_schedule(settings, resource, reverify_job, reverify_cron),
            schedules.build_expectations_schedule(settings, expectations_job),
            build_ledger_head_schedule(settings, resource, ledger_head_job),
            *(schedules.build_extract_schedule(settings, resource, job, cron) for job in extract_jobs),
        ],
    )
    return dg.Definitions.merge(build_asset_definitions(settings, resource), automation)


def build_asset_definitions(settings: AssetSettings, resource: SecondsourceResource) -> dg.Definitions:
    """Return the assets and checks of `settings`, with `resource`."""
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):  # single-run backfills
        assets = [build_asset(settings) for build_asset in ASSET_BUILDERS]
        assets += [build_extractions_asset(settings)] if settings.has_extractions else []
    return dg.Definitions(
        assets=assets, asset_checks=[build_asset_checks(settings)], resources={settings.resource_key: resource}
    )
