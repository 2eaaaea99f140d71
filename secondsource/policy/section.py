"""The base model of the policy's tables, and the types of their keys."""

import re
from datetime import timedelta
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainSerializer, PlainValidator, model_validator
from pydantic import Field as Key

from secondsource.values.durations import Rate, format_duration, parse_duration, parse_rate
from secondsource.values.timezones import get_canonical_zone_name

__all__ = [
    "Duration",
    "DurationOrNever",
    "EnvironmentVariable",
    "InvalidKeyError",
    "Key",
    "Kind",
    "Name",
    "RateOrNone",
    "Section",
    "Text",
    "Zone",
    "suggest_close_match",
]

MAX_NAME_BYTES = 100


class InvalidKeyError(ValueError):
    """A table's validator found the error `message` in `key`, a name or a path."""

    def __init__(self, key: str | tuple[str, ...], message: str) -> None:
        super().__init__(message)
        self.path = (key,) if isinstance(key, str) else key


def suggest_close_match(word: str, choices: list[str], default: str) -> str:
    """Return a question that suggests the closest of `choices` to `word`, or `default` if none is close."""
    matches = get_close_matches(word[:MAX_NAME_BYTES].lower(), choices, n=1)
    return f"Did you mean {matches[0]}?" if matches else default


class Section(BaseModel):
    """A table of the policy. Give each key a description: error messages and the reference use it."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_default=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, table: Any) -> Any:
        known_keys = list(cls.model_fields)
        for key in table if isinstance(table, dict) else ():
            if key not in known_keys:
                fix = suggest_close_match(key, known_keys, f"The keys here are: {', '.join(known_keys) or 'none'}")
                raise InvalidKeyError(key, f"unknown key. {fix}")
        return table


def _validate_duration(value: object) -> timedelta:
    duration = value if isinstance(value, timedelta) else parse_duration(value)
    if not duration:
        raise ValueError('must be at least "1s"')
    return duration


def _validate_text(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError("must not be empty, or contain a NUL")
    return text


def _validate_name(name: str) -> str:
    if not name or name != name.strip() or not name.isprintable():
        raise ValueError("a name must not be empty, start or end with a space, or contain invisible characters")
    if len(name.encode()) > MAX_NAME_BYTES:
        raise ValueError(f"a name has at most {MAX_NAME_BYTES} bytes. Shorten it")
    return name


def _validate_kind(kind: str) -> str:
    if ":" in kind:
        raise ValueError('write only the part before the colon, such as "user"')
    return kind


def _validate_variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError('give the name of an environment variable, such as "BILLING_URL", and not its value')
    return name


Duration = Annotated[timedelta, PlainValidator(_validate_duration), PlainSerializer(format_duration)]
DurationOrNever = Annotated[
    timedelta | None,
    PlainValidator(lambda value: None if value in (None, "never") else _validate_duration(value)),
    PlainSerializer(lambda duration: format_duration(duration) if duration else "never"),
]
RateOrNone = Annotated[
    Rate | None,
    PlainValidator(lambda value: value if isinstance(value, Rate | None) else parse_rate(value)),
    PlainSerializer(lambda rate: str(rate or "none")),
]
Text = Annotated[str, AfterValidator(_validate_text)]
Name = Annotated[str, AfterValidator(_validate_name)]
Kind = Annotated[Name, AfterValidator(_validate_kind)]
EnvironmentVariable = Annotated[str, AfterValidator(_validate_variable_name)]
Zone = Annotated[str, AfterValidator(get_canonical_zone_name)]
