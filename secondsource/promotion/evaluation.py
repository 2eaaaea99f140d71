"""The evaluation stage: loads a batch's state, evaluates it in `rules/`, and writes the outcome."""

import logging
from collections import Counter
from dataclasses import dataclass, field

import pandas as pd

from secondsource.checkers.pool import CheckerPool
from secondsource.promotion.corroboration import corroborate_drafts
from secondsource.promotion.holds import find_held_fields
from secondsource.promotion.reading import read_claims
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.check_outcomes import evaluate_drafts, evaluate_facts
from secondsource.rules.check_retractions import evaluate_checked_retractions
from secondsource.rules.columns import add_columns, select_rows
from secondsource.rules.fact_results import count_fact_results
from secondsource.store.check_loading import load_check_state, load_keys
from secondsource.store.connection import Connection
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import batches, check_state, rechecks, reverification
from secondsource.store.repositories.batches import Batch
from secondsource.store.repositories.key_state import format_key_arrays, get_database_time
from secondsource.store.repositories.policy import AppliedPolicy, get_current_policy

logger = logging.getLogger(__name__)

# A frame with screened claims, which have no read, stores these columns as objects.
READ_FLAGS = ["other_scope", "lacks_member", "outage"]


@dataclass(frozen=True)
class EvaluatedCounts:
    """The count of each reason code, and for a re-verification the result of `count_fact_results`."""

    reasons: Counter[str] = field(default_factory=Counter)
    facts: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "EvaluatedCounts") -> "EvaluatedCounts":
        return EvaluatedCounts(self.reasons + other.reasons, self.facts + other.facts)


def evaluate_batch(promoter: Connection, checkers: CheckerPool, batch_id: int) -> EvaluatedCounts:
    """Evaluate the batch `batch_id`, whose session lock the caller holds, and return its counts.

    Reads that went stale while the batch waited are fetched again first, once.
    """
    with batches.open_batch(promoter, batch_id) as batch:
        if batch is None:
            return EvaluatedCounts()
        applied = get_current_policy(promoter)
        if batch.system is None:
            draft_ids, _ = batches.get_claim_ids(promoter, batch)
            reason_counts = corroborate_drafts(promoter, applied, draft_ids, batch.shards)
            batches.delete_batch(promoter, batch)
            return EvaluatedCounts(reason_counts)
        claims, system = batches.get_reads(promoter, batch), batch.system
        max_read_age = applied.policy.systems[system].max_read_age
        read_time, now = claims.read_time.array, get_database_time(promoter)
        went_stale = (read_time >= claims.fetched_at.array - max_read_age) & (read_time <= now - max_read_age)
        if not went_stale.any():
            return _evaluate_reads(promoter, applied, batch, claims, batch.held_fields or [])

    read_claims(
        SystemReader(promoter, checkers, applied, system, batch.job), batch, claims[went_stale], claims[~went_stale]
    )
    with batches.open_batch(promoter, batch_id) as batch:
        if batch is None:
            return EvaluatedCounts()
        held_fields = [
            *(batch.held_fields or []),
            *find_held_fields(promoter, applied.policy, system, batch.planned_at),
        ]
        return _evaluate_reads(promoter, applied, batch, batches.get_reads(promoter, batch), held_fields)


def _evaluate_reads(
    promoter: Connection, applied: AppliedPolicy, batch: Batch, claims: pd.DataFrame, held_fields: list[str]
) -> EvaluatedCounts:
    assert batch.system
    apply_ledger(promoter, batch.shards, list(applied.policy.get_system_fields(batch.system)))
    earlier_counts: Counter[str] = Counter()
    if has_drafts := batch.job == "promote":
        if (is_unclaimed := claims.kind.array == "reverification").any():
            earlier_counts = _reverify_before_drafts(promoter, applied, batch, claims[is_unclaimed], held_fields)
            claims = claims[~is_unclaimed]
        if (is_recheck := pd.notna(claims.recheck_id.array)).any():
            recheck_ids = rechecks.dequeue_rechecks(promoter, claims.recheck_id[is_recheck].astype("int64").tolist())
            claims = select_rows(claims, ~is_recheck | claims.recheck_id.isin(recheck_ids))
        if (is_retraction := claims.is_retraction & claims.reason_code.array.isna()).any():
            earlier_counts += _reverify_before_drafts(promoter, applied, batch, claims[is_retraction], held_fields)
            claims = claims[~is_retraction]
    has_read = claims.reason_code.array.isna()
    screened, claims = select_rows(claims, ~has_read), select_rows(claims, has_read)
    loaded = load_keys(promoter, applied.policy, batch.system, _restore_flags(claims))
    state = load_check_state(promoter, loaded, has_drafts=has_drafts)

    if has_drafts:
        outcome = evaluate_drafts(loaded.evaluator, state, held_fields, loaded.claims, screened)
    else:
        outcome = evaluate_facts(loaded.evaluator, state, held_fields)

    check_state.save_outcome(promoter, batch, outcome, loaded.evaluator.now, applied.version)
    batches.delete_batch(promoter, batch)
    if len(outcome.held_facts):
        logger.warning("The demotion of %d facts of the system %s is held.", len(outcome.held_facts), batch.system)
    if has_drafts:
        return EvaluatedCounts(outcome.reason_counts + earlier_counts)
    if reverification.has_requests(promoter):
        cutoff = loaded.evaluator.now - applied.policy.systems[batch.system].max_read_age
        answered = state.keys[~state.keys.outage & ~(state.keys.read_time < cutoff)]
        reverification.delete_answered_requests(promoter, format_key_arrays(answered), batch.planned_at)
    return EvaluatedCounts(outcome.reason_counts, count_fact_results(state.keys, outcome))


def _reverify_before_drafts(
    promoter: Connection, applied: AppliedPolicy, batch: Batch, claims: pd.DataFrame, held_fields: list[str]
) -> Counter[str]:
    """Re-verify the facts of `claims` and apply the result, so that the batch's other drafts see it.

    `claims` are either retractions, or the members of sets that the reads for drafts contradict.
    """
    assert batch.system
    loaded = load_keys(promoter, applied.policy, batch.system, _restore_flags(claims))
    state = load_check_state(promoter, loaded, has_drafts=False)
    if claims.is_retraction.any():
        outcome = evaluate_checked_retractions(loaded.evaluator, state, held_fields, loaded.claims)
    else:
        outcome = evaluate_facts(loaded.evaluator, state, held_fields)
    check_state.save_outcome(promoter, batch, outcome, loaded.evaluator.now, applied.version)
    apply_ledger(promoter, batch.shards, claims.field.unique().tolist())
    return outcome.reason_counts


def _restore_flags(claims: pd.DataFrame) -> pd.DataFrame:
    """Return `claims` with READ_FLAGS as booleans. They are objects if the batch has a draft that needed no read."""
    return add_columns(claims, **{name: claims[name].to_numpy(dtype=bool) for name in READ_FLAGS})
