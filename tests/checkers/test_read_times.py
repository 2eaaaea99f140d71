from datetime import datetime

import pyarrow as pa
import pytest

from secondsource.checkers import Outage
from secondsource.checkers.read_times import ReadTimeParser
from secondsource.policy import System
from support import make_export_system


def parse_times(*texts, **settings):
    return (
        ReadTimeParser(System(**make_export_system(**settings))).parse_column(pa.array(texts, pa.string())).to_pylist()
    )


FORMATS = [
    "2026-03-04T12:00:00Z",
    " 2026-03-04 13:00:00+01 ",
    "2026-03-04T17:30:00.000000000+05:30",
    "2026-03-04T07:00-0500",
    "20260304T120000Z",
    "2026-03-04 12:00:00 UTC",
    "2026-03-04 14:00 UTC+2",
    "2026-03-04 13:00:00 +0100",
    "Wed, 04 Mar 2026 12:00:00 GMT",
    "1772625600",
    "1772625600000",
    "2026-03-04 13:00",
    "2026-03-04 13:00 CET",
    "2026/03/04 13:00",
    "4.3.2026 13:00",
    "04/03/26 1:00 PM",
    "March 4, 2026 at 1:00 pm",
    "4-Mar-2026 13:00",
    "04-MAR-26 13:00",
    "13:00 4 March 2026",
    "20260304130000",
    "Wed Mar  4 13:00:00 CET 2026",
    "2026-03-04 13:00:00 +0100 CET",
    "Wed Mar 04 2026 13:00:00 GMT+0100 (Central European Standard Time)",
    "2026-03-04 21:00 Asia/Tokyo",
]


@pytest.mark.parametrize("text", FORMATS)
def test_column_in_single_format(text):
    assert parse_times(text, timezone="Europe/Oslo", date_order="dmy") == [datetime.fromisoformat("2026-03-04T12:00Z")]


def test_noon_and_midnight():
    times = parse_times("1/13/2026 12:05 AM", "1/13/2026 12:05 pm", "1/13/2026 9:05", timezone="UTC")
    assert [time.hour for time in times] == [0, 12, 9]


def test_column_in_mixed_formats():
    times = parse_times(*FORMATS, timezone="Europe/Oslo", date_order="dmy")
    assert dict(zip(FORMATS, times, strict=True)) == dict.fromkeys(FORMATS, datetime.fromisoformat("2026-03-04T12:00Z"))


@pytest.mark.parametrize(
    "text",
    ["", "n/a", "12:00", "March 2026", "4", "2026", "2026-13-04T12:00Z", "0000-00-00 00:00:00", "9" * 400, "infinity",
     "0001-01-01T00:00:00Z", "2026-03-04 12:00 IST", "03/13/2026 12:00"],
)  # fmt: skip
def test_invalid_time_nulls_only_its_own_cell(text):
    invalid, valid = parse_times(text, "2026-03-04T12:00Z", timezone="UTC", date_order="dmy")
    assert (invalid, valid.hour) == (None, 12)


def test_ambiguous_time_requires_timezone_or_date_order():
    with pytest.raises(Outage, match="`timezone`"):
        parse_times("2026-03-04")
    with pytest.raises(Outage, match="`date_order`"):
        parse_times("03/04/2026 12:00", timezone="UTC")
    assert [time.month for time in parse_times("13/04/2026", "04/04/2026", timezone="UTC")] == [4, 4]
    assert parse_times("03/04/2026", timezone="UTC", date_order="mdy")[0].month == 3


def test_local_time_at_clock_change_is_the_earlier_instant():
    assert parse_times("2026-10-25 02:30", "2026-03-29 02:30", timezone="Europe/Oslo") == [
        datetime.fromisoformat("2026-10-25T00:30Z"),
        datetime.fromisoformat("2026-03-29T00:30Z"),
    ]
