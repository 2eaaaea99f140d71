"""Control samples: whether a system's data differs from so many facts that it must decide nothing."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from secondsource.policy.holds import HoldThresholds
from secondsource.rules.check_keys import list_observed_values
from secondsource.rules.check_outcomes import Outcome, evaluate_read, is_about_read
from secondsource.rules.check_rows import get_precise_value
from secondsource.rules.field_values import FieldValues
from secondsource.rules.pending_reads import EPOCH
from secondsource.rules.reads import CheckContext, Evidence, Read, assess_read
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key, KeyState, Record
from secondsource.values import Comparison

# How long the sample of a system that is no export serves.
SAMPLE_LIFETIME = timedelta(minutes=10)
MISSING_REASONS = (Reason.DROP_NO_READ, Reason.DROP_SCOPE_MISMATCH)
# A person or an application may know of a change before the system does.
MANUAL_BASES = (Reason.PROMOTE_AUTHORITATIVE, Reason.PROMOTE_REVIEWED)


class HeldFact(Record, frozen=True):
    """A fact with this `value` that is at risk, and its read. `precise_value` is that of `observed_value`."""

    key: Key
    value: str
    reason_code: str
    read_time: datetime | None
    observed_value: str | None
    precise_value: str | None


class PendingClaim(Record, frozen=True):
    """The raw text of a draft that has no verdict yet, or of a value that awaits a recheck or its restoration."""

    value: str
    is_retraction: bool = False


def differs_from_fact(evidence: Evidence) -> bool:
    """Return whether the data contradicts or lacks the fact, however old the data is."""
    is_missing = evidence.read.value is None and not evidence.error
    return bool(evidence.state.facts) and (is_missing or evidence.fact_comparison is Comparison.DIFFERENT)


def is_at_risk(context: CheckContext, evidence: Evidence, pending_claims: Iterable[PendingClaim]) -> bool:
    """Return whether the data differs from the fact, and neither its history nor `pending_claims` explain that."""
    if not differs_from_fact(evidence):
        return False
    # A case about an earlier read explains no contradiction. If it did, slight damage would hide the next, total one.
    if (case := evidence.state.case) and not (is_about_read(case) and evidence.read.value is not None):
        return False
    fact, observed_values = evidence.state.facts[0], list_observed_values(context, evidence.read)
    for claim in pending_claims:
        if context.values.parse(claim.value) in ((evidence.fact_value,) if claim.is_retraction else observed_values):
            return False
    was_missing = evidence.read.value is None and fact.last_reason in MISSING_REASONS
    return not was_missing and (evidence.is_newer_than_fact or fact.basis not in MANUAL_BASES)


def exceeds_thresholds(risks: Collection[bool], thresholds: HoldThresholds) -> bool:
    """Return whether a sample opens a hold. `risks` says, for one fact of each subject, whether it is at risk."""
    size, risk_count = len(risks), sum(risks)
    if size >= thresholds.small_window and risk_count / size >= thresholds.small_share:
        return True
    return risk_count > thresholds.large_count and risk_count / size > thresholds.large_share


def get_max_sample_size(budget_count: int, thresholds: HoldThresholds) -> int:
    """Return the size of the largest sample that leaves room in a budget of `budget_count` for the work that needs it.

    That is half of the budget, or more if only that lets the small sample fit.
    """
    return max(budget_count // 2, min(thresholds.small_window, budget_count - 1))


def crosses_threshold(recent_risks: Sequence[bool], thresholds: HoldThresholds) -> bool:
    """Return whether the latest of `recent_risks`, the reads since a sample, would fail either size of sample."""
    sizes = thresholds.small_window, thresholds.large_window
    return any(exceeds_thresholds(recent_risks[-size:], thresholds) for size in sizes)


def needs_sample(outcome: Outcome) -> bool:
    """Return whether `outcome` demotes, adopts or restores a fact, finds one missing, or promotes on a recheck."""
    if outcome.fact_row and outcome.evidence.lacks_fact:
        return True
    return any(
        row.kind in ("demotion", "adoption") or (row.kind == "recheck" and row.reason_code.is_promotion)
        for row in outcome.rows
    )


def build_held_fact(context: CheckContext, evidence: Evidence) -> HeldFact:
    """Return the fact of `evidence`, which is at risk, as a hold keeps it."""
    read, observed = evidence.read, evidence.observed
    reason = Reason.DROP_SCOPE_MISMATCH if read.is_other_scope else Reason.DROP_NO_READ
    return HeldFact(
        evidence.key,
        evidence.state.facts[0].value,
        reason if read.value is None else Reason.DROP_CONTRADICTED,
        read.read_time,
        evidence.observed_text,
        observed and get_precise_value(context, observed, read.value),
    )


def build_approval_context(context: CheckContext) -> CheckContext:
    """Return `context` for an approved hold. The reviewer has accepted its reads, and any fact that they lack."""
    field = context.values.field
    field = field.model_copy(update={"on_missing": "demote"}) if field.on_missing == "review" else field
    return replace(context, values=FieldValues(field, context.now.year), stale_before=EPOCH, is_current_export=True)


def evaluate_held_fact(context: CheckContext, state: KeyState, held: HeldFact) -> Outcome | None:
    """Return what an approval does with `held`, whose member has `state`, or None if its read no longer applies.

    `context` is a result of `build_approval_context`.
    """
    if state.fact is None or state.fact.value != held.value:
        return None
    text = held.precise_value or held.observed_value
    read = Read(
        text and context.values.value_type.format_as_input(text),
        held.read_time,
        is_other_scope=held.reason_code == Reason.DROP_SCOPE_MISMATCH,
        lacks_member=context.values.field.is_set and text is not None,
    )
    outcome = evaluate_read(context, assess_read(context, held.key, state, read), [], reverifies_fact=True)
    outcome.rows = [row for row in outcome.rows if row.kind != "reverification" or row.keeps_fact]
    return outcome if outcome.rows else None
