"""The types `date`, `time` and `timestamp`, and the timestamp parser that read times use too.

The parser never infers a century, a zone or the order of day and month.
"""

import math
import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from decimal import ROUND_FLOOR, Decimal
from typing import NamedTuple

from secondsource.values.base import Interval, InvalidValueError, Settings, ValueType
from secondsource.values.durations import parse_duration
from secondsource.values.timezones import get_canonical_zone_name, load_zone

SECONDS_PER_DAY = 86_400

_FLAGS = re.IGNORECASE | re.ASCII
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d{4})()(\d\d)(\d\d)", _FLAGS)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})", _FLAGS)
_CLOCK = r"(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?(?: ?([ap])\.? ?m\.?)?"
_TIME = re.compile(_CLOCK, _FLAGS)
_DATE_AND_TIME = re.compile(
    r"(?P<date>.*?\d)(?:T|,? (?:at )?)"
    r"(?P<time>\d\d?(?::[\d:.,]+(?: ?[ap]\.? ?m\b\.?)?| ?[ap]\.? ?m\b\.?)) ?(?P<zone>.*)",
    _FLAGS,
)
_COMPACT = re.compile(r"^(\d{8}T\d\d)(\d\d)(\d\d)", _FLAGS)
_OFFSET = re.compile(r"Z|UTC|GMT|(?:UTC|GMT)?([-+])([01]?\d|2[0-3])(?::?([0-5]\d))?", _FLAGS)
_FRACTION = re.compile(r"(?::\d\d:\d\d|T\d{6})[.,](\d+)", _FLAGS)
_UNIX_TIME = re.compile(r"-?\d+(?:\.\d{1,9})?", _FLAGS)
_UNIX_TIME_EXPONENTS = {"unix": 0, "unix_ms": -3}
_RECENT_COMPACT_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])", _FLAGS)
MIN_UNIX_TIME_LENGTH = 9  # a shorter number is more likely a malformed date
MAX_TIMESTAMP_LENGTH = 100
_NOT_A_DATE = "the value is not a date with a day, a month and a four-digit year, such as 2027-01-04"
_NOT_A_TIME = "the value is not a time of day, such as 17:05 or 5:05 PM"
_NOT_A_TIMESTAMP = "the value is not a date and a time, such as 2027-01-04T17:05:00Z"
_OUT_OF_RANGE = "the time is outside the years 1 to 9999"


class AmbiguousDateError(InvalidValueError):
    """The day and the month can be read in either order, and no `date_order` is set."""


class TimestampParts(NamedTuple):
    """A timestamp before its zone is resolved."""

    local_time: datetime  # naive, in whole seconds
    fraction: str  # of a second, with its point, or empty
    zone_text: str  # raw text, or empty


def parse_timestamp_parts(text: str, date_order: str | None) -> TimestampParts:
    """Parse `text`, whose white space is normalized, with `date_order`. Raise `InvalidValueError`."""
    match = _DATE_AND_TIME.fullmatch(_COMPACT.sub(r"\1:\2:\3", text))
    if not match:
        raise InvalidValueError(_NOT_A_TIMESTAMP)
    midnight = datetime.combine(_parse_date(match["date"], date_order), time())
    seconds, fraction = _parse_time(match["time"])
    try:
        return TimestampParts(midnight + timedelta(seconds=seconds), fraction, match["zone"])
    except OverflowError:
        raise InvalidValueError(_OUT_OF_RANGE) from None


def _parse_date(text: str, date_order: str | None) -> date:
    """Return the date in `text`. `date_order` is "dmy", "mdy" or None. Raise `InvalidValueError`."""
    if match := _YEAR_FIRST.fullmatch(text):
        year, _, month, day = (part for part in match.groups() if part is not None)
        parts = int(year), int(month), int(day)
    elif match := _YEAR_LAST.fullmatch(text):
        first, second = int(match[1]), int(match[3])
        if not date_order and first != second and min(first, second) > 0 and max(first, second) <= 12:
            raise AmbiguousDateError(
                'the day and the month could be either way: set the field\'s date_order to "dmy" or "mdy"'
            )
        day_first = date_order == "dmy" if date_order else first > 12
        parts = (int(match[4]), second, first) if day_first else (int(match[4]), first, second)
    else:
        parts = _parse_named_month(text)
    try:
        return date(*parts)
    except ValueError:
        raise InvalidValueError(
            "there is no such date" + (f' (date_order is "{date_order}")' if date_order else "")
        ) from None


