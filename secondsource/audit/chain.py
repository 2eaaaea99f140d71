"""Recomputes the chain from its rows, which come from the database or from an export."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from itertools import groupby
from operator import attrgetter

from secondsource.audit.findings import MAX_FINDINGS, Finding, Head, select_first_findings
from secondsource.audit.raw_names import restore_raw_names
from secondsource.audit.rewrites import RewriteIndex
from secondsource.audit.rows import LedgerRow
from secondsource.progress import OnProgress
from secondsource.store.repositories.audit import SealChunk

DIGEST_BYTES = 32


class ChainVerifier:
    """Verifies each row against its seal, and each seal against its link.

    Args:
        rewrites: Receives the erasures, and the rows that they rewrote.
        admin_login: The login that may write no decision of a rule or a reviewer.
        previous_head: The link before the first chunk, or None at the start of the chain.
        recorded_positions: The positions whose hashes are kept in `links`.
    """

    def __init__(
        self,
        rewrites: RewriteIndex,
        admin_login: str,
        *,
        previous_head: Head | None = None,
        recorded_positions: Collection[int] = (),
    ) -> None:
        self.head = previous_head
        self.row_count = self.max_ledger_id = 0
        self.links: dict[int, bytes] = {}
        self.findings: list[Finding] = []
        self._rewrites, self._admin_logins, self._recorded_positions = rewrites, {admin_login}, recorded_positions

    def verify_chunks(self, chunks: Iterable[SealChunk], on_progress: OnProgress | None = None) -> None:
        """Verify `chunks`, which are in chain order, and report the row count to `on_progress`."""
        for (position, link, written_by), seal_chunks in groupby(chunks, attrgetter("position", "link", "written_by")):
            if position == 1:
                self._admin_logins.add(written_by)  # The admin applied the first policy, possibly under another name.
            seal_hash, first_id = sha256(), None
            for chunk in seal_chunks:
                seal_hash.update(chunk.digests)
                first_id = first_id or next(iter(chunk.ledger_ids), None)
                self._verify_rows(chunk)
                if on_progress:
                    on_progress("Ledger rows", self.row_count, None)
            seal_hash.update(written_by.encode())
            self._verify_link(Head(position, link), seal_hash.digest(), first_id)

    def _verify_link(self, head: Head, seal_digest: bytes, first_id: int | None) -> None:
        previous = self.head or Head(0, b"")
        if first_id is None:
            self._add_finding(None, f"Link {head.position} of the chain has no seal")
        elif head.position != previous.position + 1:
            gap = f"between links {previous.position} and {head.position}"
            self._add_finding(first_id, f"follows a gap in the chain, {gap}")
        elif sha256(previous.link + seal_digest).digest() != head.link:
            self._add_finding(first_id, f"begins a seal that does not match link {head.position} of the chain")
        # Continuing from the stored link keeps one edit from invalidating every later link.
        self.head = head
        if head.position in self._recorded_positions:
            self.links[head.position] = head.link

    def _verify_rows(self, chunk: SealChunk) -> None:
        if len(chunk.digests) != len(chunk.ledger_ids) * DIGEST_BYTES:
            self._add_finding(None, f"The seal of link {chunk.position} has different numbers of ids and digests")
        if not chunk.row_texts:
            return
        self.row_count += len(chunk.row_texts)
        self.max_ledger_id = max(self.max_ledger_id, *chunk.ledger_ids)
        if b"".join([sha256(row_text).digest() for row_text in chunk.row_texts]) != chunk.digests:
            self._report_changed_rows(chunk)
        for row_text in chunk.row_texts:
            if b",erasure," in row_text:
                self._rewrites.add_erasure(row_text)
        if chunk.written_by in self._admin_logins:
            for ledger_id, row_text in zip(chunk.ledger_ids, chunk.row_texts, strict=True):
                if not LedgerRow(row_text).is_allowed_for_admin:
                    self._add_finding(
                        ledger_id, "is a decision that the admin's login wrote, so it is forged or replayed"
                    )

    def _report_changed_rows(self, chunk: SealChunk) -> None:
        row_texts = map(restore_raw_names, chunk.row_texts or ())
        for index, (ledger_id, row_text) in enumerate(zip(chunk.ledger_ids, row_texts, strict=True)):
            digest = sha256(row_text).digest()
            if not row_text:
                self._add_finding(ledger_id, "was deleted")
            elif chunk.digests.startswith(digest, index * DIGEST_BYTES):
                continue
            elif not self._rewrites.add_row(ledger_id, row_text, digest):
                self._add_finding(ledger_id, "was changed after it was sealed")

    def _add_finding(self, ledger_id: int | None, description: str) -> None:
        self.findings.append(Finding(ledger_id, description))
        if len(self.findings) > 10 * MAX_FINDINGS:
            self.findings = select_first_findings(self.findings)
