"""Converts a fact's value to a Python object."""

from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from secondsource.values import InvalidValueError, ValueType, create_value_type
from secondsource.values.money import split_amount
from secondsource.values.timezones import load_zone


class Measurement(NamedTuple):
    """The `magnitude` of a quantity, in its `unit`."""

    magnitude: Decimal
    unit: str


def _split_measurement(canonical: str) -> Measurement:
    magnitude, _, unit = canonical.partition(" ")
    return Measurement(Decimal(magnitude), unit)


_CONVERTERS: dict[str, Callable[[str], Any]] = {
    "boolean": lambda canonical: canonical == "true",
    "integer": int,
    "decimal": Decimal,
    "quantity": _split_measurement,
    "money": split_amount,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "timestamp": datetime.fromisoformat,
    "timezone": load_zone,
}


def convert_to_python(type_name: str, value: str) -> Any:
    """Return `value`, a fact of a field of the type `type_name`, as a Python object. A textual type stays a string.

    A fact that predates a change of its field's type is not canonical. If it needs a setting, it stays a string.
    """
    if type_name not in _CONVERTERS:
        return value
    value_type = _create_default_type(type_name)
    try:
        return _CONVERTERS[type_name](value_type.canonicalize(value_type.format_as_input(value)))
    except InvalidValueError:
        return value


@cache
def _create_default_type(type_name: str) -> ValueType:
    return create_value_type({"type": type_name})
