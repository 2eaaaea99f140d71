"""Attaches metadata to partitions. Dagster shows only each partition's latest materialization, so none may lose any."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import dagster as dg

from secondsource.assets.partitions import get_past_window, is_partitioned_run
from secondsource.assets.settings import TABLES_BY_ASSET, AssetSettings
from secondsource.monitoring.totals import take_partition_totals
from secondsource.resources.dagster_internals import fetch_latest_materializations, set_partition_metadata
from secondsource.store.repositories.partition_totals import list_columns

Metadata = dict[str, Any]

ROW_COUNT_KEY = "dagster/partition_row_count"


@dataclass(frozen=True)
class AssetReport:
    """The metadata of one step, besides the totals of each partition.

    Attributes:
        run: What this run did. Only the run's last partition gets it, and no later materialization repeats it.
        charts: Charts and tables as of now. The last partition gets them, because the asset's page shows that one.
        gauges: Counts as of now. A past partition keeps the values that it had.
        zero_totals: The totals of a partition with no rows, so that a plot has no gaps.
    """

    run: Metadata
    charts: Metadata = field(default_factory=dict)
    gauges: Metadata = field(default_factory=dict)
    zero_totals: Mapping[str, int] = field(default_factory=dict)


def publish_report(context: dg.OpExecutionContext, settings: AssetSettings, name: str, report: AssetReport) -> None:
    """Attach `report` to the materializations of the asset `name` of `settings`, in the step of `context`.

    Each partition of the run gets its totals from the store, whoever made the decisions. Some other partitions whose
    totals have changed get a materialization of their own.
    """
    asset_key, connection = settings.get_key(name), settings.get_resource(context).store.get_connection()
    partitions = settings.daily_partitions if name == "reverifications" else settings.hourly_partitions
    is_partitioned, now = is_partitioned_run(context), datetime.now(UTC)
    start, end = context.partition_time_window if is_partitioned else (now, now)
    totals_by_key = {
        partition_start.strftime(partitions.fmt): totals
        for partition_start, totals in take_partition_totals(connection, name, partitions.start, start, end).items()
    }
    run_keys = partitions.get_partition_keys_in_range(context.partition_key_range) if is_partitioned else []
    other_keys = sorted(totals_by_key.keys() - run_keys)
    is_past = get_past_window(context, partitions) is not None
    keys_with_history = [*other_keys, *(run_keys if is_past else run_keys[:-1])]
    previous_metadata = {
        record.partition_key: record.asset_materialization.metadata
        for record in fetch_latest_materializations(context.instance, asset_key, keys_with_history)
        if record.asset_materialization
    }
    zero_totals = {**report.zero_totals, ROW_COUNT_KEY: 0} if report.zero_totals else {}

    def build_partition_metadata(key: str) -> Metadata:
        kept = {label: value for label, value in previous_metadata.get(key, {}).items() if label not in report.run}
        totals: Mapping[str, int] = totals_by_key.get(key, {})
        row_count = {ROW_COUNT_KEY: sum(totals.values())} if totals else {}
        return {**zero_totals, **kept, **totals, **row_count}

    for key in other_keys:
        context.log_event(dg.AssetMaterialization(asset_key, partition=key, metadata=build_partition_metadata(key)))
    latest_metadata = report.charts | ({} if is_past else report.gauges)
    if table := TABLES_BY_ASSET.get(name):
        columns = [dg.TableColumn(*column) for column in list_columns(connection, table)]
        latest_metadata["dagster/column_schema"] = dg.TableSchema(columns)
    if not is_partitioned:
        context.add_output_metadata(report.run | latest_metadata)
        return
    metadata_by_key = {key: build_partition_metadata(key) for key in run_keys}
    metadata_by_key[run_keys[-1]] = report.run | metadata_by_key[run_keys[-1]] | latest_metadata
    set_partition_metadata(context, asset_key, metadata_by_key)


def describe_run(counts: Mapping[str, int]) -> Metadata:
    """Return the entry `this run` for `counts`. It is text, so that Dagster does not plot it as the hour's total."""
    text = ", ".join(f"{label.replace('_', ' ')}: {count:,}" for label, count in counts.items())
    return {"this run": text or "nothing to do"}
