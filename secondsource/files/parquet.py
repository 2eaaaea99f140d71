"""Reads Parquet in batches. A row's line is its one-based number."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from secondsource.files.cells import format_cell, format_column
from secondsource.files.columns import BATCH_ROWS, NUL_ERROR, ColumnSelection, FileFormatError, build_table, is_blank


def read_parquet(stream: IO[bytes], columns: ColumnSelection) -> Iterator[pa.Table]:
    """Yield `columns` of the seekable `stream` as text. Raise FileFormatError."""
    try:
        # At the default unit, nanoseconds, an INT96 timestamp outside the years 1677 to 2262 overflows silently.
        file = pyarrow.parquet.ParquetFile(
            stream,
            buffer_size=1 << 20,
            pre_buffer=False,
            coerce_int96_timestamp_unit="us",
            page_checksum_verification=True,
        )
        int96_columns = {column.path for column in file.schema if column.physical_type == "INT96"}
        header = file.schema_arrow.names
        if columns.list_missing(header):
            raise columns.build_missing_error([header])
        stored_names = [None if index is None else header[index] for index in columns.locate_columns(header)]
        for name, column in zip(columns.names, stored_names, strict=True):
            if column and name not in columns.list_columns and pa.types.is_nested(file.schema_arrow.field(column).type):
                raise FileFormatError(f"has lists or records in the column {name}, not single values")
        line = 1
        for rows in file.iter_batches(BATCH_ROWS, columns=list(set(filter(None, stored_names))), use_threads=False):
            rows.validate(full=True)  # the Parquet reader does not validate UTF-8
            cells = [
                _format_column(rows[column], columns.number_formatters.get(name), is_int96=column in int96_columns)
                if column
                else None
                for name, column in zip(columns.names, stored_names, strict=True)
            ]
            present = [column for column in cells if column is not None]
            has_nul = reduce(pc.or_, (pc.match_substring(column, "\0") for column in present))
            if pc.any(has_nul).as_py():
                cells = [None if column is None else pc.replace_substring(column, "\0", "\ufffd") for column in cells]
            batch = build_table(pa.arange(line, line + len(rows)), cells, pc.if_else(has_nul, NUL_ERROR, ""))
            yield batch.filter(pc.invert(reduce(pc.and_, map(is_blank, present))))
            line += len(rows)
    except (pa.ArrowException, OSError, OverflowError, ValueError):
        raise FileFormatError("is damaged or truncated, and cannot be read as Parquet") from None


def _is_flat_list(data_type: pa.DataType) -> bool:
    is_list = isinstance(data_type, pa.ListType | pa.LargeListType | pa.FixedSizeListType)
    return is_list and not pa.types.is_nested(data_type.value_type)


def _format_column(column: pa.Array, format_number: Callable[[str], str] | None, *, is_int96: bool) -> pa.Array:
    if _is_flat_list(column.type):
        items = iter(_format_column(pc.list_flatten(column), format_number, is_int96=is_int96).to_pylist())
        lengths = pc.list_value_length(column).to_pylist()
        return pa.array(
            ("" if length is None else format_cell(list(islice(items, length))) for length in lengths), pa.string()
        )
    if is_int96 and pa.types.is_timestamp(column.type) and not column.type.tz:  # Spark writes them in UTC
        column = column.cast(pa.timestamp("us", "UTC"), safe=False)
    if format_number and (pa.types.is_floating(column.type) or pa.types.is_decimal(column.type)):
        return pa.array(map(format_number, format_column(column).to_pylist()), pa.string())
    return format_column(column)
