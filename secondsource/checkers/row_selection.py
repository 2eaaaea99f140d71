"""Selects the rows that count as a system's current data, by `latest_by`, `where` and the markers of loaders.

`RowSelector.classify_rows` needs one row at a time, so an export runs it while it loads. `select_rows` needs all rows
of an id and the store's clock, so it runs on each read.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from enum import IntEnum
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.read_times import UTC_TIME, ReadTimeParser
from secondsource.policy import System

DELETED_FLAG_COLUMNS = ("_fivetran_deleted", "dbt_is_deleted")
DELETED_TIME_COLUMNS = ("_ab_cdc_deleted_at", "_sdc_deleted_at")
ACTIVE_FLAG_COLUMN = "_fivetran_active"
END_TIME_COLUMNS = ("dbt_valid_to", "_dlt_valid_to")
MARKER_COLUMNS = (*DELETED_FLAG_COLUMNS, *DELETED_TIME_COLUMNS, ACTIVE_FLAG_COLUMN, *END_TIME_COLUMNS)

DELETED_BESIDE_LIVE_ERROR = (
    "the system has a deleted row beside a live row for this key: set latest_by to the column that orders them"
)
INVALID_MARKER_ERROR = "the marker of a deleted or past row is not a boolean or a time"

_BOOLEAN_TEXTS = {True: ["true", "t", "yes", "y", "1", "1.0"], False: ["false", "f", "no", "n", "0", "0.0"]}
_OPEN_END_PATTERN = r"^(9999-|infinity$)|^\d\d?[./-]\d\d?[./-]9999"
_OPEN_END_TIME = datetime(9999, 1, 1, tzinfo=UTC)
_UTC_ZONES = (None, "UTC", "Etc/UTC")
_NULL_TEXTS = ["", "null", "none", "nan", "nat"]


class RowState(IntEnum):
    """What a row's own cells say about it. A greater value takes precedence."""

    LIVE = 0
    INVALID = 1  # a marker does not parse
    FILTERED = 2  # it does not match `where`
    DELETED = 3
    INACTIVE = 4  # a past version of a row


