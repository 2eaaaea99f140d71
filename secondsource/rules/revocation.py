"""Undoes the effect of a revoked source's statements on one key, by replaying the key's ledger rows without them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import groupby, takewhile
from operator import attrgetter

from msgspec.structs import replace

from secondsource.rules.ancestry import Ancestry
from secondsource.rules.corroborate_records import PendingDraft
from secondsource.rules.fact_support import get_support_basis, list_fact_drafts
from secondsource.rules.field_values import FieldValues
from secondsource.rules.members import refuse_excess_members
from secondsource.rules.reasons import Reason
from secondsource.rules.records import Fact, Key, KeyState, LedgerRow, Record
from secondsource.rules.self_attestation import REPLACEABLE_BASES, Timeline, get_verification_time, is_own_statement
from secondsource.rules.verdict_rows import build_demotion_row, build_draft_row

REPLAY_KIND, REPLAY_ACTOR = "replay", "rule.replay.v1"
# The demotions of these actors follow from statements, so a replay derives them again.
DERIVED_ACTORS = (REPLAY_ACTOR, Reason.PROMOTE_SELF_ATTESTED.actor, Reason.DROP_RETRACTED.actor)
# The verdicts on a statement, and on a quorum, that another statement can have caused.
STATEMENT_REASONS = (
    Reason.PROMOTE_SELF_ATTESTED,
    Reason.DROP_SUPERSEDED,
    Reason.DROP_CONFLICTS_VERIFIED,
    Reason.DROP_RETRACTED,
)
BLOCKED_QUORUM_REASONS = (Reason.DROP_CONFLICTS_VERIFIED, Reason.DROP_TOMBSTONED, Reason.DROP_RETRACTED)


class PastDecision(Record, frozen=True):
    """A ledger row that has a reason code. Its `value` was canonical then."""

    ledger_id: int
    kind: str
    reason: Reason
    actor: str
    decided_at: datetime
    verified_at: datetime
    value: str
    source_id: str
    accepted_at: datetime
    draft_id: int | None
    is_retraction: bool
    leaves_tombstone: bool

    @property
    def is_derived_demotion(self) -> bool:
        """Whether a statement caused it. A reviewer's own demotion leaves a tombstone, unlike a confirmed reading's."""
        is_by_reading = self.actor.startswith("reviewer:") and not self.leaves_tombstone
        return self.kind == "demotion" and (self.actor in DERIVED_ACTORS or is_by_reading)


class ReplayInput(Record, frozen=True):
    """All that a replay reads on `key`.

    Attributes:
        decisions: Its ledger rows, oldest first, without the rulings that were undone.
        drafts: The drafts of `decisions`, by id.
        supporting_drafts: Its promoted and pending claims.
        ended_revocations: The source id and ledger id of each revocation in its scope that has ended.
    """

    key: Key
    values: FieldValues
    ancestry: Ancestry
    state: KeyState
    decisions: Sequence[PastDecision]
    drafts: Mapping[int, PendingDraft]
    supporting_drafts: Sequence[PendingDraft]
    ended_revocations: Sequence[tuple[str, int]]

    def get_identity(self, stored_value: str) -> str:
        """Return a text that is equal for all the forms and spellings of `stored_value`."""
        return self.values.get_spelling_key(self.values.parse_stored(stored_value) or stored_value)

    def is_revoked(self, decision: PastDecision) -> bool:
        """Return whether the source of `decision` is revoked, or was at some time after it."""
        source = decision.source_id, self.key.scope
        return self.ancestry.is_revoked(*source) or any(
            decision.ledger_id < ledger_id and self.ancestry.descends_from(*source, source_id)
            for source_id, ledger_id in self.ended_revocations
        )

    def is_revoked_statement(self, decision: PastDecision) -> bool:
        """Return whether `decision` is on a revoked statement, even one whose lineage has been corrected since."""
        took_effect = decision.reason == Reason.PROMOTE_SELF_ATTESTED or (
            decision.is_retraction and decision.leaves_tombstone
        )
        return self.is_revoked(decision) and (took_effect or self.get_statement(decision) is not None)

    def get_statement(self, decision: PastDecision) -> PendingDraft | None:
        """Return the draft of `decision`, if that evaluated it as the subject's own statement."""
        if not (draft := self.drafts.get(decision.draft_id or 0)):
            return None
        # An extractor's reading may take effect when its case closes, and was believed only if it took effect.
        is_statement = (
            decision.reason in (Reason.PROMOTE_SELF_ATTESTED, Reason.DROP_RETRACTED)
            if draft.extractor
            else decision.kind == "evaluation" and decision.reason in STATEMENT_REASONS
        )
        return draft if is_statement and is_own_statement(draft, self.ancestry) else None


