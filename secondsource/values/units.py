"""Units of measure, from Pint, and currency codes."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from secondsource.values.base import InvalidValueError

CONVERSION_DIGITS = 14  # Pint converts in floating point, and these digits are free of its rounding error

# Pint evaluates arithmetic, so it receives nothing but names with small exponents.
_NAME = r"(?:[^\W\d²³]|[°%]){1,40}"
_FACTOR = rf"{_NAME}(?:(?:\^|\*\*)-?[1-9]|[²³])?"
_UNIT = re.compile(rf"(?:1?/)?{_FACTOR}(?:(?: ?[*/·] ?| ){_FACTOR}){{0,5}}")
_OPERATORS = {"per", "sq", "square", "squared", "cubic", "cubed"}

# Pint parses almost any short word as a prefix, an abbreviation and a plural: "units" is micro-nits. So only these
# units may be abbreviated: the first group with or without a prefix, the second without, and the third with one.
_METRIC_UNITS = frozenset({
    "meter", "gram", "second", "liter", "ampere", "volt", "watt", "watt_hour", "ampere_hour", "volt_ampere", "ohm",
    "siemens", "hertz", "joule", "calorie", "electron_volt", "newton", "pascal", "bar", "mole", "molar", "katal",
    "byte", "bit", "baud", "lumen", "lux", "candela", "becquerel", "gray", "sievert", "tesla", "henry", "weber",
    "meter_Hg", "radian",
})  # fmt: skip
_UNPREFIXED_UNITS = frozenset({
    "inch", "foot", "yard", "mile", "nautical_mile", "hectare", "acre", "square_foot", "square_inch", "square_yard",
    "square_mile", "cubic_foot", "cubic_inch", "cubic_yard", "cubic_centimeter", "gallon", "quart", "pint", "cup",
    "fluid_ounce", "tablespoon", "teaspoon", "oil_barrel", "barrel", "microgram", "ounce", "pound", "stone",
    "metric_ton", "minute", "hour", "day", "week", "month", "year", "kelvin", "degree_Celsius", "degree_Fahrenheit",
    "delta_degree_Celsius", "delta_degree_Fahrenheit", "degree", "percent", "permille", "ppm", "decibel",
    "decibelmilliwatt", "knot", "mile_per_hour", "kilometer_per_hour", "meter_per_second", "revolutions_per_minute",
    "pound_force_per_square_inch", "standard_atmosphere", "millimeter_Hg", "inch_Hg", "force_pound", "force_kilogram",
    "horsepower", "british_thermal_unit", "pixel", "css_pixel", "pixels_per_inch", "micron",
})  # fmt: skip
_PREFIXED_UNITS = frozenset({"coulomb", "farad"})
_COMMON_PREFIXES = frozenset({
    "pico", "nano", "micro", "milli", "centi", "deci", "hecto", "kilo", "mega", "giga", "tera", "peta", "kibi", "mebi",
    "gibi", "tebi", "pebi",
})  # fmt: skip
# Exceptions: more often a million and a time of day than molar and picometers.
_AMBIGUOUS_SYMBOLS = frozenset({"M", "pm"})


def is_currency(code: str) -> bool:
    """Return whether `code` is an ISO 4217 code in upper case."""
    import pycountry

    return code.isascii() and code.isupper() and pycountry.currencies.get(alpha_3=code) is not None


@lru_cache(maxsize=4096)
def get_symbol(raw_unit: str) -> str:
    """Return the canonical symbol of the unit `raw_unit`. Raise `InvalidValueError` if Pint does not define it."""
    if is_currency(raw_unit):
        return raw_unit
    if (unit := _parse_unit(raw_unit)) is not None:
        # Some symbols parse as another unit: a milli-inch would be "min".
        for symbol in (f"{unit:~C}", f"{unit:C}"):
            if not is_currency(symbol) and (parsed := _parse_unit(symbol)) is not None and parsed == unit:
                return _format_unit(symbol)
    raise InvalidValueError("the unit is not known. Write a symbol or a name, such as kg, km/h, feet or EUR")


@lru_cache(maxsize=4096)
def expand_symbol(symbol: str) -> str:
    """Return `symbol` with the full name in place of each ambiguous abbreviation."""
    if not is_ambiguous(symbol):
        return symbol
    return re.sub(_NAME, lambda name: _get_registry().get_name(name[0]) if is_ambiguous(name[0]) else name[0], symbol)


@lru_cache(maxsize=4096)
def is_ambiguous(raw_unit: str) -> bool:
    """Return whether `raw_unit` abbreviates an uncommon unit, and so probably means something else."""
    return not is_currency(raw_unit) and any(map(_is_ambiguous_name, re.findall(_NAME, raw_unit)))


@lru_cache(maxsize=4096)
def get_dimension(symbol: str) -> str:
    """Return a key that is equal for the units that measure what `symbol` measures. Each currency has its own."""
    if is_currency(symbol):
        return symbol
    unit = _parse_unit(symbol)
    # Pint treats bits, angles and ratios alike as dimensionless.
    root_unit = _get_registry().get_root_units(unit)[1]
    if unit.dimensionless:
        return f"{root_unit:C}"
    return f"{sorted(unit.dimensionality.items())} {'bit' in f'{root_unit:C}'}"


def convert_number(number: Decimal, symbol: str, target_symbol: str) -> Decimal | None:
    """Return `number` converted from `symbol` to `target_symbol`, or None if there is no such conversion."""
    if symbol == target_symbol:
        return number
    if get_dimension(symbol) != get_dimension(target_symbol):
        return None
    return _convert_float(number, _parse_unit(symbol), _parse_unit(target_symbol))


def convert_to_root_unit(number: Decimal, symbol: str) -> Decimal | None:
    """Return `number`, a count of `symbol`, in the root unit of its dimension, or None if it has no such value."""
    if is_currency(symbol):
        return number
    unit = _parse_unit(symbol)
    return _convert_float(number, unit, _get_registry().get_root_units(unit)[1])


def _convert_float(number: Decimal, unit: Any, target_unit: Any) -> Decimal | None:
    try:
        converted = Decimal(f"{_get_registry().convert(float(number), unit, target_unit):.{CONVERSION_DIGITS}g}")
    except (TypeError, ValueError, ArithmeticError):  # Pint's DimensionalityError is a TypeError
        return None
    return converted if converted.is_finite() else None


def _is_ambiguous_name(raw_unit: str) -> bool:
    if raw_unit in _AMBIGUOUS_SYMBOLS:
        return True
    candidates = _get_registry().parse_unit_name(raw_unit)
    if not candidates or raw_unit in _OPERATORS:
        return False
    prefix, name, _ = candidates[0]
    if prefix + name in (raw_unit, raw_unit.removesuffix("s")):
        return False
    if prefix:
        return prefix not in _COMMON_PREFIXES or name not in _METRIC_UNITS | _PREFIXED_UNITS
    return name not in _METRIC_UNITS | _UNPREFIXED_UNITS


def _format_unit(pint_text: str) -> str:
    return pint_text.replace("**", "^").removeprefix("1")  # in "5 1/s" the 1 would parse as part of the number


@lru_cache(maxsize=4096)
def _parse_unit(raw_unit: str) -> Any:
    """Return Pint's unit, or None."""
    if not _UNIT.fullmatch(raw_unit):
        return None
    try:
        unit = _get_registry().parse_units(f"1{raw_unit}" if raw_unit[0] == "/" else raw_unit)
        # Reject a unit with no symbol: m/m cancels out, and Pint parses dB/m but cannot format it.
        return unit if f"{unit:~C}" else None
    except Exception:  # Pint propagates whatever Python's tokenizer and operators raise
        return None


@cache
def _get_registry() -> Any:
    import pint

    return pint.UnitRegistry()
