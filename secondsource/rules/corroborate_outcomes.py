"""Applies the rules of the route `corroborate` to a batch, and returns all that it writes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from msgspec.structs import replace

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate import (
    Candidate,
    Evidence,
    collect_evidence,
    disputes_fact,
    get_claim_reason,
    get_retraction_reason,
    has_new_roots,
)
from secondsource.rules.corroborate_records import (
    CorroborationBatch,
    CorroborationOutcome,
    PendingDraft,
    TrustVerdict,
    WaitingDraft,
)
from secondsource.rules.draft_screening import get_screening_reason
from secondsource.rules.field_values import FieldValues
from secondsource.rules.members import merge_equivalent_values, refuse_excess_members, split_members
from secondsource.rules.reasons import Reason
from secondsource.rules.records import EMPTY_STATE, Detail, Key, KeyState, LedgerRow
from secondsource.rules.self_attestation import get_verification_time
from secondsource.rules.verdict_rows import RETRACTION_DETAIL, build_demotion_row, build_draft_row

# For a subject's retraction that ended the value of a fact or of its own statement.
EFFECTIVE_RETRACTION_DETAIL: Detail = {**RETRACTION_DETAIL, "ends_value": True}

# Returns the verdict of track records on each of some keys, by key and member. It scores them all at once.
Trust = Callable[[list[Evidence]], dict[tuple[Key, str], TrustVerdict]]


def evaluate_batch(batch: CorroborationBatch, trust: Trust) -> CorroborationOutcome:
    """Screen and evaluate the drafts of `batch`. One whose value has no quorum stays pending."""
    outcome, deferred_keys = CorroborationOutcome([], [], []), []
    for key in batch.drafts:
        members = _screen_key(key, batch, outcome.rows)
        if any(map(_needs_trust, members)):
            deferred_keys.append(members)
        elif members:
            _evaluate_key(members, {}, batch, outcome)
    if deferred_keys:
        verdicts = trust([evidence for members in deferred_keys for evidence in members if _needs_trust(evidence)])
        for members in deferred_keys:
            _evaluate_key(members, verdicts, batch, outcome)
    # Demotions have no draft, and so come first.
    outcome.rows.sort(key=lambda row: row.draft_id or 0)
    if waiting_ids := {draft.draft_id for drafts in batch.drafts.values() for draft in drafts if draft.is_waiting}:
        changed_ids = [row.draft_id for row in outcome.rows] + [new.draft.draft_id for new in outcome.waiting_drafts]
        outcome.removed_draft_ids.extend(sorted(waiting_ids.intersection(changed_ids)))
    return outcome


def _screen_key(key: Key, batch: CorroborationBatch, rows: list[LedgerRow]) -> list[Evidence]:
    """Append to `rows` the verdicts that need no quorum. Return the evidence on `key`, or on each claimed member."""
    values, drafts = batch.field_values.get(key.field), []
    for draft in batch.drafts[key]:
        if reason := get_screening_reason(draft, values, batch.ancestry, None):
            rows.append(build_draft_row(draft, values.parse(draft.value) if values else None, reason))
        else:
            drafts.append(draft)
    if not (values and drafts):
        return []
    state = batch.states.get(key, EMPTY_STATE)
    forms = _merge_values(values, drafts, state, batch.ancestry)
    if values.field.cardinality != "many":
        return [collect_evidence(drafts, forms, "", state, batch)]
    drafts_by_member: dict[str, list[PendingDraft]] = {}
    for draft in drafts:
        drafts_by_member.setdefault(forms[draft.value], []).append(draft)
    states = split_members(state, drafts_by_member)
    return [collect_evidence(group, forms, member, states[member], batch) for member, group in drafts_by_member.items()]


def _merge_values(
    values: FieldValues, drafts: list[PendingDraft], state: KeyState, ancestry: Ancestry
) -> dict[str, str]:
    """Return the form of each value of one key's `drafts`. The facts and open cases of `state` keep their forms."""
    stored_values = [value for fact in state.facts if (value := fact.member or values.parse_stored(fact.value))]
    if state.cases:
        fact_keys = set(map(values.get_spelling_key, stored_values))
        candidates = (values.parse_stored(value) for case in state.cases for value in case.candidates)
        stored_values += [value for value in candidates if value and values.get_spelling_key(value) not in fact_keys]
    claims = defaultdict(list)
    for draft in drafts:
        if not draft.is_retraction:
            claims[values.parse(draft.value)].append(draft)

    def count_sources(form: str) -> int:
        """Sources with the same origins count once."""
        return len({ancestry.get_origins(draft.source_id, draft.key.scope) for draft in claims[form]} - {frozenset()})

    return merge_equivalent_values(values, [draft.value for draft in drafts], stored_values, count_sources)


