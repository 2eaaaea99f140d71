"""Rewrites a system's cells as input of the field's type: minor units, a separate currency, an instant for a date."""

import json
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.sets import split_cell
from secondsource.policy import Field
from secondsource.values import InvalidValueError
from secondsource.values.money import split_amount
from secondsource.values.numbers import EXACT
from secondsource.values.timestamps import MAX_TIMESTAMP_LENGTH, parse_timestamp_parts, parse_zone
from secondsource.values.timezones import load_zone

# ISO 4217's exponents other than 2. Babel has CLDR's, which are for display: 0 for IQD, whose exponent is 3.
_EXPONENTS = (
    dict.fromkeys("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF".split(), 0)  # noqa: SIM905
    | dict.fromkeys(("BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"), 3)
    | dict.fromkeys(("CLF", "UYW"), 4)
)


def convert_cells(cells: pa.Array, field: Field, currencies: pa.Array | None = None) -> pa.Array:
    """Return `cells` as input of `field`, given the cells of its `currency_column`. An invalid cell stays invalid."""
    if not (field.minor_units or field.currency_column or (field.type == "date" and field.timezone)):
        return cells
    codes = [""] * len(cells) if currencies is None else pc.utf8_trim_whitespace(currencies).to_pylist()
    pairs = list(zip(cells.to_pylist(), codes, strict=True))
    converted = {(cell, code): cell and _convert_cell(cell, code, field) for cell, code in set(pairs)}
    return pa.array(map(converted.get, pairs), pa.string())


def _convert_cell(cell: str, currency: str, field: Field) -> str:
    def convert_value(text: str) -> str:
        return _convert_instant(text, field) if field.type == "date" else _convert_amount(text, currency, field)

    if not field.is_set:
        return convert_value(cell)
    members = split_cell(cell, field)
    return cell if members is None else json.dumps(list(map(convert_value, members)))


def _convert_amount(text: str, currency: str, field: Field) -> str:
    if not any(map(str.isdigit, text)):  # an alias, or invalid
        return text
    if currency:
        # Parentheses mean a negative amount only around the whole text. After a space, digits would extend the amount.
        text, suffix = text.strip(), currency if currency.isalpha() else f"[{currency}]"
        text = f"{text[:-1]} {suffix})" if text.endswith(")") else f"{text} {suffix}"
    if field.minor_units:
        with suppress(InvalidValueError):
            amount, code = split_amount(field.value_type.canonicalize(text))
            return field.value_type.format_as_input(f"{amount.scaleb(-_EXPONENTS.get(code, 2), EXACT):f} {code}")
    return text


def _convert_instant(text: str, field: Field) -> str:
    if len(text) <= MAX_TIMESTAMP_LENGTH:
        with suppress(InvalidValueError, OverflowError):
            local_time, _, zone_text = parse_timestamp_parts(" ".join(text.split()), field.date_order)
            if zone_text:
                instant = local_time.replace(tzinfo=parse_zone(zone_text))
                return instant.astimezone(load_zone(str(field.timezone))).date().isoformat()
    return text
