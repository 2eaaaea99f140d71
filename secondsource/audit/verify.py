"""Verifies the whole ledger, and every covered table against it."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager

from secondsource.audit import comparisons
from secondsource.audit.chain import ChainVerifier
from secondsource.audit.findings import Finding, Head, VerificationResult, select_first_findings
from secondsource.audit.heads import compare_earlier_heads, compare_saved_erasures
from secondsource.audit.rewrites import RewriteIndex
from secondsource.progress import OnProgress
from secondsource.store.connection import Connection
from secondsource.store.repositories import audit


def verify_store(
    connect: Callable[[], Connection],
    heads: Iterable[Head] = (),
    on_progress: OnProgress | None = None,
    erasure_names: Iterable[str] = (),
) -> VerificationResult:
    """Verify one snapshot of the whole store.

    Args:
        connect: Opens an auditor's connection. It is called twice.
        heads: Earlier heads, which the chain must extend.
        on_progress: Receives the number of ledger rows hashed.
        erasure_names: Saved erasures, which the store must hold.
    """
    with connect() as connection, audit.open_snapshot(connection) as snapshot, closing(RewriteIndex()) as rewrites:
        if hidden_tables := comparisons.find_hidden_tables(snapshot):
            return VerificationResult(hidden_tables)
        verifier = ChainVerifier(rewrites, audit.get_admin_login(snapshot))
        with (
            _start_subject_comparison(connect, audit.export_snapshot(snapshot)) as subject_comparison,
            closing(audit.stream_seal_chunks(snapshot)) as chunks,
        ):
            verifier.verify_chunks(chunks, on_progress)
            scan_findings = comparisons.complete_scans(snapshot)
            subject_findings = subject_comparison.result()
        chain_findings = [
            *verifier.findings,
            *rewrites.find_unlisted_rows(),
            *rewrites.find_reverted_rows(),
            *comparisons.find_unsealed_rows(snapshot),
        ]
        checkpoint_head = audit.get_checkpoint(snapshot).head
        head_findings = compare_earlier_heads(
            snapshot, [*heads, Head.parse(checkpoint_head) if checkpoint_head else None]
        )
        head_findings += compare_saved_erasures(snapshot, list(erasure_names))
        unapplied_count, unapplied_findings = comparisons.check_unapplied_rows(snapshot)
        table_findings = subject_findings + comparisons.compare_settings(snapshot) + scan_findings + unapplied_findings
        # An edited ledger row also makes its fact differ, so the chain's findings come first.
        findings = select_first_findings(chain_findings) + head_findings + select_first_findings(table_findings)
        return VerificationResult(findings, verifier.head, verifier.row_count, len(rewrites), unapplied_count)


@contextmanager
def _start_subject_comparison(connect: Callable[[], Connection], snapshot_id: str) -> Iterator[Future[list[Finding]]]:
    """Run on a second connection, since the comparison takes about as long as hashing the ledger."""
    with (
        connect() as connection,
        audit.open_snapshot(connection, snapshot_id) as snapshot,
        ThreadPoolExecutor(1) as executor,
    ):
        future = executor.submit(comparisons.compare_subjects, snapshot)
        try:
            yield future
        finally:
            if not future.done():
                connection.cancel()
