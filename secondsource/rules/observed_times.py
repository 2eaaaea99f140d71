"""A claim's `observed_at`: raw text that can count against the claim, and never for it."""

import math
import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from secondsource.rules.time_formats import EPOCH_PATTERN, MIN_TIME, ZONE_ABBREVIATION_PATTERN, parse_local_time
from secondsource.values.timestamps import SECONDS_PER_DAY, AmbiguousDateError, parse_zone

SECONDS_PER_HOUR = 3_600
# The offsets that are in use span UTC-12 to UTC+14.
MAX_SECONDS_BEHIND_UTC = 12 * SECONDS_PER_HOUR
MAX_SECONDS_AHEAD_OF_UTC = 14 * SECONDS_PER_HOUR


class ObservedTime(NamedTuple):
    """An instant or an interval, in Unix seconds. If `is_naive`, they are on the clock of an unknown zone."""

    start: float
    end: float
    is_naive: bool

    @property
    def earliest(self) -> float:
        return self.start - MAX_SECONDS_AHEAD_OF_UTC * self.is_naive

    @property
    def latest(self) -> float:
        return self.end + MAX_SECONDS_BEHIND_UTC * self.is_naive


UNREADABLE_TIME = ObservedTime(-math.inf, -math.inf, is_naive=False)


def parse_observed_time(text: str | None, accepted_at: float = math.inf) -> ObservedTime | None:
    """Return the time in `text`, None if it is blank, or `UNREADABLE_TIME`.

    A date that can be read day first or month first spans both readings, unless one is after `accepted_at`.
    """
    if not (text := (text or "").strip()):
        return None
    with suppress(ValueError, OverflowError):
        try:
            readings = [_parse_reading(text, None)]
        except AmbiguousDateError:
            readings = sorted(_parse_reading(text, date_order) for date_order in ("dmy", "mdy"))
        first, last = readings[0], readings[-1]
        if first.start > MIN_TIME.timestamp():
            return first if last.earliest > accepted_at else first._replace(end=last.end)
    return UNREADABLE_TIME


def is_observed_earlier(observed: ObservedTime | None, other: ObservedTime | None, other_accepted_at: float) -> bool:
    """Return whether `observed` is certainly before another claim's `other_accepted_at`, or its `other` if earlier.

    Two naive times are taken to be in one zone. Otherwise a naive time is earlier only if it is so in every zone.
    """
    if observed is None:
        return False
    if observed is UNREADABLE_TIME:
        return True
    if other is None or other.earliest > other_accepted_at:
        return observed.latest < other_accepted_at
    if observed.is_naive and other.is_naive:
        return observed.end < other.start
    return observed.latest < other.earliest


def _parse_reading(text: str, date_order: str | None) -> ObservedTime:
    if re.match(EPOCH_PATTERN, text):
        seconds = float(text) / 10 ** (len(text.partition(".")[0]) - 10)
        return ObservedTime(seconds, seconds, is_naive=False)
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time, zone_text = parse_local_time(text, date_order)
        # An abbreviation such as IST names several zones, so the time stays naive.
        if zone_text in ("UTC", "GMT") or (zone_text and not re.fullmatch(ZONE_ABBREVIATION_PATTERN, zone_text)):
            time = time.replace(tzinfo=parse_zone(zone_text))
    seconds = time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    is_whole_day = time.tzinfo is None and not (seconds % SECONDS_PER_DAY or ":" in text)
    return ObservedTime(seconds, seconds + (SECONDS_PER_DAY - 1e-3) * is_whole_day, is_naive=time.tzinfo is None)
