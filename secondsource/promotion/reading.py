"""The read stage: stores each claim's read with its batch."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from secondsource.checkers.pool import Answer, CheckerPool
from secondsource.policy import Policy
from secondsource.promotion.holds import drop_requested_keys, drop_restorable_keys
from secondsource.promotion.screening import load_screened_drafts
from secondsource.promotion.set_members import add_unclaimed_members
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules import frames
from secondsource.rules.check import CheckEvaluator
from secondsource.rules.check_outcomes import count_facts_at_risk
from secondsource.rules.columns import add_columns, drop_columns, get_arrays, select_rows, view_columns
from secondsource.rules.comparison import canonicalize_values, format_stored_values
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import assign_key_ids, broadcast_by_key
from secondsource.rules.set_reads import join_reads
from secondsource.store.check_loading import load_keys
from secondsource.store.connection import Connection
from secondsource.store.repositories import batches, read_windows, rechecks
from secondsource.store.repositories.batches import Batch
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.repositories.read_windows import ReadStatistics


@dataclass(frozen=True)
class ReadCounts:
    """The field names are the metadata keys of the asset `checker_reads`."""

    keys: int = 0
    failed: int = 0


def read_batch(promoter: Connection, checkers: CheckerPool, batch_id: int) -> ReadCounts:
    """Read the claims of the batch `batch_id`, whose session lock the caller holds."""
    with batches.open_batch(promoter, batch_id) as batch:
        if batch is None or batch.system is None:
            return ReadCounts()
        applied = get_current_policy(promoter)
        claims = _load_claims(promoter, applied.policy, batch)
    reader = SystemReader(promoter, checkers, applied, batch.system, batch.job)
    needs_read = claims.reason_code.array.isna()
    return read_claims(reader, batch, select_rows(claims, needs_read), select_rows(claims, ~needs_read))


def read_claims(reader: SystemReader, batch: Batch, claims: pd.DataFrame, other_claims: pd.DataFrame) -> ReadCounts:
    """Read `claims`, and store them in `batch` beside `other_claims`, which need no read or have theirs.

    Claims that share a key share a read. Drafts that were not read return to the queue.
    """
    promoter, policy = reader.promoter, reader.applied.policy
    claims, keys = assign_key_ids(drop_columns(claims, frames.READ))
    answer = reader.read_keys(keys)
    unread_draft_ids = []
    if not (is_read := np.isin(claims.key, answer.reads.index)).all():
        unread_draft_ids = claims.draft_id[~is_read & (claims.kind == "evaluation")].astype("int64").tolist()
        claims = claims[is_read]
    if batch.job == "promote":
        claims = add_unclaimed_members(promoter, policy, claims, keys, answer.reads)
    claims = join_reads(policy, claims, answer.reads, answer.members, answer.fetched_at.year)

    with batches.open_batch(promoter, batch.batch_id) as current_batch:
        if current_batch is None:
            return ReadCounts()
        if None in answer.outages:
            batches.release_unread_batches(promoter, batch)
        loaded = load_keys(promoter, policy, reader.system, claims)
        assessed = loaded.evaluator.assess_keys(loaded.keys)
        unexpected = drop_restorable_keys(promoter, policy, drop_requested_keys(promoter, assessed))
        at_risk_counts = count_facts_at_risk(unexpected, loaded.claims if batch.job == "promote" else None)
        read_windows.add_counts(promoter, reader.system, "at_risk", batch.planned_at, at_risk_counts)
        # Rechecks count in no check's window.
        kinds = loaded.claims.kind.array
        is_own = kinds == ("evaluation" if batch.job == "promote" else "reverification")
        is_counted = np.isin(assessed.index, loaded.claims.key.to_numpy()[is_own]) & ~assessed.outage.to_numpy()
        counted = select_rows(assessed, is_counted)
        statistics = _compute_statistics(loaded.evaluator, counted, answer, batch)
        if statistics.read_count:
            read_windows.add_read_statistics(promoter, reader.system, batch.planned_at, statistics)
        if batch.job == "promote" and (is_unclaimed := kinds == "reverification").any():
            claims = claims[~is_unclaimed | loaded.claims.key.isin(assessed.index[assessed.contradicted])]
        claims = drop_columns(claims, ["key", "base_key"])
        batches.save_reads(
            promoter, batch, pd.concat([claims, other_claims]) if len(other_claims) else claims, unread_draft_ids
        )
    base_keys = assessed.base_key.to_numpy()
    return ReadCounts(len(pd.unique(base_keys)), len(pd.unique(base_keys[assessed.failed])))


def _load_claims(promoter: Connection, policy: Policy, batch: Batch) -> pd.DataFrame:
    """Return the batch's claims, each with its `kind`, and with a `reason_code` if it needs no read."""
    assert batch.system
    if batch.job == "reverify":
        keys = batches.get_fact_keys(promoter, batch)
        value = format_stored_values(policy, keys.field, keys.asserted)
        return keys.assign(kind="reverification", draft_id=None, value=value, reason_code=pd.Series(dtype="str"))

    draft_ids, recheck_ids = batches.get_claim_ids(promoter, batch)
    if not recheck_ids:
        drafts = load_screened_drafts(promoter, policy, batch.system, draft_ids)
        return add_columns(
            drafts, **get_arrays(frames.make_null_frame(frames.RECHECK_PROGRESS, len(drafts))), kind="evaluation"
        )
    pending = rechecks.get_rechecks(promoter, recheck_ids)
    progress = pending[pending.draft_id.notna()].astype({"draft_id": "int64"}).set_index("draft_id")
    drafts = load_screened_drafts(promoter, policy, batch.system, draft_ids + progress.index.tolist())
    drafts = drafts.assign(
        **{name: broadcast_by_key(progress[name], drafts.draft_id) for name in frames.RECHECK_PROGRESS}
    )

    # A checked fact does not rest on its source, so its restoration is not screened.
    facts = pending[pending.draft_id.isna()]
    facts = facts.assign(
        value=format_stored_values(policy, facts.field, facts.precise_value.fillna(facts.stored_value))
    )
    facts = facts.assign(asserted=canonicalize_values(policy, facts.field, facts.value))
    # The policy may no longer accept the value, and an erasure may have removed the demotion's row.
    is_restorable = facts.asserted.notna() & facts.source_id.notna()
    rechecks.dequeue_rechecks(promoter, facts.recheck_id[~is_restorable].tolist())
    facts = facts[is_restorable].assign(is_retraction=False)
    claims = pd.concat([drafts, facts], ignore_index=True)
    return claims.assign(
        kind=pd.Series("recheck", claims.index, dtype="str").where(claims.recheck_id.notna(), "evaluation")
    )


def _compute_statistics(
    evaluator: CheckEvaluator, assessed: pd.DataFrame, answer: Answer, batch: Batch
) -> ReadStatistics:
    max_read_age = evaluator.policy.systems[evaluator.system].max_read_age
    is_stopped = answer.newest is not None and answer.newest < evaluator.now - max_read_age
    if batch.job == "reverify" and not is_stopped:
        # The fact of an old row stays due, so such rows fill these passes however few of them the system has.
        is_repeated = (assessed.read_time <= assessed.verified_at) | (assessed.fact_last_reason == Reason.DROP_STALE)
        assessed = assessed[~(assessed.stale & is_repeated)]
    key = view_columns(assessed)
    is_dated = ~key.failed & pd.notna(key.read_time)
    return ReadStatistics(
        read_count=len(assessed),
        invalid_count=int(key.failed.sum()),
        dated_count=int(is_dated.sum()),
        stale_count=int((is_dated & key.stale).sum()),
        is_stopped=is_stopped,
    )
