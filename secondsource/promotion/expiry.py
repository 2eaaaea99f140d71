"""Removes the facts that are past their field's `expires_after` from the answering path."""

import logging

from secondsource.formatting import format_count
from secondsource.policy import Field
from secondsource.store.connection import Connection
from secondsource.store.repositories import expiry
from secondsource.store.repositories.batches import open_pipeline_transaction
from secondsource.store.repositories.policy import get_current_policy

logger = logging.getLogger(__name__)

BATCH_SIZE = 50_000


def expire_facts(promoter: Connection) -> None:
    """Demote every fact that has expired, in transactions of up to `BATCH_SIZE` facts."""
    for name in expiry.list_fields_with_expired_facts(promoter, get_current_policy(promoter).policy):
        expired_count = 0
        while (batch_count := _expire_batch(promoter, name)) is not None:
            expired_count += batch_count
        if expired_count:
            logger.info("Demoted %s of the field %s, past expires_after.", format_count(expired_count, "fact"), name)


def _expire_batch(promoter: Connection, field_name: str) -> int | None:
    with open_pipeline_transaction(promoter):
        field = get_current_policy(promoter).policy.fields.get(field_name)
        if field is None or field.expires_after is None:
            return None
        restoring_system = field.system if _is_due_before_expiry(field) else None
        return expiry.expire_facts(promoter, field_name, field.expires_after, restoring_system, BATCH_SIZE)


def _is_due_before_expiry(field: Field) -> bool:
    """If so, a checked fact expires only because its system gave no fresh read, which must not cost it for good."""
    return bool(field.reverify_every and field.expires_after and field.reverify_every <= field.expires_after)
