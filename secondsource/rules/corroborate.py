"""The rules of the route `corroborate`, on one key or one member of a set.

Independent sources agree, or the subject makes its own statement.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from secondsource.rules.ancestry import fold_case
from secondsource.rules.corroborate_records import CorroborationBatch, PendingDraft
from secondsource.rules.field_values import FieldValues
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Key, KeyState, Record
from secondsource.rules.self_attestation import NO_STATEMENTS, Statements, replay_statements
from secondsource.rules.tolerance import NO_CLOSE_VALUES, CloseValues, classify_close_values


class Candidate(Record, frozen=True):
    """The pending `drafts` that claim one canonical `value`, or that retract it. A superseded one stands alone."""

    value: str
    is_retraction: bool
    drafts: list[PendingDraft]
    has_quorum: bool
    tombstoned_at: datetime | None


class Evidence(Record, frozen=True):
    """All that the rules know of a key.

    Attributes:
        member: The member of a set, or "".
        fact_value: The value of the fact in `state`, under the current policy.
        current_value: The same, after the subject's `statements`.
        is_contested: Several values have a quorum, or a conflict case is open.
        unproven_drafts: The statements that go to review, each with its canonical value. They are in no candidate.
    """

    key: Key
    member: str
    values: FieldValues
    state: KeyState
    candidates: list[Candidate]
    statements: Statements
    close_values: CloseValues
    fact_value: str | None
    current_value: str | None
    is_contested: bool
    unproven_drafts: Sequence[tuple[PendingDraft, str]] = ()

    @property
    def is_owned(self) -> bool:
        """Whether an owner wrote the fact."""
        return (fact := self.state.fact) is not None and fact.basis == Reason.PROMOTE_AUTHORITATIVE


def get_claim_reason(draft: PendingDraft, candidate: Candidate, evidence: Evidence, is_expired: bool) -> Reason | None:
    """Return the reason code of the first rule that applies to the claim `draft`, or None if it stays pending."""
    value, field, statements = candidate.value, evidence.values.field, evidence.statements
    is_own = draft.draft_id in statements.draft_ids
    has_joint_quorum = value in evidence.close_values.with_joint_quorum and not (is_own or evidence.is_owned)
    if not (candidate.has_quorum or has_joint_quorum or is_own):
        return Reason.DROP_EXPIRED if is_expired else None
    if draft.draft_id in statements.blocked_ids or (candidate.tombstoned_at and not is_own):
        return Reason.DROP_TOMBSTONED
    if draft.draft_id in statements.superseded_ids:
        return Reason.DROP_SUPERSEDED
    if statements.is_retracted(draft):
        return Reason.DROP_RETRACTED
    if has_joint_quorum:
        return Reason.NEEDS_REVIEW_AMBIGUOUS
    if evidence.current_value not in (None, value):
        return Reason.DROP_CONFLICTS_VERIFIED
    if is_own:
        return Reason.PROMOTE_SELF_ATTESTED
    if evidence.current_value is None and evidence.is_contested and not field.max_false_rate:
        return Reason.NEEDS_REVIEW_CONFLICT
    if evidence.current_value is None and field.high_impact:
        return Reason.NEEDS_REVIEW_HIGH_IMPACT
    if value in evidence.close_values.outvoted and not field.max_false_rate:
        return Reason.DROP_CONFLICTS_VERIFIED
    return Reason.PROMOTE_CORROBORATED


def get_retraction_reason(
    draft: PendingDraft, candidate: Candidate, evidence: Evidence, is_expired: bool, *, is_promoted: bool
) -> Reason | None:
    """The same for the retraction `draft`. `is_promoted` says whether this batch promotes the value that it names."""
    statements = evidence.statements
    if not (candidate.has_quorum or draft.draft_id in statements.draft_ids):
        return Reason.DROP_EXPIRED if is_expired else None
    if draft.draft_id in statements.superseded_ids:
        return Reason.DROP_SUPERSEDED
    if draft.draft_id in statements.retraction_ids or not (is_promoted or candidate.value == evidence.current_value):
        return Reason.DROP_RETRACTED
    if candidate.has_quorum:
        return Reason.NEEDS_REVIEW_CONFLICT
    return Reason.DROP_CONFLICTS_VERIFIED


def disputes_fact(draft: PendingDraft, candidate: Candidate, evidence: Evidence) -> bool:
    """Return whether the claim `draft`, which conflicts with the current value, opens a case all the same."""
    if evidence.current_value is None or candidate.value in evidence.close_values.near_current_value:
        return False
    is_refused_statement = draft.draft_id in evidence.statements.draft_ids and not evidence.statements.stated_value
    return is_refused_statement or (candidate.has_quorum and not evidence.is_owned)


def has_new_roots(candidate: Candidate, evidence: Evidence, batch: CorroborationBatch) -> bool:
    """Return whether `candidate` has a tombstone, and a quorum of roots that had not claimed it before that."""
    if not (candidate.tombstoned_at and candidate.has_quorum):
        return False
    values, scope = evidence.values, evidence.key.scope

    def get_roots(source_id: str) -> set[str]:
        return set(map(fold_case, batch.ancestry.get_roots(source_id, scope)))

    old_roots: set[str] = set()
    for earlier in batch.earlier_drafts.get(evidence.key, ()):
        value = values.parse(earlier.value)
        is_covered = value and values.get_tombstone_key(value) == values.get_tombstone_key(candidate.value)
        if is_covered and earlier.accepted_at <= candidate.tombstoned_at:
            old_roots |= get_roots(earlier.source_id)
    new_sources = (draft.source_id for draft in candidate.drafts if old_roots.isdisjoint(get_roots(draft.source_id)))
    return batch.ancestry.has_quorum(new_sources, scope)


def collect_evidence(
    drafts: Sequence[PendingDraft], forms: Mapping[str, str], member: str, state: KeyState, batch: CorroborationBatch
) -> Evidence:
    """Return the evidence on the key, or the `member` of a set, that has `state` and the screened `drafts`.

    `forms` has the canonical form of each draft's value.
    """
    key, fact, ancestry = drafts[0].key, state.fact, batch.ancestry
    values = batch.field_values[key.field]
    fact_value = (values.parse_stored(fact.value) or fact.value) if fact else None
    tombstone_dates, blocked_values = {}, set()
    for value in {forms[draft.value] for draft in drafts} if state.tombstones else ():
        if tombstones := values.list_tombstones(state, value, fact_value):
            tombstone_dates[value] = max(tombstone.dated for tombstone in tombstones)
            if not all(tombstone.own_source_id for tombstone in tombstones):
                blocked_values.add(value)

    statements = NO_STATEMENTS
    if values.field.self_attested:
        past_statements = batch.past_statements.get(key, ())
        if past_statements:
            current_forms = [*(forms[draft.value] for draft in drafts), *filter(None, [fact_value])]
            spellings = {values.get_spelling_key(form): form for form in current_forms}
            past_statements = [
                replace(past, value=form or past.value)
                for past in past_statements
                if (form := spellings.get(values.get_spelling_key(past.value))) or not member
            ]
        statements = replay_statements(
            drafts, forms, blocked_values, fact, past_statements, values, ancestry, batch.review_reasons
        )
        tombstone_dates |= {value: retraction.accepted_at for value, retraction in statements.tombstones.items()}
        tombstone_dates.pop(statements.stated_value or "", None)
    current_value = None if statements.retracted_value else statements.stated_value or fact_value

    groups: dict[tuple[str, bool, int | None], list[PendingDraft]] = {}
    unproven_drafts = []
    for draft in drafts:
        if draft.draft_id in statements.unproven_ids:
            unproven_drafts.append((draft, forms[draft.value]))
            continue
        superseded_id = draft.draft_id if draft.draft_id in statements.superseded_ids else None
        groups.setdefault((forms[draft.value], draft.is_retraction, superseded_id), []).append(draft)
    candidates, quorum_values, rival_sources = [], set(), {}
    for (value, is_retraction, superseded_id), group in groups.items():
        source_ids = [draft.source_id for draft in group]
        has_quorum = len(group) > 1 and ancestry.has_quorum(source_ids, key.scope)
        candidates.append(Candidate(value, is_retraction, group, has_quorum, tombstone_dates.get(value)))
        # Only the claims that could become the fact are rivals.
        if statements.retracted_value:
            source_ids = [draft.source_id for draft in group if not statements.is_retracted(draft)]
        if source_ids and not (is_retraction or superseded_id or value in tombstone_dates):
            rival_sources[value] = source_ids
            if has_quorum:
                quorum_values.add(value)

    close = NO_CLOSE_VALUES
    if values.field.tolerance and len({*rival_sources, current_value} - {None}) > 1:
        origins = {
            value: {ancestry.get_origins(name, key.scope) for name in rival_sources[value]} for value in rival_sources
        }
        close = classify_close_values(
            values.value_type, origins, quorum_values, current_value and values.parse_stored(current_value)
        )
    has_conflict_case = (case := state.case) is not None and case.reason_code == Reason.NEEDS_REVIEW_CONFLICT
    is_contested = has_conflict_case or len(quorum_values - close.outvoted) > 1
    has_winner = current_value or (quorum_values and (values.field.max_false_rate or not is_contested))
    if has_winner and close.with_joint_quorum:
        close = replace(close, with_joint_quorum=frozenset())
    return Evidence(
        key,
        member,
        values,
        state,
        candidates,
        statements,
        close,
        fact_value,
        current_value,
        is_contested,
        unproven_drafts,
    )
