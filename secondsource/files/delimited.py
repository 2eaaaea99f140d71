"""Reads delimited text. Arrow parses each well-formed block, and the csv module parses the others row by row.

Neither is sufficient alone. The csv module is several times slower. Arrow, even with an `invalid_row_handler`, reads
the rows after an unclosed quote as one cell, accepts text after a closing quote, and numbers rows rather than lines.
So a regular expression validates a block's quotes before Arrow parses it.
"""

import csv
import re
from collections import deque
from collections.abc import Iterator
from functools import reduce
from itertools import chain
from typing import Self

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from secondsource.files.columns import (
    BATCH_ROWS,
    NUL_ERROR,
    ColumnSelection,
    FileFormatError,
    RowBuffer,
    RowParseError,
    TruncatedFileError,
    build_table,
    is_blank,
)
from secondsource.files.delimited_layout import detect_layout
from secondsource.files.text import MAX_ROW_CHARACTERS, ROW_TOO_LONG_ERROR, Block
from secondsource.files.writing import ESCAPED_COLUMN, unescape_formulas

# The lines after an invalid quote are parsed again. The limit prevents quadratic time in a file with many.
MAX_REPARSED_LINES = 2_000_000
INVALID_QUOTE_ERROR = 'a quote is not closed, or text follows it; write a quote inside a quoted cell as ""'


class _LineQueue:
    """The csv module's input. It takes another of `blocks` only when a row continues into it."""

    def __init__(self, blocks: Iterator[Block]) -> None:
        self._blocks = blocks
        self.pending: deque[str] = deque()
        self.row_lines: list[str] = []  # the lines of the current row
        self.row_line_number = 0
        self._character_count = self._reparsed_count = 0

    def load_block(self, block: Block) -> None:
        self.pending, self.row_lines, self.row_line_number = deque(block.split_lines()), [], block.first_line

    def start_row(self) -> None:
        self.row_line_number += len(self.row_lines)
        self.row_lines, self._character_count = [], 0

    def requeue_continuation_lines(self) -> None:
        """Reduce the current row to its first line."""
        self.pending.extendleft(reversed(self.row_lines[1:]))
        self._reparsed_count += len(self.row_lines) - 1
        del self.row_lines[1:]
        if self._reparsed_count > MAX_REPARSED_LINES:
            raise FileFormatError(f"has too many invalid quotes, the latest on line {self.row_line_number}")

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not self.pending:
            self.pending.extend(next(self._blocks).split_lines())
        self.row_lines.append(line := self.pending.popleft())
        self._character_count += len(line)
        if self._character_count <= MAX_ROW_CHARACTERS:
            return line
        if len(self.row_lines) == 1:
            raise RowParseError(ROW_TOO_LONG_ERROR)
        # Continuing would parse the inside of a value as rows.
        raise FileFormatError(
            f"has a quote on line {self.row_line_number} that is not closed within {MAX_ROW_CHARACTERS:,} characters"
        )


