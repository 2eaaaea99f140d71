"""`expires_after`, and the check `facts_overdue`."""

import pytest

from secondsource.promotion import expiry
from support import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_quorum_claims,
    wait_until,
)
from support.monitoring import make_plan_claims, make_plan_rows, run_health_check


def wait_for_fact_age(store, seconds):
    query = "select bool_and(verified_at < now() - make_interval(secs => %s)) as is_old from memory_readonly"
    wait_until(lambda: store.execute_sql(query, [seconds])[0]["is_old"])


def test_expired_fact_leaves_without_a_tombstone_before_drafts_are_evaluated(store, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH_SIZE", 2)
    store.apply_policy({"city": make_corroborate_field(expires_after="1s"), "zone": make_corroborate_field()})
    claims = [claim for n in range(5) for claim in make_quorum_claims(f"user:{n}", "city", "Oslo")]
    store.run_pipeline(claims + make_quorum_claims("user:1", "zone", "CET"))
    wait_for_fact_age(store, 1)
    with store.open_pipeline() as service:
        assert service.has_due_facts()
    assert run_health_check(store, "pipeline_running").detail.startswith("Work is waiting")
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims("user:2", "city", "Lima"))
    assert store.get_facts("city") == {"user:1": "Oslo", "user:2": "Lima"}
    assert store.get_facts("zone") == {"user:1": "CET"}
    assert store.get_reasons(kind="demotion") == {f"user:{n}": ["DROP_EXPIRED"] for n in range(5)}
    assert store.execute_sql("select from tombstone") == []
    store.run_command("audit", "verify")


def test_set_members_expire_individually(store):
    store.apply_policy({"plan": make_check_field(cardinality="many", expires_after="1h")})
    for value, age_hours in (("mail", 2), ("chat", 0)):
        store.write_export(make_plan_rows([1], value), as_of=get_time_ago(hours=age_hours))
        store.run_pipeline([make_claim("user:1", "plan", value)])
    assert store.get_facts() == {"user:1": "chat"}
    assert store.get_reasons(kind="demotion") == {"user:1": ["DROP_EXPIRED"]}


def test_reverify_refreshes_before_it_expires(store):
    store.apply_policy({"plan": make_check_field(reverify_every="30m", expires_after="1h", on_missing="keep")})
    store.write_export(make_plan_rows([1, 2]), as_of=get_time_ago(hours=2))
    store.run_pipeline(make_plan_claims([1, 2]))
    store.write_export(make_plan_rows([1]))
    store.reverify_facts()
    assert store.get_facts() == {"user:1": "pro"}
    assert store.get_reasons(kind="demotion") == {"user:2": ["DROP_EXPIRED"]}


@pytest.mark.parametrize(("cadence", "expected"), [("30m", {"user:1": "pro"}), ("30d", {})])
def test_fact_that_expired_while_it_was_due_returns_with_a_recent_read(store, cadence, expected):
    store.apply_policy({"plan": make_check_field(reverify_every=cadence, expires_after="1h")})
    store.write_export(make_plan_rows([1, 2]), as_of=get_time_ago(hours=3))
    store.run_pipeline(make_plan_claims([1, 2]))
    store.run_pipeline()
    assert store.get_facts() == {}
    store.run_command("audit", "verify")
    store.write_export(make_plan_rows([1]) | make_plan_rows([2], as_of=get_time_ago(hours=2)))
    store.run_pipeline()
    assert store.get_facts() == expected
    store.run_command("audit", "verify")


def test_hold_outlasts_the_expiry_of_its_facts(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows(range(20)), as_of=get_time_ago(hours=2))
    store.run_pipeline(make_plan_claims(range(20)))
    store.write_export(make_plan_rows(range(20), "free"))
    store.reverify_facts(force=True)
    assert not run_health_check(store, "demotions_held").passed
    store.write_policy({"plan": make_check_field(expires_after="1h")})
    assert "expires 20 facts" in store.run_command("init", "--plan").stdout
    store.run_command("init")
    store.run_pipeline()
    assert store.get_facts() == {} and not run_health_check(store, "demotions_held").passed
    store.write_export(make_plan_rows(range(20)))
    store.run_pipeline()
    assert run_health_check(store, "demotions_held").passed
    store.run_command("audit", "verify")


def test_facts_overdue_applies_only_to_an_explicit_cadence(store):
    fields = {"city": make_corroborate_field(), "note": make_authoritative_field("app")}
    store.apply_policy(fields | {"zone": make_corroborate_field(reverify_every="1s")})
    assert run_health_check(store, "facts_overdue").passed
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims("user:1", "zone", "CET"))
    wait_for_fact_age(store, 2)
    result = run_health_check(store, "facts_overdue")
    assert not result.passed and result.detail.startswith("zone: 1 fact older than 2s")

    store.execute_sql("update memory_readonly set verified_at = now() - interval '61 days'")
    store.apply_policy(fields | {"zone": make_corroborate_field(reverify_every="never")})
    assert run_health_check(store, "facts_overdue").passed
    store.apply_policy(fields | {"city": make_corroborate_field(reverify_every="30d")})
    assert run_health_check(store, "facts_overdue").detail.startswith("city: 1 fact older than 60d")
