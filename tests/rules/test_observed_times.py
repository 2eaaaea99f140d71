from datetime import UTC, datetime

import pytest

from secondsource.rules.observed_times import UNREADABLE_TIME, ObservedTime, parse_observed_time

SECONDS = datetime(2024, 5, 1, 10, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "text",
    ["1714557600", "1714557600000", "1714557600000000", "Wed, 01 May 2024 10:00:00 GMT", "2024-05-01 12:00 +0200 CEST"],
)
def test_spellings_of_instant(text):
    assert parse_observed_time(text) == ObservedTime(SECONDS, SECONDS, is_naive=False)


@pytest.mark.parametrize("text", ["20240501100000", "1-May-24 10:00", "May 1 10:00:00 IST 2024", "10:00 2024-05-01"])
def test_spellings_of_naive_time(text):
    assert parse_observed_time(text) == ObservedTime(SECONDS, SECONDS, is_naive=True)


def test_ambiguous_date_spans_readings_that_precede_acceptance():
    january = datetime(2024, 1, 5, 10, tzinfo=UTC).timestamp()
    assert parse_observed_time("05/01/2024 10:00", SECONDS)[:2] == (january, SECONDS)
    assert parse_observed_time("05/01/2024 10:00", january)[:2] == (january, january)


@pytest.mark.parametrize("text", ["last spring", "0", "2024", "2024-13-45", "0001-01-01T00:00:00Z", "9" * 500, "\x00"])
def test_unreadable_times(text):
    assert parse_observed_time(text) is UNREADABLE_TIME
