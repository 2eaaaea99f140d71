"""Removes the facts that are past their `valid_until` or `expires_after` from the answering path."""

import logging

from secondsource.formatting import format_count
from secondsource.rules.expiry import evaluate_expired_fact
from secondsource.store.connection import Connection
from secondsource.store.locks import apply_ledger
from secondsource.store.repositories import expiry
from secondsource.store.repositories.batches import open_pipeline_transaction
from secondsource.store.repositories.key_states import append_ledger_rows, get_database_time
from secondsource.store.repositories.pending_reads import replace_pending_reads
from secondsource.store.repositories.policy import get_current_policy

logger = logging.getLogger(__name__)

BATCH_SIZE = 5_000


def expire_facts(promoter: Connection) -> None:
    """Demote every fact that has expired, in transactions of up to `BATCH_SIZE` facts."""
    for name in expiry.list_fields_with_expired_facts(promoter, get_current_policy(promoter).policy):
        expired_count = 0
        while (batch_count := _expire_batch(promoter, name)) is not None:
            expired_count += batch_count
        if expired_count:
            logger.info("Demoted %s of the field %s.", format_count(expired_count, "expired fact"), name)


def _expire_batch(promoter: Connection, field_name: str) -> int | None:
    """Return the number of facts that were demoted, or None if none has expired."""
    with open_pipeline_transaction(promoter):
        applied = get_current_policy(promoter)
        field = applied.policy.fields.get(field_name)
        if field is None:
            return None
        cutoff = get_database_time(promoter) - field.expires_after if field.expires_after else None
        shards, facts = expiry.lock_expired_facts(promoter, field_name, cutoff, BATCH_SIZE)
        now = get_database_time(promoter)
        outcomes = [evaluate_expired_fact(field, key, fact, now) for key, fact in facts]
        append_ledger_rows(promoter, [row for row, _ in outcomes], now, applied.version)
        replace_pending_reads(promoter, (), [restoration for _, restoration in outcomes if restoration])
        apply_ledger(promoter, shards, [field_name])
        return len(facts) if shards else None
