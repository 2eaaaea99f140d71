"""Records a file's claims: all its valid rows in one transaction, with their lineage first."""

import logging
import pickle
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import IO, Any, TypeVar

import pyarrow as pa
import pyarrow.compute as pc
from psycopg import Rollback, errors
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from secondsource.errors import Refused
from secondsource.files import read_claims
from secondsource.files.claim_columns import ColumnOptions
from secondsource.files.claims import convert_to_claims
from secondsource.files.memory_exports import ExportLayout, read_memory_export
from secondsource.files.rows import FileSource
from secondsource.progress import OnProgress
from secondsource.store.connection import Connection, connect
from secondsource.store.repositories import intake

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

MAX_ATTEMPTS = 4
MAX_LOOKAHEAD_PASSES = 4
CHUNK_ROWS = 100_000


@dataclass(frozen=True)
class IngestResult:
    """The number of a file's rows that were accepted and refused."""

    accepted: int
    refused: int


def ingest_file(
    url: str,
    path: FileSource,
    *,
    owner: bool = False,
    layout: ExportLayout | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    column_options: ColumnOptions | None = None,
    on_progress: OnProgress | None = None,
    on_refused: Callable[[pa.Table], None] | None = None,
) -> IngestResult:
    """Record the claims in `path` through the login at `url`, or with `owner` an owner's values.

    With the `layout` of another store's export, no claim is its subject's own statement.
    After the commit, `on_refused` gets the refused rows as `read_claims` returned them, with the reason as `problem`.
    """
    report_progress = on_progress or (lambda label, done_count, total_count: None)
    with connect(url, needs_session=False) as connection, _open_spool() as chunks, _open_spool() as refused_chunks:
        types = intake.load_catalog(connection).types

        def format_number(field: str, text: str) -> str:
            return types[field].format_as_input(text) if field in types else text

        layout = layout or ExportLayout()
        if import_source_id := layout.import_source_id:
            memories = read_memory_export(path, layout, types, format_number, encoding)
            tables = convert_to_claims(memories, import_source_id, CHUNK_ROWS)
        else:
            tables = read_claims(
                path,
                owner=owner,
                chunk_rows=CHUNK_ROWS,
                encoding=encoding,
                sheet=sheet,
                column_options=column_options,
                number_formatter=format_number,
            )
        for chunk in tables:
            chunks.append(chunk)
            report_progress("Reading", chunks.row_count, None)
        retrying = Retrying(
            retry=retry_if_exception_type(intake.RETRYABLE_ERRORS), stop=stop_after_attempt(MAX_ATTEMPTS), reraise=True
        )
        prepare_batch = partial(intake.prepare_batch, owner=owner, unattributed=bool(import_source_id))
        try:
            retrying(_FileWriter(connection, chunks, refused_chunks, prepare_batch, report_progress).record_file)
        except errors.ProgramLimitExceeded as error:
            raise Refused(f"{path}: {error.diag.message_primary}. Nothing of the file was recorded.") from None
        if on_refused:
            for chunk in refused_chunks:
                on_refused(chunk)
        result = IngestResult(accepted=chunks.row_count - refused_chunks.row_count, refused=refused_chunks.row_count)
    logger.info("Ingested a file: %d rows accepted, %d refused.", result.accepted, result.refused)
    return result


