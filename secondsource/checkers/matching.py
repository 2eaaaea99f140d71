"""Converts the rows that a system returned into one read for each claim. Every kind of checker uses it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.cell_conversion import convert_cells
from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.interface import Reads
from secondsource.checkers.read_times import UTC_TIME, check_sample_times, drop_future_times, get_newest_time
from secondsource.checkers.row_index import find_in_ranges
from secondsource.checkers.row_selection import RowSelector
from secondsource.checkers.sets import build_sets
from secondsource.files.columns import is_blank, repeat_text
from secondsource.policy import Field, System
from secondsource.values import InvalidValueError

CONFLICTING_ROWS_ERROR = "the system has several rows for this key, and they disagree"
INVALID_TIME_ERROR = "the row's read_time is empty or is not a time"
NON_SCALAR_ERROR = "the cell is not a single value in text"
FUTURE_TIME_ERROR = "the row's read_time is more than a minute ahead"


@dataclass
class Keys:
    """The claims of one read, as parallel arrays.

    Attributes:
        ids: The normalized ids. Null where the subject's type is not the system's `subject_type`.
        scopes: The normalized scopes. Empty if the system has `scopes = "any"`, whose rows are unscoped.
        fields: The field names.
    """

    ids: pa.Array
    scopes: pa.Array
    fields: pa.Array

    @classmethod
    def from_claims(cls, claims: pd.DataFrame, system: System) -> "Keys":
        """Build the keys that `system` is asked for, from the columns subject, scope and field of `claims`."""
        table = pa.table({name: claims[name].values for name in ("subject", "scope", "field")})
        subjects, scopes, fields = (column.combine_chunks().cast(pa.string()) for column in table.columns)
        prefix = f"{system.subject_type}:"
        ids = pc.if_else(pc.starts_with(subjects, prefix), pc.utf8_slice_codeunits(subjects, len(prefix)), None)
        scopes = repeat_text("", len(ids)) if system.scopes == "any" else normalize_ids(scopes)
        return cls(normalize_ids(ids), scopes, fields)

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def encoded_ids(self) -> pa.DictionaryArray:
        return pc.dictionary_encode(self.ids)

    @property
    def distinct_ids(self) -> pa.Array:
        return self.encoded_ids.dictionary

    @cached_property
    def field_names(self) -> list[str]:
        return pc.unique(self.fields).to_pylist()


def build_system_rows(
    ids: pa.Array,
    scopes: pa.Array | None,
    times: pa.Array,
    cells: Mapping[str, pa.Array],
    cell_errors: Mapping[str, pa.Array] | None = None,
    *,
    currencies: Mapping[str, pa.Array],
    selection: Mapping[str, pa.Array],
) -> pa.RecordBatch:
    """Build the rows that `match_rows` takes.

    Args:
        ids: Each row's id, as text. It is normalized here.
        scopes: Each row's scope, or None if the system has no scopes.
        times: Each row's read time, null where it is invalid.
        cells: The raw text of each field. A null is a cell that holds no single value.
        cell_errors: For any of the fields, why each cell is invalid, or null. Its raw text stays in the read.
        currencies: For each field that has a `currency_column`, its text.
        selection: The result of `RowSelector.classify_rows`.
    """
    scopes = repeat_text("", len(ids)) if scopes is None else normalize_ids(scopes)
    return pa.record_batch(
        {"id": normalize_ids(ids), "scope": scopes, "time": times}
        | {f"field:{name}": column for name, column in cells.items()}
        | {f"error:{name}": column for name, column in (cell_errors or {}).items()}
        | {f"currency:{name}": column for name, column in currencies.items()}
        | dict(selection)
    )


def match_rows(
    keys: Keys,
    rows: pa.RecordBatch,
    fields: Mapping[str, Field],
    selector: RowSelector,
    *,
    now: datetime,
    newest: datetime | None = None,
    field_outages: Mapping[str, str] | None = None,
    check_times: bool = True,
) -> Reads:
    """Join `keys` to the `rows` that count, on id and scope, and return one read for each key.

    Args:
        keys: The keys of the read.
        rows: The result of `build_system_rows`. It may include rows that no key asked for.
        fields: The system's fields, by name.
        selector: Selects the rows that count.
        now: The store's clock.
        newest: The system's newest valid read time, if it is known apart from `rows`.
        field_outages: A message for each field whose column is missing.
        check_times: False if the caller has checked the read times of the whole system.

    Raises:
        Outage: Most read times of `rows` are ahead of `now`.
    """
    if check_times:
        check_sample_times(rows["id"], rows["time"], now, newest)
    # A row that does not count still dates the system, so a deletion is newer than the fact that it ends.
    newest = max(filter(None, (newest, get_newest_time(rows["time"], now))), default=None)
    rows = selector.select_rows(rows, now)
    outages = {name: message for name, message in (field_outages or {}).items() if name in keys.field_names}
    key_indices, row_indices, is_known = _join_keys_to_rows(keys, rows)
    pair_fields, pair_rows = keys.fields.take(key_indices), rows.take(row_indices)
    values, reported_errors = _select_cells(pair_fields, pair_rows, fields)
    times = pair_rows["time"]
    time_errors = get_cell_errors(values, times, now)
    errors = pc.coalesce(time_errors, reported_errors)

    # A key with several rows is answered by an invalid one if there is any, and otherwise by the newest.
    pair_indices = np.full(len(keys), -1)
    pair_indices[key_indices] = np.arange(len(key_indices))
    has_conflict = np.zeros(len(keys), bool)
    sets = None
    if any(fields[name].is_set for name in keys.field_names):
        sets = build_sets(keys.fields, key_indices, values, times, fields)
        # The rows of a set do not conflict.
        values = pc.coalesce(sets.summaries.take(key_indices), values)
    duplicate_indices = np.flatnonzero(np.bincount(key_indices, minlength=len(keys))[key_indices] > 1)
    if len(duplicate_indices):
        pairs = pa.table(
            {"key": key_indices, "field": pair_fields, "value": values, "time": times, "invalid": errors.is_valid()}
        )
        duplicates = pairs.take(duplicate_indices).to_pandas().set_index(duplicate_indices)
        selected_pairs = duplicates.sort_values(["invalid", "time", "value"]).drop_duplicates("key", keep="last")
        pair_indices[selected_pairs["key"].to_numpy()] = selected_pairs.index
        has_conflict[_find_conflicting_keys(duplicates, fields)] = True

    has_row = pair_indices >= 0
    selection = pa.array(pair_indices, mask=~has_row)
    errors = pc.coalesce(errors.take(selection), pc.if_else(has_conflict, CONFLICTING_ROWS_ERROR, None))
    if sets:
        errors = pc.coalesce(errors, sets.errors)
    for name, message in outages.items():
        errors = pc.if_else(pc.equal(keys.fields, name), message, errors)
    frame = build_reads_frame(
        values.take(selection),
        pc.and_not(is_known, pa.array(has_row)),
        pc.if_else(has_row, times.take(selection), pa.scalar(newest, UTC_TIME)),
        errors,
        now,
        show_invalid=pc.and_(reported_errors.is_valid(), time_errors.is_null()).take(selection).fill_null(False),
    )
    return Reads(frame, newest, outages, members=sets and sets.members)


def get_cell_errors(values: pa.Array, times: pa.Array, now: datetime) -> pa.Array:
    """Return why each of `values`, dated by `times`, is invalid at the store's time `now`, or null."""
    conditions = {
        INVALID_TIME_ERROR: times.is_null(),
        FUTURE_TIME_ERROR: drop_future_times(times, now).is_null(),
        NON_SCALAR_ERROR: pc.match_substring(values, "\0").fill_null(True),
    }
    return pc.coalesce(*(pc.if_else(condition, message, None) for message, condition in conditions.items()))


