import threading
from datetime import timedelta

import pytest

from secondsource.checkers import Read
from support import get_time_ago, make_check_field, make_claim
from support.faults import assert_nothing_lost_or_repeated

READ_TIME_BY_FAILURE_MODE = {
    "hangs": None,
    "future time": lambda: get_time_ago(hours=-1),
    "no time": lambda: None,
    "no zone": lambda: get_time_ago(seconds=0).replace(tzinfo=None),
    "stale time": lambda: get_time_ago(seconds=0) - timedelta(days=400),
}


class FakeSystem:
    """Returns the wrong plan while a failure mode is set, and raises for an id that is not an integer."""

    def __init__(self):
        self.failure_mode, self.unblocked = None, threading.Event()

    def read(self, keys):
        if not all(key.id.isdigit() for key in keys):
            raise ValueError("the id is not an integer")
        if self.failure_mode == "hangs":
            self.unblocked.wait()
        return [
            Read("free", READ_TIME_BY_FAILURE_MODE[self.failure_mode]())
            if self.failure_mode
            else Read("pro", get_time_ago(seconds=0))
            for _ in keys
        ]


@pytest.fixture
def system(store, monkeypatch):
    system = FakeSystem()
    monkeypatch.setattr("support.faults.system", lambda: system.read, raising=False)
    crm = {"kind": "python", "callable": "support.faults:system", "subject_type": "user", "timeout": "1s"}
    store.apply_policy(
        {"plan": make_check_field()}, systems={"crm": crm | {"max_read_age": "1h", "why": "Live.", "budget": "none"}}
    )
    yield system
    system.failure_mode = None
    system.unblocked.set()


@pytest.mark.parametrize("failure_mode", READ_TIME_BY_FAILURE_MODE)
def test_checker_timeout_or_invalid_read_time_changes_no_fact(store, system, failure_mode):
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    system.failure_mode = failure_mode
    store.reverify_facts(force=True)
    store.run_pipeline(
        [
            make_claim("user:1", "plan", "free"),
            make_claim("user:2", "plan", "free"),
            make_claim("user:3", "plan", "pro"),
        ]
    )
    assert store.get_facts() == {"user:1": "pro"}
    assert_nothing_lost_or_repeated(store)

    system.failure_mode = None
    system.unblocked.set()
    store.run_pipeline()
    assert store.get_facts() == {"user:1": "pro", "user:3": "pro"}
    assert not store.run_command("review", "list", "--json").rows
    assert_nothing_lost_or_repeated(store)


def test_exception_for_one_key_blocks_no_other(store, system):
    store.run_pipeline([make_claim(f"user:{id}", "plan", "pro") for id in ("bob", 1, 2)])
    # Alone in its read, it is told from an outage by the keys of existing facts.
    store.run_pipeline([make_claim("user:eve", "plan", "pro")])
    assert store.get_facts() == {"user:1": "pro", "user:2": "pro"}
    assert {case["subject"] for case in store.run_command("review", "list", "--json").rows} == {"user:bob", "user:eve"}
