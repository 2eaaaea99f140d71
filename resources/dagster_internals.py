"""The only module that uses Dagster's private API. pyproject.toml caps Dagster at the minor version that it fits."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import AssetCheckEvaluationTargetMaterializationData
from dagster._core.definitions.assets.job.asset_job import IMPLICIT_ASSET_JOB_NAME
from dagster._core.instance.ref import InstanceRef
from dagster._core.storage.event_log.schema import AssetCheckExecutionsTable
from dagster._core.storage.event_log.sql_event_log import SqlEventLogStorage
from dagster._core.storage.noop_compute_log_manager import NoOpComputeLogManager
from dagster._core.storage.tags import REPOSITORY_LABEL_TAG

__all__ = ["NoOpComputeLogManager"]  # dagster.yaml names it.

RECORDS_PER_QUERY = 200


def load_instance(instance_directory: str, config_directory: Path, storage: Mapping[str, Any]) -> dg.DagsterInstance:
    """Return the instance of the dagster.yaml in `config_directory`, with the custom `storage`.

    Its local files go in `instance_directory`. It pools its connections: otherwise each event opens one.
    """
    instance = dg.DagsterInstance.from_ref(
        InstanceRef.from_dir(
            instance_directory, config_dir=str(config_directory), overrides={"storage": {"custom": storage}}
        )
    )
    instance.optimize_for_webserver(statement_timeout=0, pool_recycle=60, max_overflow=8)
    return instance


def get_code_location_tags(run: dg.DagsterRun) -> dict[str, str]:
    """Return the stored tag that names the code location of `run`. A run that was executed in process has none."""
    return {key: value for key, value in run.tags_for_storage().items() if key == REPOSITORY_LABEL_TAG}


def set_partition_metadata(
    context: dg.OpExecutionContext, asset_key: dg.AssetKey, metadata_by_partition: Mapping[str, Mapping[str, Any]]
) -> None:
    """Give each partition that the step of `context` materializes for `asset_key` its own metadata.

    The public `add_asset_metadata` lists the run's whole range on each call, so its cost is quadratic in the range.
    """
    step_context = context.get_step_execution_context()
    for partition_key, metadata in metadata_by_partition.items():
        step_context._metadata_accumulator = step_context._metadata_accumulator.with_additional_asset_metadata(
            asset_key, partition_key, metadata
        )


def fetch_latest_materializations(
    instance: dg.DagsterInstance, asset_key: dg.AssetKey, partition_keys: Collection[str]
) -> Iterator[dg.EventLogRecord]:
    """Yield the latest materialization on `instance` of each of `partition_keys` of `asset_key` that has one."""
    if not partition_keys:
        return
    event_type = dg.DagsterEventType.ASSET_MATERIALIZATION
    storage_ids = iter(instance.get_latest_storage_id_by_partition(asset_key, event_type, set(partition_keys)).values())
    while page := list(islice(storage_ids, RECORDS_PER_QUERY)):
        yield from instance.fetch_materializations(
            dg.AssetRecordsFilter(asset_key, storage_ids=page), len(page)
        ).records


def build_check_evaluations(
    instance: dg.DagsterInstance, results: Mapping[dg.AssetCheckKey, dg.AssetCheckResult]
) -> list[dg.AssetCheckEvaluation]:
    """Return events for the `results` of checks that a run did not select, about each asset's state on `instance`."""
    targets = {
        asset_key: AssetCheckEvaluationTargetMaterializationData(
            storage_id=record.storage_id, run_id=record.run_id, timestamp=record.timestamp
        )
        for asset_key in {key.asset_key for key in results}
        for record in instance.fetch_materializations(asset_key, limit=1).records
    }
    return [
        dg.AssetCheckEvaluation(
            key.asset_key,
            key.name,
            result.passed,
            result.metadata,
            target_materialization_data=targets.get(key.asset_key),
            severity=result.severity,
            description=result.description,
        )
        for key, result in results.items()
    ]


def delete_check_executions(
    instance: dg.DagsterInstance,
    check_keys: Iterable[dg.AssetCheckKey],
    run_ids: Collection[str],
    *,
    only_partitioned: bool = False,
) -> None:
    """Delete the rows of `check_keys` and `run_ids` from the check history of `instance`, which `delete_run` keeps.

    In a partitioned run, Dagster plans an unpartitioned check once for each partition, and stores its result in
    another row. `only_partitioned` selects just the planned rows, which no result would ever complete.
    """
    storage, columns = instance.event_log_storage, AssetCheckExecutionsTable.c
    if not isinstance(storage, SqlEventLogStorage):  # Dagster+ has no table to reach.
        return
    keys = list(check_keys)
    statement = AssetCheckExecutionsTable.delete().where(
        columns.asset_key.in_({key.asset_key.to_string() for key in keys}),
        columns.check_name.in_({key.name for key in keys}),
        columns.run_id.in_(run_ids),
    )
    with storage.index_connection() as connection:
        connection.execute(statement.where(columns.partition.is_not(None)) if only_partitioned else statement)


def prefill_backfill_dialog(definitions: dg.Definitions, config_by_op: Mapping[str, Any]) -> None:
    """Make the backfill dialog of `definitions` open with the entries of `config_by_op` for the selected ops.

    The dialog's editor ignores config defaults. It shows only the preset of a subset of Dagster's implicit asset job,
    and no public argument sets that preset.
    """
    implicit_job = definitions.get_repository_def().get_job(IMPLICIT_ASSET_JOB_NAME)
    get_subset = implicit_job.get_subset

    def get_subset_with_preset(**selection: Any) -> dg.JobDefinition:
        job = get_subset(**selection)
        if selected_config := {name: config for name, config in config_by_op.items() if job.has_node_named(name)}:
            resolved_configs = (*job._resolve_configs()[:2], {"ops": selected_config})  # The last is the preset.
            job._resolve_configs = lambda: resolved_configs  # type: ignore[method-assign]
        return job

    implicit_job.get_subset = get_subset_with_preset  # type: ignore[method-assign]
