"""One version of a system's export, loaded from all its parts and indexed by id."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.export_parts import ExportLocation, ExportPart, get_display_name
from secondsource.checkers.export_summary import ContentDigest, TimeDistribution, UnparsedRows
from secondsource.checkers.ids import append_zero_fraction, find_zero_fraction, normalize_ids, strip_zero_fraction
from secondsource.checkers.interface import Outage, Reads
from secondsource.checkers.matching import Keys, build_system_rows, mark_invalid, match_rows
from secondsource.checkers.read_times import UTC_TIME, ReadTimeParser, check_future_count, get_time_column
from secondsource.checkers.row_index import RowIndex
from secondsource.checkers.row_selection import END_TIME_COLUMNS, MARKER_COLUMNS, RowSelector, RowState
from secondsource.checkers.unterminated_rows import UnterminatedRow
from secondsource.files.cells import SPREADSHEET_ERROR, SPREADSHEET_ERROR_CODES
from secondsource.files.columns import (
    METADATA_COLUMNS,
    ColumnSelection,
    EmptyFileError,
    FileFormatError,
    fold_column_name,
    repeat_text,
)
from secondsource.files.rows import rechunk_tables
from secondsource.policy import Field, System

BATCH_ROWS = 100_000
BATCH_BYTES = 16 << 20
TEXT_NULL = "\\N"  # PostgreSQL's COPY, MySQL and Hive write it for NULL
DECIMAL_MARK_ERROR = "the point may mark thousands, as the column has decimal commas: set the field's decimal_mark"
_DECIMAL_COMMA_PATTERN = r"\d,\d\d?($|[^\d,])|\.\d{3},\d"
_AMBIGUOUS_POINT_PATTERN = r"\s*[-+]?[1-9]\d{0,2}\.\d{3}($|[^\d.,])"


class Export:
    """Loads `parts` from `location` as one table of `system`, with a column for each of `fields`.

    Attributes:
        row_count: The number of rows that were parsed.
        row_count_by_part: The same, for each part.
        field_outages: A message for each field whose column is missing.

    Raises:
        FileFormatError: A part cannot be read, or there are no rows. The message starts with the file's name.
    """

    def __init__(
        self, location: ExportLocation, parts: Sequence[ExportPart], system: System, fields: dict[str, Field]
    ) -> None:
        self._location, self._system, self._fields = location, system, dict(sorted(fields.items()))
        self._name = parts[0].name if len(parts) == 1 else get_display_name(system)
        self._time_reader = ReadTimeParser(system)
        self._export_time = min(filter(None, map(location.get_part_time, parts)), default=None)
        self._times, self._unparsed_rows = TimeDistribution(), UnparsedRows()
        self._selector, self._end_times = RowSelector(system), TimeDistribution()
        self._count_by_state = np.zeros(len(RowState), np.int64)
        self._digest = ContentDigest(list(self._fields))
        self._zero_fractions: dict[str, set[str]] = {"id": set(), "scope": set()}  # one entry from each batch
        self._fields_with_decimal_commas: set[str] = set()
        self._invalid_count_by_field: Counter[str] = Counter()
        self._present_columns: set[str] = set()
        self._unterminated_rows: list[UnterminatedRow] = []
        self._ends_with_line_break: bool | None = None
        self.row_count_by_part = dict.fromkeys(parts, 0)
        self.field_outages: dict[str, str] = {}

        self._index = RowIndex(batch for part in parts for batch in self._read_part(part))
        self.row_count = self._index.row_count
        if self._unparsed_rows.errors and not self.row_count:
            raise FileFormatError(f"{self._name} has no row that can be read; {self._unparsed_rows.errors[0]}")
        if not self.row_count:
            raise FileFormatError(f"{self._name} has no rows: check the job that writes it")
        if self.row_count > 1 and not self._times.total_count:
            raise FileFormatError(
                f"{self._name} has no valid time in the read_time column {get_time_column(system)}: "
                "write times such as 2027-01-04T17:05:00Z"
            )
        self.field_outages |= self._check_columns(self._present_columns, self._name)

    def read(self, keys: Keys, now: datetime, *, expects_line_break: bool) -> Reads:
        """Return a read for each of `keys`. `now` is the store's clock. See ReadContext for `expects_line_break`."""
        keys = Keys(
            append_zero_fraction(keys.ids, self._get_zero_fraction("id")),
            append_zero_fraction(keys.scopes, self._get_zero_fraction("scope")),
            keys.fields,
        )
        newest, rows = self.get_newest_time(now), self._index.find_rows(keys.distinct_ids)
        reads = match_rows(
            keys,
            rows,
            self._fields,
            self._selector,
            now=now,
            newest=newest,
            field_outages=self.field_outages,
            check_times=False,
        )
        frame = reads.frame
        for name in self._fields_with_decimal_commas:
            is_ambiguous = frame["value"].str.match(_AMBIGUOUS_POINT_PATTERN) & pc.equal(keys.fields, name).to_pandas()
            mark_invalid(frame, is_ambiguous.map({True: DECIMAL_MARK_ERROR}).astype("str"), keep_value=True)
        if self._unparsed_rows.errors:  # a key whose row cannot be read has an invalid value, not a missing one
            mark_invalid(frame, self._unparsed_rows.get_errors(keys.ids.to_pandas(), self._is_unanswered(keys, frame)))
        if expects_line_break and self._unterminated_rows:
            is_unanswered = pa.array(self._is_unanswered(keys, frame))
            errors = pc.coalesce(*(row.get_errors(keys, is_unanswered) for row in self._unterminated_rows))
            mark_invalid(frame, errors.to_pandas(), keep_value=True)
        digest = self._digest.get_hex_digest(self.count_expired_rows(now))
        return replace(reads, content_digest=digest, ends_with_line_break=self._ends_with_line_break)

    def count_expired_rows(self, now: datetime) -> int:
        """Return the number of rows whose cell in one of END_TIME_COLUMNS has passed at `now`."""
        return self._end_times.count_until(now)

    def sample_keys(self, max_count: int) -> list[tuple[str, str]]:
        """Return the distinct (id, scope) pairs of up to `max_count` rows."""
        rows = self._index.sample_rows(max_count)
        return list(dict.fromkeys(zip(rows["id"].to_pylist(), rows["scope"].to_pylist(), strict=True)))

    def get_newest_time(self, now: datetime) -> datetime | None:
        """Return the newest read time that is valid at `now`. Raises Outage if most read times are ahead of it."""
        newest, future_count = self._times.split_at(now)
        if self._export_time and future_count:
            raise Outage(
                f"{self._name} is dated {self._export_time:%Y-%m-%d %H:%M} UTC, more than a minute ahead of the "
                "store's clock: check the clock of the machine that writes it, and the system's `timezone`",
                retry=False,
            )
        check_future_count(future_count, self._times.total_count)
        return newest

    def describe_anomalies(self, now: datetime) -> list[str]:
        """Return a note for each irregularity that is no outage at `now`. No note holds an id or a value."""
        counts = {
            "rows that do not match `where`": self._count_by_state[RowState.FILTERED],
            "rows marked as deleted": self._count_by_state[RowState.DELETED],
            "rows marked as past": self._count_by_state[RowState.INACTIVE] + self.count_expired_rows(now),
            "rows whose read_time is empty or is not a time": self.row_count - self._times.total_count,
            "rows whose read_time is more than a minute ahead": self._times.split_at(now)[1],
        } | {
            f"field {name}: cells with a spreadsheet error or a formula with no result": count
            for name, count in self._invalid_count_by_field.items()
        }
        notes = self._selector.describe_selection(self._present_columns)
        notes += [f"{description}: {count:,}" for description, count in counts.items() if count]
        if errors := self._unparsed_rows.errors:
            notes.append(f"rows that cannot be read: {len(errors):,}; {errors[0]}")
        if fraction := self._get_zero_fraction("id"):
            notes.append(f"every id ends in {fraction}, and matches the integer")
        notes += [
            f"field {name}: its column has decimal commas, so set its decimal_mark"
            for name in sorted(self._fields_with_decimal_commas)
        ]
        return notes

    def _check_columns(self, present_columns: set[str], file_name: str) -> dict[str, str]:
        """Return an outage for each field whose column is not among `present_columns`. Raise if a filter's is not."""
        for column, setting in self._selector.setting_by_column.items():
            if column not in present_columns:
                raise FileFormatError(f"{file_name} has no column named {column}, which `{setting}` names")
        return {
            name: f"{file_name} has no column named {column}"
            for name, field in self._fields.items()
            for column in field.columns
            if column not in present_columns
        }

    def _is_unanswered(self, keys: Keys, frame: pd.DataFrame) -> pd.Series:
        """Return whether a damaged row may hold what each read in `frame` lacks: its value, or a member of its set."""
        set_fields = pa.array([name for name, field in self._fields.items() if field.is_set], pa.string())
        return (frame["value"].isna() | pc.is_in(keys.fields, set_fields).to_pandas()) & frame["error"].isna()

    def _get_zero_fraction(self, column_name: str) -> str:
        fractions = self._zero_fractions[column_name]
        return next(iter(fractions)) if len(fractions) == 1 else ""

    def _read_part(self, part: ExportPart) -> Iterator[pa.RecordBatch]:
        system = self._system
        key_columns = [name for name in (system.subject_column, system.scope_column) if name]
        required = [name for name in (*key_columns, get_time_column(system)) if name]
        field_columns = [name for field in self._fields.values() for name in field.columns]
        names = [*required, *field_columns, *self._selector.setting_by_column, *MARKER_COLUMNS]
        values_by_folded_name = {fold_column_name(name): value for name, value in part.partition_values.items()}
        partition_values = {
            name: values_by_folded_name[fold_column_name(name)]
            for name in names
            if fold_column_name(name) in values_by_folded_name
        }
        columns = ColumnSelection(
            # The header is located by its required columns, so at least one must remain.
            [name for name in required if name not in partition_values] or field_columns[:1],
            names,
            list_columns=[str(field.column) for field in self._fields.values() if field.is_set],
            number_formatters=dict.fromkeys(key_columns, strip_zero_fraction)
            | {
                str(field.column): field.value_type.format_as_input
                for field in self._fields.values()
                if field.value_type.reformats_numbers
            },
        )
        last_row = None
        try:
            with closing(self._location.read_part(part, columns)) as tables:
                for table in rechunk_tables(tables, BATCH_ROWS, max_bytes=BATCH_BYTES):
                    parsed = self._remove_unparsed_rows(table, columns, part)
                    self.row_count_by_part[part] += len(parsed)
                    last_row = table.take([len(table) - 1])
                    if len(parsed):
                        yield self._build_rows(parsed, columns, partition_values)
        except FileFormatError as error:
            # Spark and Hive write an empty file for an empty partition.
            if not isinstance(error, EmptyFileError) or len(self.row_count_by_part) == 1:
                raise FileFormatError(f"{part.name} {error}") from None
        if columns.ends_with_line_break is not None:
            self._ends_with_line_break = columns.ends_with_line_break and self._ends_with_line_break is not False
            if last_row is not None and not columns.ends_with_line_break:
                self._unterminated_rows.append(self._build_unterminated_row(last_row, columns, partition_values, part))
        present_columns = columns.present_names | partition_values.keys()
        self._present_columns |= present_columns
        if self.row_count_by_part[part] and columns.file_format != "json_lines":  # JSON writers omit null keys
            self.field_outages = self._check_columns(present_columns, part.name) | self.field_outages

    def _build_unterminated_row(
        self, row: pa.Table, columns: ColumnSelection, partition_values: dict[str, str], part: ExportPart
    ) -> UnterminatedRow:
        """Return the key of `row`, which is the last row that `read_tables` gave for `part`."""
        _, error, raw_text, *cells = row.to_pylist()[0].values()
        # A row that ends in its first cell is not parsed. One that ends in any later cell but the last fails the file.
        cells_by_name = {columns.first_name: raw_text} if error else dict(zip(columns.names, cells, strict=True))
        cells_by_name |= {name: text for name, text in partition_values.items() if name not in columns.present_names}
        incomplete_names: set[str | None] = set(columns.present_names) if error else set()
        if columns.file_format == "delimited" and columns.last_name:
            incomplete_names.add(columns.last_name)
        names = self._system.subject_column, self._system.scope_column
        id, scope = normalize_ids(pa.array([cells_by_name.get(name, "") if name else "" for name in names])).to_pylist()
        return UnterminatedRow(part.name, id, scope, *(name not in incomplete_names for name in names))

    def _remove_unparsed_rows(self, table: pa.Table, columns: ColumnSelection, part: ExportPart) -> pa.Table:
        is_unparsed = pc.not_equal(table["problem"], "")
        if not pc.any(is_unparsed).as_py():
            return table
        unparsed = table.select(METADATA_COLUMNS).filter(is_unparsed)
        self._digest.add_rows([unparsed["unread"].combine_chunks()])
        suffix = f" of {part.name}" if len(self.row_count_by_part) > 1 else ""
        for row in unparsed.to_pylist():
            error = f"line {row['line']}{suffix}: {row['problem']}"
            self._unparsed_rows.add_row(
                row["unread"], error, starts_with_id=columns.first_name == self._system.subject_column
            )
        return table.filter(pc.invert(is_unparsed))

    def _build_rows(
        self, table: pa.Table, columns: ColumnSelection, partition_values: dict[str, str]
    ) -> pa.RecordBatch:
        """Convert a table of `read_tables` to system rows, and add them to the aggregates."""
        system, cells = self._system, {}
        absent_markers = {*MARKER_COLUMNS} - columns.present_names - partition_values.keys()
        for name, chunks in zip(columns.names, table.columns[len(METADATA_COLUMNS) :], strict=True):
            column = chunks.combine_chunks()
            if name in partition_values and name not in columns.present_names:
                column = repeat_text(partition_values[name], len(table))
            elif columns.file_format in ("delimited", "json_lines"):
                is_null = pc.equal(column, TEXT_NULL)
                column = pc.if_else(is_null, "", column) if is_null.true_count else column
            cells[name] = column
        if time_column := get_time_column(system):
            times = self._time_reader.parse_column(cells[time_column])
        else:
            times = pa.repeat(pa.scalar(self._export_time, UTC_TIME), len(table))
        values = {name: cells[str(field.column)] for name, field in self._fields.items()}
        errors = {}
        for name, field in self._fields.items():
            errors[name] = _get_spreadsheet_errors(
                values[name], table["line"], columns.cell_errors.get(str(field.column))
            )
            self._invalid_count_by_field[name] += len(table) - errors[name].null_count
            needs_mark = "decimal_mark" in field.value_type.setting_names and not (field.decimal_mark or field.is_set)
            if needs_mark and pc.any(pc.match_substring_regex(values[name], _DECIMAL_COMMA_PATTERN)).as_py():
                self._fields_with_decimal_commas.add(name)
        scopes = cells[system.scope_column] if system.scope_column else None
        currencies = {
            name: cells[field.currency_column] for name, field in self._fields.items() if field.currency_column
        }
        selection = self._selector.classify_rows(cells, len(table), absent_markers)
        ids = cells[str(system.subject_column)]
        rows = build_system_rows(ids, scopes, times, values, errors, currencies=currencies, selection=selection)

        self._times.add_times(times)
        self._end_times.add_times(rows["end_time"])
        self._count_by_state += np.bincount(rows["state"], minlength=len(RowState))
        order = [rows["order"]] if system.latest_by else []
        texts = [rows["id"], rows["scope"], *values.values(), *currencies.values(), *order]
        self._digest.add_rows(texts, tags=[rows["state"], rows["end_time"]])
        for name, fractions in self._zero_fractions.items():
            if "" not in fractions and (fraction := find_zero_fraction(rows[name])) is not None:
                fractions.add(fraction)
        return rows


def has_end_times(location: ExportLocation, part: ExportPart) -> bool:
    """Return whether `part` has one of END_TIME_COLUMNS. Only its first rows are read."""
    columns = ColumnSelection([str(location.system.subject_column)], END_TIME_COLUMNS)
    with suppress(FileFormatError), closing(location.read_part(part, columns)) as tables:
        next(tables, None)
    return not columns.present_names.isdisjoint(END_TIME_COLUMNS)


def _get_spreadsheet_errors(values: pa.Array, lines: pa.ChunkedArray, error_by_line: dict[int, str] | None) -> pa.Array:
    """Return the error that the reader reported for each cell, or that its text shows, as in a CSV saved by Excel."""
    errors = pc.if_else(pc.is_in(values, pa.array(SPREADSHEET_ERROR_CODES)), SPREADSHEET_ERROR, None)
    if error_by_line:
        return pc.coalesce(pa.array(map(error_by_line.get, lines.to_pylist()), pa.string()), errors)
    return errors
