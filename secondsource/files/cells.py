"""Formats the typed cells of workbooks, Parquet, databases and JSON as text."""

import json
import math
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from secondsource.values.numbers import FLOAT_DIGITS

MAX_EXACT_INTEGER = 2**53
SPREADSHEET_ERROR = "the cell is a spreadsheet error"
SPREADSHEET_ERROR_CODES = (
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#DIV/0!",
    "#NAME?",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
    "#ERROR!",
)


class JsonNumber(str):
    """A JSON number with a fraction, as its raw text."""


def format_cell(cell: Any) -> str:
    """Return `cell` as text: 42.0 is "42", a number has no exponent, a date is ISO 8601, and None is ""."""
    match cell:
        case str():
            return str.__str__(cell)
        case None:
            return ""
        case bool():
            return "true" if cell else "false"
        case float():
            return _format_float(cell)
        case Decimal():
            return format(cell, "f")
        case time() if not cell.second and not cell.microsecond:
            return cell.isoformat("minutes")
        case date() | time():
            return cell.isoformat()
        case timedelta():  # how MySQL and spreadsheets represent a time of day
            return str(cell)
        case b"\x00" | b"\x01":  # MySQL's bit(1)
            return str(cell[0])
        case bytes() | memoryview():
            return bytes(cell).decode(errors="backslashreplace")
        case list() | dict():
            return json.dumps(cell, ensure_ascii=False, default=format_cell)
    return str(cell)


def _format_float(number: float) -> str:
    """Round to FLOAT_DIGITS, so that 0.1 + 0.2 is 0.3. An exact integer, which may be an id, keeps every digit."""
    if math.isnan(number):
        return ""
    if number.is_integer() and abs(number) <= MAX_EXACT_INTEGER:
        return str(int(number))
    return format(Decimal(f"{number:.{FLOAT_DIGITS}g}"), "f")


def format_column(column: pa.Array) -> pa.Array:
    """Apply `format_cell` to each cell of `column`."""
    data_type = column.type
    if pa.types.is_dictionary(data_type):
        return format_column(column.dictionary_decode())
    if pa.types.is_float32(data_type):  # through its shortest text, or 19.9 would widen to 19.899999618530273
        return format_column(column.cast(pa.string()).cast(pa.float64()))
    if pa.types.is_timestamp(data_type):
        column = column.cast(pa.timestamp("us", data_type.tz), safe=False)
    if data_type in (pa.string(), pa.large_string(), pa.string_view(), pa.bool_(), pa.null()) or pa.types.is_integer(
        data_type
    ):
        return column.cast(pa.string()).fill_null("")
    if pa.types.is_nested(data_type) or isinstance(data_type, pa.BaseExtensionType):
        return pa.array(map(format_cell, column.to_pylist()), pa.string())
    distinct = pc.dictionary_encode(column, null_encoding="encode")
    return pa.array(map(format_cell, distinct.dictionary.to_pylist()), pa.string()).take(distinct.indices)
