"""Finds the header and the delimiter of delimited text."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from secondsource.files.columns import HEADER_SEARCH_ROWS, ColumnSelection, FileFormatError
from secondsource.files.text import MAX_ROW_CHARACTERS

DELIMITERS = ",;\t|"
MAX_HEADER_CHARACTERS = 200_000
MAX_HEADER_LINES = 20

csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))


@dataclass(frozen=True)
class Layout:
    """How a delimited file is written."""

    delimiter: str
    is_padded: bool  # a space follows each delimiter
    header: list[str]
    header_line_count: int  # the lines up to and including the header
    cell_count: int  # in a typical row, which may have more than the header

    def parse_rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        """Yield the cells of each row in `lines`. Invalid quoting raises csv.Error."""
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=self.is_padded, strict=True)


def detect_layout(lines: list[str], columns: ColumnSelection) -> Layout:
    """Return the layout of a file that starts with `lines`, or raise FileFormatError.

    The header is the first row that names every required column, under the delimiter that matches the most `columns`.
    """
    candidates = list(_generate_candidates(lines))
    layouts = [layout for layout in candidates if not columns.list_missing(layout.header)]
    if not layouts:
        if "\0" in lines[0]:
            raise FileFormatError("contains NUL bytes: if it is a table, name its encoding, such as utf-16-le")
        raise columns.build_missing_error(layout.header for layout in candidates)
    layout = min(layouts, key=lambda layout: (layout.header_line_count, -columns.count_matches(layout.header)))
    # Some programs end every row with a delimiter, but not the header.
    frequencies = Counter({layout.cell_count: 0})
    with suppress(csv.Error):  # the reader reports that row
        for cells in filter(any, layout.parse_rows(lines[layout.header_line_count : 2 * HEADER_SEARCH_ROWS])):
            has_extra_value = "".join(cells[layout.cell_count :]).strip()
            frequencies[layout.cell_count if has_extra_value else max(len(cells), layout.cell_count)] += 1
    return replace(layout, cell_count=max(frequencies, key=lambda count: (frequencies[count], -count)))


def _generate_candidates(lines: list[str]) -> Iterator[Layout]:
    for index, line in enumerate(lines[:HEADER_SEARCH_ROWS]):
        for delimiter in DELIMITERS if len(line) <= MAX_HEADER_CHARACTERS else "":
            reader = csv.reader(lines[index : index + MAX_HEADER_LINES], delimiter=delimiter, skipinitialspace=True)
            with suppress(csv.Error):
                header = next(reader)
                is_padded = line.count(f"{delimiter} ") * 2 > line.count(delimiter)
                yield Layout(delimiter, is_padded, header, index + reader.line_num, len(header))
