"""The rules of the route `check`. They evaluate drafts, rechecks, facts, adoptions and approvals alike."""

from secondsource.rules.reads import CheckContext, Evidence, compare_with_read, is_read_newer
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Claim, Tombstone
from secondsource.values import Comparison


def get_check_reason(context: CheckContext, evidence: Evidence, claim: Claim, *, is_guess: bool = False) -> Reason:
    """Return the reason code of the first rule that applies to `claim`."""
    if evidence.error:
        return Reason.NEEDS_REVIEW_CHECKER_ERROR
    if is_guess:
        return Reason.NEEDS_REVIEW_TOO_MANY_VALUES
    if evidence.read.is_other_scope:
        return Reason.DROP_SCOPE_MISMATCH
    if evidence.read.value is None:
        return Reason.DROP_NO_READ
    if evidence.is_stale:
        return Reason.DROP_STALE

    comparison = compare_claim(context, evidence, claim.value)
    if comparison is Comparison.DIFFERENT:
        return Reason.DROP_CONTRADICTED
    if comparison is Comparison.CLOSE and not evidence.confirms_fact:
        return Reason.NEEDS_REVIEW_AMBIGUOUS
    if evidence.state.tombstones and is_tombstoned(context, evidence, claim):
        return Reason.DROP_TOMBSTONED

    fact_value = get_remaining_fact(evidence)
    is_new_value = context.values.parse(claim.value) != fact_value
    if fact_value and is_new_value and (evidence.confirms_fact or not evidence.is_newer_than_fact):
        return Reason.DROP_CONFLICTS_VERIFIED
    if context.values.field.high_impact and is_new_value:
        return Reason.NEEDS_REVIEW_HIGH_IMPACT
    if claim.key.scope:
        return Reason.PROMOTE_SCOPED_MATCH
    return Reason.PROMOTE_INDEPENDENT_MATCH


def get_retraction_reason(context: CheckContext, evidence: Evidence, retraction: Claim) -> Reason:
    """Return the verdict on a writer's `retraction`. It changes no fact: the read that it caused does."""
    if evidence.error:
        return Reason.NEEDS_REVIEW_CHECKER_ERROR
    if evidence.read.is_other_scope:
        return Reason.DROP_SCOPE_MISMATCH
    if evidence.read.value is None:
        return Reason.DROP_NO_READ
    if evidence.is_stale:
        return Reason.DROP_STALE
    if compare_claim(context, evidence, retraction.value) is Comparison.DIFFERENT:
        return Reason.DROP_RETRACTED
    return Reason.DROP_CONTRADICTED


def compare_claim(context: CheckContext, evidence: Evidence, text: str) -> Comparison:
    """Compare the raw `text` of a claim with the read of `evidence`."""
    values = context.values
    return compare_with_read(values, evidence.state, text, values.parse(text), evidence.read, evidence.observed)


def get_remaining_fact(evidence: Evidence) -> str | None:
    """Return the fact that claims are evaluated against. One that the read contradicts is demoted before them."""
    return evidence.fact_value if evidence.fact_value and not evidence.contradicts_fact else None


def list_tombstones(context: CheckContext, evidence: Evidence, claim: Claim) -> list[Tombstone]:
    """Return the tombstones that cover the value of `claim`."""
    asserted = context.values.parse(claim.value)
    return context.values.list_tombstones(evidence.state, asserted, get_remaining_fact(evidence)) if asserted else []


def is_tombstoned(context: CheckContext, evidence: Evidence, claim: Claim) -> bool:
    """Return whether a retraction covers `claim`, or a tombstone that is not older than the read."""
    return any(
        tombstone.is_retraction or not is_read_newer(context, evidence.read, tombstone.dated)
        for tombstone in list_tombstones(context, evidence, claim)
    )


def opens_case(context: CheckContext, evidence: Evidence, claim: Claim, reason: Reason) -> bool:
    """Return whether the verdict `reason` on `claim` goes to a person.

    An outage has one case for its system. A read that would lift any tombstone but a retraction's opens one too.
    """
    if reason.decision == "needs_review":
        return not evidence.read.is_outage
    return reason is Reason.DROP_TOMBSTONED and all(
        is_read_newer(context, evidence.read, tombstone.dated)
        for tombstone in list_tombstones(context, evidence, claim)
    )
