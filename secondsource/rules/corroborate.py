"""The route `corroborate`: independent sources agree, or the subject makes its own statement."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pandas as pd

from secondsource.policy import Field, Policy
from secondsource.rules.columns import add_columns, get_arrays, repeat_text, select_columns, select_rows, view_columns
from secondsource.rules.comparison import canonicalize_values, get_tombstone_dates, get_tombstone_keys
from secondsource.rules.corroborate_retractions import evaluate_corroborated_retractions
from secondsource.rules.equivalence import merge_equivalent_values
from secondsource.rules.ledger_rows import add_details, build_claim_rows, build_demotion_rows, count_reasons
from secondsource.rules.lineage import NODE_COLUMNS, Ancestry, fold_case
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import (
    KEY_COLUMNS,
    TIMESTAMP_DTYPE,
    Rule,
    assign_group_ids,
    broadcast_by_key,
    evaluate_rules,
    is_in,
)
from secondsource.rules.screening import screen_drafts
from secondsource.rules.self_attestation import StatementHistory, resolve_statements
from secondsource.rules.sets import discount_members, refuse_excess_members
from secondsource.rules.tolerance import FLAG_COLUMNS, classify_close_values

# The first rule that matches decides. `current_value` is the key's fact, or the subject's statement that replaces it.
CORROBORATE_RULES = (
    Rule(Reason.DROP_EXPIRED, lambda f: ~f.is_supported),
    Rule(Reason.DROP_TOMBSTONED, lambda f: pd.notna(f.tombstoned_at)),
    Rule(Reason.DROP_SUPERSEDED, lambda f: f.is_superseded),
    Rule(Reason.DROP_RETRACTED, lambda f: f.is_retracted),
    Rule(Reason.NEEDS_REVIEW_AMBIGUOUS, lambda f: f.has_joint_quorum),
    Rule(Reason.DROP_CONFLICTS_VERIFIED, lambda f: pd.notna(f.current_value) & (f.current_value != f.asserted)),
    Rule(Reason.PROMOTE_SELF_ATTESTED, lambda f: f.is_self_attested),
    Rule(Reason.NEEDS_REVIEW_CONFLICT, lambda f: f.current_value.isna() & f.contested & ~f.uses_trust),
    Rule(Reason.NEEDS_REVIEW_HIGH_IMPACT, lambda f: f.high_impact & f.current_value.isna()),
    Rule(Reason.DROP_CONFLICTS_VERIFIED, lambda f: f.is_outvoted & ~f.uses_trust),
    Rule(Reason.PROMOTE_CORROBORATED, lambda f: True),
)

# Takes every pending draft of the keys that track records are to decide. Returns, by key: reason_code, detail (JSON
# text), and the `value` to promote, which must have a quorum and no tombstone, or NA.
Trust = Callable[[pd.DataFrame, Ancestry], pd.DataFrame]


@dataclass(frozen=True)
class CorroborationState:
    """What the store holds on a batch's keys.

    Attributes:
        drafts: Every pending draft of the keys, as `frames.PENDING_DRAFT`, with `frames.FACT`, `case_reason` (the
            reason code of the key's open case) and `was_waiting` (an earlier pass found no quorum for it).
        tombstones: `frames.TOMBSTONE`.
        earlier_drafts: `frames.EARLIER_DRAFT`.
        history: The subjects' past statements.
        trust: Decides the keys of fields with `max_false_rate`.
    """

    drafts: pd.DataFrame
    tombstones: pd.DataFrame
    earlier_drafts: pd.DataFrame
    history: StatementHistory
    trust: Trust


@dataclass(frozen=True)
class CorroborationOutcome:
    """All that a batch writes: its `ledger_rows`, and the rows to remove from and add to `draft_awaiting_quorum`."""

    reason_counts: Counter[str]
    ledger_rows: list[pd.DataFrame]
    removed_draft_ids: list[int]
    waiting_drafts: pd.DataFrame


@dataclass(frozen=True)
class CorroborationEvaluator:
    """The route's rules under `policy` at the time `now`, for drafts whose lineage is in `ancestry`."""

    policy: Policy
    now: datetime
    ancestry: Ancestry

    def evaluate_batch(self, state: CorroborationState) -> CorroborationOutcome:
        """Screen and evaluate the drafts of `state`. One whose value has no quorum stays pending."""
        drafts = screen_drafts(add_columns(state.drafts, kind="evaluation"), self.policy, self.ancestry, system=None)
        is_screened = pd.notna(drafts.reason_code.array)
        evaluated = self._evaluate_drafts(select_rows(drafts, ~is_screened), state)
        ledger_rows, reason_counts = _build_ledger_rows(evaluated), count_reasons(evaluated)
        if is_screened.any():
            ledger_rows.append(build_claim_rows(drafts[is_screened]))
            reason_counts += count_reasons(drafts[is_screened])

        # A waiting draft's row is rewritten only if the draft is decided, or an edge to a root could decide it.
        is_removed, waiting_drafts = drafts.was_waiting.to_numpy(), pd.DataFrame()
        if (is_pending := evaluated.reason_code.isna()).any():
            needs_root = self._is_waiting_for_root(evaluated)
            is_unchanged = evaluated.was_waiting & is_pending & ~needs_root
            is_removed = is_removed & ~np.isin(drafts.draft_id, evaluated.draft_id[is_unchanged])
            checked_at = pd.Series(self.now, evaluated.index, dtype=TIMESTAMP_DTYPE).where(needs_root)
            waiting_drafts = select_columns(evaluated, ["draft_id", "accepted_at", *KEY_COLUMNS], checked_at=checked_at)
            waiting_drafts = select_rows(waiting_drafts, is_pending & ~is_unchanged)
        removed_draft_ids = drafts.draft_id.to_numpy()[is_removed].tolist()
        return CorroborationOutcome(reason_counts, ledger_rows, removed_draft_ids, waiting_drafts)

    def _evaluate_drafts(self, drafts: pd.DataFrame, state: CorroborationState) -> pd.DataFrame:
        """Return `drafts` with `opens_case`, `detail` and `reason_code`, which is NA for a draft that stays pending."""
        fact = canonicalize_values(self.policy, drafts.field, drafts.fact_value, stored=True).array
        frame = add_columns(
            drafts,
            asserted=merge_equivalent_values(self.policy, drafts),
            fact=fact.fillna(drafts.fact_value.array),
            high_impact=_match_fields(self.policy, drafts, lambda field: field.high_impact),
            uses_trust=_match_fields(self.policy, drafts, lambda field: field.max_false_rate),
            is_expired=drafts.accepted_at.array < self.now - self.policy.sources.pending_for,
            is_self_attested=_is_self_attested(self.policy, self.ancestry, drafts, state.history.unattributed_ids),
        )
        frame = add_columns(frame, tombstoned_at=get_tombstone_dates(self.policy, frame, state.tombstones))
        frame = self._add_statements(frame, state.history)
        if not frame.is_retraction.any():
            return self._evaluate_claims(frame, state)
        discount_members(frame, frame.is_fact_retracted & (frame.current_value != frame.fact))
        claims = self._evaluate_claims(frame[~frame.is_retraction], state)
        retractions = evaluate_corroborated_retractions(self.ancestry, frame[frame.is_retraction], claims)
        return pd.concat([claims, retractions]).sort_index()

    def _evaluate_claims(self, frame: pd.DataFrame, state: CorroborationState) -> pd.DataFrame:
        frame = self._add_quorums(frame)
        reason_code = evaluate_rules(CORROBORATE_RULES, frame)
        if not (is_settled := frame.is_supported.to_numpy() | frame.is_expired.to_numpy()).all():
            reason_code = reason_code.where(is_settled)
        frame = add_columns(frame, reason_code=reason_code, detail=repeat_text(None, len(frame)))
        opens_case = _disputes_fact(frame) | self._has_new_roots(frame, state.earlier_drafts).to_numpy()
        self._apply_trust(frame, state.trust)
        frame = add_details(frame, refuse_excess_members(self.policy, frame))
        return add_columns(frame, opens_case=opens_case | frame.reason_code.str.startswith("NEEDS_REVIEW").to_numpy())

    def _is_waiting_for_root(self, evaluated: pd.DataFrame) -> pd.Series:
        """Return whether an edge to a root could settle each of the `evaluated` drafts, with no new draft."""
        has_tolerance = _match_fields(self.policy, evaluated, lambda field: field.tolerance)
        has_peer = evaluated.duplicated("candidate", keep=False) | (
            has_tolerance & evaluated.key.duplicated(keep=False)
        )
        can_settle = has_peer | _match_fields(self.policy, evaluated, lambda field: field.self_attested)
        return evaluated.reason_code.isna() & ~self.ancestry.has_root(evaluated) & can_settle

    def _add_statements(self, frame: pd.DataFrame, history: StatementHistory) -> pd.DataFrame:
        draft = view_columns(frame)
        statements = select_rows(frame, draft.is_self_attested & pd.isna(draft.tombstoned_at))
        outcome = resolve_statements(self.policy, self.ancestry, statements, history)
        statement = broadcast_by_key(outcome.current_values, frame.key).array
        frame = add_columns(
            frame,
            is_superseded=np.isin(draft.draft_id, outcome.superseded_ids),
            statement=statement,
            current_value=statement.fillna(draft.fact),
            ends_value=False,
            is_retracted=False,
            is_fact_retracted=False,
        )
        if outcome.retraction_ids:
            retracted_value = broadcast_by_key(outcome.retracted_values, frame.key)
            frame["current_value"] = frame.current_value.mask(retracted_value.notna())
            frame["ends_value"] = frame.draft_id.isin(outcome.retraction_ids)
            # The subject's other statements in this pass came before the retraction.
            frame["is_retracted"] = retracted_value.notna() & (
                frame.is_self_attested | (frame.asserted == retracted_value)
            )
            frame["is_fact_retracted"] = frame.fact == retracted_value
        return frame

    def _add_quorums(self, frame: pd.DataFrame) -> pd.DataFrame:
        """Return `frame` with `candidate`, a number for each key and value, and the support that each candidate has."""
        draft = view_columns(frame)
        # Superseded statements count towards no quorum, so each is a candidate of its own.
        separator = pd.Series(np.where(draft.is_superseded, draft.draft_id, 0))
        candidate = assign_group_ids(frame.key, frame.asserted, separator)
        quorum = self.ancestry.has_quorum(candidate, frame)
        frame = add_columns(frame, candidate=candidate, quorum=quorum)
        is_eligible = pd.isna(draft.tombstoned_at) & ~draft.is_superseded & ~draft.is_retracted
        flags = {column: np.zeros(len(frame), bool) for column in FLAG_COLUMNS}
        if (is_compared := is_eligible & _match_fields(self.policy, frame, lambda field: field.tolerance)).any():
            classified = classify_close_values(self.policy, self.ancestry, frame[is_compared])
            flags = get_arrays(classified.reindex(frame.index, fill_value=False))
        is_owned = draft.basis == Reason.PROMOTE_AUTHORITATIVE
        flags["has_joint_quorum"] = flags["has_joint_quorum"] & ~draft.is_self_attested & ~is_owned

        is_contender = quorum & is_eligible & ~flags["is_outvoted"]
        keys = draft.key[is_contender][np.unique(candidate[is_contender], return_index=True)[1]]
        has_several_candidates = np.isin(draft.key, np.flatnonzero(np.bincount(keys) > 1))
        return add_columns(
            frame,
            **flags,
            is_supported=draft.is_self_attested | quorum | flags["has_joint_quorum"],
            contested=has_several_candidates | (draft.case_reason == Reason.NEEDS_REVIEW_CONFLICT),
        )

    def _has_new_roots(self, frame: pd.DataFrame, earlier: pd.DataFrame) -> pd.Series:
        """Return whether each value is tombstoned, and has a quorum of roots that had not claimed it before."""
        tombstoned = select_rows(frame, frame.quorum.to_numpy() & pd.notna(frame.tombstoned_at.array))
        if tombstoned.empty:
            return pd.Series(False, frame.index)
        tombstoned = tombstoned.assign(
            key=tombstoned.base_key,
            tombstone_key=get_tombstone_keys(self.policy, tombstoned.field, tombstoned.asserted),
        )
        earlier = earlier.assign(asserted=canonicalize_values(self.policy, earlier.field, earlier.value)).dropna()
        earlier = earlier.assign(tombstone_key=get_tombstone_keys(self.policy, earlier.field, earlier.asserted))
        earlier = earlier.merge(tombstoned[["key", "tombstone_key", "candidate", "tombstoned_at"]].drop_duplicates())
        earlier = earlier[earlier.accepted_at <= earlier.tombstoned_at][["candidate", *NODE_COLUMNS]].drop_duplicates()
        old_roots = earlier.merge(self.ancestry.get_roots(earlier))[["candidate", "root"]].drop_duplicates()
        roots = tombstoned[["candidate", *NODE_COLUMNS, "draft_id"]].merge(self.ancestry.get_roots(tombstoned))
        old_roots, roots = (table.assign(root=fold_case(table.root)) for table in (old_roots, roots))
        new = tombstoned[~tombstoned.draft_id.isin(roots.merge(old_roots).draft_id)]
        return frame.candidate.isin(new.candidate[self.ancestry.has_quorum(new.candidate.to_numpy(), new)])

    def _apply_trust(self, frame: pd.DataFrame, trust: Trust) -> None:
        if not frame.uses_trust.any():
            return
        is_undecided = (
            frame.uses_trust & frame.current_value.isna() & (frame.reason_code == Reason.PROMOTE_CORROBORATED)
        )
        if not is_undecided.any():
            return
        drafts = frame[frame.key.isin(frame.key[is_undecided])]
        verdicts = trust(drafts.assign(quorum=drafts.quorum & ~drafts.is_outvoted), self.ancestry)
        winner = broadcast_by_key(verdicts.value, frame.key)
        reasons = broadcast_by_key(verdicts.reason_code, frame.key)
        reasons = reasons.mask(winner.notna() & (winner != frame.asserted), Reason.DROP_CONFLICTS_VERIFIED.value)
        frame["reason_code"] = frame.reason_code.mask(is_undecided, reasons)
        frame["detail"] = broadcast_by_key(verdicts.detail, frame.key).where(is_undecided)


def _build_ledger_rows(evaluated: pd.DataFrame) -> list[pd.DataFrame]:
    """Return ledger rows: the facts that a subject replaces or retracts, with no tombstone, then the drafts."""
    decided_drafts = select_rows(evaluated, pd.notna(evaluated.reason_code.array))
    if decided_drafts.empty:
        return []
    rows = build_claim_rows(
        decided_drafts,
        previous_value=decided_drafts.fact_value,
        quarantines=is_in(decided_drafts.reason_code, (Reason.DROP_CONFLICTS_VERIFIED, Reason.DROP_INVALID)),
        opens_case=decided_drafts.opens_case,
        detail=decided_drafts.detail,
    )
    fact = decided_drafts.fact.array
    if not (is_replaced := pd.notna(fact) & (decided_drafts.current_value.array != fact)).any():
        return [rows]
    replaced, retraction_rows = select_rows(decided_drafts, is_replaced).drop_duplicates("key"), []
    if (is_retracted := replaced.is_fact_retracted).any():
        reason = Reason.DROP_RETRACTED
        retraction_rows.append(build_demotion_rows(replaced[is_retracted], reason, reason.actor))
        replaced = replaced[~is_retracted]
    replacement_rows = build_demotion_rows(replaced, Reason.DROP_CONTRADICTED, Reason.PROMOTE_SELF_ATTESTED.actor)
    return [*retraction_rows, replacement_rows, rows]


def find_supported_keys(
    policy: Policy, ancestry: Ancestry, drafts: pd.DataFrame, unattributed_ids: set[int]
) -> pd.Series:
    """Return the keys whose `fact_value` has a quorum or a self-attested draft among the screened `drafts`.

    The drafts in `unattributed_ids` count only towards a quorum.
    """
    drafts = drafts[(drafts.reason_code != Reason.DROP_SOURCE_REVOKED) & drafts.asserted.notna()]
    facts = canonicalize_values(policy, drafts.field, drafts.fact_value, stored=True)
    matching = drafts[merge_equivalent_values(policy, drafts) == facts]
    has_quorum = ancestry.has_quorum(matching.key.to_numpy(), matching)
    return matching.key[_is_self_attested(policy, ancestry, matching, unattributed_ids) | has_quorum]


def _match_fields(policy: Policy, frame: pd.DataFrame, predicate: Callable[[Field], object]) -> pd.Series:
    return is_in(frame.field, (name for name, field in policy.fields.items() if predicate(field)))


def _is_self_attested(
    policy: Policy, ancestry: Ancestry, drafts: pd.DataFrame, unattributed_ids: set[int]
) -> pd.Series:
    is_allowed = _match_fields(policy, drafts, lambda field: field.self_attested)
    if unattributed_ids:
        is_allowed = is_allowed & ~drafts.draft_id.isin(unattributed_ids)
    return is_allowed & ancestry.ends_at_subject(drafts) if is_allowed.any() else is_allowed


def _disputes_fact(frame: pd.DataFrame) -> np.ndarray:
    """Return whether each draft is evidence that the current value has changed, which a reviewer should see."""
    draft = view_columns(frame)
    conflicts = (
        (draft.reason_code == Reason.DROP_CONFLICTS_VERIFIED)
        & pd.notna(draft.current_value)
        & ~draft.is_near_current_value
    )
    by_quorum = draft.quorum & (draft.basis != Reason.PROMOTE_AUTHORITATIVE)
    return conflicts & (by_quorum | (draft.is_self_attested & draft.statement.isna()))
