"""Reads JSON Lines. A number keeps the digits of its raw text."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import pyarrow as pa

from secondsource.files.cells import JsonNumber, format_cell
from secondsource.files.columns import (
    NUL_ERROR,
    ColumnSelection,
    FileFormatError,
    RowBuffer,
    RowParseError,
    TruncatedFileError,
)
from secondsource.files.text import MAX_ROW_CHARACTERS, ROW_TOO_LONG_ERROR, Block

# An object is decoded to a tuple of pairs, so that a repeated key is detected. Python programs write NaN for null.
_decode_json = json.JSONDecoder(
    parse_int=str,
    parse_float=JsonNumber,
    parse_constant=lambda name: None if name == "NaN" else name,
    object_pairs_hook=tuple,
).decode
INVALID_JSON_ERROR = "the line is not one whole JSON object"


def read_json_lines(blocks: Iterator[Block], columns: ColumnSelection, *, is_export: bool) -> Iterator[pa.Table]:
    """Yield `columns` of the objects in `blocks`. With `is_export`, an incomplete last line fails the file."""
    buffer, names = RowBuffer(columns), columns.names
    locate_columns = lru_cache(maxsize=1024)(columns.locate_columns)
    for block in (block for block in blocks if not block.text.isspace()):
        for line_number, line in enumerate(block.split_lines(), block.first_line):
            if not (text := line.strip().lstrip("\ufeff")):
                continue
            try:
                cells = [
                    value if value.__class__ is str else _format_value(value, name, columns)
                    for name, value in zip(names, _parse_values(text, locate_columns), strict=True)
                ]
                if "\\u" in text:
                    _validate_characters("".join(cells))
                buffer.add_row(line_number, cells)
            except RowParseError as error:
                if text == "{" and not columns.present_names:
                    raise FileFormatError("is indented JSON; JSON Lines has one whole object on each line") from None
                if is_export and str(error) == INVALID_JSON_ERROR and not line.endswith(("\n", "\r")):
                    raise TruncatedFileError(line_number) from None
                buffer.add_invalid_row(line_number, str(error), text)
        yield from buffer.drain_rows()
    if columns.list_missing(columns.present_names):
        raise columns.build_missing_error([list(columns.present_names)])


def _parse_values(text: str, locate_columns: Callable[[tuple[str, ...]], list[int | None]]) -> list[Any]:
    if len(text) > MAX_ROW_CHARACTERS:
        raise RowParseError(ROW_TOO_LONG_ERROR)
    try:
        pairs = _decode_json(text)
    except RecursionError:
        raise RowParseError("the JSON is nested too deeply") from None
    except ValueError:
        raise RowParseError(NUL_ERROR if "\0" in text else INVALID_JSON_ERROR) from None
    if not isinstance(pairs, tuple):
        raise RowParseError(INVALID_JSON_ERROR)
    keys, values = zip(*pairs, strict=True) if pairs else ((), ())
    try:
        return ["" if index is None else values[index] for index in locate_columns(keys)]
    except FileFormatError as error:  # a repeated key
        raise RowParseError(f"the row {error}") from None


def _format_value(value: Any, name: str, columns: ColumnSelection) -> str:
    is_flat_list = isinstance(value, list) and not any(isinstance(item, list | tuple) for item in value)
    if is_flat_list and name in columns.list_columns:
        return format_cell([item if item is None else _format_value(item, name, columns) for item in value])
    if isinstance(value, list | tuple):
        raise RowParseError(f"{name} is a list or an object, not a single value")
    return columns.format_number(name, format_cell(value)) if isinstance(value, JsonNumber) else format_cell(value)


def _validate_characters(text: str) -> None:
    if "\0" in text:
        raise RowParseError(NUL_ERROR)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise RowParseError("the row contains an unpaired surrogate") from None
