"""Aggregates over all rows of an export, accumulated a batch at a time while it is loaded."""

import hashlib
import re
from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.read_times import MAX_CLOCK_SKEW, UTC_TIME
from secondsource.files.columns import FileFormatError

MAX_UNPARSED_ROWS = 10_000
_PADDINGS = pa.array(["\0" * (8 - remainder) for remainder in range(8)])


class ContentDigest:
    """An order-independent digest of rows: the sum of their 64-bit hashes. It is stable across processes.

    It detects accidental equality of two versions, and is not meant to resist a forger.
    """

    def __init__(self, column_names: Sequence[str]) -> None:
        self._column_names = list(column_names)
        self._hash_sum = self._row_count = 0

    def add_rows(self, columns: Sequence[pa.Array], tags: Sequence[pa.Array] = ()) -> None:
        """Add the rows of `columns`, which hold text and no nulls.

        `tags` are columns of integers or times. Those that are 0 or null leave the hash of their row unchanged.
        """
        # Hashing 64-bit words with NumPy is several times faster than hashing a Python string for each row.
        rows = pc.binary_join_element_wise(*columns, "\0")
        byte_counts = pc.binary_length(rows).to_numpy()
        word_counts = byte_counts // 8 + 1
        padded_rows = pc.binary_join_element_wise(rows, _PADDINGS.take(byte_counts % 8), "")
        words = np.frombuffer(padded_rows.buffers()[2], "<u8", word_counts.sum())
        starts = np.cumsum(word_counts) - word_counts
        positions = np.arange(len(words)) - np.repeat(starts, word_counts)
        word_hashes = pd.util.hash_array(
            words ^ pd.util.hash_array(np.arange(word_counts.max(initial=0)) + 1)[positions]
        )
        row_sums = np.add.reduceat(word_hashes, starts)
        for tag in tags:
            row_sums += tag.cast(pa.int64()).fill_null(0).to_numpy().view(np.uint64)
        row_hashes = pd.util.hash_array(row_sums)
        self._hash_sum = (self._hash_sum + int(row_hashes.sum())) % 2**64
        self._row_count += len(rows)

    def get_hex_digest(self, expired_count: int = 0) -> str:
        """Return the digest of the column names and the rows added so far, of which `expired_count` have expired."""
        content = (self._column_names, self._row_count, (self._hash_sum + expired_count) % 2**64)
        return hashlib.sha256(repr(content).encode()).hexdigest()


class TimeDistribution:
    """A time of each row, so that a cached export can be evaluated at any time of the store's clock."""

    def __init__(self) -> None:
        self.total_count = 0
        self._batches: list[tuple[np.ndarray, np.ndarray]] = []  # sorted distinct times, and the row count of each

    def add_times(self, times: pa.Array) -> None:
        """Add `times`, ignoring nulls."""
        distinct_times, counts = np.unique(times.drop_null().cast(pa.int64()).to_numpy(), return_counts=True)
        self._batches.append((distinct_times, counts.astype(np.int32)))
        self.total_count += len(times) - times.null_count

    def count_until(self, now: datetime) -> int:
        """Return the number of rows whose time is no later than `now`."""
        return self.total_count - self.split_at(now - MAX_CLOCK_SKEW)[1]

    def split_at(self, now: datetime) -> tuple[datetime | None, int]:
        """Return the newest time that is valid at `now`, and the number of rows whose time is too far ahead."""
        limit = pa.scalar(now + MAX_CLOCK_SKEW, UTC_TIME).value
        valid_maxima, future_count = [], 0
        for times, counts in self._batches:
            index = times.searchsorted(limit, "right")
            valid_maxima += times[:index][-1:].tolist()
            future_count += int(counts[index:].sum()) if index < len(times) else 0
        newest = pa.scalar(max(valid_maxima, default=None), UTC_TIME).as_py()
        return newest and newest.astimezone(UTC), future_count


class UnparsedRows:
    """The rows that could not be split into cells, and the ids that they may belong to."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self._error_by_leading_id: dict[str, str] = {}
        self._error_by_possible_id: dict[str, str] = {}

    def add_row(self, text: str, error: str, *, starts_with_id: bool) -> None:
        """Record a row's raw `text` and its `error`. `starts_with_id` is whether the first column is the id."""
        self.errors.append(error)
        if len(self.errors) > MAX_UNPARSED_ROWS:
            raise FileFormatError(f"has over {MAX_UNPARSED_ROWS:,} rows that cannot be read; {self.errors[0]}")
        is_json = text.startswith("{")
        tokens = re.split(r'[,:{}"]' if is_json else r'[,;\t|"]', text.lstrip('"'))
        tokens += re.findall(r'"((?:[^"]|"")*)"', text)
        ids = normalize_ids(pa.array(tokens, pa.string())).to_pylist()
        message = f"the export cannot be read at {error}"
        self._error_by_possible_id |= dict.fromkeys(ids, message)
        if starts_with_id and not is_json:
            self._error_by_leading_id[ids[0]] = message

    def get_errors(self, ids: pd.Series, is_unanswered: pd.Series) -> pd.Series:
        """Return an error for each of `ids` that starts an unparsed row, or that `is_unanswered` and occurs in one."""
        possible_errors = ids.where(is_unanswered).map(self._error_by_possible_id.get).astype("str")
        return ids.map(self._error_by_leading_id.get).astype("str").fillna(possible_errors)
