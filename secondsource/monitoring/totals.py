"""The totals of Dagster's partitions."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from secondsource.store.connection import Connection
from secondsource.store.repositories import partition_totals
from secondsource.store.repositories.metrics import merge_totals
from secondsource.store.repositories.policy import get_current_policy

ACCEPTED_LABEL = "hour's total: drafts accepted"
PROMOTED_LABEL = "hour's total: drafts promoted"
LABELS_BY_ASSET = {"drafts": ACCEPTED_LABEL, "promotions": PROMOTED_LABEL}
# Each costs the run one Dagster event. A later run reports the remainder.
MAX_OTHER_PARTITIONS_PER_RUN = 6
# A draft's last verdict comes when `pending_for` ends, or later if no run takes place then.
LOOKBACK_MARGIN = timedelta(days=7)


def take_partition_totals(
    promoter: Connection, asset: str, first_start: datetime, run_start: datetime, run_end: datetime
) -> dict[datetime, Counter[str]]:
    """Return the totals of partitions of `asset`, by their start in UTC, and record them as reported.

    They cover the partitions from `run_start` up to `run_end`, and the newest others from `first_start` on whose
    totals have changed since they were reported. The totals are keyed by reason code, or by LABELS_BY_ASSET.
    """
    if asset not in partition_totals.ASSET_NAMES:
        return {}
    lookback = get_current_policy(promoter).policy.sources.pending_for + LOOKBACK_MARGIN
    since = max(first_start, datetime.now(UTC) - lookback)
    with promoter.transaction():
        merge_totals(promoter)  # Its lock lasts until the commit, so no other run changes these rows.
        totals = partition_totals.count_by_partition(promoter, asset, min(since, run_start))
        reported_totals = partition_totals.get_reported_totals(promoter, asset)
        run_starts = {start for start in totals if run_start <= start < run_end}
        changed_starts = [
            start for start in totals if start >= since and totals[start].total() != reported_totals.get(start)
        ]
        other_starts = sorted(set(changed_starts) - run_starts)[-MAX_OTHER_PARTITIONS_PER_RUN:]
        totals = {start: totals[start] for start in [*run_starts, *other_starts]}
        partition_totals.save_reported_totals(
            promoter, asset, {start: totals[start].total() for start in changed_starts if start in totals}, since
        )
    if label := LABELS_BY_ASSET.get(asset):
        return {start: Counter({label: counts.total()}) for start, counts in totals.items()}
    return totals
