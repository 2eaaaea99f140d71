"""Runs the Dagster jobs and schedules on a test's store, and reads what Dagster stored."""

from datetime import UTC, datetime

import dagster as dg

from secondsource.assets.partitions import get_current_partition_key
from secondsource.assets.settings import AssetSettings
from secondsource.pipelines.definitions import build_definitions
from secondsource.resources.run_storage import SCHEMA


def execute_promote_job(store, partition_key=None, **options):
    """Execute `promote` on `store` for `partition_key`, by default the current hour, with Dagster's `options`."""
    job = build_definitions(store.path).resolve_job_def("promote")
    partition_key = partition_key or get_current_partition_key(AssetSettings().hourly_partitions)
    return job.execute_in_process(partition_key=partition_key, **options)


def execute_range(store, job_name, first_key, last_key, **options):
    """Execute `job_name` on `store` as one backfill from `first_key` to `last_key`, with Dagster's `options`."""
    tags = {"dagster/asset_partition_range_start": first_key, "dagster/asset_partition_range_end": last_key}
    return build_definitions(store.path).resolve_job_def(job_name).execute_in_process(tags=tags, **options)


def get_latest_metadata(instance, asset_name, partition_key=None):
    """Return the values in the latest materialization on `instance` of `asset_name`, or of its `partition_key`."""
    records_filter = dg.AssetRecordsFilter(dg.AssetKey(asset_name), asset_partitions=partition_key and [partition_key])
    (record,) = instance.fetch_materializations(records_filter, limit=1).records
    return {label: entry.value for label, entry in record.asset_materialization.metadata.items()}


def evaluate_schedule(store, schedule_name, instance=None):
    """Return the result of a tick of `schedule_name` on `store` and `instance`."""
    definitions = build_definitions(store.path)
    with dg.build_schedule_context(
        scheduled_execution_time=datetime.now(UTC),
        repository_def=definitions.get_repository_def(),
        instance=instance,
    ) as context:
        return definitions.resolve_schedule_def(schedule_name).evaluate_tick(context)


def dump_dagster_tables(store):
    """Return the text of every row in Dagster's tables in `store`."""
    tables = store.execute_sql("select tablename from pg_tables where schemaname = %s", [SCHEMA])
    return str([store.execute_sql(f"select * from {SCHEMA}.{table['tablename']}") for table in tables])
