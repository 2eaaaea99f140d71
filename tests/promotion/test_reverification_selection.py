"""The filters of a re-verification, its result, and the facts that a forced run leaves due."""

from dataclasses import astuple

import pytest

from secondsource.errors import UsageError
from secondsource.store.repositories.reverification import find_subject_ledger_id
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field
from support.inputs import make_export_system
from support.monitoring import make_plan_claims, make_plan_rows, run_health_check


def create_facts(store, count=10, system=None, **field):
    systems = {"crm": make_export_system(**system or {})}
    store.apply_policy({"plan": make_check_field(**{"reverify_every": "never"} | field)}, systems=systems)
    store.write_export(make_plan_rows(range(count)), as_of=get_time_ago(hours=2))
    store.run_pipeline(make_plan_claims(range(count)))
    store.write_export(make_plan_rows(range(count)))


def reverify(store, **options):
    """Return the counts refreshed, demoted, sent_to_review, unchanged and remaining."""
    with store.open_pipeline() as service:
        return astuple(service.reverify_facts(**options))[1:]


def has_due_facts(store):
    with store.open_pipeline() as service:
        return service.has_due_facts()


def test_result_counts_each_fact_once(store):
    create_facts(store, 7, on_missing="demote")
    stale_row = make_plan_rows([4], as_of=get_time_ago(days=3))
    store.write_export(make_plan_rows([0, 1, 6]) | make_plan_rows([2], "free") | make_plan_rows([3], "PRO") | stale_row)
    assert reverify(store, force=True) == (3, 2, 1, 1, 0)
    assert reverify(store) == (0, 0, 0, 1, 0), "the fact with a stale read stays due"


def test_held_facts_are_sent_to_review_and_do_not_remain(store):
    create_facts(store, 25)
    store.write_export(make_plan_rows(range(25), "free"))
    assert reverify(store, force=True) == (0, 0, 25, 0, 0)
    assert not has_due_facts(store)


def test_filters_select_by_field_scope_and_subject(store):
    fields = {"plan": make_check_field(), "tier": make_check_field(column="plan"), "city": make_corroborate_field()}
    store.apply_policy(fields, systems={"crm": make_export_system(scope_column="tenant")})
    keys = [(n, scope) for n in range(3) for scope in ("a", "b")]
    store.write_export([{"id": n, "tenant": scope, "plan": "pro"} for n, scope in keys])
    store.run_pipeline(
        [make_claim(f"user:{n}", field, "pro", scope=scope) for n, scope in keys for field in ("plan", "tier")]
    )
    ledger_id = find_subject_ledger_id(store.connect("promoter"), "user:1")
    assert reverify(store, force=True, fields=["tier"]) == (6, 0, 0, 0, 0)
    assert reverify(store, force=True, scopes=["a", ""]) == (6, 0, 0, 0, 0)
    assert reverify(store, force=True, subject_ledger_id=ledger_id) == (4, 0, 0, 0, 0)
    assert reverify(store, force=True, fields=["plan"], scopes=["b"], subject_ledger_id=ledger_id) == (1, 0, 0, 0, 0)
    assert reverify(store, force=True, subject_ledger_id=10**9) == reverify(store, fields=["plan"]) == (0,) * 5
    for field, message in {"plam": "Did you mean plan", "city": "route `corroborate`"}.items():
        with pytest.raises(UsageError, match=message):
            reverify(store, fields=[field])


def test_later_runs_finish_a_forced_run_that_the_budget_stops(store):
    create_facts(store, system={"budget": "14/day"})
    assert reverify(store, force=True) == (4, 0, 0, 0, 6)
    store.execute_sql("delete from budget_use")
    with store.open_pipeline() as service:
        assert service.has_due_facts() and not service.reverify_requested_facts()
    assert reverify(store) == (6, 0, 0, 0, 0)
    assert not has_due_facts(store) and store.execute_sql("select from pending_read") == []
    assert len(store.get_reasons(kind="reverification")) == 10


def test_facts_remain_during_an_outage_and_are_read_after_it(store):
    create_facts(store)
    (store.path / "crm.csv").unlink()
    assert reverify(store, force=True) == reverify(store) == (0, 0, 0, 0, 10)
    store.write_export(make_plan_rows(range(10)))
    assert reverify(store) == (10, 0, 0, 0, 0)
    assert not has_due_facts(store)


def test_fact_that_is_both_due_and_requested_is_read_once(store):
    create_facts(store, system={"budget": "14/day"}, reverify_every="1h")
    assert reverify(store, force=True) == (4, 0, 0, 0, 6)
    assert reverify(store) == (0, 0, 0, 0, 6)


def test_old_rows_of_a_fresh_export_neither_fail_system_fresh_nor_repeat_their_verdict(store):
    old_time = get_time_ago(days=3)
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(max_read_age="9d")})
    store.write_export(make_plan_rows(range(30), as_of=old_time) | make_plan_rows(range(30, 99)))
    store.run_pipeline(make_plan_claims(range(15)))
    store.apply_policy({"plan": make_check_field(reverify_every="1d")})
    assert store.run_pipeline(make_plan_claims(range(15, 99)))["DROP_STALE"] == 15
    for _ in range(2):
        store.write_export(make_plan_rows(range(30), as_of=old_time) | make_plan_rows(range(30, 99)))
        assert not store.run_pipeline()
        assert reverify(store) == (0, 0, 0, 15, 0)
        assert run_health_check(store, "system_fresh").passed
    assert len(store.get_decisions(reason_code="DROP_STALE")) == 30

    store.write_export(make_plan_rows(range(99)), as_of=old_time)
    reverify(store)
    assert not run_health_check(store, "system_fresh").passed
