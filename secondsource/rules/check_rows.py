"""The ledger rows of the route `check`."""

from msgspec.structs import replace

from secondsource.rules.reads import CheckContext, Evidence
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Claim, Detail, Draft, Fact, LedgerRow
from secondsource.rules.verdict_rows import build_demotion_row
from secondsource.values import MAX_VALUE_LENGTH


def build_checked_row(
    context: CheckContext, evidence: Evidence, claim: Claim, kind: str, reason: Reason, *, opens_case: bool
) -> LedgerRow:
    """Return the row of the verdict `reason` on `claim`, with the read of `evidence`."""
    asserted, fact = context.values.parse(claim.value) or claim.value, evidence.state.fact
    detail: Detail | None = None
    if evidence.error:
        detail = {"error": evidence.error}
    elif context.values.value_type.has_precision and reason.is_promotion:
        precise_value = get_precise_value(context, asserted, claim.value, evidence.read.value)
        detail = {"precise_value": precise_value} if precise_value else None
    if evidence.read.lookup_id:
        detail = {**(detail or {}), "lookup_id": evidence.read.lookup_id}
    return LedgerRow(
        claim.key,
        kind,
        reason,
        reason.actor,
        claim.source_id,
        claim.accepted_at,
        asserted,
        draft_id=claim.draft_id if isinstance(claim, Draft) else None,
        previous_value=fact.value if fact else None,
        system=context.system,
        read_time=evidence.read.read_time,
        observed_value=evidence.observed_text,
        opens_case=opens_case,
        detail=detail,
    )


def build_checked_demotion_row(context: CheckContext, evidence: Evidence, fact: Fact, reason: Reason) -> LedgerRow:
    """Return the row that removes `fact` for `reason`, and leaves a tombstone that is dated by the read."""
    return replace(
        build_demotion_row(evidence.key, fact, reason, "rule.demotion.v1"),
        system=context.system,
        read_time=evidence.read.read_time,
        observed_value=evidence.observed_text,
        tombstone_at=evidence.read.read_time,
        detail={"lookup_id": evidence.read.lookup_id} if evidence.read.lookup_id else None,
    )


def get_precise_value(context: CheckContext, canonical: str, *texts: str | None) -> str | None:
    """Return the most precise form of `canonical` among the raw `texts`, or None if none adds precision."""
    values = context.values
    forms = [values.format_with_precision(text) for text in texts if text and values.parse(text) == canonical]
    precise_value = max(forms, key=len, default=canonical)
    return precise_value if len(canonical) < len(precise_value) <= MAX_VALUE_LENGTH else None
