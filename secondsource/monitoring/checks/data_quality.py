"""The health checks on damaged exports and guessed values."""

from collections.abc import Iterator

from secondsource.formatting import format_count, format_percent
from secondsource.monitoring.models import Finding, HealthCheckContext, skip_small_sample
from secondsource.rules.incidents import IncidentKind
from secondsource.rules.match_rate import is_match_rate_low, sum_window
from secondsource.store.repositories import incidents, read_windows


def check_match_rate(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system with a field on which few of the latest evaluated keys had a matching draft."""
    health = context.thresholds
    for system in context.systems:
        passes = read_windows.get_match_counts(context.connection, system)
        windows = {
            name: sum_window(passes.get(name, []), health.match_sample)
            for name in context.policy.get_system_fields(system)
        }
        low_windows = {name: window for name, window in windows.items() if is_match_rate_low(window, health)}
        sentences = [
            f"{name}: {format_percent(window.hit_count / window.total)} of the last "
            f"{format_count(round(window.total), 'key')} had a matching draft."
            for name, window in (low_windows or windows).items()
            if window.total >= health.match_sample
        ]
        if sentences:
            yield Finding(
                system,
                not low_windows,
                f"{' '.join(sentences)} The minimum is {format_percent(health.min_match_share)}.",
            )
        else:
            yield skip_small_sample(
                system, round(max(window.total for window in windows.values())), health.match_sample, "keys of a field"
            )


def check_export_reverted(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system whose export equals a superseded version, unless a reviewer has approved it."""
    for system in context.systems:
        reverted = next(iter(incidents.list_incidents(context.connection, system, IncidentKind.REVERTED_EXPORT)), None)
        if reverted is None or reverted.is_approved:
            yield Finding(system, True, "No export is waiting for a ruling.")
        else:
            state = "is open" if reverted.is_approved is None else "was rejected, so a new export is needed"
            detail = f"The export modified at {reverted.modified_at:%Y-%m-%d %H:%M}Z equals a superseded version."
            yield Finding(system, False, f"{detail} Case {reverted.case_id} {state}.")


def check_value_guessing(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system on whose keys a root has tried too many values within the last day."""
    counts = read_windows.count_guessed_drafts(context.connection)
    for system in context.systems:
        fields = ", ".join(f"{field}: {count:,}" for (name, field), count in counts.items() if name == system)
        detail = f"Drafts that got NEEDS_REVIEW_TOO_MANY_VALUES within a day, by field: {fields}."
        yield Finding(system, not fields, detail if fields else "No root has tried too many values within a day.")