class _Spool:
    """Chunks on disk, so that a file of any size, or standard input, can be iterated more than once."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._chunk_count = self.row_count = 0

    def append(self, chunk: Any) -> None:
        pickle.dump(chunk, self._file)
        self._chunk_count += 1
        self.row_count += len(chunk)

    def clear(self) -> None:
        self._file.seek(0)
        self._chunk_count = self.row_count = 0

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._chunk_count))


@contextmanager
def _open_spool() -> Iterator[_Spool]:
    with tempfile.TemporaryFile() as file:
        yield _Spool(file)


class _FileWriter:
    """Sends a file's chunks in one transaction.

    A chunk must see the lineage of later ones, so that lineage is written first: the lookahead. If the store then
    refuses a claim of the lookahead, the transaction is rolled back and repeated with that claim's parents deferred.
    Deferred parents are sent with their claim, and the store writes them only if it accepts the claim.
    """

    def __init__(
        self,
        connection: Connection,
        chunks: _Spool,
        refused_chunks: _Spool,
        prepare_batch: Callable[[intake.Claims, intake.Catalog], intake.Batch],
        report_progress: OnProgress,
    ) -> None:
        self._connection = connection
        self._chunks = chunks
        self._refused_chunks = refused_chunks
        self._prepare_batch = prepare_batch
        self._report_progress = report_progress

    def record_file(self) -> None:
        catalog = intake.load_catalog(self._connection)
        # Claim numbers by chunk index.
        deferred: dict[int, set[int]] = defaultdict(set)
        for pass_number in count(1):
            with self._connection.transaction(), _open_spool() as batches:
                is_valid = self._write_lookahead(catalog, batches, deferred, pass_number <= MAX_LOOKAHEAD_PASSES)
                if is_valid and self._write_claims(batches, deferred, pass_number < MAX_LOOKAHEAD_PASSES):
                    return
                logger.info("Rolling back pass %d: the store refused lineage that other chunks used.", pass_number)
                raise Rollback

    def _write_lookahead(
        self, catalog: intake.Catalog, batches: _Spool, deferred: dict[int, set[int]], has_lookahead: bool
    ) -> bool:
        """Fill `batches`. Return False, having added to `deferred`, if the store refused any of the lookahead."""
        is_valid = True
        row_count = 0
        prepared = (self._prepare_batch(_build_columns(chunk), catalog) for chunk in self._chunks)
        for index, batch in enumerate(_prefetch(prepared)):
            lookahead = set(batch.parent_claim_numbers) - deferred[index] if index and has_lookahead else set()
            if lookahead:
                lookahead_batch = batch.select_parents(lookahead) if deferred[index] else batch
                rows = intake.execute_calls(self._connection, [lookahead_batch.build_lineage_call()])
                batches.append((batch.select_parents(deferred[index]), lookahead))
                if refused_numbers := lookahead.intersection(number for number, _, _ in rows):
                    deferred[index] |= refused_numbers
                    is_valid = False
            else:
                batches.append((batch, lookahead))
            row_count += len(batch.sent_indexes) + len(batch.refusals)
            self._report_progress("Parsing", row_count, self._chunks.row_count)
        return is_valid

    def _write_claims(self, batches: _Spool, deferred: dict[int, set[int]], can_restore: bool) -> bool:
        """Return False, having updated `deferred`, if the store refused a claim of the lookahead.

        With `can_restore`, also if it accepted a deferred claim, which only a refused claim's edge had made it refuse.
        """
        self._refused_chunks.clear()
        is_valid = True
        row_count = 0
        prepared = (
            (chunk, batch, batch.build_calls(), lookahead)
            for chunk, (batch, lookahead) in zip(self._chunks, batches, strict=True)
        )
        for index, (chunk, batch, calls, lookahead) in enumerate(_prefetch(prepared)):
            rows = intake.execute_calls(self._connection, calls)
            refused_numbers = {number for number, _, _ in rows}
            still_deferred = deferred[index] & refused_numbers if can_restore else deferred[index]
            if still_deferred != deferred[index] or lookahead & refused_numbers:
                deferred[index] = still_deferred | lookahead & refused_numbers
                is_valid = False
            if reasons := batch.merge_reasons(rows):
                row_indexes = sorted(reasons)
                reason_column = pa.array([reasons[row_index] for row_index in row_indexes])
                refused_rows = chunk.take(row_indexes).drop_columns("problem")
                self._refused_chunks.append(refused_rows.append_column("problem", reason_column))
            row_count += len(chunk)
            self._report_progress("Recording", row_count, self._chunks.row_count)
        return is_valid


def _prefetch(items: Iterable[Item]) -> Iterator[Item]:
    """Yield `items`, computing the next one in a thread while the database processes this one."""
    iterator = iter(items)
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(next, iterator, None)
        while (item := future.result()) is not None:
            future = executor.submit(next, iterator, None)
            yield item


def _build_columns(chunk: pa.Table) -> intake.Claims:
    def read_optional(name: str) -> list[str]:
        return chunk[name].to_pylist() if pc.max(pc.binary_length(chunk[name])).as_py() else []

    return intake.Claims(
        subjects=chunk["subject"].to_pylist(),
        fields=chunk["field"].to_pylist(),
        values=chunk["value"].to_pylist(),
        source_ids=chunk["source_id"].to_pylist(),
        scopes=read_optional("scope"),
        observed_ats=read_optional("observed_at"),
        claim_ids=read_optional("claim_id"),
        evidence_texts=read_optional("evidence"),
        valid_untils=read_optional("valid_until"),
        parent_ids=pc.list_flatten(chunk["parents"]).to_pylist(),
        parent_indexes=pc.list_parent_indices(chunk["parents"]).to_pylist(),
        unreadable={index: reason for index, reason in enumerate(read_optional("problem")) if reason},
    )
