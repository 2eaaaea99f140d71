"""A claim's `observed_at`: unvalidated text that can count against the claim, and never for it."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import NamedTuple

from secondsource.values import create_value_type

SECONDS_PER_HOUR = 3_600
# The offsets that are in use span UTC-12 to UTC+14.
MAX_SECONDS_BEHIND_UTC = 12 * SECONDS_PER_HOUR
MAX_SECONDS_AHEAD_OF_UTC = 14 * SECONDS_PER_HOUR

_TIMESTAMP = create_value_type({"type": "timestamp"})
_DATE = create_value_type({"type": "date"})


class ObservedTime(NamedTuple):
    """A time, or a whole day, in Unix seconds. If `is_naive`, they are on the clock of an unknown zone."""

    start: float
    end: float
    is_naive: bool

    @property
    def earliest(self) -> float:
        return self.start - MAX_SECONDS_AHEAD_OF_UTC * self.is_naive

    @property
    def latest(self) -> float:
        return self.end + MAX_SECONDS_BEHIND_UTC * self.is_naive


def parse_observed_time(text: str) -> ObservedTime | None:
    """Return the time in `text`, or None if it is neither ISO 8601 nor a valid `timestamp` or `date` value."""
    text = text.strip()
    with suppress(ValueError):
        return _convert_day(date.fromisoformat(text))
    with suppress(ValueError):
        return _convert_time(datetime.fromisoformat(text))
    with suppress(ValueError):
        return _convert_time(datetime.fromisoformat(_TIMESTAMP.canonicalize(text)))
    with suppress(ValueError):
        return _convert_day(date.fromisoformat(_DATE.canonicalize(text)))
    return None


def is_observed_earlier(observed: ObservedTime | None, other: ObservedTime | None, other_accepted_at: float) -> bool:
    """Return whether `observed` is certainly before another claim's `other_accepted_at`, or its `other` if earlier.

    Two naive times are taken to be in one zone. Otherwise a naive time is earlier only if it is so in every zone.
    """
    if observed is None:
        return False
    if other is None or other.earliest > other_accepted_at:
        return observed.latest < other_accepted_at
    if observed.is_naive and other.is_naive:
        return observed.end < other.start
    return observed.latest < other.earliest


def _convert_time(time: datetime) -> ObservedTime:
    seconds = time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    return ObservedTime(seconds, seconds, is_naive=time.tzinfo is None)


def _convert_day(day: date) -> ObservedTime:
    start = datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()
    return ObservedTime(start, start + 24 * SECONDS_PER_HOUR - 1e-3, is_naive=True)
