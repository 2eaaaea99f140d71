"""Reads xlsx workbooks. A row's line is its number in the sheet."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, repeat
from typing import IO, Any
from xml.etree.ElementTree import ParseError

import pyarrow as pa
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from secondsource.files.cells import SPREADSHEET_ERROR, format_cell
from secondsource.files.columns import (
    BATCH_ROWS,
    HEADER_SEARCH_ROWS,
    NUL_ERROR,
    ColumnSelection,
    FileFormatError,
    RowBuffer,
    TextLimit,
)
from secondsource.files.sheet_xml import (
    CellOverrides,
    UncalculatedFormula,
    count_shared_string_bytes,
    parse_column_number,
    read_cell_overrides,
)
from secondsource.values.numbers import FLOAT_DIGITS

# A sheet is held in memory whole, as a rectangle.
MAX_UNPACKED_BYTES = 500_000_000
MAX_CELLS = 30_000_000
MAX_SHEET_ROWS = 1 << 20
ERROR_BY_CELL_TYPE = {
    CellError: SPREADSHEET_ERROR,
    UncalculatedFormula: "the cell is a formula with no stored result: recalculate the workbook and save it",
}
ROUNDED_NUMBER_ERROR = f"a number has over {FLOAT_DIGITS} digits, which a spreadsheet rounds; store it as text"
_PARSE_ERRORS = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    KeyError,
    RuntimeError,
    ValueError,
)


def read_workbook(
    stream: IO[bytes], columns: ColumnSelection, sheet_name: str | None, *, is_export: bool
) -> Iterator[pa.Table]:
    """Yield the rows of the sheet that has the required `columns`.

    Args:
        stream: The workbook. It must be seekable.
        columns: The columns to read.
        sheet_name: The sheet to read, or None to find it among the visible ones.
        is_export: True for an export. An error cell in an optional column then keeps its raw text and is recorded in
            `columns.cell_errors`. Any other error cell refuses its row.
    """
    limit = TextLimit(stream.seek(0, io.SEEK_END))
    try:
        with zipfile.ZipFile(stream) as archive:
            _check_size(archive, limit)
            stream.seek(0)
            sheet, header_line, header = _find_table(CalamineWorkbook.from_filelike(stream), columns, sheet_name)
            overrides = read_cell_overrides(archive, sheet.name)
    except _PARSE_ERRORS:
        message = "is damaged, locked with a password or not a workbook, and cannot be read as xlsx"
        raise FileFormatError(message) from None
    names, indexes, buffer = columns.names, columns.locate_columns(header), RowBuffer(columns)
    for line, row in enumerate(_iterate_rows(sheet, header_line, overrides), 1):
        if line <= header_line or row == header or not any(str(cell).strip() for cell in row):
            continue
        texts, row_error = [], None
        for name, index in zip(names, indexes, strict=True):
            cell: Any = "" if index is None else row[index]
            if isinstance(cell, float):
                texts.append(columns.format_number(name, format_cell(cell)))
                row_error = ROUNDED_NUMBER_ERROR if abs(cell) >= 10**FLOAT_DIGITS else row_error
            elif cell_error := ERROR_BY_CELL_TYPE.get(type(cell)):
                texts.append(cell.value if isinstance(cell, CellError) else cell.text)
                if is_export and name not in columns.required:
                    columns.cell_errors.setdefault(name, {})[line] = cell_error
                else:
                    row_error = f"{name}: {cell_error}"
            else:
                texts.append(format_cell(cell))
        row_text = "".join(texts)
        limit.add_rows(1, len(row_text))  # a merged cell is repeated in each of its rows
        if row_error or "\0" in row_text:
            buffer.add_invalid_row(line, row_error or NUL_ERROR, ",".join(texts))
        else:
            buffer.add_row(line, texts)
        if len(buffer) >= BATCH_ROWS:
            yield from buffer.drain_rows()
    yield from buffer.drain_rows()


def _iterate_rows(sheet: CalamineSheet, header_line: int, overrides: CellOverrides) -> Iterator[list[Any]]:
    """Yield each row with `overrides` applied. A cell that is merged over several rows is repeated in each."""
    merges_by_top_row = defaultdict(list)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        if header_line <= top < bottom:
            merges_by_top_row[top].append((left, bottom))
    last_row, last_column = sheet.end or (0, 0)
    # calamine omits the final rows if they hold only formulas with no result.
    omitted_rows = repeat([""] * sheet.width, min(max(overrides, default=0), MAX_SHEET_ROWS) - last_row)
    merged_cells: dict[int, tuple[Any, int]] = {}
    rows: Iterator[list[Any]] = chain(sheet.iter_rows(preserve_errors=True), omitted_rows)
    for row_index, cells in enumerate(rows):
        row = list(cells)
        first_column = last_column + 1 - len(row)  # calamine may omit the empty columns on the left
        for column_index, cell in overrides.get(row_index, {}).items():
            if first_column <= column_index <= last_column:
                row[column_index - first_column] = cell
        for left, bottom in merges_by_top_row.get(row_index, ()):
            if first_column <= left <= last_column:
                merged_cells[left - first_column] = (row[left - first_column], bottom)
        for index, (cell, bottom) in merged_cells.items():
            if row_index <= bottom:
                row[index] = cell
        yield row


def _check_size(archive: zipfile.ZipFile, limit: TextLimit) -> None:
    message = "is too large a workbook (over {}); save it as CSV or Parquet"
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise FileFormatError(message.format(f"{MAX_UNPACKED_BYTES // 10**6} MB unpacked"))
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as entry:
                dimension = re.search(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"', entry.read(4096))
            if dimension and parse_column_number(dimension[1].decode()) * int(dimension[2]) > MAX_CELLS:
                raise FileFormatError(message.format(f"{MAX_CELLS:,} cells in a sheet, counting empty ones"))
    # calamine copies a shared string into every cell that refers to it.
    limit.check_size(byte_count := count_shared_string_bytes(archive))
    if byte_count > MAX_UNPACKED_BYTES:
        raise FileFormatError(message.format(f"{MAX_UNPACKED_BYTES // 10**6} MB of text"))


def _find_table(
    workbook: CalamineWorkbook, columns: ColumnSelection, sheet_name: str | None
) -> tuple[CalamineSheet, int, list[str]]:
    """Return the one sheet that has the required columns, with its header's line and cells."""
    if sheet_name is not None and sheet_name not in workbook.sheet_names:
        raise FileFormatError(f"has no sheet named {sheet_name}")
    visible_names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    tables, candidate_headers = [], []
    for name in visible_names if sheet_name is None else [sheet_name]:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        if sheet.start is None:
            continue
        for line, row in zip(range(1, HEADER_SEARCH_ROWS + 1), sheet.iter_rows(), strict=False):
            candidate_headers.append(header := [format_cell(cell) for cell in row])
            if not columns.list_missing(header):
                tables.append((sheet, line, header))
                break
    if not tables:
        raise columns.build_missing_error(candidate_headers)
    if len(tables) > 1:
        raise FileFormatError(
            f"has the columns in more than one sheet ({', '.join(sheet.name for sheet, _, _ in tables)}); "
            "choose one: `--sheet` on the command line, `sheet` for a system"
        )
    return tables[0]
