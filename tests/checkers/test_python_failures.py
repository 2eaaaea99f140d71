"""A Python checker that raises or hangs for some keys."""

import threading
from contextlib import closing
from itertools import count

import pytest

from secondsource.checkers import Outage, Read, ReadContext, open_checker
from secondsource.policy import Policy
from support import get_time_ago, make_check_field, wait_until
from support.systems import get_read_outcomes, make_keys, make_system


class FakeSystem:
    """An id that starts with `raise` or `hang` does so. A reader stays unusable after it has raised."""

    def __init__(self):
        self.calls, self.hung_threads, self.unblocked = [], [], threading.Event()
        self.max_call_count = float("inf")

    def create_reader(self):
        errors = []

        def read(keys):
            self.calls.append([key.id for key in keys])
            errors.extend(key.subject for key in keys if key.id.startswith("raise"))
            if errors or len(self.calls) > self.max_call_count:
                raise ValueError(errors)
            if any(key.id.startswith("hang") for key in keys) and not self.unblocked.is_set():
                self.hung_threads.append(threading.current_thread())
                self.unblocked.wait()
            return [Read("pro", get_time_ago(seconds=0)) for _ in keys]

        return read

    def unblock_threads(self):
        self.unblocked.set()
        wait_until(lambda: not any(thread.is_alive() for thread in self.hung_threads), "the hung threads to end")


@pytest.fixture
def system():
    system = FakeSystem()
    yield system
    system.unblock_threads()


@pytest.fixture
def checker(system, tmp_path):
    document = {"systems": {"crm": make_system("python", timeout="1s")}, "fields": {"plan": make_check_field()}}
    with closing(open_checker("crm", Policy.from_document(document), tmp_path, system.create_reader)) as checker:
        yield checker


def make_context(**options):
    return ReadContext(get_time_ago(seconds=0), **options)


def test_exception_fails_only_its_keys_and_each_further_call_is_charged(checker, system):
    request_counter = count(1)
    context = make_context(acquire_request=lambda: next(request_counter) > 0)
    reads = checker.read(make_keys("raise-private", *range(20), "raise-last"), context)
    assert get_read_outcomes(reads) == ["invalid value", *["pro"] * 20, "invalid value"]
    assert (reads.outage, list(reads.unread)) == (None, [])
    assert "raised ValueError" in reads.frame["error"][0] and "private" not in reads.frame["error"][0]
    # One call for each key, two retries for each failing key, and one control call.
    assert next(request_counter) - 1 == len(system.calls[1:]) == 22 + 4 + 1


def test_control_key_separates_a_failing_key_from_an_outage(checker):
    with pytest.raises(Outage, match="raised ValueError"):
        checker.read(make_keys("raise"), make_context(control_keys=make_keys("raise-control")))
    reads = checker.read(make_keys("raise"), make_context(control_keys=make_keys(1)))
    assert (get_read_outcomes(reads), reads.outage) == (["invalid value"], None)


def test_outage_costs_a_constant_number_of_calls(checker, system):
    system.max_call_count = 0
    with pytest.raises(Outage, match="raised ValueError"):
        checker.read(make_keys(*range(500)))
    assert len(system.calls) == 7


def test_outage_during_the_read_keeps_the_answers_and_blames_no_key(checker, system):
    system.max_call_count = 3
    reads = checker.read(make_keys(*range(9), "raise"))
    assert get_read_outcomes(reads)[:2] == ["pro", "pro"]
    assert list(reads.unread) == list(range(2, 10)) and "raised ValueError" in reads.outage


def test_exhausted_budget_leaves_keys_unread(checker):
    request_counter = count(1)
    reads = checker.read(make_keys(1, 2, 3, "raise"), make_context(acquire_request=lambda: next(request_counter) <= 2))
    assert (get_read_outcomes(reads)[:2], list(reads.unread), reads.outage) == (["pro", "pro"], [2, 3], None)


def test_hung_key_fails_alone_and_is_not_read_until_its_call_returns(checker, system):
    for _ in range(3):
        reads = checker.read(make_keys(1, "hang", 2))
        assert get_read_outcomes(reads) == ["pro", "invalid value", "pro"]
        assert "timeout of 1 s" in reads.frame["error"][1]
    assert len(system.hung_threads) == 2
    system.unblock_threads()
    assert get_read_outcomes(checker.read(make_keys("hang"))) == ["pro"]


def test_hung_threads_are_limited(checker, system, monkeypatch):
    monkeypatch.setattr("secondsource.checkers.reader_thread.MAX_HUNG_THREADS", 2)
    for _ in range(3):
        with pytest.raises(Outage, match="2 calls of the Dagster resource have timed out"):
            checker.read(make_keys("hang1", "hang2"))
        checker.close()
    assert len(system.hung_threads) == 2
    system.unblock_threads()
    assert get_read_outcomes(checker.read(make_keys("hang1"))) == ["pro"]
