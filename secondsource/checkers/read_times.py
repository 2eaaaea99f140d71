"""Parses a system's read times, and validates them against the store's clock."""

import re
from contextlib import suppress
from datetime import MAXYEAR, UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.interface import Outage
from secondsource.policy import System
from secondsource.rules.time_formats import EPOCH_PATTERN, MIN_TIME, ZONE_ABBREVIATION_PATTERN, parse_local_time
from secondsource.values import InvalidValueError
from secondsource.values.timestamps import AmbiguousDateError, parse_zone
from secondsource.values.timezones import load_zone

UTC_TIME = pa.timestamp("us", "UTC")
MAX_CLOCK_SKEW = timedelta(minutes=1)
MIN_FUTURE_SAMPLE_SIZE = 5
MISSING_ZONE_ERROR = 'its times carry no zone: set `timezone` on the system, such as timezone = "UTC"'
MISSING_DATE_ORDER_ERROR = (
    'its dates can be read day first or month first: set `date_order` on the system, to "dmy" or "mdy"'
)

_ISO_PATTERN = r"^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?"
_DATE_TIME_PATTERN = (
    r"^(?P<date>[^:]{6,40}?)[ ,T]+(?P<hour>\d\d?)(?P<minute_and_second>:[0-5]\d(?::[0-5]\d(?:\.\d{1,6})?)?)"
    r" ?(?P<meridiem>(?i:[ap]m)?) ?(?P<zone>(?:Z|UTC|GMT|[+-]\d\d:?\d\d)?)$"
)


def get_time_column(system: System) -> str | None:
    """Return the name of the column that holds the read times of `system`, if it has one."""
    return getattr(system.read_time, "column", None)


def drop_future_times(times: pa.Array, now: datetime) -> pa.Array:
    """Return `times` with null for each that is more than MAX_CLOCK_SKEW after `now`, the store's clock."""
    return pc.if_else(pc.less_equal(times, pa.scalar(now + MAX_CLOCK_SKEW, UTC_TIME)), times, None)


def get_newest_time(times: pa.Array, now: datetime) -> datetime | None:
    """Return the newest of `times` that is valid at `now`, the store's clock."""
    newest = pc.max(drop_future_times(times, now)).as_py()
    return newest and newest.astimezone(UTC)


def check_future_count(future_count: int, total_count: int) -> None:
    """Raise Outage if `future_count` rows are most of `total_count`. A single row is only its own key's error."""
    if future_count > 1 and future_count * 2 > total_count:
        raise Outage(
            f"{future_count:,} of {total_count:,} read times are more than a minute ahead of the store's clock: "
            "check the system's clock, and its `read_time` and `timezone` settings",
            retry=False,
        )


def check_sample_times(ids: pa.Array, times: pa.Array, now: datetime, newest: datetime | None = None) -> None:
    """Raise Outage if most subjects of one read have a read time in the future.

    Args:
        ids: The id of each row that was read.
        times: The read time of each row, or null.
        now: The store's clock.
        newest: The system's newest valid read time, if known. It shows that the system has valid rows, so a
            sample then needs MIN_FUTURE_SAMPLE_SIZE subjects in the future.
    """
    is_future = pc.and_(times.is_valid(), drop_future_times(times, now).is_null())
    future_count = len(pc.unique(ids.filter(is_future)))
    if future_count >= (MIN_FUTURE_SAMPLE_SIZE if newest else 1):
        check_future_count(future_count, len(pc.unique(ids.filter(times.is_valid()))))


