"""The value types, which parse, canonicalize and compare a field's values."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from secondsource.values.base import (
    MAX_VALUE_LENGTH,
    Comparison,
    InvalidValueError,
    Settings,
    UnlistedValueError,
    ValueType,
)

__all__ = [
    "MAX_VALUE_LENGTH",
    "Comparison",
    "InvalidValueError",
    "UnlistedValueError",
    "ValueType",
    "create_value_type",
]


def create_value_type(definition: Mapping[str, Any]) -> ValueType:
    """Return the type of the field with the policy keys `definition`. A ValueError starts with the invalid key."""
    from secondsource.values.registry import TYPES  # a client that only recalls needs no parser

    settings = {key.name: definition[key.name] for key in fields(Settings) if definition.get(key.name) is not None}
    return TYPES[definition["type"]](Settings(**settings))
