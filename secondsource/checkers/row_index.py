"""An export's rows in a temporary file, looked up by id through an in-memory index of eight bytes a row.

A filtered scan with pyarrow.dataset would read every row for each lookup, and a table would keep them all in memory.
"""

import mmap
import tempfile
import weakref
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa

# An index entry has the id's hash in its high 32 bits, and the row's number in its low 32 bits.
_ROW_NUMBER_MASK = np.uint64(0xFFFF_FFFF)


class _StoredBatch(NamedTuple):
    first_row: int
    offset: int
    size: int


def _hash_ids(ids: pa.Array) -> np.ndarray:
    """Python's per-process hash is sufficient, since the index is never persisted."""
    texts = ids.to_numpy(zero_copy_only=False)
    return np.fromiter(map(hash, texts), np.int64, len(texts)).view(np.uint64) & ~_ROW_NUMBER_MASK


def find_in_ranges(values: np.ndarray, lows: np.ndarray, highs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of the range, and the index in the sorted `values`, of each value from `lows` to `highs`."""
    starts = np.searchsorted(values, lows)
    counts = np.searchsorted(values, highs, "right") - starts
    range_indices = np.repeat(np.arange(len(lows)), counts)
    return range_indices, np.arange(len(range_indices)) + (starts - (np.cumsum(counts) - counts))[range_indices]


class RowIndex:
    """Stores and indexes `batches`, which share a schema that has a column `id`."""

    def __init__(self, batches: Iterable[pa.RecordBatch]) -> None:
        # The file has no name, so it is deleted however the process ends. Another thread may still be reading when
        # a newer export replaces this one, so it is closed by the garbage collector.
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._batches: list[_StoredBatch] = []
        entries, self.row_count = bytearray(), 0
        for batch in batches:
            self._schema = batch.schema
            offset = -(-self._file.tell() // mmap.ALLOCATIONGRANULARITY) * mmap.ALLOCATIONGRANULARITY
            self._file.seek(offset)
            self._batches.append(_StoredBatch(self.row_count, offset, self._file.write(batch.serialize())))
            row_numbers = np.arange(self.row_count, self.row_count + len(batch), dtype=np.uint64)
            entries += (_hash_ids(batch["id"]) | row_numbers).tobytes()
            self.row_count += len(batch)
        self._file.flush()
        self._entries = np.frombuffer(entries, np.uint64)
        self._entries.sort()

    def find_rows(self, ids: pa.Array) -> pa.RecordBatch:
        """Return every row that has one of `ids`, and any row whose id collides with one. The index must have rows."""
        hashes = np.sort(_hash_ids(ids))
        hashes = np.concatenate([hashes[:1], hashes[1:][hashes[1:] != hashes[:-1]]])
        _, entry_indices = find_in_ranges(self._entries, hashes, hashes | _ROW_NUMBER_MASK)
        row_numbers = np.sort(self._entries[entry_indices] & _ROW_NUMBER_MASK).astype(np.int64)
        return self._take_rows(row_numbers)

    def sample_rows(self, max_count: int) -> pa.RecordBatch:
        """Return up to `max_count` rows, evenly spaced."""
        return self._take_rows(np.linspace(0, self.row_count - 1, min(max_count, self.row_count), dtype=np.int64))

    def _take_rows(self, row_numbers: np.ndarray) -> pa.RecordBatch:
        boundaries = np.searchsorted(row_numbers, [*(batch.first_row for batch in self._batches), self.row_count])
        results = [
            self._read_rows(batch, row_numbers[start:end])
            for batch, (start, end) in zip(self._batches, pairwise(boundaries.tolist()), strict=True)
            if start < end
        ]
        return pa.concat_batches(results or [pa.RecordBatch.from_pylist([], self._schema)])

    def _read_rows(self, batch: _StoredBatch, row_numbers: np.ndarray) -> pa.RecordBatch:
        # One batch is mapped at a time, so the export does not accumulate in resident memory.
        mapping = mmap.mmap(self._file.fileno(), batch.size, offset=batch.offset, access=mmap.ACCESS_READ)
        return pa.ipc.read_record_batch(pa.py_buffer(mapping), self._schema).take(row_numbers - batch.first_row)