class ReadTimeParser:
    """Parses read times to UTC, with the `timezone` and `date_order` of `system`.

    It uses the parser of the `timestamp` type, behind vectorized paths for the common formats. It also accepts Unix
    times, the formats of `time_formats`, zone abbreviations, and local times at a clock change. Its methods raise
    Outage where a missing setting is needed.
    """

    def __init__(self, system: System) -> None:
        self._zone = load_zone(system.timezone) if system.timezone else None
        self._date_order = system.date_order

    def parse_column(self, texts: pa.Array) -> pa.Array:
        """Return the time in each of `texts`, or null where it is empty or invalid."""
        encoded = pc.dictionary_encode(texts)
        distinct_texts = pc.utf8_trim_whitespace(encoded.dictionary)
        times = pa.nulls(len(distinct_texts), UTC_TIME)
        # The vectorized parsers come first. One invalid cell fails a parser, and leaves its cells to the next.
        for pattern, parse in (
            (_ISO_PATTERN + r"(Z|[+-]\d\d(:?\d\d)?)$", lambda cells: cells.cast(UTC_TIME)),
            (_ISO_PATTERN + "$", lambda cells: self._localize_column(cells.cast(pa.timestamp("us")))),
            (EPOCH_PATTERN, _parse_epoch_column),
            (_DATE_TIME_PATTERN, self._parse_date_time_column),
            (".", lambda cells: pa.array(map(self.parse_time, cells.to_pylist()), UTC_TIME)),
        ):
            if not times.null_count:
                break
            mask = pc.and_(times.is_null(), pc.match_substring_regex(distinct_texts, pattern))
            if pc.any(mask).as_py():
                with suppress(pa.ArrowInvalid, ValueError, OverflowError):
                    times = pc.replace_with_mask(times, mask, parse(distinct_texts.filter(mask)))
        return pc.if_else(pc.greater(times, MIN_TIME), times, None).take(encoded.indices)

    def parse_time(self, text: str) -> datetime | None:
        """Return the time in `text`, or None if it is invalid."""
        try:
            timestamp = datetime.fromisoformat(text)
        except ValueError:
            try:
                timestamp = self._parse_free_form(text)
            except InvalidValueError:
                return None
        return self.convert_to_utc(timestamp) if MIN_TIME.year < timestamp.year < MAXYEAR else None

    def convert_to_utc(self, timestamp: datetime) -> datetime:
        """Convert `timestamp`. A local time at a clock change is the earlier instant, so no data looks newer."""
        if timestamp.tzinfo is not None:
            return timestamp.astimezone(UTC)
        return min(timestamp.replace(tzinfo=self._require_zone(), fold=fold).astimezone(UTC) for fold in (0, 1))

    def _parse_date_time_column(self, cells: pa.Array) -> pa.Array:
        """Reformat as ISO 8601. Only the distinct dates, of which an export has few, need the slow parser."""
        date, hour, minute_and_second, meridiem, offset = pc.extract_regex(cells, _DATE_TIME_PATTERN).flatten()
        dates = pc.dictionary_encode(date)
        iso_dates = pa.array(map(self._format_iso_date, dates.dictionary.to_pylist()), pa.string()).take(dates.indices)
        hours, meridiem = hour.cast(pa.int8()), pc.ascii_lower(meridiem)
        hours = pc.if_else(pc.and_(pc.equal(meridiem, "am"), pc.equal(hours, 12)), 0, hours)
        hours = pc.if_else(pc.and_(pc.equal(meridiem, "pm"), pc.less(hours, 12)), pc.add(hours, 12), hours)
        hour, offset = pc.utf8_lpad(hours.cast(pa.string()), 2, "0"), pc.replace_substring_regex(offset, "UTC|GMT", "Z")
        iso_times = pc.binary_join_element_wise(iso_dates, "T", hour, minute_and_second, offset, "")
        if pc.any(pc.equal(offset, "")).as_py():
            return self._localize_column(iso_times.cast(pa.timestamp("us")))
        return iso_times.cast(UTC_TIME)

    def _format_iso_date(self, text: str) -> str | None:
        with suppress(InvalidValueError):
            return self._parse_free_form(text).date().isoformat()
        return None

    def _require_zone(self) -> ZoneInfo:
        if self._zone is None:
            raise Outage(MISSING_ZONE_ERROR, retry=False)
        return self._zone

    def _localize_column(self, naive_times: pa.Array) -> pa.Array:
        local_times = pd.DatetimeIndex(naive_times.to_numpy())
        return pa.array(local_times.tz_localize(self._require_zone(), ambiguous="NaT", nonexistent="NaT")).cast(
            UTC_TIME
        )

    def _parse_free_form(self, text: str) -> datetime:
        try:
            local_time, zone_text = parse_local_time(text, self._date_order)
        except AmbiguousDateError:
            raise Outage(MISSING_DATE_ORDER_ERROR, retry=False) from None
        return local_time.replace(tzinfo=self._resolve_zone(zone_text))

    def _resolve_zone(self, text: str) -> tzinfo | None:
        """Accept an abbreviation only if it is the configured zone's: IST and CST each name several zones."""
        try:
            return parse_zone(text) if text else None
        except InvalidValueError:
            for month in (1, 7) if re.fullmatch(ZONE_ABBREVIATION_PATTERN, text) else ():
                timestamp = datetime(datetime.now(UTC).year, month, 1, tzinfo=self._require_zone())
                if timestamp.tzname() == text:
                    return timezone(timestamp.utcoffset() or timedelta())
            raise


def _parse_epoch_column(cells: pa.Array) -> pa.Array:
    numbers = cells.cast(pa.float64())
    scale = pc.if_else(pc.less(numbers, 1e10), 1e6, pc.if_else(pc.less(numbers, 1e13), 1e3, 1.0))
    return pc.floor(pc.multiply(numbers, scale)).cast(pa.int64(), safe=False).cast(UTC_TIME)