def clear_null_values(values: pa.Array, field: Field) -> pa.Array:
    """Return `values` with an empty string for each that is blank or is one of the `null_values` of `field`."""
    is_absent = is_blank(values)
    if field.null_values:
        nulls = [text for text in pc.unique(values).drop_null().to_pylist() if field.value_type.is_null(text)]
        is_absent = pc.or_(is_absent, pc.is_in(values, pa.array(nulls, pa.string())))
    return pc.if_else(is_absent, "", values)


def build_reads_frame(
    values: pa.Array,
    other_scope: pa.Array,
    times: pa.Array,
    errors: pa.Array,
    now: datetime,
    *,
    show_invalid: pa.Array | bool = False,
) -> pd.DataFrame:
    """Build `Reads.frame` from parallel arrays.

    Args:
        values: The raw text. An empty string is no value.
        other_scope: Whether the subject is known only in another scope.
        times: The read times. Those that are ahead of `now` become null.
        errors: Why each read is invalid, or null.
        now: The store's clock.
        show_invalid: Where to keep the raw text beside an error, for a reviewer to see.
    """
    is_valid = errors.is_null()
    has_value = pc.and_not(pc.and_(pc.or_(is_valid, show_invalid), pc.not_equal(values, "")), other_scope)
    columns = {
        "value": pc.if_else(has_value, values, None),
        "other_scope": pc.and_(other_scope, is_valid),
        "read_time": drop_future_times(times, now),
        "error": errors,
    }
    return pa.table(columns).to_pandas(use_threads=False)


