"""All that one read does to one key, or to one member of a set: verdicts, a demotion, an adoption and later reads."""

from collections.abc import Container, Sequence

from msgspec import Struct
from msgspec.structs import replace

from secondsource.rules import check, pending_reads
from secondsource.rules.check_rows import build_checked_demotion_row, build_checked_row
from secondsource.rules.draft_screening import format_system_source
from secondsource.rules.reads import CheckContext, Evidence
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Cause, Claim, Draft, Fact, LedgerRow, OpenCase, PendingRead, Record
from secondsource.rules.self_attestation import REPLACEABLE_BASES
from secondsource.rules.verdict_rows import build_draft_row
from secondsource.values import Comparison

# A case that only these reason codes opened is about a read, and a later read can close it.
READ_CASE_REASONS = {
    Reason.NEEDS_REVIEW_CHECKER_ERROR,
    Reason.NEEDS_REVIEW_AMBIGUOUS,
    Reason.DROP_NO_READ,
    Reason.DROP_SCOPE_MISMATCH,
}


class Attempt(Record, frozen=True):
    """A `claim` that is to get a verdict. `pending` is its recheck, or None for a draft's first verdict."""

    claim: Claim
    pending: PendingRead | None = None
    is_guess: bool = False


class Outcome(Struct, gc=False):
    """What the read of `evidence` does to its key.

    Attributes:
        rows: The ledger rows, in order.
        added_reads: The pending reads to store.
        deleted_read_ids: The pending reads that are answered or replaced.
        fact_row: The verdict on the fact, if it was re-verified. One that changes nothing is not among `rows`.
        closes_case: The key's case has lost its cause.
    """

    evidence: Evidence
    rows: list[LedgerRow]
    added_reads: tuple[PendingRead, ...] = ()
    deleted_read_ids: tuple[int, ...] = ()
    fact_row: LedgerRow | None = None
    closes_case: bool = False


def evaluate_read(
    context: CheckContext, evidence: Evidence, attempts: Sequence[Attempt], *, reverifies_fact: bool = False
) -> Outcome:
    """Return the outcome of `evidence` for `attempts`, and for the key's fact.

    Any read can demote the fact. It gets a verdict of its own only with `reverifies_fact`, or from a retraction.
    """
    outcome, fact = Outcome(evidence, []), evidence.state.fact
    claims = [attempt for attempt in attempts if not _is_retraction(attempt.claim)]
    rows = _select_winner(evidence, [_evaluate_claim(context, evidence, attempt) for attempt in claims])

    if fact:
        if reverifies_fact or len(claims) < len(attempts):
            _reverify_fact(context, outcome, fact)
        if reason := _get_demotion_reason(context, outcome, rows):
            outcome.rows.append(build_checked_demotion_row(context, evidence, fact, reason))
            outcome.added_reads += (pending_reads.schedule_restoration(context, evidence, fact, reason),)

    verdicts = list(zip(claims, rows, strict=True))
    if len(claims) < len(attempts):
        retractions = [attempt for attempt in attempts if _is_retraction(attempt.claim)]
        verdicts += [(attempt, _evaluate_retraction(context, evidence, attempt)) for attempt in retractions]
    _record_verdicts(context, outcome, verdicts)
    if context.values.field.on_change == "adopt":
        _adopt_value(context, outcome, verdicts[: len(claims)])
    if evidence.state.cases:
        outcome.closes_case = _is_case_settled(context, outcome, rows)
    return outcome


def _is_retraction(claim: Claim) -> bool:
    return isinstance(claim, Draft) and claim.is_retraction


def _evaluate_claim(context: CheckContext, evidence: Evidence, attempt: Attempt) -> LedgerRow:
    claim, expires_after, read_time = attempt.claim, context.values.field.expires_after, evidence.read.read_time
    # A fact that is restored by a read from before `expires_after` would expire again at once.
    if expires_after and not isinstance(claim, Draft) and read_time and read_time < context.now - expires_after:
        evidence = replace(evidence, is_stale=True)
    reason = check.get_check_reason(context, evidence, claim, is_guess=attempt.is_guess)
    kind = "recheck" if attempt.pending else "evaluation"
    opens_case = check.opens_case(context, evidence, claim, reason)
    return build_checked_row(context, evidence, claim, kind, reason, opens_case=opens_case)


