"""The health checks on whether the pipeline keeps up with its work."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from secondsource.formatting import format_count, format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext, skip_small_sample
from secondsource.store.repositories.expiry import list_fields_with_expired_facts
from secondsource.store.repositories.health_checks import get_pipeline_activity
from secondsource.store.repositories.metrics import count_pending_by_day
from secondsource.store.repositories.reverification import has_selected_facts


def check_draft_growth(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if the number of pending drafts grew on each of the last `growth_days` days that had a run."""
    day_count, sample_size = context.thresholds.growth_days, context.thresholds.growth_sample
    since = context.now - timedelta(days=day_count + 1) - context.thresholds.window
    *past_counts, pending_count = (row["drafts"] for row in count_pending_by_day(context.connection, since))
    daily_counts = past_counts[-day_count - 1 :]
    if len(daily_counts) <= day_count:
        yield skip_small_sample(None, len(daily_counts), day_count + 1, "days with a run")
    elif pending_count < sample_size:
        yield skip_small_sample(None, pending_count, sample_size, "pending drafts")
    else:
        # The current count varies within the day, so it only has to exceed the first count of the series.
        is_growing = (
            all(earlier < later for earlier, later in pairwise(daily_counts)) and pending_count > daily_counts[0]
        )
        series = ", ".join(f"{count:,}" for count in daily_counts)
        detail = (
            f"Pending at the end of each day: {series}, and now {pending_count:,}. "
            f"It fails after {format_count(day_count, 'day')} of growth."
        )
        yield Finding(None, not is_growing, detail)


def check_pipeline_running(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if drafts are waiting or facts are due or expired, and the job `promote` has missed `missed_runs` runs."""
    policy, thresholds = context.policy, context.thresholds
    last_run_at, waiting_since = get_pipeline_activity(context.connection, policy.sources.pending_for)
    idle_time = context.now - (last_run_at or waiting_since or context.now)
    last_run = "No run has finished yet."
    if last_run_at:
        last_run = f"The last run was {format_short_duration(idle_time.total_seconds())} ago."
    cadences = {name: field.reverify_every for name, field in policy.fields.items() if field.system}
    has_work = waiting_since or has_selected_facts(context.connection, cadences)
    if not (has_work or list_fields_with_expired_facts(context.connection, policy)):
        yield Finding(None, True, f"No work is waiting. {last_run}")
        return
    max_idle_time = thresholds.run_every * thresholds.missed_runs
    detail = (
        f"Work is waiting. {last_run} The limit is {format_short_duration(max_idle_time.total_seconds())}, "
        f"or {format_count(thresholds.missed_runs, 'missed run')}."
    )
    yield Finding(None, idle_time <= max_idle_time, detail)
