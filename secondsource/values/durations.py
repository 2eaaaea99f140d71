"""Durations (`6h`) and rates (`1000/hour`), in the policy's syntax."""

import re
from dataclasses import dataclass
from datetime import timedelta

_SECONDS_BY_UNIT = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_SECONDS_BY_LETTER = {name[0]: seconds for name, seconds in _SECONDS_BY_UNIT.items()}
# A longer duration, subtracted from the current time, can overflow a timestamp.
MAX_DURATION = timedelta(days=365_000)
MAX_RATE_COUNT = 2_000_000_000


def parse_duration(text: object) -> timedelta:
    """Parse `text`, such as "6h". Raise ValueError."""
    match = re.fullmatch(r"([0-9]{1,12}) ?([dhms])", text.strip()) if isinstance(text, str) else None
    if not match:
        raise ValueError('write a duration as a whole number and a unit, in quotes: "90s", "10m", "6h" or "30d"')
    seconds = int(match[1]) * _SECONDS_BY_LETTER[match[2]]
    if seconds > MAX_DURATION.total_seconds():
        raise ValueError(f'the longest duration is "{MAX_DURATION.days}d"')
    return timedelta(seconds=seconds)


def format_duration(duration: timedelta) -> str:
    """Return `duration` in the policy's syntax, in the largest unit that divides it."""
    total_seconds = int(duration.total_seconds())
    return next(
        f"{total_seconds // seconds}{unit}"
        for unit, seconds in _SECONDS_BY_LETTER.items()
        if total_seconds % seconds == 0
    )


@dataclass(frozen=True)
class Rate:
    """A limit of `count` events in each `period`."""

    count: int
    period: timedelta

    def __str__(self) -> str:
        names = {timedelta(seconds=seconds): name for name, seconds in _SECONDS_BY_UNIT.items()}
        return f"{self.count}/{names[self.period]}"


def parse_rate(text: object) -> Rate | None:
    """Parse `text`, such as "1000/hour". Return None for "none", which is no limit. Raise ValueError."""
    normalized = text.strip().lower() if isinstance(text, str) else ""
    if normalized == "none":
        return None
    match = re.fullmatch(r"([0-9]{1,12}) ?/ ?(second|minute|hour|day)", normalized)
    if not match:
        raise ValueError('write a rate such as "1000/hour" (per second, minute, hour or day), or "none"')
    if not 0 < int(match[1]) <= MAX_RATE_COUNT:
        raise ValueError(f'the count must be from 1 to {MAX_RATE_COUNT}. For no limit, write "none"')
    return Rate(int(match[1]), timedelta(seconds=_SECONDS_BY_UNIT[match[2]]))
