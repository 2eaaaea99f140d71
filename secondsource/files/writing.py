"""Writes CSV in which formulas are escaped, and which the reader restores unchanged."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc

from secondsource.errors import UsageError
from secondsource.files.cells import format_cell

# An empty last column. It tells the reader to remove the escaping apostrophes. In any other file they are data.
ESCAPED_COLUMN = "_escaped"
_FORMULA = "'*(?:[\t\r\n]|[ \xa0]*[-=+@＝＋－＠])"
_starts_formula = re.compile(_FORMULA).match
_is_plain_number = re.compile(r"-[0-9]+(\.[0-9]+)?").fullmatch


def escape_formula(text: str) -> str:
    """Prefix `text` with an apostrophe if a spreadsheet would evaluate it."""
    return f"'{text}" if _starts_formula(text) and not _is_plain_number(text) else text


def unescape_formulas(column: pa.Array) -> pa.Array:
    """Reverse `escape_formula` in each cell of `column`."""
    return pc.replace_substring_regex(column, f"^'({_FORMULA})", r"\1")


class CsvWriter:
    """Writes `header`, and then rows, to the text `file`, which was opened with `newline=""`."""

    def __init__(self, file: IO[str], header: Sequence[str]) -> None:
        # Quoting every cell keeps a value whole in a spreadsheet that splits on semicolons.
        self._writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        self._writer.writerow([*map(escape_formula, header), ESCAPED_COLUMN])

    def write(self, rows: Iterable[Iterable[Any]]) -> None:
        """Append `rows`, whose cells may have any type that `format_cell` accepts."""
        self._writer.writerows([*(escape_formula(format_cell(cell)) for cell in row), ""] for row in rows)


def create_csv(path: Path) -> IO[str]:
    """Open `path` for a `CsvWriter`, or raise UsageError."""
    try:
        return path.open("w", encoding="utf-8-sig", newline="")  # Excel needs the BOM to read UTF-8
    except OSError as error:
        raise UsageError(f"{path} cannot be written: {error.strerror}") from None