class DelimitedReader:
    """Iterates over the tables of a delimited file.

    Args:
        blocks: The file's text. The first block contains the header.
        columns: The columns to read.
        is_export: Whether a row must have every cell. In a claims file it may omit its last optional cells.
    """

    def __init__(self, blocks: Iterator[Block], columns: ColumnSelection, *, is_export: bool) -> None:
        first_block = next(blocks)
        lines = first_block.split_lines()
        layout = self._layout = detect_layout(lines, columns)
        if data_lines := lines[layout.header_line_count :]:
            first_line = first_block.first_line + layout.header_line_count
            blocks = chain([Block(first_line, "".join(data_lines), len(data_lines))], blocks)
        self._blocks, self._lines = blocks, _LineQueue(blocks)
        self._columns, self._is_export = columns, is_export
        self._indexes = columns.locate_columns(layout.header)
        self._last_required_index = max(index or 0 for index in self._indexes[: len(set(columns.required))])
        last_named_index = max(index for index, name in enumerate(layout.header) if name.strip())
        self._header_names = [name.strip() for name in layout.header[: last_named_index + 1]]
        delimiter = re.escape(layout.delimiter)
        cell = rf'(?:"(?:[^"]|"")*"|[^"{delimiter}\r\n][^{delimiter}\r\n]*|)'
        self._valid_quotes_pattern = rf"\A(?:{cell}[{delimiter}\r\n])*{cell}\z"

    def __iter__(self) -> Iterator[pa.Table]:
        is_escaped = ESCAPED_COLUMN in self._layout.header
        for block in self._blocks:
            arrow_table = self._parse_with_arrow(block)
            for table in self._parse_with_csv(block) if arrow_table is None else [arrow_table]:
                if is_escaped:
                    table = pa.table([table[0], *map(unescape_formulas, table.columns[1:])], table.column_names)
                yield table

    def _parse_with_arrow(self, block: Block) -> pa.Table | None:
        """Return None if `block` may contain an invalid row or a repeated header."""
        layout, text = self._layout, block.text
        if layout.is_padded or len(text) > MAX_ROW_CHARACTERS or "\0" in text or text.startswith("\ufeff"):
            return None
        data = text.encode(errors="replace")
        if '"' in text and not pc.match_substring_regex(pa.scalar(data), self._valid_quotes_pattern).as_py():
            return None
        names = [str(index) for index in range(layout.cell_count)]
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(data),
                pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=len(data) + 1),
                pyarrow.csv.ParseOptions(delimiter=layout.delimiter, newlines_in_values=True, ignore_empty_lines=False),
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
            )
        except pa.ArrowInvalid:
            return None
        cells = [column.combine_chunks() for column in table.columns]
        last_index = len(self._header_names) - 1
        has_extra_value = any(is_blank(column).false_count for column in cells[len(layout.header) :])
        if has_extra_value or pc.equal(cells[last_index], layout.header[last_index]).true_count:
            return None
        lines = pa.arange(block.first_line, block.first_line + len(table))
        if len(table) != block.line_count:
            break_counts = reduce(pc.add, (pc.count_substring_regex(column, r"\r\n|\r|\n") for column in cells))
            lines = pc.add(lines, pc.subtract(pc.cumulative_sum(break_counts), break_counts))
        table = build_table(lines, [None if index is None else cells[index] for index in self._indexes])
        if is_blank(cells[0]).true_count:
            return table.filter(pc.invert(reduce(pc.and_, map(is_blank, cells))))
        return table

    def _parse_with_csv(self, block: Block) -> Iterator[pa.Table]:
        if not block.text.strip("\r\n"):
            return
        lines, buffer = self._lines, RowBuffer(self._columns)
        lines.load_block(block)
        rows = self._layout.parse_rows(lines)
        while lines.pending:
            lines.start_row()
            try:
                cells = next(rows)
                if self._is_data_row(cells):
                    self._validate_row(cells)
                    selected = ["" if index is None or index >= len(cells) else cells[index] for index in self._indexes]
                    buffer.add_row(lines.row_line_number, selected)
            except csv.Error:
                self._check_truncation()
                lines.requeue_continuation_lines()
                buffer.add_invalid_row(lines.row_line_number, INVALID_QUOTE_ERROR, lines.row_lines[0])
            except RowParseError as error:
                buffer.add_invalid_row(lines.row_line_number, str(error), "".join(lines.row_lines))
            if len(buffer) >= BATCH_ROWS:
                yield from buffer.drain_rows()
        yield from buffer.drain_rows()

    def _is_data_row(self, cells: list[str]) -> bool:
        """Return False for a blank row, and for the repeated header of concatenated files."""
        names = self._header_names
        return bool("".join(cells).strip(" \t\r\n\xa0\x1a")) and not (
            len(cells) >= len(names)
            and cells[len(names) - 1].strip() == names[-1]
            and [cell.strip('\ufeff" ') for cell in cells[: len(names)]] == names
        )

    def _validate_row(self, cells: list[str]) -> None:
        cell_count, header_length = len(cells), len(self._layout.header)
        if "\0" in "".join(cells):
            raise RowParseError(NUL_ERROR)
        if cell_count > self._layout.cell_count or "".join(cells[header_length:]).strip():
            raise RowParseError(
                f"the row has {cell_count} cells and the header {header_length}; "
                f"quote any value that contains {self._layout.delimiter!r}"
            )
        if cell_count < len(self._header_names):
            if cell_count > 1:  # a single cell on the last line is a footer
                self._check_truncation()
            if self._is_export or cell_count <= self._last_required_index:
                raise RowParseError(f"the row has only {cell_count} of the header's {len(self._header_names)} cells")

    def _check_truncation(self) -> None:
        if self._is_export and not self._lines.row_lines[-1].endswith(("\n", "\r")):
            raise TruncatedFileError(self._lines.row_line_number)
