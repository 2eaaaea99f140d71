"""The columns that a caller selects, the tables in which every reader returns them, and the readers' errors."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc

BATCH_ROWS = 20_000
HEADER_SEARCH_ROWS = 100
# Parquet and xlsx store a repeated cell once, so a small file can expand to any amount of text.
MIN_TEXT_LIMIT_BYTES = 100_000_000
MAX_EXPANSION_RATIO = 100
MAX_RAW_TEXT_LENGTH = 8192
NUL_ERROR = "the row contains a NUL character"
# A row's line number, its parse error, and its raw text if it has an error. The file of refused rows has these names.
# The readers name the other columns by index, so that no name in a file can collide with these.
METADATA_COLUMNS = ("line", "problem", "unread")


class FileFormatError(Exception):
    """The file as a whole cannot be read. The message follows the file's name, and quotes no cell."""


class EmptyFileError(FileFormatError):
    """The file has no content, not even a header."""


class TruncatedFileError(FileFormatError):
    """An export ends inside the row that starts on `line`."""

    def __init__(self, line: int) -> None:
        super().__init__(f"is truncated, in the row on line {line}")


class TextLimit:
    """Limits the text that BATCH_ROWS consecutive rows of a file of `file_size` bytes expand to."""

    def __init__(self, file_size: int) -> None:
        self._max_bytes = max(MIN_TEXT_LIMIT_BYTES, MAX_EXPANSION_RATIO * file_size)
        self._row_count = self._byte_count = 0

    def add_rows(self, row_count: int, byte_count: int) -> None:
        """Count the next `row_count` rows, whose text has `byte_count` bytes. Raise FileFormatError over the limit."""
        self._row_count, self._byte_count = self._row_count + row_count, self._byte_count + byte_count
        self.check_size(self._byte_count)
        if self._row_count >= BATCH_ROWS:
            self._row_count = self._byte_count = 0

    def check_size(self, byte_count: int) -> None:
        """Raise FileFormatError if `byte_count`, the text that would be in memory at once, is over the limit."""
        if byte_count > self._max_bytes:
            raise FileFormatError(
                f"expands to over the limit of {MIN_TEXT_LIMIT_BYTES // 10**6} MB of text at once, and over "
                f"{MAX_EXPANSION_RATIO} times its size; shorten or remove its very long cells"
            )


class RowParseError(Exception):
    """One row cannot be parsed. The message quotes no cell."""


def fold_column_name(name: str) -> str:
    """Return `name` without case and spacing, so that `Source ID`, `source_id` and `sourceId` are equal."""
    return re.sub(r"[\s_\-\ufeff\u200b]+", "", name).casefold()