def _evaluate_retraction(context: CheckContext, evidence: Evidence, attempt: Attempt) -> LedgerRow:
    """The row cites no read: the fact's verdict has it, so that the totals count it once."""
    retraction, kind = attempt.claim, "recheck" if attempt.pending else "evaluation"
    assert isinstance(retraction, Draft)
    reason = check.get_retraction_reason(context, evidence, retraction)
    return build_draft_row(retraction, context.values.parse(retraction.value), reason, kind=kind, system=context.system)


def _select_winner(evidence: Evidence, rows: list[LedgerRow]) -> list[LedgerRow]:
    """Where several values match one read, the fact's wins, and then the system's own."""
    if len(rows) < 2:
        return rows
    reasons = (Reason.PROMOTE_SCOPED_MATCH, Reason.PROMOTE_INDEPENDENT_MATCH, Reason.NEEDS_REVIEW_HIGH_IMPACT)
    matches = {row.asserted_value for row in rows if row.reason_code in reasons}
    fact_value, reason = check.get_remaining_fact(evidence), Reason.DROP_CONFLICTS_VERIFIED
    winner = max(matches, key=lambda value: (value == fact_value, value == evidence.observed, value), default=None)
    return [
        replace(row, reason_code=reason, actor=reason.actor, opens_case=False)
        if row.reason_code in reasons and row.asserted_value != winner
        else row
        for row in rows
    ]


def _changes_state(evidence: Evidence, row: LedgerRow, last_reason: str | None) -> bool:
    """Return whether the repeated verdict `row` has a new reason code, refreshes a fact or opens a case."""
    return (
        row.reason_code != last_reason or row.reason_code.is_promotion or (row.opens_case and not evidence.state.cases)
    )


def _reverify_fact(context: CheckContext, outcome: Outcome, fact: Fact) -> None:
    evidence, on_missing = outcome.evidence, context.values.field.on_missing
    claim = Claim(evidence.key, context.values.format_fact(fact), fact.source_id, fact.accepted_at)
    reason = check.get_check_reason(context, evidence, claim)
    opens_case = check.opens_case(context, evidence, claim, reason)
    if evidence.lacks_fact:
        # An undated answer proves nothing, so a person decides.
        opens_case = on_missing == "review" or (on_missing == "demote" and evidence.read.read_time is None)
    row = build_checked_row(context, evidence, claim, "reverification", reason, opens_case=opens_case)
    if evidence.lacks_fact and on_missing == "keep":
        row = replace(row, keeps_fact=True)
        outcome.added_reads += (PendingRead(evidence.key, Cause.KEPT, context.now, None, member=fact.member),)

    outcome.fact_row = row
    if _get_demotion_reason(context, outcome, ()) or _changes_state(evidence, row, fact.last_reason):
        outcome.rows.append(row)
    for pending in evidence.state.pending_reads:
        if (remainder := pending_reads.reschedule_fact_read(context, evidence, pending)) is not pending:
            outcome.deleted_read_ids += (pending.read_id,)
            outcome.added_reads += (remainder,) if remainder else ()


def _get_demotion_reason(context: CheckContext, outcome: Outcome, claim_rows: Sequence[LedgerRow]) -> Reason | None:
    evidence = outcome.evidence
    if evidence.contradicts_fact:
        return Reason.DROP_CONTRADICTED
    if any(row.reason_code.is_promotion and row.asserted_value != evidence.fact_value for row in claim_rows):
        return Reason.DROP_CONTRADICTED
    # After a change of route, a fact that rests on its sources is evaluated as a claim, whatever `on_missing` is.
    if evidence.lacks_fact and evidence.state.facts[0].basis in REPLACEABLE_BASES:
        for row in claim_rows:
            if row.draft_id is None and row.asserted_value == evidence.fact_value:
                return row.reason_code
    is_gone = evidence.lacks_fact and evidence.is_newer_than_fact and evidence.read.read_time
    if outcome.fact_row and is_gone and context.values.field.on_missing == "demote":
        return outcome.fact_row.reason_code
    return None