class RowSelector:
    """Applies the `latest_by` and `where` of `system`, and the MARKER_COLUMNS that it has.

    Attributes:
        setting_by_column: The columns that the system must have, each with the setting that names it.
    """

    def __init__(self, system: System) -> None:
        self._system = system
        # Loaders write UTC, and a marker must work with no setting.
        self._time_parser = ReadTimeParser(system.model_copy(update={"timezone": system.timezone or "Etc/UTC"}))
        self.setting_by_column = dict.fromkeys(system.where, "where")
        if system.latest_by:
            self.setting_by_column[system.latest_by] = "latest_by"

    def classify_rows(
        self, cells: Mapping[str, pa.Array], row_count: int, absent_markers: Collection[str] = ()
    ) -> dict[str, pa.Array]:
        """Return the columns that `select_rows` needs, for `row_count` rows whose text is in `cells`, by column name.

        They are `state`, a RowState; `end_time`, when the row expires, or null; and `order`, the cell of `latest_by`.
        The columns `absent_markers` are known to be empty, and are not examined.
        """
        states, end_times = np.zeros(row_count, np.int8), pa.nulls(row_count, UTC_TIME)

        def set_state(mask: pa.Array, state: RowState) -> None:
            np.maximum(states, mask.to_numpy(zero_copy_only=False) * np.int8(state), out=states)

        for name, expected_values in self._system.where.items():
            set_state(pc.invert(_match_values(cells[name], expected_values)), RowState.FILTERED)
        for name in (name for name in MARKER_COLUMNS if name in cells and name not in absent_markers):
            if name in END_TIME_COLUMNS:
                times, is_invalid = self._parse_end_times(cells[name])
                end_times = pc.coalesce(end_times, times)
                set_state(is_invalid, RowState.INVALID)
            elif name in DELETED_TIME_COLUMNS:
                set_state(pc.invert(_is_null(cells[name])), RowState.DELETED)
            else:
                flags, is_active_flag = pc.dictionary_encode(cells[name]), name == ACTIVE_FLAG_COLUMN
                is_valid = pc.or_(_is_null(flags.dictionary), _match_values(flags.dictionary, [True, False]))
                is_marked = _match_values(flags.dictionary, [not is_active_flag])
                set_state(pc.invert(is_valid).take(flags.indices), RowState.INVALID)
                set_state(is_marked.take(flags.indices), RowState.INACTIVE if is_active_flag else RowState.DELETED)
        order = {"order": cells[self._system.latest_by]} if self._system.latest_by else {}
        return {"state": pa.array(states), "end_time": end_times} | order

    def select_rows(self, rows: pa.RecordBatch, now: datetime) -> pa.RecordBatch:
        """Return the `rows` that count at `now`. They have `id`, `scope` and the columns of `classify_rows`.

        If any row is affected, the result also has `marker_error`, and `conflict_error` for fields with one value.
        """
        if not (self._system.latest_by or rows["state"].to_numpy().any() or rows["end_time"].null_count < len(rows)):
            return rows
        keys = pc.dictionary_encode(pc.binary_join_element_wise(rows["id"], rows["scope"], "\0")).indices.to_numpy()
        has_expired = pc.less_equal(rows["end_time"], pa.scalar(now, UTC_TIME)).fill_null(False)
        states = np.where(has_expired.to_numpy(zero_copy_only=False), RowState.INACTIVE, rows["state"].to_numpy())
        is_selected, has_conflict = states <= RowState.INVALID, np.zeros(len(rows), bool)
        if self._system.latest_by:
            is_selected &= self._find_latest_rows(keys, rows["order"])
        else:
            has_conflict = np.isin(keys, keys[states == RowState.DELETED])
        rows = rows.append_column("marker_error", pc.if_else(states == RowState.INVALID, INVALID_MARKER_ERROR, None))
        rows = rows.append_column("conflict_error", pc.if_else(has_conflict, DELETED_BESIDE_LIVE_ERROR, None))
        return rows.filter(is_selected)

    def describe_selection(self, column_names: Collection[str]) -> list[str]:
        """Return a note for `doctor` on each rule that applies to a system with `column_names`."""
        notes = [
            f"rows that {name} marks as deleted or past do not count" for name in MARKER_COLUMNS if name in column_names
        ]
        if self._system.latest_by:
            notes.append(f"of an id's rows, only those with the greatest {self._system.latest_by} count")
        if self._system.where:
            notes.append(f"only rows that match `where` on {', '.join(self._system.where)} count")
        return notes

    def _parse_end_times(self, cells: pa.Array) -> tuple[pa.Array, pa.Array]:
        """Return the time in each of `cells`, or null for a row that never expires; and whether each is invalid."""
        texts = pc.if_else(pc.equal(cells, ""), None, cells)
        # Loaders write ISO 8601, which one cast reads several times faster than ReadTimeParser does.
        for time_type in (UTC_TIME, pa.timestamp("us")) if self._system.timezone in _UTC_ZONES else (UTC_TIME,):
            with suppress(pa.ArrowInvalid):
                texts.drop_null()[:1].cast(time_type)  # a cast that fails is slow, so one cell is tried first
                times = texts.cast(time_type).cast(UTC_TIME)
                return pc.if_else(pc.less(times, _OPEN_END_TIME), times, None), pa.repeat(False, len(cells))
        is_open = pc.or_(_is_null(cells), pc.match_substring_regex(cells, _OPEN_END_PATTERN))
        times = self._time_parser.parse_column(pc.if_else(is_open, "", cells))
        return times, pc.and_not(times.is_null(), is_open)

    def _find_latest_rows(self, keys: np.ndarray, order: pa.Array) -> np.ndarray:
        """Return whether each row has the greatest `order` among the rows with its key. An empty cell is the least."""
        is_latest = np.bincount(keys)[keys] == 1
        indices = np.flatnonzero(~is_latest)
        texts = pc.utf8_trim_whitespace(order.take(indices))
        numbers = list(map(_parse_number, texts.to_pylist()))
        is_number = pa.array([number is not None for number in numbers], pa.bool_())
        times = self._time_parser.parse_column(pc.if_else(is_number, "", texts)).cast(pa.int64())
        forms: list[list[Any]] = [numbers, times.to_pylist(), texts.to_pylist()]
        positions_by_key = defaultdict(list)
        for position, key in enumerate(keys[indices].tolist()):
            positions_by_key[key].append(position)
        for positions in positions_by_key.values():
            positions = [position for position in positions if forms[-1][position]] or positions
            form = next(form for form in forms if all(form[position] is not None for position in positions))
            greatest = max(form[position] for position in positions)
            is_latest[[indices[position] for position in positions if form[position] == greatest]] = True
        return is_latest


def _parse_number(text: str) -> Decimal | None:
    with suppress(InvalidOperation):
        if (number := Decimal(text)).is_finite():
            return number
    return None


def _is_in(cells: pa.Array, texts: list[str]) -> pa.Array:
    return pc.is_in(cells, pa.array(texts, pa.string()))


def _is_null(cells: pa.Array) -> pa.Array:
    return _is_in(pc.ascii_lower(pc.ascii_trim_whitespace(cells)), _NULL_TEXTS)


def _match_values(cells: pa.Array, values: Collection[str | bool]) -> pa.Array:
    """Return whether each of `cells`, once trimmed, is one of `values`. A boolean matches in any of its spellings."""
    cells = pc.utf8_trim_whitespace(cells)
    is_match = _is_in(cells, [value.strip() for value in values if isinstance(value, str)])
    if boolean_texts := [text for value in values if isinstance(value, bool) for text in _BOOLEAN_TEXTS[value]]:
        return pc.or_(is_match, _is_in(pc.ascii_lower(cells), boolean_texts))
    return is_match
