"""Takes one batch through its stages. The caller holds the batch's lock.

A run stores the reads between `read_batch` and `evaluate_batch`, since those are separate assets. A worker calls only
`evaluate_batch`, which reads whatever has no read.
"""

from psycopg import Rollback

from secondsource.checkers.pool import CheckerPool
from secondsource.promotion.checking import evaluate_work, save_outcomes
from secondsource.promotion.corroboration import corroborate_drafts
from secondsource.promotion.reading import (
    BatchWork,
    KeyWork,
    ReadCounts,
    count_reads,
    deserialize_work,
    load_work,
    read_work,
    serialize_work,
)
from secondsource.promotion.sample_checks import SampleGate
from secondsource.promotion.system_reader import SystemReader
from secondsource.rules.check_statistics import EvaluatedCounts
from secondsource.store.connection import Connection
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import batches
from secondsource.store.repositories.batches import Batch, open_pipeline_transaction
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy import get_current_policy


def read_batch(promoter: Connection, checkers: CheckerPool, batch_id: int) -> ReadCounts:
    """Read the claims of the batch `batch_id`, and store them with it."""
    with open_pipeline_transaction(promoter):
        if (batch := batches.get_batch(promoter, batch_id)) is None or batch.system is None:
            return ReadCounts()
        reader = SystemReader(promoter, checkers, get_current_policy(promoter), batch.system, batch.job)
        work = load_work(promoter, reader.applied.policy, batch)
    keys, work.unread = work.unread, []
    read_work(reader, batch, work, keys)
    batches.save_reads(promoter, batch, serialize_work(work))
    return count_reads(reader.applied.policy, work)


def evaluate_batch(
    promoter: Connection, checkers: CheckerPool, batch_id: int, *, applies_rows: bool = False
) -> EvaluatedCounts:
    """Evaluate the batch `batch_id`, and return its counts. With `applies_rows`, its rows take effect at once."""
    with open_pipeline_transaction(promoter):
        if (batch := batches.get_batch(promoter, batch_id)) is None:
            return EvaluatedCounts()
        applied = get_current_policy(promoter)
        if batch.system is None:
            batches.delete_batch(promoter, batch)
            reason_counts = corroborate_drafts(promoter, applied, batch.draft_ids, batch.shards)
            if applies_rows:
                apply_ledger(
                    promoter, batch.shards, [name for name, f in applied.policy.fields.items() if not f.system]
                )
            return EvaluatedCounts(reason_counts)
        reader = SystemReader(promoter, checkers, applied, batch.system, batch.job)
        if batch.reads:
            work = deserialize_work(batch.reads)
            keys = _remove_stale_reads(reader, work)
        else:
            work = load_work(promoter, applied.policy, batch)
            keys, work.unread = work.unread, []
    if keys:
        read_work(reader, batch, work, keys)
    return _evaluate_reads(reader, batch, work, applies_rows)


def _remove_stale_reads(reader: SystemReader, work: BatchWork) -> list[KeyWork]:
    """Remove from `work`, and return, the keys whose reads went stale while the batch waited."""
    now, max_age, stale_keys = get_database_time(reader.promoter), reader.settings.max_read_age, []
    for group in work.groups:
        start, end = group.fetch.fetched_at - max_age, now - max_age
        flags = [read.read_time is not None and start <= read.read_time <= end for read in group.reads]
        if any(flags):
            stale_keys += [key for key, is_stale in zip(group.keys, flags, strict=True) if is_stale]
            group.keys[:] = [key for key, is_stale in zip(group.keys, flags, strict=True) if not is_stale]
            group.reads[:] = [read for read, is_stale in zip(group.reads, flags, strict=True) if not is_stale]
    return stale_keys


def _evaluate_reads(reader: SystemReader, batch: Batch, work: BatchWork, applies_rows: bool) -> EvaluatedCounts:
    """Evaluate `work` in one transaction. If its changes need a control sample, take that and evaluate it again."""
    promoter, policy, gate = reader.promoter, reader.applied.policy, SampleGate(reader)
    fields = [*policy.get_system_fields(reader.system), *filter(None, [reader.settings.lookup_by])]
    while True:
        with open_pipeline_transaction(promoter):
            # An admin's change deletes every batch, so one that still exists is under the same policy.
            if not batches.delete_batch(promoter, batch):
                return EvaluatedCounts()
            apply_ledger(promoter, batch.shards, fields)
            now = get_database_time(promoter)
            results = gate.filter_outcomes(evaluate_work(promoter, policy, reader.system, work, now), now)
            if gate.due_samples:
                raise Rollback
            counts = save_outcomes(promoter, reader.applied, batch, work, results, now)
            if applies_rows:
                apply_ledger(promoter, batch.shards, fields)
            return counts
        gate.take_samples(now)