def _parse_named_month(text: str) -> tuple[int, int, int]:
    """Return the year, month and day of `4 Jan 2027` or `Monday, January 4th, 2027`."""
    from dateutil.parser import parserinfo

    # Its parser would fill in whatever is missing from today's date, so only its names are used.
    names = parserinfo()
    words = re.findall(r"\d+|[^\d\s,./-]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b(?: of\b)?", "", text.lower()))
    words = [word for word in words if names.weekday(word) is None]
    years = [int(word) for word in words if word.isdecimal() and len(word) == 4]
    months = [month for word in words if (month := names.month(word))]
    days = [int(word) for word in words if word.isdecimal() and len(word) <= 2]
    if len(words) != 3 or not (years and months and days):
        raise InvalidValueError(_NOT_A_DATE)
    return years[0], months[0], days[0]


def _parse_time(text: str) -> tuple[int, str]:
    """Return the whole seconds since midnight, and the fraction of a second with its point, if there is one."""
    match = _TIME.fullmatch({"noon": "12:00", "midnight": "0:00"}.get(text.lower(), text))
    if not match or not (match[2] or match[5]):
        raise InvalidValueError(_NOT_A_TIME)
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    fraction = f".{match[4] or ''}".rstrip("0").rstrip(".")
    if match[5]:
        if not 1 <= hour <= 12:
            raise InvalidValueError(_NOT_A_TIME)
        hour = hour % 12 + 12 * (match[5].lower() == "p")
    seconds = hour * 3600 + minute * 60 + second
    if minute > 59 or second > 59 or seconds + bool(fraction) > SECONDS_PER_DAY:
        raise InvalidValueError(_NOT_A_TIME)
    return seconds, fraction


def parse_zone(text: str) -> tzinfo:
    """Return the zone that `text` gives as Z, an offset or an IANA name. Raise `InvalidValueError`."""
    if match := _OFFSET.fullmatch(text):
        offset = timedelta(hours=int(match[2] or 0), minutes=int(match[3] or 0))
        return timezone(-offset if match[1] == "-" else offset)
    if "/" not in text:  # CST and IST each name several zones
        raise InvalidValueError("the zone is not Z, an offset such as +01:00, or an IANA name such as Europe/Oslo")
    return load_zone(get_canonical_zone_name(text))


def _convert_unix_time(text: str, time_format: str | None) -> str:
    """Return `text` in ISO 8601, with its precision, if it is a Unix time in `time_format`, or else unchanged."""
    if not _UNIX_TIME.fullmatch(text):
        return text
    if not time_format:
        if len(text.partition(".")[0]) < MIN_UNIX_TIME_LENGTH:
            return text
        raise InvalidValueError(
            'the value is a number, not a date and a time: for a Unix time, set the field\'s time_format to "unix" or '
            '"unix_ms"'
        )
    seconds = Decimal(text).scaleb(_UNIX_TIME_EXPONENTS[time_format])
    whole_seconds = math.floor(seconds)
    try:
        timestamp = (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=whole_seconds)).replace(tzinfo=None)
    except OverflowError:
        raise InvalidValueError(f'{_OUT_OF_RANGE} (time_format is "{time_format}")') from None
    return f"{timestamp.isoformat()}{format(abs(seconds - whole_seconds), 'f')[1:11]}Z"


class _Temporal(ValueType):
    """The base class of the types whose values are close when they are within `tolerance` of each other."""

    def __init__(self, settings: Settings) -> None:
        try:
            tolerance = parse_duration("0s" if settings.tolerance is None else settings.tolerance)
        except ValueError as error:
            raise ValueError(f"tolerance: {error}") from None
        self._tolerance = int(tolerance.total_seconds())
        super().__init__(settings)

    def get_match_key(self, precise: str) -> str | None:
        """The key is the minute, unless `precise` can round up to the next one."""
        seconds = self._to_seconds(precise)
        minute = math.floor(seconds / 60)
        return None if self._tolerance or minute != math.floor((seconds + Decimal("0.5")) / 60) else str(minute)

    def get_interval(self, canonical: str) -> Interval:
        seconds = self._to_seconds(canonical)
        return Interval("", seconds, seconds + self._tolerance)

    def _parse(self, text: str) -> str:
        if len(text) > MAX_TIMESTAMP_LENGTH:
            raise InvalidValueError("the value is too long for a date or a time")
        return self._parse_normalized(" ".join(text.split()))

    def _is_close(self, first: str, second: str, year: int) -> bool:
        distance = abs(self._to_seconds(first) - self._to_seconds(second))
        return (min(distance, self.period - distance) if self.period else distance) <= self._tolerance

    def _parse_normalized(self, text: str) -> str:
        raise NotImplementedError

    def _to_seconds(self, canonical: str) -> Decimal:
        whole, fraction = _split_fraction(canonical)
        return int(datetime.fromisoformat(whole).replace(tzinfo=UTC).timestamp()) + Decimal(f"0.{fraction}")