def _needs_trust(evidence: Evidence) -> bool:
    """Return whether track records decide the key: its field has `max_false_rate`, and a quorum would fill it."""
    if not evidence.values.field.max_false_rate or evidence.current_value:
        return False
    return any(
        get_claim_reason(draft, candidate, evidence, False) == Reason.PROMOTE_CORROBORATED
        for candidate in evidence.candidates
        for draft in candidate.drafts
        if not candidate.is_retraction
    )


def _evaluate_key(
    members: Sequence[Evidence],
    verdicts: dict[tuple[Key, str], TrustVerdict],
    batch: CorroborationBatch,
    outcome: CorroborationOutcome,
) -> None:
    """Add a key's rows and waiting drafts to `outcome`. Retractions go last, to meet the values just promoted."""
    key, field = members[0].key, members[0].values.field
    rows: list[LedgerRow] = []
    retractions = []
    for evidence in members:
        if evidence.current_value != evidence.fact_value and (fact := evidence.state.fact):
            is_retracted = evidence.statements.retracted_value == evidence.fact_value
            reason = Reason.DROP_RETRACTED if is_retracted else Reason.DROP_CONTRADICTED
            actor = reason.actor if is_retracted else Reason.PROMOTE_SELF_ATTESTED.actor
            rows.append(build_demotion_row(key, fact, reason, actor))
        rows += [_build_reading_row(draft, value, evidence, batch) for draft, value in evidence.unproven_drafts]
        verdict = verdicts.get((key, evidence.member)) if verdicts else None
        for candidate in evidence.candidates:
            if candidate.is_retraction:
                retractions.append((candidate, evidence))
            else:
                rows += _evaluate_claims(candidate, evidence, verdict, batch, outcome.waiting_drafts)
    if field.cardinality == "many":
        rows = refuse_excess_members(rows, len(batch.states.get(key, EMPTY_STATE).facts), field.max_members)
    outcome.rows.extend(rows)
    if retractions:
        promoted = {row.asserted_value for row in rows if row.reason_code.is_promotion}
        for candidate, evidence in retractions:
            is_promoted = candidate.value in promoted
            outcome.rows.extend(_evaluate_retractions(candidate, evidence, is_promoted, batch, outcome.waiting_drafts))


def _build_reading_row(draft: PendingDraft, value: str, evidence: Evidence, batch: CorroborationBatch) -> LedgerRow:
    """Return the row that asks a reviewer whether an extractor read the statement `draft`, of `value`, correctly."""
    row = build_draft_row(draft, value, batch.review_reasons[draft.draft_id])
    return replace(
        row,
        previous_value=fact.value if (fact := evidence.state.fact) else None,
        read_time=get_verification_time([draft], batch.now),
        opens_case=True,
        detail=_add_extractor(row.detail, draft, evidence),
    )


def _add_extractor(detail: Detail | None, draft: PendingDraft, evidence: Evidence) -> Detail | None:
    """Return `detail` with the extractor of `draft`, if that is its subject's own statement."""
    is_reading = draft.extractor and draft.draft_id in evidence.statements.draft_ids
    return {**(detail or {}), "extractor": draft.extractor} if is_reading else detail