def mark_invalid(frame: pd.DataFrame, errors: pd.Series, *, keep_value: bool = False) -> None:
    """Set the error of each read in `frame` that has one in `errors`, and clear its value unless `keep_value`."""
    is_invalid = errors.notna()
    frame.loc[is_invalid, "error"] = errors[is_invalid]
    frame.loc[is_invalid, "other_scope"] = False
    if not keep_value:
        frame.loc[is_invalid, "value"] = None


def _join_keys_to_rows(keys: Keys, rows: pa.RecordBatch) -> tuple[np.ndarray, np.ndarray, pa.Array]:
    """Return the key and row indices of each pair with equal id and scope, and whether each key's id has any row."""
    # Each distinct id and scope is one integer, and a sorted search on those has none of the fixed cost of Table.join.
    scopes, key_ids = pc.dictionary_encode(keys.scopes), keys.encoded_ids.indices
    row_ids, row_scopes = pc.index_in(rows["id"], keys.distinct_ids), pc.index_in(rows["scope"], scopes.dictionary)
    scope_count = pa.scalar(len(scopes.dictionary), pa.int64())
    key_codes = pc.add(pc.multiply(key_ids, scope_count), scopes.indices).fill_null(-1).to_numpy()
    row_codes = pc.add(pc.multiply(row_ids, scope_count), row_scopes).fill_null(-2).to_numpy()
    row_order = np.argsort(row_codes, kind="stable")
    key_indices, positions = find_in_ranges(row_codes[row_order], key_codes, key_codes)
    return key_indices, row_order[positions], pc.is_in(key_ids, row_ids, skip_nulls=True)


def _select_cells(
    field_names: pa.Array, rows: pa.RecordBatch, fields: Mapping[str, Field]
) -> tuple[pa.Array, pa.Array]:
    """Return, for each row, the raw text and the reported error of the field that `field_names` gives."""
    values, errors = repeat_text("", len(rows)), pa.nulls(len(rows), pa.string())
    for name in pc.unique(field_names).to_pylist():
        is_selected = pc.equal(field_names, name)
        if f"field:{name}" in rows.schema.names:
            cells = clear_null_values(pc.if_else(is_selected, rows[f"field:{name}"], ""), fields[name])
            currencies = rows[f"currency:{name}"] if fields[name].currency_column else None
            values = pc.if_else(is_selected, convert_cells(cells, fields[name], currencies), values)
        if f"error:{name}" in rows.schema.names:
            errors = pc.if_else(pc.and_(is_selected, pc.not_equal(values, "")), rows[f"error:{name}"], errors)
        if "conflict_error" in rows.schema.names and not fields[name].is_set:
            errors = pc.coalesce(pc.if_else(is_selected, rows["conflict_error"], None), errors)
    if "marker_error" in rows.schema.names:
        errors = pc.coalesce(rows["marker_error"], errors)
    return values, errors


def _find_conflicting_keys(duplicates: pd.DataFrame, fields: Mapping[str, Field]) -> np.ndarray:
    """Return the indices of the keys whose rows hold more than one canonical value."""

    def canonicalize_value(field_name: str, text: str) -> str:
        try:
            return f"valid:{text and fields[field_name].value_type.canonicalize(text)}"
        except InvalidValueError:
            return f"invalid:{text}"

    raw_values = duplicates.dropna(subset="value").drop_duplicates(["key", "value"])
    raw_values = raw_values[raw_values.duplicated("key", keep=False)]
    cells = list(zip(raw_values["field"], raw_values["value"], strict=True))
    canonical_by_cell = {cell: canonicalize_value(*cell) for cell in set(cells)}
    canonical_values = raw_values.assign(value=[canonical_by_cell[cell] for cell in cells])
    canonical_values = canonical_values.drop_duplicates(["key", "value"])
    return canonical_values.loc[canonical_values.duplicated("key"), "key"].to_numpy()
