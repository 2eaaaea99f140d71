"""The health checks on reviewers and their spot checks."""

from collections.abc import Iterator

from secondsource.formatting import format_count, format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext, skip_small_sample
from secondsource.reports.false_rates import get_false_rates
from secondsource.store.repositories.health_checks import list_review_times
from secondsource.store.repositories.metrics import count_cases_by_week


def check_rubber_stamp(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if a reviewer's median time on a case is under `min_review_time`."""
    sample_size, min_seconds = context.thresholds.review_sample, context.thresholds.min_review_time.total_seconds()
    timings = list_review_times(context.connection, context.thresholds.window, sample_size)
    eligible_timings = [timing for timing in timings if timing.case_count >= sample_size]
    if not eligible_timings:
        max_case_count = max((timing.case_count for timing in timings), default=0)
        yield skip_small_sample(None, max_case_count, sample_size, "cases from one reviewer")
        return
    fastest = eligible_timings[0]
    detail = (
        f"The fastest reviewer's median is {format_short_duration(fastest.median_seconds)}, "
        f"over {fastest.case_count:,} cases. It should be at least {format_short_duration(min_seconds)}."
    )
    reviewers = ", ".join(timing.reviewer for timing in eligible_timings if timing.median_seconds < min_seconds)
    yield Finding(
        None, not reviewers, detail, private_detail=f"Under min_review_time: {reviewers}." if reviewers else ""
    )


def check_false_rate(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a field whose spot checks do not support its `max_false_rate`."""
    for rate in get_false_rates(context.connection):
        yield Finding(rate.field, rate.passed, rate.detail)


def check_review_backlog(context: HealthCheckContext) -> Iterator[Finding]:
    """Warn if more cases were opened than closed in each of the last `backlog_weeks` weeks."""
    week_count, sample_size = context.thresholds.backlog_weeks, context.thresholds.backlog_sample
    weeks = count_cases_by_week(context.connection, week_count)
    if (opened_count := sum(week["opened"] for week in weeks)) < sample_size:
        yield skip_small_sample(None, opened_count, sample_size, "new cases")
        return
    series = ", then ".join(f"{week['opened']:,} opened and {week['closed']:,} closed" for week in weeks)
    detail = f"Cases by week: {series}. It fails after {format_count(week_count, 'week')} of growth."
    yield Finding(None, any(week["opened"] <= week["closed"] for week in weeks), detail)
