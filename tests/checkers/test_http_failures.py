"""Retries, partial reads, budgets, and the distinction between a key's error and an outage."""

import itertools
import time
from datetime import UTC, datetime

import pytest

from secondsource.checkers import Outage, ReadContext, request_scheduler
from support.systems import get_read_outcomes, make_keys, open_test_checker, serve_http

PRO = (200, {"plan": "pro"})


class Api:
    """A loopback API that records the requested ids, and a budget that records the charges."""

    def __init__(self, home):
        self.home, self.requested_ids, self.charges = home, [], []

    def read(self, respond, ids, *, control_ids=(), budget=10_000, **settings):
        counter = itertools.count()

        def answer(request):
            self.requested_ids.append(request.path[1:])
            return respond(request.path[1:])

        def acquire_request():
            self.charges.append(is_allowed := next(counter) < budget)
            return is_allowed

        context = ReadContext(datetime.now(UTC), acquire_request, make_keys(*control_ids) if control_ids else None)
        with (
            serve_http(answer) as url,
            open_test_checker(self.home, "http", url=url + "/{id}", read_time="live", **settings) as checker,
        ):
            return checker.read(make_keys(*ids), context)


@pytest.fixture
def sleep_durations(monkeypatch):
    """Record each sleep, and advance the monotonic clock in its place."""
    sleep_durations, get_real_time = [], time.monotonic
    monkeypatch.setattr(time, "sleep", sleep_durations.append)
    monkeypatch.setattr(time, "monotonic", lambda: get_real_time() + sum(sleep_durations))
    return sleep_durations


@pytest.fixture
def api(tmp_path, sleep_durations):
    api = Api(tmp_path)
    yield api
    assert sum(api.charges) == len(api.requested_ids)


def fail_bad_ids(status):
    return lambda subject_id: (status, {}) if subject_id.startswith("bad") else PRO


def make_bad_ids(count):
    return [f"bad{index}" for index in range(count)]


@pytest.mark.parametrize(("status", "attempt_count"), [(400, 1), (403, 1), (422, 1), (408, 3), (500, 3), (503, 3)])
def test_failing_key_gets_its_own_error(api, status, attempt_count):
    reads = api.read(fail_bad_ids(status), [1, "bad", 2])
    assert get_read_outcomes(reads) == ["pro", "invalid value", "pro"]
    assert (reads.frame["error"][1], reads.unread, reads.outage) == (f"the system answers {status}", [], None)
    assert api.requested_ids.count("bad") == attempt_count


def test_transient_failure_is_retried(api):
    replies = [PRO, (500, {}), (503, {})]
    assert get_read_outcomes(api.read(lambda _: replies.pop(), [1])) == ["pro"]


@pytest.mark.parametrize("status", [403, 408, 500])
def test_control_key_distinguishes_key_errors_from_an_outage(api, status):
    reads = api.read(fail_bad_ids(status), make_bad_ids(30), control_ids=[1, 2])
    assert (get_read_outcomes(reads), reads.unread, reads.outage) == (["invalid value"] * 30, [], None)
    with pytest.raises(Outage, match=f"answers {status}"):
        api.read(fail_bad_ids(status), make_bad_ids(30), control_ids=["bad-control"])


@pytest.mark.parametrize("status", [400, 402, 410, 422])
def test_same_status_for_keys_that_were_answered_before_is_an_outage(api, status):
    with pytest.raises(Outage, match=f"answers {status}"):
        api.read(lambda _: (status, {}), range(100), control_ids=["a", "b"])
    assert len(api.requested_ids) <= 13


@pytest.mark.parametrize(
    ("status", "ids", "control_ids"),
    [
        (404, make_bad_ids(30), ["bad-control"]),
        (410, make_bad_ids(30), [1]),
        (410, make_bad_ids(30), []),
        (410, ["bad"], ["bad"]),
    ],
)
def test_status_of_missing_keys_is_no_value(api, status, ids, control_ids):
    reads = api.read(fail_bad_ids(status), ids, control_ids=control_ids)
    assert (get_read_outcomes(reads), reads.unread, reads.outage) == ([None] * len(ids), [], None)


