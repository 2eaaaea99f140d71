"""A statement's `valid_until`."""

from contextlib import suppress
from datetime import UTC, datetime

from secondsource.rules.observed_times import parse_observed_time

INVALID_VALID_UNTIL = "valid_until is not a date and time with a UTC offset, such as 2027-01-15T18:00:00+01:00"


def parse_valid_until(text: str) -> str | None:
    """Return `text` as an ISO 8601 time in UTC, or "" if it is blank. Return None unless it denotes one instant."""
    if not text.strip():
        return ""
    with suppress(ValueError, OverflowError):
        if (time := parse_observed_time(text)) and time.start == time.end and not time.is_naive:
            return datetime.fromtimestamp(time.start, UTC).isoformat()
    return None
