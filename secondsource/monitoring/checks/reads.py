"""The health checks on the reads of each system."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from secondsource.formatting import format_count, format_percent, format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext, skip_small_sample
from secondsource.monitoring.thresholds import get_ratio_thresholds
from secondsource.store.repositories.health_checks import (
    PassStatistics,
    ReadAgeBucket,
    get_latest_passes,
    list_read_age_buckets,
)


def check_contradiction_rate(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system that contradicts too few of the drafts that are compared with it."""
    threshold = get_ratio_thresholds(context.thresholds)["contradiction_rate"]
    sample_size, limit = threshold.min_sample_size, threshold.limit
    for system in context.systems:
        buckets = list_read_age_buckets(context.connection, system, context.thresholds.window, sample_size, "compared")
        compared_count = sum(bucket.compared_count for bucket in buckets)
        contradicted_count = sum(bucket.contradicted_count for bucket in buckets)
        if compared_count < sample_size:
            yield skip_small_sample(system, compared_count, sample_size, "compared drafts")
        else:
            ratio = _format_ratio(contradicted_count, compared_count, "compared draft")
            detail = f"{ratio} were contradicted. {_describe_minimum(limit)}"
            yield Finding(system, threshold.is_met(contradicted_count, compared_count), detail)


def check_stale_fires(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system with too few stale reads, which suggests that its `read_time` is the time of fetching."""
    threshold = get_ratio_thresholds(context.thresholds)["stale_fires"]
    sample_size, limit = threshold.min_sample_size, threshold.limit
    for system in context.systems:
        buckets = list_read_age_buckets(context.connection, system, context.thresholds.window, sample_size, "reads")
        read_count = sum(bucket.read_count for bucket in buckets)
        stale_count = sum(bucket.stale_count for bucket in buckets)
        if read_count < sample_size:
            yield skip_small_sample(system, read_count, sample_size, "rows")
        else:
            median, p99, maximum = (_format_age_quantile(buckets, quantile) for quantile in (0.5, 0.99, 1))
            detail = (
                f"{_format_ratio(stale_count, read_count, 'row')} were DROP_STALE. {_describe_minimum(limit)} "
                f"Read ages: half within {median}, 99% within {p99}, the oldest {maximum}. "
                f"The cutoff is {_format_cutoff(context, system)}."
            )
            yield Finding(system, threshold.is_met(stale_count, read_count), detail)


def check_system_fresh(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system with too many stale reads in its latest pass."""
    threshold = get_ratio_thresholds(context.thresholds)["system_fresh"]
    sample_size, limit = threshold.min_sample_size, threshold.limit
    passes = get_latest_passes(context.connection, sample_size)
    for system in context.systems:
        latest = passes.get(system, PassStatistics())
        # A few stale rows are inconclusive, but one read suffices if the system has no newer data.
        if latest.dated_count < (1 if latest.is_stopped else sample_size):
            yield skip_small_sample(system, latest.dated_count, sample_size, "reads in a pass")
        elif latest.is_resumed:
            yield Finding(system, True, "Its latest pass read stale data, but a probe has since found fresh data.")
        else:
            detail = (
                f"{_format_ratio(latest.stale_count, latest.dated_count, 'read')} in the latest pass were older than "
                f"{_format_cutoff(context, system)}. The limit is {format_percent(limit)}."
            )
            yield Finding(system, threshold.is_met(latest.stale_count, latest.dated_count), detail)


def check_read_shape(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system with too many invalid reads in its latest pass."""
    threshold = get_ratio_thresholds(context.thresholds)["read_shape"]
    sample_size, limit = threshold.min_sample_size, threshold.limit
    passes = get_latest_passes(context.connection, sample_size)
    for system in context.systems:
        latest = passes.get(system, PassStatistics())
        if latest.read_count < sample_size:
            yield skip_small_sample(system, latest.read_count, sample_size, "reads in a pass")
        else:
            detail = (
                f"{_format_ratio(latest.invalid_count, latest.read_count, 'read')} in the latest pass were invalid. "
                f"The limit is {format_percent(limit)}."
            )
            yield Finding(system, threshold.is_met(latest.invalid_count, latest.read_count), detail)


def _format_ratio(numerator: int, denominator: int, noun: str) -> str:
    return f"{numerator:,} of {format_count(denominator, noun)} ({format_percent(numerator / denominator)})"


def _describe_minimum(limit: float) -> str:
    return f"More than {format_percent(limit)} should be." if limit else "At least one should be."


def _format_cutoff(context: HealthCheckContext, system: str) -> str:
    return format_short_duration(context.policy.systems[system].max_read_age.total_seconds())


def _format_age_quantile(buckets: list[ReadAgeBucket], quantile: float) -> str:
    """Return the maximum read age in the bucket that contains `quantile`."""
    cumulative_counts = list(accumulate(bucket.read_count for bucket in buckets))
    index = bisect_left(cumulative_counts, quantile * cumulative_counts[-1])
    return format_short_duration(buckets[index].max_age_seconds)
