"""The health check `stale_probe`."""

from collections.abc import Iterator
from datetime import timedelta

from secondsource.formatting import format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext
from secondsource.policy import Field
from secondsource.rules.check import get_check_reason
from secondsource.rules.reads import Fetch, Read, assess_read, build_context
from secondsource.rules.reasons import Reason
from secondsource.rules.records import EMPTY_STATE, Claim, Key


def check_stale_probe(context: HealthCheckContext) -> Iterator[Finding]:
    """Fail for a system whose rules accept a synthetic read that matches its claim, but is one second too old."""
    for system in context.systems:
        cutoff = context.policy.systems[system].max_read_age
        reason = _evaluate_read(context, system, cutoff + timedelta(seconds=1))
        cutoff_text = format_short_duration(cutoff.total_seconds())
        detail = f"A synthetic read, one second past the cutoff of {cutoff_text}, got {reason}."
        is_dropped = reason == Reason.DROP_STALE
        yield Finding(system, is_dropped, detail if is_dropped else f"{detail} It should get DROP_STALE.")


def _evaluate_read(context: HealthCheckContext, system: str, read_age: timedelta) -> str:
    field = Field.model_validate({"type": "text", "route": "check", "system": system})
    policy, now = context.policy.model_copy(update={"fields": {"probe": field}}), context.now
    check_context, key = build_context(policy, "probe", Fetch(now), now), Key("probe:1", "probe", "")
    evidence = assess_read(check_context, key, EMPTY_STATE, Read("probe", now - read_age))
    return get_check_reason(check_context, evidence, Claim(key, "probe", "probe:1", now))
