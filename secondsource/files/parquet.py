"""Reads Parquet in batches. A row's line is its one-based number."""

import io
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial, reduce
from itertools import islice
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from secondsource.files.cells import format_cell, format_column
from secondsource.files.columns import (
    BATCH_ROWS,
    NUL_ERROR,
    ColumnSelection,
    FileFormatError,
    TextLimit,
    build_table,
    is_blank,
)
from secondsource.files.rows import rechunk_tables

# For a column whose size is known only once it is decoded.
SMALL_BATCH_ROWS = 128
MAX_NARROW_CELL_BYTES = 1_000
_TEXT_TYPES = (pa.string(), pa.large_string(), pa.binary(), pa.large_binary())


def read_parquet(stream: IO[bytes], columns: ColumnSelection) -> Iterator[pa.Table]:
    """Yield `columns` of the seekable `stream` as text. Raise FileFormatError."""
    # At the default unit, nanoseconds, an INT96 timestamp outside the years 1677 to 2262 overflows silently.
    open_file = partial(
        pyarrow.parquet.ParquetFile,
        stream,
        buffer_size=1 << 20,
        pre_buffer=False,
        coerce_int96_timestamp_unit="us",
        page_checksum_verification=True,
    )
    try:
        limit, file = TextLimit(stream.seek(0, io.SEEK_END)), open_file()
        stored_names = locate_stored_columns(file.schema_arrow, columns)
        names = list(set(filter(None, stored_names)))
        tables = rechunk_tables(_read_row_groups(open_file, file.metadata, names, limit), BATCH_ROWS)
        int96_columns = {column.path for column in file.schema if column.physical_type == "INT96"}
        batches = (batch for table in tables for batch in table.to_batches())
        yield from format_batches(batches, stored_names, columns, int96_columns)
    except (pa.ArrowException, OSError, OverflowError, ValueError, KeyError):
        raise FileFormatError("is damaged or truncated, and cannot be read as Parquet") from None


def locate_stored_columns(schema: pa.Schema, columns: ColumnSelection) -> list[str | None]:
    """Return the name in `schema` of each of `columns`, or None. Raise FileFormatError."""
    header = schema.names
    if columns.list_missing(header):
        raise columns.build_missing_error([header])
    stored_names = [None if index is None else header[index] for index in columns.locate_columns(header)]
    for name, column in zip(columns.names, stored_names, strict=True):
        if column and name not in columns.list_columns and pa.types.is_nested(schema.field(column).type):
            raise FileFormatError(f"has lists or records in the column {name}, not single values")
    return stored_names


def format_batches(
    batches: Iterable[pa.RecordBatch],
    stored_names: list[str | None],
    columns: ColumnSelection,
    int96_columns: Collection[str] = (),
) -> Iterator[pa.Table]:
    """Yield `columns` as text, from the `stored_names` of `batches`. The `int96_columns` hold times in UTC."""
    line = 1
    for rows in batches:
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
        may_have_blank_rows = is_blank(present[0]).true_count
        yield batch.filter(pc.invert(reduce(pc.and_, map(is_blank, present)))) if may_have_blank_rows else batch
        line += len(rows)


def _read_row_groups(
    open_file: Callable[..., pyarrow.parquet.ParquetFile],
    metadata: pyarrow.parquet.FileMetaData,
    names: list[str],
    limit: TextLimit,
) -> Iterator[pa.Table]:
    """Yield the columns `names`. A cell that the file stores once is counted toward `limit` before it is repeated."""
    prefixes = tuple(f"{name}." for name in names)
    indices = [index for index, column in enumerate(metadata.schema) if f"{column.path}.".startswith(prefixes)]
    chunks_by_group = [list(map(metadata.row_group(group).column, indices)) for group in range(metadata.num_row_groups)]
    for chunks in chunks_by_group:
        limit.check_size(sum(chunk.total_uncompressed_size for chunk in chunks))
    all_chunks = [chunk for chunks in chunks_by_group for chunk in chunks]
    # Arrow cannot read these encodings, cells of a fixed length or extension types as a dictionary.
    delta_paths = {chunk.path_in_schema for chunk in all_chunks if "DELTA_" in "".join(chunk.encodings)}
    is_size_unknown = any("DELTA_BYTE_ARRAY" in chunk.encodings for chunk in all_chunks) or any(
        metadata.schema.column(index).length > MAX_NARROW_CELL_BYTES for index in indices
    )
    dictionary_paths = {chunk.path_in_schema for chunk in all_chunks if chunk.has_dictionary_page} - delta_paths
    dictionary_file = open_file(metadata=metadata, read_dictionary=list(dictionary_paths))
    is_size_unknown |= any(
        isinstance(dictionary_file.schema_arrow.field(name).type, pa.BaseExtensionType) for name in names
    )
    plain_file, batch_rows = open_file(metadata=metadata), SMALL_BATCH_ROWS if is_size_unknown else BATCH_ROWS
    for group in range(metadata.num_row_groups):
        # The first row comes with the row group's dictionaries. Reading all rows that way is slower.
        first_rows = islice(dictionary_file.iter_batches(1, [group], names, use_threads=False), 1)
        is_narrow = all(_is_narrow(column) for rows in first_rows for column in rows.columns)
        file = plain_file if is_narrow else dictionary_file
        for rows in file.iter_batches(batch_rows, [group], names, use_threads=False):
            limit.add_rows(len(rows), sum(map(_count_decoded_bytes, rows.columns)))
            cells = [
                column.dictionary_decode() if pa.types.is_dictionary(column.type) else column for column in rows.columns
            ]
            yield pa.table(cells, rows.schema.names)


def _is_narrow(column: pa.Array) -> bool:
    """Return whether no dictionary or list can make a cell of `column` larger than MAX_NARROW_CELL_BYTES."""
    if _is_text_dictionary(column.type):
        max_length = pc.max(pc.binary_length(column.dictionary)).as_py()
        return max_length is not None and max_length <= MAX_NARROW_CELL_BYTES
    return not pa.types.is_nested(column.type)


def _is_text_dictionary(data_type: pa.DataType) -> bool:
    return pa.types.is_dictionary(data_type) and data_type.value_type in _TEXT_TYPES


def _count_decoded_bytes(column: pa.Array) -> int:
    if pa.types.is_struct(column.type):
        return sum(map(_count_decoded_bytes, column.flatten()))
    if pa.types.is_nested(column.type):
        return _count_decoded_bytes(column.values)
    if _is_text_dictionary(column.type):
        return pc.sum(pc.binary_length(column.dictionary).take(column.indices), min_count=0).as_py()
    return column.nbytes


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
