"""The rules that every kind of checker shares."""

from datetime import UTC, datetime, timedelta

import pyarrow as pa
import pytest

from secondsource.checkers import Outage
from secondsource.checkers.read_times import UTC_TIME, check_sample_times

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)


def check_sample(future_ids, valid_ids, newest=None):
    times = [NOW + timedelta(hours=2)] * len(future_ids) + [NOW + timedelta(seconds=60)] * len(valid_ids)
    check_sample_times(pa.array([*future_ids, *valid_ids]), pa.array(times, UTC_TIME), NOW, newest)


@pytest.mark.parametrize(
    ("future_ids", "valid_ids", "newest"), [("a", "", None), ("aaa", "b", None), ("ab", "cd", None), ("abcd", "", NOW)]
)
def test_few_future_times_are_no_outage(future_ids, valid_ids, newest):
    check_sample(future_ids, valid_ids, newest)


@pytest.mark.parametrize(("future_ids", "valid_ids", "newest"), [("ab", "c", None), ("abcde", "f", NOW)])
def test_mostly_future_times_are_outage(future_ids, valid_ids, newest):
    with pytest.raises(Outage, match=f"{len(future_ids)} of {len(future_ids) + 1} read times"):
        check_sample(future_ids, valid_ids, newest)
