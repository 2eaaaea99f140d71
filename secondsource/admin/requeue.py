"""Recovers from a bad export: facts that reads demoted become drafts again, and their tombstones are deleted."""

from datetime import datetime

from secondsource.store.connection import Connection
from secondsource.store.locks import open_exclusive_transaction
from secondsource.store.repositories import requeue
from secondsource.store.repositories.policy import get_current_policy


def requeue_demoted_facts(admin: Connection, since: datetime) -> int:
    """Make a draft of each value that a read has demoted from `since` on, and return the number of drafts."""
    draft_count = 0
    with open_exclusive_transaction(admin):
        fields = get_current_policy(admin).policy.fields
        requeue.release_demotions(admin, since, [name for name, field in fields.items() if field.route == "check"])
        for batch in requeue.stream_released_values(admin):
            input_texts = [fields[row.field].value_type.format_as_input(row.value) for row in batch]
            requeue.insert_drafts(admin, batch, input_texts)
            draft_count += len(batch)
        requeue.insert_ledger_row(admin, since, draft_count)
    return draft_count