@dataclass
class ColumnSelection:
    """The columns to read from one file. The reader sets the attributes from `present_names` on.

    Attributes:
        required: The columns that the header must have.
        optional: The columns that are read as empty if it lacks them.
        list_columns: The columns that may hold a list, which is returned as JSON.
        number_formatters: By column, a function that reformats a cell which the file stores as a number.
        on_header: Called with the header, or with each distinct set of JSON keys.
        present_names: The selected columns that the file has.
        first_name: The selected column that is leftmost in the file, which a stray delimiter cannot shift.
        last_name: The selected column that is rightmost in the file, which a truncation can shorten unnoticed.
        ends_with_line_break: For a text file that has been read to its end, whether it ends with a line break.
        file_format: The detected format.
        cell_errors: For an export, by column and line, why a cell is invalid although its row was parsed.
    """

    required: Sequence[str]
    optional: Sequence[str] = ()
    list_columns: Sequence[str] = ()
    number_formatters: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    on_header: Callable[[Sequence[str]], None] | None = None
    present_names: set[str] = field(default_factory=set)
    first_name: str | None = None
    last_name: str | None = None
    ends_with_line_break: bool | None = None
    file_format: Literal["delimited", "json_lines", "parquet", "xlsx"] | None = None
    cell_errors: dict[str, dict[int, str]] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        """The distinct selected columns, the required ones first."""
        return list(dict.fromkeys([*self.required, *self.optional]))

    def format_number(self, name: str, text: str) -> str:
        """Apply the number formatter of the column `name` to `text`, if it has one."""
        return self.number_formatters.get(name, str)(text)

    def count_matches(self, header: Iterable[str]) -> int:
        """Return how many selected columns `header` has."""
        folded_header = set(map(fold_column_name, header))
        return sum(fold_column_name(name) in folded_header for name in self.names)

    def list_missing(self, header: Iterable[str]) -> list[str]:
        """Return the required columns that `header` lacks."""
        folded_header = set(map(fold_column_name, header))
        return [name for name in self.required if fold_column_name(name) not in folded_header]

    def locate_columns(self, header: Sequence[str]) -> list[int | None]:
        """Return the index in `header` of each of `names`, or None. An exact match precedes a folded one."""
        if self.on_header:
            self.on_header(header)
        folded_header = list(map(fold_column_name, header))
        indexes: list[int | None] = []
        for name in self.names:
            matches = [index for index, cell in enumerate(header) if cell == name]
            matches = matches or [index for index, cell in enumerate(folded_header) if cell == fold_column_name(name)]
            if len(matches) > 1:
                raise FileFormatError(f"has more than one column named {name}")
            indexes.append(matches[0] if matches else None)
            if matches:
                self.present_names.add(name)
            if matches == [0]:
                self.first_name = name
            if matches == [len(header) - 1]:
                self.last_name = name
        return indexes

    def build_missing_error(self, headers: Iterable[Sequence[str]]) -> FileFormatError:
        """Return an error that names what the best of `headers` lacks. It quotes no header, which may be data."""
        missing = self.list_missing(max(headers, key=self.count_matches, default=()))
        noun = "column" if len(missing) == 1 else "columns"
        return FileFormatError(f"has no {noun} named {', '.join(missing)}; its header needs {', '.join(self.required)}")


def repeat_text(text: str, count: int) -> pa.Array:
    """Return an array of `count` copies of `text`."""
    return pa.repeat(pa.scalar(text, pa.string()), count)


def is_blank(column: pa.Array) -> pa.Array:
    """Return whether each cell of `column` is empty or white space."""
    return pc.equal(pc.utf8_trim_whitespace(column), "")


def build_table(
    lines: pa.Array, cells: Sequence[pa.Array | None], errors: pa.Array | None = None, raw_texts: pa.Array | None = None
) -> pa.Table:
    """Return `lines`, `errors` and `raw_texts` as METADATA_COLUMNS, followed by `cells`. None is an empty column."""
    empty = repeat_text("", len(lines))
    columns = [empty if column is None else column for column in (lines, errors, raw_texts, *cells)]
    return pa.table(columns, names=[*METADATA_COLUMNS, *map(str, range(len(cells)))])


class RowBuffer:
    """Collects the rows of `columns` that are parsed one at a time."""

    def __init__(self, columns: ColumnSelection) -> None:
        self._column_count = len(columns.names)
        self._rows: list[tuple[int | str, ...]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def add_row(self, line: int, cells: Sequence[str]) -> None:
        """Add the row on `line`, with its selected `cells`."""
        self._rows.append((line, "", "", *cells))

    def add_invalid_row(self, line: int, error: str, raw_text: str) -> None:
        """Add the row on `line` with `error` and `raw_text`. Its cells are empty, since they may be misaligned."""
        text = raw_text[:MAX_RAW_TEXT_LENGTH].rstrip("\r\n").replace("\0", "\ufffd").encode(errors="replace").decode()
        self._rows.append((line, error, text, *[""] * self._column_count))

    def drain_rows(self) -> Iterator[pa.Table]:
        """Yield the buffered rows as one table, if there are any, and clear the buffer."""
        if self._rows:
            lines, *texts = zip(*self._rows, strict=True)
            self._rows = []
            errors, raw_texts, *cells = (pa.array(column, pa.string()) for column in texts)
            yield build_table(pa.array(lines, pa.int64()), cells, errors, raw_texts)
