"""The health check `ledger_intact`: a bounded part of `verify_store`, resumed from a checkpoint.

Each call verifies ledger rows that no call has seen, and the next range of old rows and of each table in rotation.
A call that fails does not advance the checkpoint, so later calls report the same finding until it is repaired.
"""

import math
from contextlib import closing
from typing import NamedTuple

from secondsource.audit import comparisons
from secondsource.audit.chain import ChainVerifier
from secondsource.audit.findings import Finding, Head, VerificationResult, select_first_findings
from secondsource.audit.heads import compare_earlier_heads, read_head
from secondsource.audit.rewrites import RewriteIndex
from secondsource.store.connection import Connection
from secondsource.store.repositories import audit
from secondsource.store.repositories.audit import CHAIN_END, CHAIN_START, CHUNK_ROWS, ChainCursor, Checkpoint

DEFAULT_ROW_LIMIT = 25_000
# Fetching a seal costs about as much as hashing this many rows.
SEAL_COST_IN_ROWS = 3


class _RangeResult(NamedTuple):
    findings: list[Finding]
    row_count: int
    next_cursor: ChainCursor
    is_finished: bool


def verify_incrementally(
    connection: Connection,
    *,
    advance_checkpoint: bool = False,
    row_limit: int = DEFAULT_ROW_LIMIT,
    saved_head: Head | None = None,
) -> VerificationResult:
    """Verify the next part of the store.

    Args:
        connection: The auditor's connection, or the promoter's.
        advance_checkpoint: Save the checkpoint if there are no findings. This needs the promoter's connection.
        row_limit: The approximate number of new rows, of old rows, and of each table's rows to verify.
        saved_head: A head that the chain must extend. Read it from outside the database before this call.
    """
    with audit.open_snapshot(connection) as snapshot:
        if hidden_tables := comparisons.find_hidden_tables(snapshot):
            return VerificationResult(hidden_tables)
        checkpoint, head = audit.get_checkpoint(snapshot), read_head(snapshot)
        old_range = _verify_range(snapshot, checkpoint.old_from, checkpoint.new_from, row_limit)
        new_range = _verify_range(snapshot, checkpoint.new_from, CHAIN_END, row_limit)
        checkpoint_head = Head.parse(checkpoint.head) if checkpoint.head else None
        head_findings = compare_earlier_heads(snapshot, [checkpoint_head, saved_head])

        start_subject = audit.get_subject(snapshot, checkpoint.facts_from)
        facts_from, end_subject = audit.find_next_subject(snapshot, start_subject, row_limit)
        unapplied_count, unapplied_findings = comparisons.check_unapplied_rows(snapshot)
        scan_findings, cursors = comparisons.advance_scans(snapshot, checkpoint.cursors, row_limit)
        table_findings = comparisons.compare_subjects(snapshot, start_subject, end_subject)
        table_findings += comparisons.compare_settings(snapshot) + scan_findings + unapplied_findings

    chain_findings = old_range.findings + new_range.findings
    findings = select_first_findings(chain_findings) + head_findings + select_first_findings(table_findings)
    if advance_checkpoint and not findings:
        old_from = CHAIN_START if old_range.is_finished else old_range.next_cursor
        next_checkpoint = Checkpoint(str(head) if head else None, new_range.next_cursor, old_from, facts_from, cursors)
        audit.save_checkpoint(connection, next_checkpoint)
    covers_chain = checkpoint.old_from == CHAIN_START and old_range.is_finished and new_range.is_finished
    table_bounds = (start_subject, end_subject, *checkpoint.cursors.values(), *cursors.values())
    is_complete = covers_chain and all(bound is None for bound in table_bounds)
    row_count = old_range.row_count + new_range.row_count
    return VerificationResult(findings, head, row_count, unapplied=unapplied_count, is_complete=is_complete)


def _verify_range(snapshot: Connection, start: ChainCursor, max_end: ChainCursor, row_limit: int) -> _RangeResult:
    end, is_finished = _find_range_end(snapshot, start, max_end, row_limit)
    previous_link = audit.get_links(snapshot, [start.position - 1]).get(start.position - 1)
    previous_head = Head(start.position - 1, previous_link) if previous_link else None
    with closing(RewriteIndex()) as rewrites:
        verifier = ChainVerifier(rewrites, audit.get_admin_login(snapshot), previous_head=previous_head)
        verifier.verify_chunks(audit.stream_seal_chunks(snapshot, start, end))
        for row_text in audit.get_row_texts(snapshot, rewrites.list_erasure_ids()):
            rewrites.add_erasure(row_text)
        end = end._replace(max_ledger_id=max(start.max_ledger_id, verifier.max_ledger_id))
        search_end = end._replace(max_ledger_id=max_end.max_ledger_id) if is_finished else end
        unsealed_rows = comparisons.find_unsealed_rows(snapshot, start, search_end)
        findings = [*verifier.findings, *rewrites.find_unlisted_rows(), *unsealed_rows]
        return _RangeResult(findings, verifier.row_count, end, is_finished)


def _find_range_end(
    snapshot: Connection, start: ChainCursor, max_end: ChainCursor, row_limit: int
) -> tuple[ChainCursor, bool]:
    """Return the cursor about `row_limit` rows after `start`, and whether it reached `max_end` or the chain's end."""
    end, remaining_rows = start, row_limit
    for position, seal_size in audit.list_seal_sizes(snapshot, start.position, row_limit // SEAL_COST_IN_ROWS + 2):
        row_offset = start.row_offset if position == start.position else 0
        if remaining_rows <= 0 or seal_size - row_offset > remaining_rows + CHUNK_ROWS:
            end = ChainCursor(position, row_offset + math.ceil(max(remaining_rows, 0) / CHUNK_ROWS) * CHUNK_ROWS)
            return (max_end, True) if end[:2] >= max_end[:2] else (end, False)
        end = ChainCursor(position + 1)
        remaining_rows -= seal_size - row_offset + SEAL_COST_IN_ROWS
    return min(end, max_end, key=lambda cursor: cursor[:2]), True