def undo_statements(replay_input: ReplayInput) -> list[LedgerRow]:
    """Return the rows that give the key the facts and tombstones that it would have without revoked statements."""
    values, state = replay_input.values, replay_input.state
    is_set, decisions_by_member = values.field.cardinality == "many", defaultdict(list)
    for decision in replay_input.decisions:
        decisions_by_member[replay_input.get_identity(decision.value) if is_set else ""].append(decision)
    facts = {replay_input.get_identity(fact.value) if is_set else "": fact for fact in state.facts}
    rows = []
    for member, decisions in decisions_by_member.items():
        if any(map(replay_input.is_revoked_statement, decisions)):
            replay = _Replay(replay_input, decisions)
            rows += replay.build_fact_rows(facts.get(member)) + replay.build_tombstone_rows(member)
    if is_set:
        rows = refuse_excess_members(rows, len(state.facts), values.field.max_members)
    return [row for row in rows if row.reason_code != Reason.DROP_INVALID]


class _Replay:
    """The state that `decisions` leave on a key, or on one member of a set, without those of revoked sources.

    It holds each value as its `get_identity`.
    """

    def __init__(self, replay_input: ReplayInput, decisions: Sequence[PastDecision]) -> None:
        self._input, self._decisions = replay_input, decisions
        self._timeline = Timeline(
            replay_input.key, list(replay_input.drafts.values()), (), None, replay_input.values, replay_input.ancestry
        )
        # The promotions of the current value, and the values with a tombstone that no statement lifts.
        self._promotions: list[PastDecision] = []
        self._rejected_values: set[str] = set()
        replayed = (
            decision for decision in decisions if decision.kind != REPLAY_KIND and not decision.is_derived_demotion
        )
        for _, simultaneous_decisions in groupby(replayed, attrgetter("decided_at")):
            self._apply_pass(simultaneous_decisions)

    def build_fact_rows(self, fact: Fact | None) -> list[LedgerRow]:
        """Return the rows that replace `fact` with the fact of the replay, if they differ."""
        key, values = self._input.key, self._input.values
        if not self._can_replace() or (fact and fact.basis not in REPLACEABLE_BASES):
            return []
        # A revoked statement of the same value may have given the fact its source or its time.
        fact_decisions = takewhile(lambda decision: decision.kind != "demotion", reversed(self._decisions))
        if self._timeline.value == (self._input.get_identity(fact.value) if fact else None) and not any(
            decision.reason == Reason.PROMOTE_SELF_ATTESTED and self._input.is_revoked(decision)
            for decision in fact_decisions
        ):
            return []
        rows = [build_demotion_row(key, fact, Reason.DROP_SUPPORT_LOST, REPLAY_ACTOR)] if fact else []
        if not (self._promotions and (value := values.parse_stored(self._promotions[0].value))):
            return rows
        tombstones = values.list_tombstones(self._input.state, value, fact.value if fact else None)
        if not all(tombstone.own_source_id for tombstone in tombstones):
            return rows
        verified_at = max(promotion.verified_at for promotion in self._promotions)
        return rows + [
            LedgerRow(
                key,
                REPLAY_KIND,
                promotion.reason,
                REPLAY_ACTOR,
                promotion.source_id,
                promotion.accepted_at,
                value,
                promotion.draft_id,
                read_time=verified_at,
            )
            for promotion in self._promotions
            if promotion.value == self._promotions[0].value
        ]

    def build_tombstone_rows(self, member: str) -> list[LedgerRow]:
        """Return the rows that replace the subject's tombstones, or those of `member`, with those of the replay."""
        key, missing_tombstones, rows = self._input.key, dict(self._timeline.tombstones), []
        for tombstone in self._input.state.tombstones:
            value = self._input.get_identity(tombstone.value)
            if not (tombstone.own_source_id and member in ("", value)):
                continue
            if (retraction := self._timeline.tombstones.get(value)) and retraction.accepted_at >= tombstone.dated:
                missing_tombstones.pop(value, None)
            else:
                reason, source_id = Reason.DROP_SOURCE_REVOKED, tombstone.own_source_id
                row = LedgerRow(key, REPLAY_KIND, reason, REPLAY_ACTOR, source_id, tombstone.dated, tombstone.value)
                rows.append(replace(row, detail={"lifts": [tombstone.ledger_id]}))
        evaluated_values = {decision.draft_id: decision.value for decision in self._decisions}
        for retraction in missing_tombstones.values():
            row = build_draft_row(
                retraction, evaluated_values[retraction.draft_id], Reason.DROP_RETRACTED, kind=REPLAY_KIND
            )
            rows.append(replace(row, actor=REPLAY_ACTOR, tombstone_at=retraction.accepted_at))
        return rows

    def _can_replace(self) -> bool:
        return all(promotion.reason in REPLACEABLE_BASES for promotion in self._promotions)

    def _apply_pass(self, decisions: Iterable[PastDecision]) -> None:
        """Apply the `decisions` of one pass. As in a pass, statements take effect before any quorum does."""
        claims_by_value = defaultdict(list)
        for decision in decisions:
            value = self._input.get_identity(decision.value)
            if decision.kind == "demotion" or (decision.leaves_tombstone and not decision.is_retraction):
                self._remove_value(value, decision.leaves_tombstone)
            elif decision.reason.is_promotion and decision.reason not in REPLACEABLE_BASES:
                self._rejected_values.discard(value)
                self._timeline.tombstones.pop(value, None)
                self._promote(value, [decision])
            elif self._input.is_revoked(decision):
                continue
            elif statement := self._input.get_statement(decision):
                self._apply_statement(statement, value, decision)
            elif not decision.is_retraction:
                claims_by_value[value].append(decision)
        quorums = [
            (value, promotions)
            for value, claims in claims_by_value.items()
            if self._timeline.value in (None, value) and (promotions := self._list_quorum_promotions(value, claims))
        ]
        if len(quorums) == 1:
            self._promote(*quorums[0])

    def _apply_statement(self, statement: PendingDraft, value: str, decision: PastDecision) -> None:
        previous_value = self._timeline.value
        effect = self._timeline.apply_statement(statement, value, self._can_replace())
        if self._timeline.value != previous_value:
            self._promotions = []
        if effect == "stated":
            verified_at = get_verification_time([statement], decision.decided_at)
            self._promotions.append(replace(decision, reason=Reason.PROMOTE_SELF_ATTESTED, verified_at=verified_at))

    def _list_quorum_promotions(self, value: str, claims: list[PastDecision]) -> list[PastDecision]:
        """Return the promotions that one pass's `claims` of `value` get if no other value is the fact."""
        values, ancestry = self._input.values, self._input.ancestry
        if value in self._rejected_values or value in self._timeline.tombstones:
            return []
        if promotions := [claim for claim in claims if claim.reason.is_promotion]:
            fact_drafts = list_fact_drafts(promotions[0].value, self._input.supporting_drafts, values)
            return promotions if get_support_basis(fact_drafts, values.field, ancestry) else []
        # Only a trust model or a reviewer promotes a quorum under `max_false_rate`.
        blocked = [claim for claim in claims if claim.reason in BLOCKED_QUORUM_REASONS]
        source_ids = [claim.source_id for claim in blocked]
        if values.field.max_false_rate or not ancestry.has_quorum(source_ids, self._input.key.scope):
            return []
        return [replace(claim, reason=Reason.PROMOTE_CORROBORATED) for claim in blocked]

    def _promote(self, value: str, promotions: list[PastDecision]) -> None:
        if value != self._timeline.value:
            self._promotions, self._timeline.value, self._timeline.standing = [], value, None
        self._promotions += promotions

    def _remove_value(self, value: str, leaves_tombstone: bool) -> None:
        if leaves_tombstone:
            self._rejected_values.add(value)
        if value == self._timeline.value:
            self._promotions, self._timeline.value, self._timeline.standing = [], None, None
