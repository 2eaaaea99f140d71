"""The asset `pruned_runs`, which applies `[dagster] keep_runs`."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import dagster as dg

from secondsource.assets.checks import get_checks_by_key
from secondsource.assets.data_docs import get_expectations_key
from secondsource.assets.extractions import get_extraction_check_key
from secondsource.assets.settings import PIPELINE_TAG, AssetSettings
from secondsource.resources.dagster_internals import (
    delete_check_executions,
    fetch_latest_materializations,
    get_code_location_tags,
)
from secondsource.resources.redaction import redact_errors

DESCRIPTION = """The runs of this pipeline that were deleted from Dagster because they are older than `keep_runs`.

Each partition keeps its counts, so the plots and the partitions' status remain. Other runs are never deleted."""
JOB_NAMES = ("promote", "reverify", "save_ledger_head")
FINISHED_STATUSES = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]
MAX_RUNS_PER_STEP = 500  # Later steps delete the rest.
NUMERIC_TYPES = (dg.IntMetadataValue, dg.FloatMetadataValue)


def build_pruned_runs_asset(settings: AssetSettings) -> dg.AssetsDefinition:
    """Return the asset `pruned_runs`, configured by `settings`."""
    arguments = settings.get_asset_arguments("pruned_runs", DESCRIPTION)
    arguments["kinds"] = {"dagster"}

    # It runs first, so that the run's own materializations are later than the ones that it copies.
    @dg.asset(**arguments, op_tags={"dagster/priority": 1})
    def pruned_runs(context: dg.AssetExecutionContext) -> dg.MaterializeResult:
        with redact_errors():
            keep_runs = settings.get_resource(context).store.get_policy().dagster.keep_runs
            run_ids = _list_expired_runs(context, settings, datetime.now(UTC) - keep_runs) if keep_runs else []
            if run_ids:
                _copy_partition_counts(context, settings, run_ids)
                check_keys = [
                    *get_checks_by_key(settings),
                    get_expectations_key(settings),
                    get_extraction_check_key(settings),
                ]
                delete_check_executions(context.instance, check_keys, run_ids)
            for run_id in run_ids:
                context.instance.delete_run(run_id)
        return dg.MaterializeResult(metadata={"runs deleted": len(run_ids)})

    return pruned_runs


def _list_expired_runs(context: dg.AssetExecutionContext, settings: AssetSettings, cutoff: datetime) -> list[str]:
    """Return the ids of the oldest finished runs of the home of `settings` that were created before `cutoff`.

    Homes in different code locations can have the same names and tags, so another location's runs are excluded.
    """
    location_tags = get_code_location_tags(context.run)

    def list_runs(**conditions: Any) -> list[dg.DagsterRun]:
        runs_filter = dg.RunsFilter(statuses=FINISHED_STATUSES, created_before=cutoff, **conditions)
        runs = context.instance.get_runs(runs_filter, limit=MAX_RUNS_PER_STEP, ascending=True)
        return [run for run in runs if not location_tags or get_code_location_tags(run) in ({}, location_tags)]

    runs = list_runs(tags=settings.run_tags)
    if location_tags:  # Another location's older runs can fill the first query's limit.
        runs += list_runs(tags=settings.run_tags | location_tags)
    for job_name in map(settings.get_name, JOB_NAMES):
        runs += filter(_predates_pipeline_tag, list_runs(job_name=job_name))
    return list(dict.fromkeys(run.run_id for run in runs))[:MAX_RUNS_PER_STEP]


def _predates_pipeline_tag(run: dg.DagsterRun) -> bool:
    """Return whether a release without PIPELINE_TAG stored `run`."""
    return PIPELINE_TAG not in run.tags and any(tag.startswith("secondsource/") for tag in run.tags)


def _copy_partition_counts(context: dg.AssetExecutionContext, settings: AssetSettings, run_ids: Sequence[str]) -> None:
    """Store, outside any run, the numbers of each partition whose latest materialization is in one of `run_ids`."""
    instance, expired_ids = context.instance, set(run_ids)
    partitions_by_asset = defaultdict[dg.AssetKey, set[str]](set)
    for run_id in run_ids:
        for entry in instance.all_logs(run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION):
            if (materialization := entry.asset_materialization) and materialization.partition:
                partitions_by_asset[materialization.asset_key].add(materialization.partition)
    for asset_key, partition_keys in partitions_by_asset.items():
        latest_entry, copy_count = instance.get_latest_materialization_event(asset_key), 0
        for record in fetch_latest_materializations(instance, asset_key, partition_keys):
            if record.run_id in expired_ids and (original := record.asset_materialization):
                numbers = {key: value for key, value in original.metadata.items() if isinstance(value, NUMERIC_TYPES)}
                instance.report_runless_asset_event(original.with_metadata(numbers))
                copy_count += 1
        # An asset's page shows its latest materialization, which must remain the one that has the charts.
        is_materialized_next = asset_key in context.job_def.asset_layer.executable_asset_keys
        if copy_count and not is_materialized_next and latest_entry and latest_entry.asset_materialization:
            context.log_event(latest_entry.asset_materialization)