class Date(_Temporal):
    """The type `date`."""

    setting_names = frozenset({"tolerance", "date_order", "time_format", "timezone"})

    def _parse_normalized(self, text: str) -> str:
        if (timestamp := _convert_unix_time(text, self.settings.time_format)) != text:
            if _RECENT_COMPACT_DATE.fullmatch(text) and not timestamp.endswith("T00:00:00Z"):
                raise InvalidValueError(
                    "the value may be a date or a Unix time, as time_format is set: write 2027-01-04"
                )
            try:
                zone = load_zone(self.settings.timezone or "Etc/UTC")
                return datetime.fromisoformat(timestamp).astimezone(zone).date().isoformat()
            except OverflowError:
                raise InvalidValueError(_OUT_OF_RANGE) from None
        # Spreadsheets and data frames write a date as its midnight.
        if match := _DATE_AND_TIME.fullmatch(text):
            if _parse_time(match["time"]) != (0, "") or (match["zone"] and not _OFFSET.fullmatch(match["zone"])):
                raise InvalidValueError("the value has a time of day, and the field holds a date")
            text = match["date"]
        return _parse_date(text, self.settings.date_order).isoformat()


class Time(_Temporal):
    """The type `time`."""

    setting_names = frozenset({"tolerance"})
    period = SECONDS_PER_DAY  # 23:59 is near 00:01

    def _parse_normalized(self, text: str) -> str:
        seconds, fraction = _parse_time(text)
        minutes, second = divmod(seconds % SECONDS_PER_DAY, 60)
        return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{second:02}{fraction}" if second or fraction else "")

    def _to_seconds(self, canonical: str) -> Decimal:
        return Decimal("{}{}".format(*_parse_time(canonical)))


class Timestamp(_Temporal):
    """The type `timestamp`."""

    setting_names = frozenset({"tolerance", "date_order", "time_format", "timezone"})
    has_precision = True

    def _parse_normalized(self, text: str) -> str:
        text = _convert_unix_time(text, self.settings.time_format)
        local_time, fraction, zone_text = parse_timestamp_parts(text, self.settings.date_order)
        if zone_text:
            timestamp = local_time.replace(tzinfo=parse_zone(zone_text))
        elif self.settings.timezone:
            timestamp = local_time.replace(tzinfo=load_zone(self.settings.timezone))
        else:
            raise InvalidValueError("the time has no zone: add Z or an offset, or set the field's timezone")
        try:
            if timestamp.utcoffset() != timestamp.replace(fold=1).utcoffset():
                raise InvalidValueError("the local time is ambiguous or skipped at a clock change: add an offset")
            return f"{timestamp.astimezone(UTC).replace(tzinfo=None).isoformat()}{fraction}Z"
        except OverflowError:
            raise InvalidValueError(_OUT_OF_RANGE) from None

    def _format_precisely(self, text: str) -> str:
        whole, fraction = _split_fraction(self._parse(text))
        raw_fraction = _FRACTION.search(_convert_unix_time(text, self.settings.time_format))
        if not raw_fraction:
            return f"{whole}Z"
        # Programs pad milliseconds to six or nine digits, so those zeros state no precision.
        digit_count = min(len(raw_fraction[1]), max(3, 3 * math.ceil(len(fraction) / 3)))
        return f"{whole}.{fraction.ljust(digit_count, '0')}Z"

    def list_equivalence_keys(self, precise: str) -> list[str]:
        """Return the Unix time of `precise`, truncated and rounded to each number of decimals up to its own."""
        seconds = self._to_seconds(precise)
        steps = (Decimal(1).scaleb(-digit_count) for digit_count in range(len(_split_fraction(precise)[1]) + 1))
        return [f"{(seconds + offset).quantize(step, ROUND_FLOOR):f}" for step in steps for offset in (0, step / 2)]


def _split_fraction(canonical: str) -> tuple[str, str]:
    """Return a canonical date or timestamp up to its seconds, and the digits of its fraction of a second."""
    whole, _, fraction = canonical.removesuffix("Z").partition(".")
    return whole, fraction