def _evaluate_claims(
    candidate: Candidate,
    evidence: Evidence,
    verdict: TrustVerdict | None,
    batch: CorroborationBatch,
    waiting_drafts: list[WaitingDraft],
) -> list[LedgerRow]:
    rows, fact, is_reclaimed = [], evidence.state.fact, has_new_roots(candidate, evidence, batch)
    for draft in candidate.drafts:
        reason, detail = get_claim_reason(draft, candidate, evidence, draft.accepted_at < batch.expired_before), None
        if reason is None:
            _keep_waiting(draft, candidate, evidence, batch, waiting_drafts)
            continue
        if verdict and reason == Reason.PROMOTE_CORROBORATED:
            reason = verdict.reason if verdict.value in (None, candidate.value) else Reason.DROP_CONFLICTS_VERIFIED
            detail = verdict.detail
        if draft.draft_id in evidence.statements.stated_ids and not reason.is_promotion:
            # A later statement of this pass replaced it, so no promotion lifts the subject's tombstones.
            tombstones = evidence.values.list_tombstones(evidence.state, candidate.value, evidence.fact_value)
            detail = {"lifts": [tombstone.ledger_id for tombstone in tombstones]} if tombstones else None
        conflicts = reason == Reason.DROP_CONFLICTS_VERIFIED
        is_disputed = is_reclaimed or (conflicts and disputes_fact(draft, candidate, evidence))
        row = replace(
            build_draft_row(draft, candidate.value, reason),
            previous_value=fact.value if fact else None,
            quarantines=conflicts,
            opens_case=is_disputed or reason.decision == "needs_review",
            detail=_add_extractor(detail, draft, evidence),
        )
        rows.append(row)
    # A quorum that a merge or a split evaluates again, long after its last claim, is no fresher for that.
    if (claimed_at := max(draft.accepted_at for draft in candidate.drafts)) < batch.expired_before:
        rows = [replace(row, read_time=claimed_at) if row.reason_code.is_promotion else row for row in rows]
    return add_statement_columns(rows, candidate.drafts, batch.now) if evidence.statements.draft_ids else rows


def add_statement_columns(rows: list[LedgerRow], drafts: Sequence[PendingDraft], now: datetime) -> list[LedgerRow]:
    """Return the `rows` of one value's `drafts`, with the time of verification on the promotions of statements."""
    promoted_ids = {row.draft_id for row in rows if row.reason_code == Reason.PROMOTE_SELF_ATTESTED}
    statements = [draft for draft in drafts if draft.draft_id in promoted_ids]
    if not statements or (verified_at := get_verification_time(statements, now)) == now:
        return rows
    return [replace(row, read_time=verified_at) if row.draft_id in promoted_ids else row for row in rows]


def _evaluate_retractions(
    candidate: Candidate,
    evidence: Evidence,
    is_promoted: bool,
    batch: CorroborationBatch,
    waiting_drafts: list[WaitingDraft],
) -> list[LedgerRow]:
    rows, fact, effective_ids = [], evidence.state.fact, evidence.statements.retraction_ids
    tombstone_draft = evidence.statements.tombstones.get(candidate.value)
    for draft in candidate.drafts:
        is_expired = draft.accepted_at < batch.expired_before
        if not (reason := get_retraction_reason(draft, candidate, evidence, is_expired, is_promoted=is_promoted)):
            _keep_waiting(draft, candidate, evidence, batch, waiting_drafts)
            continue
        row = replace(
            build_draft_row(draft, candidate.value, reason),
            previous_value=fact.value if fact else None,
            tombstone_at=draft.accepted_at if draft is tombstone_draft else None,
            opens_case=reason.decision == "needs_review",
            detail=_add_extractor(
                EFFECTIVE_RETRACTION_DETAIL if draft.draft_id in effective_ids else RETRACTION_DETAIL, draft, evidence
            ),
        )
        rows.append(row)
    return rows


def _keep_waiting(
    draft: PendingDraft,
    candidate: Candidate,
    evidence: Evidence,
    batch: CorroborationBatch,
    waiting: list[WaitingDraft],
) -> None:
    """Add the pending `draft` to `waiting`. If it waits already, only when an edge to a root could settle it."""
    field = evidence.values.field
    has_peer = len(candidate.drafts) > 1 or (bool(field.tolerance) and len(evidence.candidates) > 1)
    needs_root = (has_peer or field.self_attested) and not batch.ancestry.has_root(draft.source_id, draft.key.scope)
    if needs_root or not draft.is_waiting:
        waiting.append(WaitingDraft(draft, needs_root))
