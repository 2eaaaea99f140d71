"""Merges and splits of subjects, and the transfer of their drafts and facts, which a pass does for an owner's merge."""

from collections.abc import Sequence

from secondsource.admin.sources import reevaluate_descendants
from secondsource.errors import Refused
from secondsource.store.connection import Connection
from secondsource.store.locks import (
    SHARDS,
    STORE_LOCK_TABLES,
    apply_ledger,
    open_exclusive_transaction,
    retry_on_lock_timeout,
)
from secondsource.store.repositories import names
from secondsource.store.repositories import subjects as repository

SUBJECTS_PER_TRANSACTION = 200


def merge_subjects(
    admin: Connection, aliases: Sequence[str], subjects: Sequence[str], scopes: Sequence[str], labels: Sequence[str]
) -> int:
    """Merge each of `aliases` into the subject and in the scope with the same index, in one transaction.

    Return the number of facts that lost their quorum. If a merge is refused, raise Refused with its entry in `labels`.
    """
    with admin.transaction():
        if refusals := repository.record_merges(admin, aliases, subjects, scopes):
            (number, reason), *others = refusals
            suffix = f" Other refused merges: {len(others):,}." if others else ""
            raise Refused(f"Nothing was merged: {labels[number - 1]}{reason}.{suffix}")
    return transfer_pending_subjects(admin)


def split_subject(admin: Connection, alias: str, scope: str) -> str:
    """End the merge of `alias` in `scope`, and return the name that it was merged into."""
    alias, scope = names.normalize_name(admin, alias), names.normalize_scope(admin, scope)
    with open_exclusive_transaction(admin):
        if (merged_into := repository.split_subject(admin, alias, scope)) is None:
            location = f'in the scope "{scope}"' if scope else "without a scope"
            raise Refused(f"{alias} is not merged into another subject {location}. `explain` lists a subject's names.")
        transfer_pending_subjects(admin)
    return merged_into


def transfer_pending_subjects(connection: Connection) -> int:
    """Apply the pending merges and splits as the admin or the promoter. Return how many facts lost their support."""

    def transfer_batch() -> int:
        if not (sources := repository.transfer_subjects(connection, SUBJECTS_PER_TRANSACTION)):
            return 0
        demoted_count = reevaluate_descendants(
            connection, {name for name, _ in sources}, list({scope for _, scope in sources})
        )
        apply_ledger(connection, list(SHARDS))
        return demoted_count

    total_count = 0
    while repository.has_pending_transfers(connection):
        total_count += retry_on_lock_timeout(connection, STORE_LOCK_TABLES, transfer_batch)
    return total_count
