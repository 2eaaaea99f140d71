"""The health checks on each system's outages, holds, overdue facts and budget."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from secondsource.formatting import format_count, format_percent, format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext
from secondsource.policy import Field
from secondsource.reports.capacity import compute_capacity
from secondsource.rules.incidents import Incident, IncidentKind
from secondsource.store.repositories.health_checks import count_held_facts, count_overdue_facts
from secondsource.store.repositories.incidents import list_incidents

# Counting stops here, so that a large backlog costs no more than a small one.
MAX_OVERDUE_COUNT = 10_000
EPOCH = datetime.fromtimestamp(0, UTC)


def check_checker_errors(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system that has an outage, as a whole or of one field."""
    outages = list_incidents(context.connection, kind=IncidentKind.OUTAGE)
    for system in context.systems:
        messages = [_describe_outage(outage) for outage in outages if outage.system == system]
        yield Finding(system, not messages, " ".join(messages) or "No outage.")


def check_demotions_held(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system that has a hold, open or rejected."""
    holds = list_incidents(context.connection, kind=IncidentKind.HOLD)
    for system in context.systems:
        messages = [_describe_hold(context, hold) for hold in holds if hold.system == system]
        yield Finding(system, not messages, " ".join(messages) or "No mass demotion is held.")


def check_reverification_overdue(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system with facts that are over `overdue_cadences` old, and have no open case or hold."""
    for system in context.systems:
        yield _find_overdue_facts(context, system, context.policy.get_system_fields(system))


def check_facts_overdue(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail if a field with no system sets `reverify_every`, and has facts that are over `overdue_cadences` old."""
    fields = context.policy.fields
    yield _find_overdue_facts(
        context,
        None,
        {name: field for name, field in fields.items() if not field.system and field.has_explicit_cadence},
    )


def _find_overdue_facts(context: HealthCheckContext, system: str | None, fields: Mapping[str, Field]) -> Finding:
    max_cadences, messages = context.thresholds.overdue_cadences, []
    for name, field in fields.items():
        if not field.reverify_every:
            continue
        max_age = min(field.reverify_every * max_cadences, context.now - EPOCH)
        overdue = count_overdue_facts(context.connection, name, context.now - max_age, MAX_OVERDUE_COUNT)
        if overdue.fact_count:
            qualifier = "at least " if overdue.fact_count == MAX_OVERDUE_COUNT else ""
            messages.append(
                f"{name}: {qualifier}{format_count(overdue.fact_count, 'fact')} "
                f"older than {format_short_duration(max_age.total_seconds())}, "
                f"the oldest {format_short_duration(overdue.max_age_seconds)}."
            )
    return Finding(system, not messages, " ".join(messages) or f"No fact is more than {max_cadences:g} cadences old.")


def check_capacity(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system whose peak demand for reads is over `max_budget_use` times its budget."""
    limit = context.thresholds.max_budget_use
    for system in context.systems:
        if (budget := context.policy.systems[system].budget) is None:
            yield Finding(system, True, "It has no budget to exceed.")
            continue
        capacity = compute_capacity(context.connection, context.policy, system)
        assert capacity.budget_per_hour
        peak_use = capacity.peak_per_hour / capacity.budget_per_hour
        average_use = capacity.average_per_hour / capacity.budget_per_hour
        detail = (
            f"Demand is {format_percent(peak_use)} of the budget of {capacity.budget} at the peak, "
            f"and {format_percent(average_use)} on average. The limit is {format_percent(limit)}."
        )
        if budget.period < context.thresholds.run_every:
            detail += f" Each run reads only {budget.count:,} keys: state the budget by the hour to allow more."
        if capacity.backlog and capacity.drain_hours_at_best:
            drain_time = format_short_duration(capacity.drain_hours_at_best * 3600)
            detail += f" Reading the backlog of {capacity.backlog:,} takes {drain_time} at best."
        yield Finding(system, round(peak_use, 9) <= limit, detail)


def _describe_outage(outage: Incident) -> str:
    summary = f"The field {outage.field} is unavailable" if outage.field else "Unavailable"
    return f"{summary} since {outage.opened_at:%Y-%m-%d %H:%M}Z: {(outage.message or '').rstrip('.')}."


def _describe_hold(context: HealthCheckContext, hold: Incident) -> str:
    if hold.ruled_at:
        return f"Case {hold.case_id} was rejected, so {hold.field} waits for data that passes a control sample."
    fact_count = format_count(count_held_facts(context.connection, hold), "fact")
    return f"Case {hold.case_id} holds the demotion of {fact_count} of {hold.field}, whose drafts wait."
