"""`request_reverification`, for a system's webhook."""

import pytest

from secondsource import Writer
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_export_system, wait_until
from support.workers import run_worker

FIELDS = {"plan": make_check_field(), "tier": make_check_field(), "city": make_corroborate_field()}
# Too few for a control sample.
USER_IDS = range(10)


def promote_facts(store, **tables):
    store.apply_policy(FIELDS, **tables)
    store.write_export({n: {"plan": "pro", "tier": "gold"} for n in USER_IDS}, as_of=get_time_ago(hours=1))
    values = {"plan": "pro", "tier": "gold"}
    store.run_pipeline([make_claim(f"user:{n}", field, value) for n in USER_IDS for field, value in values.items()])
    store.write_export({n: {"plan": "free", "tier": "iron"} for n in USER_IDS}, as_of=get_time_ago(seconds=-30))


def reverify_requested_facts(store):
    with store.open_pipeline() as service:
        return service.reverify_requested_facts()


@pytest.fixture
def writer(store):
    promote_facts(store)
    with Writer(store.home.get_url("writer")) as writer:
        yield writer


def test_request_makes_only_its_facts_due(store, writer):
    assert writer.request_reverification("User: 1", "plan")
    assert writer.request_reverification("user:2")
    assert writer.request_reverification("user:3", scope="acme") and writer.request_reverification("user:unknown")
    assert reverify_requested_facts(store) == {"DROP_CONTRADICTED": 3}
    assert [f"user:{n}" in store.get_facts("tier") for n in (1, 2, 3)] == [True, False, True]
    assert not store.execute_sql("select from pending_read where cause = 'request'")


def test_request_stays_due_until_a_read_from_after_it(store, writer):
    rows = {n: {"plan": "pro", "tier": "gold"} for n in USER_IDS}
    store.write_export(rows, as_of=get_time_ago(minutes=5))
    assert writer.request_reverification("user:1", "plan")
    assert reverify_requested_facts(store) == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert not reverify_requested_facts(store), "a worker waits for newer data"
    assert store.reverify_facts() == {"PROMOTE_INDEPENDENT_MATCH": 1}
    store.write_export(rows)
    store.run_pipeline()
    assert reverify_requested_facts(store) == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert not store.reverify_facts()


def test_invalid_request_is_refused_with_its_reason(store, writer):
    for arguments, reason in [
        (("user:1", "colour"), "not in the policy"),
        (("user:1", "city"), "not on the route `check`"),
        (("untyped",), "type"),
        (("user:\0",), "NUL"),
        ((42,), "not a string"),
    ]:
        assert reason in writer.request_reverification(*arguments).reason
    statement = "select reason from request_reverification('user:1', scope => 'globex')"
    assert "another scope" in store.connect("writer", scope="acme").execute(statement).fetchone()[0]
    assert not store.execute_sql("select from pending_read where cause = 'request'")


def test_requests_are_rate_limited_by_scope_and_spend_the_budget(store):
    systems = {"crm": make_export_system(budget="22/hour")}
    promote_facts(store, systems=systems, sources={"rate_limits": {"reverification": "3/hour"}})
    with Writer(store.home.get_url("writer")) as writer:
        receipts = [writer.request_reverification(f"user:{n}", "plan") for n in range(4)]
        assert [receipt.accepted for receipt in receipts] == [True, True, True, False]
        assert "rate limit" in receipts[-1].reason and writer.request_reverification("user:1", scope="acme")
    assert reverify_requested_facts(store) == {"DROP_CONTRADICTED": 2}


def test_worker_serves_requests_and_reads_a_stale_row_once(store):
    promote_facts(store, systems={"crm": make_export_system(budget="1000/hour")})
    rows = {n: {"plan": "free", "tier": "iron"} for n in USER_IDS}
    store.write_export(rows | {1: rows[1] | {"as_of": get_time_ago(days=2)}}, as_of=get_time_ago(seconds=-30))
    with run_worker(store) as writer:
        writer.request_reverification("user:1", "plan")
        wait_until(lambda: store.execute_sql("select from memory_readonly where last_reason = 'DROP_STALE'"))
        writer.request_reverification("user:2", "plan")
        wait_until(lambda: "user:2" not in store.get_facts("plan"))
    assert store.execute_sql("select sum(keys) from budget_use where job = 'reverify'") == [{"sum": 2}]
    assert store.execute_sql("select subject from pending_read where cause = 'request'") == [{"subject": "user:1"}]
