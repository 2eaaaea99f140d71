"""Detects a file's format by its content, and reads it. Claims files, exports and review files all use this."""

import gzip
import re
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

import pyarrow as pa

from secondsource.errors import UsageError
from secondsource.files.columns import METADATA_COLUMNS, ColumnSelection, EmptyFileError, FileFormatError
from secondsource.files.delimited import DelimitedReader
from secondsource.files.json_lines import read_json_lines
from secondsource.files.text import Block, PrefixedStream, RatioLimitedGzipFile, read_blocks

GZIP_MAGIC, PARQUET_MAGIC, ZIP_MAGIC, OLE_MAGIC = b"\x1f\x8b", b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
JSON_LINES_SUFFIXES = {".jsonl", ".ndjson"}

FileSource = Path | str | IO[bytes]


def read_rows(
    path: FileSource,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    list_columns: Sequence[str] = (),
    number_formatters: Mapping[str, Callable[[str], str]] | None = None,
    check_header: Callable[[str, Sequence[str]], None] | None = None,
    chunk_rows: int = 100_000,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[pa.Table]:
    """Yield METADATA_COLUMNS and the selected columns as text.

    Nothing is null: an absent cell or optional column is "". A row that cannot be parsed has its error in `problem`,
    its raw text in `unread`, and empty cells. A file that cannot be read raises UsageError, possibly after some rows.

    Args:
        path: A path, "-" for standard input, or an open binary file.
        required: See `ColumnSelection`, as for `optional`, `list_columns` and `number_formatters`.
        check_header: Called with the file's name and its header. It may raise UsageError.
        chunk_rows: The maximum number of rows in a table.
        encoding: The encoding of a text file, or None for UTF-8.
        sheet: The sheet of a workbook, or None for the one that has the required columns.
    """
    with open_source(path) as (name, stream):
        on_header = check_header and partial(check_header, name)
        columns = ColumnSelection(required, optional, list_columns, number_formatters or {}, on_header)
        tables = read_tables(stream, columns, name=name, encoding=encoding, sheet=sheet)
        for table in rechunk_tables(tables, chunk_rows):
            yield table.rename_columns([*METADATA_COLUMNS, *columns.names])


@contextmanager
def open_source(path: FileSource) -> Iterator[tuple[str, IO[bytes]]]:
    """Yield the name and the stream of `path`. Convert a FileFormatError or OSError in the block to UsageError."""
    name = "standard input" if path == "-" else str(path if isinstance(path, str | Path) else getattr(path, "name", ""))
    try:
        with ExitStack() as stack:
            if path == "-":
                yield name, sys.stdin.buffer
            else:
                yield name, stack.enter_context(Path(path).open("rb")) if isinstance(path, str | Path) else path
    except FileFormatError as error:
        raise UsageError(f"{name} {error}") from None
    except OSError as error:
        raise UsageError(f"{name} cannot be read: {error.strerror or error}") from None


def read_tables(
    stream: IO[bytes],
    columns: ColumnSelection,
    *,
    name: str,
    encoding: str | None,
    sheet: str | None,
    is_export: bool = False,
) -> Iterator[pa.Table]:
    """Yield METADATA_COLUMNS and then `columns`, by index, from `stream`, the file `name`. Raise FileFormatError.

    `encoding` and `sheet` are as in `read_rows`. With `is_export`, a short row or a truncated last row is an error.
    """
    magic = stream.read(4)
    if magic == OLE_MAGIC:
        raise FileFormatError("is an old .xls workbook, or is locked with a password; save it as plain xlsx or CSV")
    if magic in (PARQUET_MAGIC, ZIP_MAGIC):
        yield from _read_binary_tables(magic, stream, columns, sheet, is_export=is_export)
        return
    source = PrefixedStream(magic, stream)
    try:
        blocks = read_blocks(RatioLimitedGzipFile(source) if magic[:2] == GZIP_MAGIC else source, encoding or "UTF-8")
        first_block = next((block for block in blocks if block.text.strip()), None)
        if first_block is None:
            raise EmptyFileError(f"is empty; it needs the columns {', '.join(columns.required)}")
        blocks = _track_line_break(chain([first_block], blocks), columns)
        if re.match(r"\s*\[\s*[{\]]", first_block.text):
            raise FileFormatError("is one JSON array; JSON Lines has one object on each line, as `jq -c '.[]'` writes")
        if re.match(r'\s*\{\s*("|$)', first_block.text) or JSON_LINES_SUFFIXES & set(Path(name).suffixes[-2:]):
            columns.file_format = "json_lines"
            yield from read_json_lines(blocks, columns, is_export=is_export)
        else:
            columns.file_format = "delimited"
            yield from DelimitedReader(blocks, columns, is_export=is_export)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise FileFormatError("is damaged or truncated, and cannot be read as gzip") from None


def _track_line_break(blocks: Iterator[Block], columns: ColumnSelection) -> Iterator[Block]:
    for block in blocks:
        columns.ends_with_line_break = block.text.rstrip(" \t")[-1:] in ("\n", "\r", "")
        yield block


def _read_binary_tables(
    magic: bytes, stream: IO[bytes], columns: ColumnSelection, sheet: str | None, *, is_export: bool
) -> Iterator[pa.Table]:
    with ExitStack() as stack:
        if not stream.seekable():  # both formats have their index at the end
            temporary_file = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(PrefixedStream(magic, stream), temporary_file)
            stream = temporary_file
        stream.seek(0)
        # Imported lazily, so that reading a text file does not load their libraries.
        if magic == PARQUET_MAGIC:
            from secondsource.files.parquet import read_parquet

            columns.file_format = "parquet"
            yield from read_parquet(stream, columns)
        else:
            from secondsource.files.workbook import read_workbook

            columns.file_format = "xlsx"
            yield from read_workbook(stream, columns, sheet, is_export=is_export)


def rechunk_tables(tables: Iterator[pa.Table], max_rows: int, max_bytes: int = 64 << 20) -> Iterator[pa.Table]:
    """Regroup `tables` into tables of `max_rows` rows, or of fewer once the buffered rows exceed `max_bytes`."""
    buffered: list[pa.Table] = []
    row_count = byte_count = 0
    for table in tables:
        buffered.append(table)
        row_count, byte_count = row_count + len(table), byte_count + table.nbytes
        while row_count >= max_rows or (row_count and byte_count > max_bytes):
            combined = pa.concat_tables(buffered)
            yield combined.slice(0, max_rows).combine_chunks()
            remainder = combined.slice(min(max_rows, row_count))
            buffered, row_count, byte_count = [remainder], len(remainder), remainder.nbytes
    if row_count:
        yield pa.concat_tables(buffered).combine_chunks()
