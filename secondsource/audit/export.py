"""The ledger as JSON Lines that verify with no database: a header, each seal followed by its rows, and the head."""

import json
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from secondsource.audit.chain import DIGEST_BYTES, ChainVerifier
from secondsource.audit.comparisons import find_unsealed_rows
from secondsource.audit.findings import Finding, Head, VerificationResult, compare_heads, select_first_findings
from secondsource.audit.heads import read_head
from secondsource.audit.rewrites import RewriteIndex
from secondsource.errors import UsageError
from secondsource.progress import OnProgress
from secondsource.store.connection import Connection
from secondsource.store.repositories import audit
from secondsource.store.repositories.audit import CHUNK_ROWS, SealChunk
from secondsource.store.row_formats import list_ledger_versions

EXPORT_FORMAT = "secondsource ledger 1"
MAX_LINE_BYTES = 32 << 20


def export_ledger(connection: Connection) -> Generator[dict[str, Any], None, None]:
    """Yield the JSON object of each line of an export, from one snapshot on `connection`."""
    with audit.open_snapshot(connection) as snapshot, closing(audit.stream_seal_chunks(snapshot)) as chunks:
        yield {"format": EXPORT_FORMAT, "columns": list_ledger_versions()[-1], "admin": audit.get_admin_login(snapshot)}
        position = None
        for chunk in chunks:
            if chunk.position != position:
                position = chunk.position
                yield {"position": position, "link": chunk.link.hex(), "written_by": chunk.written_by}
            digests = chunk.digests.hex(" ", -DIGEST_BYTES).split()
            for ledger_id, digest, row_text in zip(chunk.ledger_ids, digests, chunk.row_texts or (), strict=False):
                yield {"ledger_id": ledger_id, "digest": digest, "row": row_text.decode()}
        unsealed_ids = [finding.ledger_id for finding in find_unsealed_rows(snapshot)]
        yield {"head": str(read_head(snapshot)), "unsealed": unsealed_ids}


def verify_export(path: Path, heads: Iterable[Head] = (), on_progress: OnProgress | None = None) -> VerificationResult:
    """Verify the export at `path`, and that it extends `heads`. `on_progress` receives the number of rows hashed."""
    heads = list(heads)
    with path.open("rb") as file, closing(RewriteIndex()) as rewrites:
        reader = _ExportReader(file, path)
        verifier = ChainVerifier(rewrites, reader.admin_login, recorded_positions={head.position for head in heads})
        verifier.verify_chunks(reader.read_chunks(), on_progress)
        if reader.parse_error:
            findings = [*select_first_findings(verifier.findings), Finding(None, reader.parse_error)]
            return VerificationResult(findings, verifier.head, verifier.row_count)
        unsealed_rows = [
            Finding(ledger_id, "was in the store, under no seal in the chain") for ledger_id in reader.unsealed_ids
        ]
        findings = select_first_findings(
            [*verifier.findings, *rewrites.find_unlisted_rows(), *rewrites.find_reverted_rows(), *unsealed_rows]
        )
        if reader.head != str(verifier.head):
            findings.append(Finding(None, "The export's chain does not end at the head on its last line"))
        findings += compare_heads(heads, verifier.links, verifier.head)
        return VerificationResult(findings, verifier.head, verifier.row_count, len(rewrites))


class _ExportReader:
    """`head`, `unsealed_ids` and `parse_error` are final once `read_chunks` is exhausted."""

    def __init__(self, file: BinaryIO, path: Path) -> None:
        self._lines = iter(partial(file.readline, MAX_LINE_BYTES), b"")
        self.parse_error: str | None = "The export is truncated: its last line is missing"
        self.head: str | None = None
        self.unsealed_ids: list[int] = []
        try:
            header = json.loads(next(self._lines, b""))
            self.admin_login, is_export = str(header["admin"]), header["format"] == EXPORT_FORMAT
        except (ValueError, LookupError, TypeError, RecursionError):
            is_export = False
        if not is_export or header.get("columns") not in map(list, list_ledger_versions()):
            raise UsageError(f"{path} is not what `secondsource audit export` writes. If it is compressed, unpack it.")

    def read_chunks(self) -> Iterator[SealChunk]:
        seal: tuple[int, bytes, str] | None = None
        rows: list[tuple[int, bytes, bytes]] = []
        for line_number, line in enumerate(self._lines, 2):
            try:
                entry = json.loads(line.decode())
                if self.head is not None:
                    raise ValueError("a line follows the head")
                if seal and "row" in entry:
                    rows.append(
                        (_require_bigint(entry["ledger_id"]), bytes.fromhex(entry["digest"]), entry["row"].encode())
                    )
                    if len(rows) < CHUNK_ROWS:
                        continue
                    next_seal = seal
                elif "head" in entry:
                    self.head, self.unsealed_ids = str(entry["head"]), list(map(_require_bigint, entry["unsealed"]))
                    self.parse_error, next_seal = None, None
                else:
                    login = entry["written_by"].encode().decode()  # Raises for a lone surrogate or a non-string.
                    next_seal = (_require_bigint(entry["position"]), bytes.fromhex(entry["link"]), login)
                    if next_seal == seal:
                        raise ValueError("a seal is repeated")
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self.parse_error = f"Line {line_number} of the export is damaged"
                return
            if seal:
                ledger_ids, digests, row_texts = zip(*rows, strict=True) if rows else ((), (), ())
                yield SealChunk(*seal, list(ledger_ids), b"".join(digests), list(row_texts))
            seal, rows = next_seal, []


def _require_bigint(value: Any) -> int:
    if type(value) is not int or value.bit_length() > 63:
        raise ValueError("an id must be a 64-bit integer")
    return value
