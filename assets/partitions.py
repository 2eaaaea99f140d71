"""Maps a run's partitions to the work that it selects."""

from datetime import UTC, datetime

import dagster as dg

from secondsource.store.repositories.planning import Window

# A run with this tag selects all pending work, whatever its partition.
SELECT_ALL_TAG = "secondsource/sweep"


def get_current_partition_key(partitions: dg.TimeWindowPartitionsDefinition) -> str:
    """Return the key in `partitions` that contains the current time."""
    return partitions.get_partition_key_for_timestamp(datetime.now(UTC).timestamp())


def is_partitioned_run(context: dg.OpExecutionContext) -> bool:
    """Return whether the run of `context` has a partition or a range of them."""
    return context.has_partition_key or context.has_partition_key_range


def get_selected_window(context: dg.OpExecutionContext, partitions: dg.TimeWindowPartitionsDefinition) -> Window | None:
    """Return the time window that the run of `context` selects, or None if it selects everything.

    A window that includes the first of `partitions` has no start, so that it covers all older work.
    """
    if context.run.tags.get(SELECT_ALL_TAG) or not is_partitioned_run(context):
        return None
    start, end = context.partition_time_window
    return Window(start if start > partitions.start else None, end)


def get_past_window(context: dg.OpExecutionContext, partitions: dg.TimeWindowPartitionsDefinition) -> Window | None:
    """Return the window of `get_selected_window` if it had ended when the run of `context` was created, else None."""
    window = get_selected_window(context, partitions)
    if window is None or window.end is None:
        return None
    # The same time for every step, so that a run that crosses the hour finishes the batches that it planned.
    run_record = context.instance.get_run_record_by_id(context.run_id)
    created_at = run_record.create_timestamp if run_record else datetime.now(UTC)
    return window if window.end <= created_at else None