def test_400_needs_no_control_key(api):
    assert get_read_outcomes(api.read(fail_bad_ids(400), ["bad"])) == ["invalid value"]


def test_failing_keys_at_the_front_do_not_block_the_others(api):
    reads = api.read(fail_bad_ids(500), [*make_bad_ids(40), 1, 2])
    assert get_read_outcomes(reads) == ["invalid value"] * 40 + ["pro"] * 2
    assert (reads.unread, reads.outage) == ([], None)


@pytest.mark.parametrize("status", [401, 403, 429, 500])
def test_outage_costs_a_constant_number_of_requests(api, sleep_durations, status):
    with pytest.raises(Outage, match=f"answers {status}"):
        api.read(lambda _: (status, {}), range(500), control_ids=["a", "b"])
    assert len(api.requested_ids) <= 13
    assert sum(sleep_durations) < 4


@pytest.mark.parametrize("status", [401, 403, 429, 500])
def test_answers_before_an_outage_are_kept(api, status):
    counter = itertools.count()
    reads = api.read(lambda _: PRO if next(counter) < 30 else (status, {}), range(100))
    assert f"answers {status}" in reads.outage
    assert reads.frame["value"].drop(reads.unread).tolist() == ["pro"] * 30


def test_quota_that_ends_at_the_last_key_is_an_outage(api):
    counter = itertools.count()
    reads = api.read(lambda _: PRO if next(counter) < 4 else (403, {}), range(5), concurrency=1)
    assert (reads.unread, reads.outage) == ([4], "the system answers 403")


def test_429_without_retry_after_backs_off_exponentially(api, sleep_durations):
    replies = [PRO, *[(429, {})] * request_scheduler.MAX_BACKOFF_WAITS]
    assert get_read_outcomes(api.read(lambda _: replies.pop(), [1])) == ["pro"]
    assert sleep_durations == [0.5, 1, 2]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("retry_after", ["30", "Wed, 04 Mar 2026 12:00:30 GMT"])
def test_retry_after_is_respected(api, sleep_durations, status, retry_after):
    replies = [PRO, (status, {}, {"Retry-After": retry_after, "Date": "Wed, 04 Mar 2026 12:00:00 GMT"})]
    assert get_read_outcomes(api.read(lambda _: replies.pop(), [1])) == ["pro"]
    assert sleep_durations == [30]


def test_rate_limited_key_does_not_block_the_others(api):
    reads = api.read(fail_bad_ids(429), ["bad", *range(20)])
    assert reads.unread == [0]
    assert get_read_outcomes(reads)[1:] == ["pro"] * 20


def test_exhausted_budget_leaves_keys_unread_without_an_outage(api):
    reads = api.read(fail_bad_ids(500), ["bad", *range(20)], budget=10, concurrency=1)
    assert (reads.unread, reads.outage) == ([0, *range(10, 21)], None)
    assert get_read_outcomes(reads)[1:10] == ["pro"] * 9


def test_failing_keys_cannot_consume_the_budget_of_every_run(api):
    reads = api.read(fail_bad_ids(500), [*make_bad_ids(20), 1], control_ids=[2], budget=12, concurrency=1)
    assert (reads.unread, reads.outage) == (list(range(9, 21)), None)


def test_redirects_are_charged(api):
    reads = api.read(lambda subject_id: PRO if subject_id == "moved" else (302, {}, {"Location": "/moved"}), [1])
    assert (get_read_outcomes(reads), api.charges) == (["pro"], [True, True])


def test_read_past_its_deadline_keeps_its_answers(api, sleep_durations):
    served_ids = {}

    def respond(subject_id):
        is_first_after_wait = served_ids.setdefault(len(sleep_durations), subject_id) == subject_id
        return PRO if is_first_after_wait else (429, {}, {"Retry-After": 50})

    reads = api.read(respond, range(32), concurrency=32, timeout="60s")
    assert "raise the system's timeout" in reads.outage
    assert set(reads.frame["value"].drop(reads.unread)) == {"pro"}
