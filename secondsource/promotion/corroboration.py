"""Evaluates a batch of drafts that need no read, together with the drafts that already wait on its keys."""

from collections import Counter

import pandas as pd

from secondsource.policy import Policy
from secondsource.promotion import trust_scoring
from secondsource.rules.columns import add_columns, drop_columns, get_arrays, look_up_rows, select_rows
from secondsource.rules.corroborate import CorroborationEvaluator, CorroborationState
from secondsource.rules.lineage import NODE_COLUMNS
from secondsource.rules.rule_tables import assign_key_ids, broadcast_by_key, is_in
from secondsource.rules.self_attestation import StatementHistory
from secondsource.store.connection import Connection
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import batches, key_state, lineage, self_attestation
from secondsource.store.repositories.batches import Batch
from secondsource.store.repositories.policy import AppliedPolicy


def corroborate_batch(promoter: Connection, batch: Batch, applied: AppliedPolicy) -> Counter[str]:
    """Evaluate `batch` under the `applied` policy, write the outcome, and return its reason codes' counts."""
    draft_ids, _ = batches.get_claim_ids(promoter, batch)
    evaluator, state = load_evaluation(promoter, applied.policy, draft_ids, batch.shards)
    outcome = evaluator.evaluate_batch(state)
    batches.save_corroboration_outcome(promoter, outcome, evaluator.now, applied.version)
    batches.delete_batch(promoter, batch)
    return outcome.reason_counts


def load_evaluation(
    promoter: Connection, policy: Policy, draft_ids: list[int], shards: list[int], *, for_withdrawn_keys: bool = False
) -> tuple[CorroborationEvaluator, CorroborationState]:
    """Lock `shards`, and return the evaluator and the state for the keys of `draft_ids` under `policy`.

    `for_withdrawn_keys` is that of `trust_scoring.load_trust_scorer`.
    """
    state = _load_state(promoter, policy, draft_ids, shards, for_withdrawn_keys)
    sources = state.drafts
    if len(state.earlier_drafts):
        sources = pd.concat([state.drafts[NODE_COLUMNS], state.earlier_drafts[NODE_COLUMNS]])
    ancestry = lineage.get_ancestry(promoter, policy, sources)
    return CorroborationEvaluator(policy, key_state.get_database_time(promoter), ancestry), state


def _load_state(
    promoter: Connection, policy: Policy, draft_ids: list[int], shards: list[int], for_withdrawn_keys: bool
) -> CorroborationState:
    new_drafts, keys = assign_key_ids(key_state.get_drafts(promoter, draft_ids))
    fields = keys.field.unique().tolist()
    apply_ledger(promoter, shards, fields)
    state = key_state.KeyState(promoter, keys)
    drafts = add_columns(new_drafts, was_waiting=False)
    if len(waiting_drafts := state.lock_drafts_awaiting_quorum()):
        waiting_drafts = add_columns(waiting_drafts, was_waiting=True, base_key=waiting_drafts.key)
        drafts = pd.concat([waiting_drafts, drafts]).sort_values("draft_id", ignore_index=True)
    drafts, keys = state.split_sets(policy, drafts), state.keys
    key_columns = add_columns(state.get_facts(), **get_arrays(drop_columns(keys, drafts.columns)))
    case_reasons = broadcast_by_key(state.get_case_reasons(), drafts.key)
    drafts = add_columns(drafts, **look_up_rows(key_columns, drafts.key), case_reason=case_reasons)

    self_attested_fields = [name for name, field in policy.fields.items() if field.self_attested]
    attestable_ids = drafts.draft_id[is_in(drafts.field, self_attested_fields)].tolist()
    history = StatementHistory(
        self_attestation.list_past_statements(promoter, select_rows(keys, is_in(keys.field, self_attested_fields))),
        self_attestation.get_observed_times(promoter, attestable_ids),
        self_attestation.get_unattributed_ids(promoter, attestable_ids),
    )
    trust = trust_scoring.load_trust_scorer(
        promoter, policy, drafts.field.unique(), for_withdrawn_keys=for_withdrawn_keys
    )
    return CorroborationState(drafts, state.get_tombstones(), state.get_drafts_before_tombstones(), history, trust)
