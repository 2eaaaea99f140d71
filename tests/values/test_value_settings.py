"""The settings `pattern`, `max_length` and `time_format`, and conversion to Python objects."""

import subprocess
import sys
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest
from pydantic import ValidationError

from secondsource.policy import Field
from secondsource.values import Comparison, InvalidValueError
from secondsource.values.registry import TYPES
from secondsource.values.typed_values import convert_to_python

UNIX, UNIX_MS = {"time_format": "unix"}, {"time_format": "unix_ms"}


def make_type(name, **settings):
    return Field(type=name, route="corroborate", **settings).value_type


@pytest.mark.parametrize(
    ("name", "settings", "text", "expected"),
    [
        ("text", {"pattern": r"[A-Z]{2}-\d+"}, " AB-12 ", "AB-12"),
        ("text", {"pattern": r"\pL{3}", "max_length": 3}, "Zoe\u0308", "Zoë"),
        ("timestamp", UNIX, "1680893993", "2023-04-07T18:59:53Z"),
        ("timestamp", UNIX, "-0.25", "1969-12-31T23:59:59.75Z"),
        ("timestamp", UNIX, "2023-04-07 20:59:53+02", "2023-04-07T18:59:53Z"),
        ("timestamp", UNIX_MS, "1680893993120", "2023-04-07T18:59:53.12Z"),
        ("date", UNIX, "1680893993", "2023-04-07"),
        ("date", UNIX, "20131200", "1970-08-22"),
        ("date", UNIX_MS | {"timezone": "Asia/Tokyo"}, "1680893993000", "2023-04-08"),
    ],
)
def test_value_is_accepted(name, settings, text, expected):
    assert make_type(name, **settings).canonicalize(text) == expected


@pytest.mark.parametrize(
    ("name", "settings", "text", "setting"),
    [
        ("text", {"pattern": r"[A-Z]{2}|\d+"}, "AB-12", "pattern"),
        ("text", {"pattern": "(a+)+"}, "a" * 4095 + "!", "pattern"),
        ("text", {"max_length": 3}, "four", "max_length"),
        ("timestamp", {}, "1680893993", "time_format"),
        ("timestamp", UNIX, "1680893993000", "time_format"),
        ("date", UNIX, "20270104", "time_format"),
    ],
    ids=lambda parameter: str(parameter)[:20],
)
def test_refusal_names_the_setting(name, settings, text, setting):
    with pytest.raises(InvalidValueError, match=setting):
        make_type(name, **settings).canonicalize(text)


def test_unix_time_keeps_its_precision():
    timestamp = make_type("timestamp", **UNIX_MS)
    assert timestamp.compare("1680893993000", "2023-04-07T18:59:53.0004Z", year=2027) == Comparison.SAME
    assert timestamp.compare("1680893993000", "2023-04-07T18:59:53.400Z", year=2027) == Comparison.DIFFERENT


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("text", {"pattern": "(?=a)"}, "not a valid RE2 expression"),
        ("text", {"pattern": "(a{1000}){1000}"}, "not a valid RE2 expression"),
        ("text", {"max_length": 0}, "greater than or equal to 1"),
        ("text", {"region": "US"}, "only to phone"),
        ("email", {"pattern": "a"}, "only to text"),
        ("phone", {"region": "UK"}, "ISO 3166"),
        ("money", {"currency": "$"}, "ISO 4217"),
        ("date", {"timezone": "Europe/Oslo"}, "only with time_format"),
        ("telephone", {}, ", ".join(TYPES)),
    ],
)
def test_invalid_setting_is_refused(name, settings, message):
    with pytest.raises(ValidationError, match=message):
        make_type(name, **settings)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("text", "007", "007"),
        ("boolean", "false", False),
        ("boolean", "yes", True),
        ("integer", "-12", -12),
        ("decimal", "1.234", Decimal("1.234")),
        ("money", "1.234 KWD", (Decimal("1.234"), "KWD")),
        ("quantity", "5 C", (Decimal(5), "C")),
        ("date", "2027-01-04", date(2027, 1, 4)),
        ("date", "03/04/2027", "03/04/2027"),
        ("time", "17:05", time(17, 5)),
        ("timestamp", "2027-01-04T17:05:00.123456789Z", datetime(2027, 1, 4, 17, 5, 0, 123456, UTC)),
    ],
)
def test_value_is_converted_to_python(name, value, expected):
    converted = convert_to_python(name, value)
    assert converted == expected and isinstance(converted, type(expected))


def test_importing_memory_loads_no_parser():
    script = "import sys; from secondsource import Memory; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"secondsource.values.registry", "babel", "idna", "phonenumbers", "re2"} & set(modules)
