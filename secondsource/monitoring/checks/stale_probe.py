"""The health check `stale_probe`."""

from collections.abc import Iterator
from datetime import timedelta

from secondsource.formatting import format_short_duration
from secondsource.monitoring.models import Finding, HealthCheckContext
from secondsource.policy import Field
from secondsource.rules.reasons import Reason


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
    import pandas as pd

    from secondsource.rules import frames
    from secondsource.rules.check import CheckEvaluator
    from secondsource.rules.rule_tables import TIMESTAMP_DTYPE

    field = Field.model_validate({"type": "text", "route": "check", "system": system})
    policy = context.policy.model_copy(update={"fields": {"probe": field}})
    evaluator = CheckEvaluator(policy, system, context.now, frames.make_null_frame(frames.RULING))
    text, read_time = pd.Series(["probe"], dtype="str"), pd.Series([context.now - read_age], dtype=TIMESTAMP_DTYPE)
    keys = frames.make_null_frame({**frames.KEY_STATE, **frames.READ}, 1)
    keys = keys.assign(subject=text, field=text, scope="", read_value=text, read_time=read_time)
    claims = pd.DataFrame({"key": 0, "value": text, "asserted": text})
    tombstones = frames.make_null_frame({"key": frames.INTEGER, **frames.TOMBSTONE})
    compared = evaluator.compare_claims(claims, evaluator.assess_keys(keys))
    return str(evaluator.evaluate_claims(compared, tombstones).reason_code.iloc[0])
