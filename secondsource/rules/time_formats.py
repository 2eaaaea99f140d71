"""The spellings of a time that read times and `observed_at` accept, beyond those of the type `timestamp`."""

import re
from datetime import UTC, datetime

from secondsource.values import InvalidValueError
from secondsource.values.timestamps import MAX_TIMESTAMP_LENGTH, parse_timestamp_parts

MIN_TIME = datetime(1900, 1, 1, tzinfo=UTC)
EPOCH_PATTERN = r"^(\d{10}(\.\d+)?|\d{13}|\d{16})$"  # seconds, milliseconds or microseconds
ZONE_ABBREVIATION_PATTERN = "[A-Z]{3,5}"
# The formats that only systems write, each with its rewrite to a format of the `timestamp` type. They apply in order.
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.ASCII), replacement)
    for pattern, replacement in (
        (r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ", ""),
        (r"^(\d{8}|[^:]* )(\d\d)(\d\d)(\d\d)\b", r"\1 \2:\3:\4"),  # 20260304130000
        (r"^(\d{8}) ?(\d\d)(\d\d)\b", r"\1 \2:\3"),
        (r"(?<=\d)h(?=\d\d)", ":"),  # 13h00
        (r":(\d)\b", r":0\1"),
        (r"^(\D+ \d\d?) (\d\d?:.*) (\d{4})$", r"\1 \3 \2"),  # ctime: Mar 4 12:00:00 UTC 2026
        (r"^(\d\d?:[\d:.]+(?: ?[ap]m)?),? (.+)", r"\2 \1"),  # the time before the date
        (r"^(\d\d?([./-] ?)\d\d?\2|\d\d?[ ./-]?[a-z]+[ ./-]?|\D+ \d\d?, )(\d\d)(?![\d:])", r"\g<1>20\3"),  # 4-Mar-26
        (r"([+-]\d\d:?\d\d) (?:\(.*\)|[a-z]{3,5})$", r"\1"),  # Go and JavaScript add the zone's name to the offset
        (r"(?:UTC|GMT) (?=[+-]\d)", ""),
        (r" [- ] ?", " "),
        (r"^(?!.*\d ?[ap]\.?m\b)[^:]*$", r"\g<0> 0:00"),  # a date alone
    )
]


def parse_local_time(text: str, date_order: str | None) -> tuple[datetime, str]:
    """Return the naive time in `text`, read with `date_order`, and the text of its zone. Raise `InvalidValueError`."""
    if len(text) > MAX_TIMESTAMP_LENGTH:
        raise InvalidValueError(f"a time has at most {MAX_TIMESTAMP_LENGTH} characters")
    text = " ".join(text.split())
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    local_time, fraction, zone_text = parse_timestamp_parts(text, date_order)
    return local_time.replace(microsecond=int(fraction[1:7].ljust(6, "0"))), zone_text