def _record_verdicts(context: CheckContext, outcome: Outcome, verdicts: Sequence[tuple[Attempt, LedgerRow]]) -> None:
    """Add each first verdict, each later one that changes anything, and the rechecks of those that rest on the read."""
    evidence, next_reads, answered_ids = outcome.evidence, [], []
    for attempt, row in verdicts:
        pending = attempt.pending
        if pending is None or (not evidence.read.is_outage and _changes_state(evidence, row, pending.last_reason)):
            outcome.rows.append(row)
        if pending:
            answered_ids.append(pending.read_id)
        if row.reason_code.is_promotion or not _needs_recheck(evidence, attempt.claim, row):
            continue
        pending = pending or PendingRead(
            row.key,
            Cause.RECHECK,
            row.accepted_at,
            None,
            member=row.asserted_value if context.values.field.is_set else "",
            last_reason=row.reason_code,
            draft_id=row.draft_id,
            value=row.asserted_value,
        )
        if next_read := pending_reads.schedule_recheck(context, evidence, pending, row.accepted_at, row.reason_code):
            next_reads.append(next_read)
    outcome.added_reads += tuple(next_reads)
    outcome.deleted_read_ids += tuple(answered_ids)


def _needs_recheck(evidence: Evidence, claim: Claim, row: LedgerRow) -> bool:
    if _is_retraction(claim):
        # Data from before a retraction of the fact cannot refute it.
        predates_claim = evidence.read.read_time is not None and evidence.read.read_time < claim.accepted_at
        return row.asserted_value == check.get_remaining_fact(evidence) and (predates_claim or not evidence.is_usable)
    # Only a person can lift a retraction's tombstone, and has been asked.
    disputes_retraction = row.reason_code is Reason.DROP_TOMBSTONED and row.opens_case
    return row.reason_code in pending_reads.RECHECKED_REASONS and not disputes_retraction


def _adopt_value(context: CheckContext, outcome: Outcome, verdicts: Sequence[tuple[Attempt, LedgerRow]]) -> None:
    """Evaluate the system's value as a claim, if the read demotes the fact or contradicts one that was demoted.

    Another member of a set is a key that nobody claimed, so a set adopts nothing.
    """
    evidence, state = outcome.evidence, outcome.evidence.state
    if evidence.observed is None or evidence.read.value is None or context.values.field.is_set:
        return
    # A claim of the system's value gets the verdict instead.
    if any(
        row.reason_code.is_promotion or (row.asserted_value == evidence.observed and not attempt.is_guess)
        for attempt, row in verdicts
    ):
        return
    claim = Claim(evidence.key, evidence.read.value, format_system_source(context.system), context.now)
    if not evidence.contradicts_fact:
        contradicts_demoted_fact = not state.facts and any(
            row.draft_id is None
            and row.reason_code is Reason.DROP_CONTRADICTED
            and not check.is_tombstoned(context, evidence, attempt.claim)
            for attempt, row in verdicts
        )
        # A recheck repeats, so it must neither override a tombstone nor propose a candidate twice.
        candidates: Container[str] = state.case.candidates if state.case else ()
        if (
            not contradicts_demoted_fact
            or evidence.observed in candidates
            or check.list_tombstones(context, evidence, claim)
        ):
            return
    reason = check.get_check_reason(context, evidence, claim)
    opens_case = check.opens_case(context, evidence, claim, reason)
    reason = Reason.PROMOTE_ADOPTED if reason.is_promotion else reason
    outcome.rows.append(build_checked_row(context, evidence, claim, "adoption", reason, opens_case=opens_case))


def is_about_read(case: OpenCase) -> bool:
    """Return whether only reads have opened or joined `case`, so that a later read can close it."""
    return bool(case.row_reasons) and READ_CASE_REASONS.issuperset(case.row_reasons)


def _is_case_settled(context: CheckContext, outcome: Outcome, claim_rows: Sequence[LedgerRow]) -> bool:
    """Return whether the key's case is about a read, and this one leaves nothing for a person to decide."""
    evidence, case, values = outcome.evidence, outcome.evidence.state.cases[0], context.values
    rows = [*claim_rows, outcome.fact_row] if outcome.fact_row else claim_rows
    if not is_about_read(case) or not evidence.is_usable or any(row.opens_case for row in rows):
        return False
    if evidence.confirms_fact:
        return True
    if evidence.state.facts and not any(row.kind == "demotion" for row in outcome.rows):
        return False
    evaluated_values = {row.asserted_value for row in rows}
    return all(
        values.parse(text) in evaluated_values or check.compare_claim(context, evidence, text) is Comparison.DIFFERENT
        for text in map(values.value_type.format_as_input, case.candidates)
    )
