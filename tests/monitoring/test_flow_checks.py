"""The health checks on outages, holds, budgets, reviewers and the schedule."""

import pytest

from secondsource.store.repositories.health_checks import record_promote_run
from support import get_time_ago, make_check_field, make_corroborate_field, make_export_system, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims, reject_case, resolve_cases
from support.monitoring import make_plan_claims, make_plan_rows, run_health_check


def test_checker_errors_fails_only_for_the_system_with_a_missing_column(store):
    store.apply_policy({"plan": make_check_field(), "echo": make_check_field(system="mirror")})
    store.write_export({1: {"other": "pro"}})
    store.run_pipeline(make_plan_claims([1]))
    result = run_health_check(store, "checker_errors", "crm")
    assert not result.passed and "The field plan is unavailable" in result.detail
    assert run_health_check(store, "checker_errors", "mirror").passed
    store.write_export(make_plan_rows([1]))
    store.run_pipeline()
    assert run_health_check(store, "checker_errors", "crm").passed


def test_demotions_held_fails_until_a_repair_and_held_facts_are_not_overdue(store):
    store.apply_policy({"plan": make_check_field(reverify_every="1h")})
    store.write_export(make_plan_rows(range(101)), as_of=get_time_ago(hours=3))
    store.run_pipeline(make_plan_claims(range(101)))
    store.write_export(make_plan_rows(range(101), "free"))
    store.reverify_facts()
    result = run_health_check(store, "demotions_held")
    assert not result.passed and "101 facts" in result.detail
    assert run_health_check(store, "reverification_overdue").passed
    reject_case(store, get_case_id(store, ""))
    assert "was rejected" in run_health_check(store, "demotions_held").detail
    store.write_export(make_plan_rows(range(101)))
    store.run_pipeline()
    assert run_health_check(store, "demotions_held").passed


@pytest.mark.parametrize("on_missing", ["review", "keep"])
def test_reverification_overdue_fails_after_two_cadences_unless_facts_are_kept_or_in_review(store, on_missing):
    store.apply_policy(
        {
            "plan": make_check_field(reverify_every="1h", on_missing=on_missing),
            "city": make_corroborate_field(reverify_every="1s"),
        }
    )
    store.write_export(
        make_plan_rows([1], as_of=get_time_ago(minutes=110)) | make_plan_rows([2, 3], as_of=get_time_ago(minutes=130))
    )
    store.run_pipeline(make_plan_claims([1]) + make_quorum_claims("user:1", "city", "Oslo"))
    assert run_health_check(store, "reverification_overdue").passed
    store.run_pipeline(make_plan_claims([2, 3]))
    result = run_health_check(store, "reverification_overdue")
    assert not result.passed and result.detail.startswith("plan: 2 facts older than 2h")
    store.write_export(make_plan_rows([1, 2]))
    store.reverify_facts()
    assert len(store.get_facts("plan")) == 3 and run_health_check(store, "reverification_overdue").passed


@pytest.mark.parametrize(
    ("budget", "cadence", "ids", "should_pass"),
    [
        ("20/hour", "never", range(20), True),
        ("20/hour", "never", range(21), False),
        ("20/hour", "never", [1] * 50, True),
        ("30/day", "never", range(30), True),
        ("30/day", "never", range(31), False),
        ("5/second", "never", range(30), True),
        ("5/second", "never", range(31), False),
        ("100/hour", "1m", range(2), False),
        ("none", "1m", range(50), True),
    ],
)
def test_capacity_counts_keys_that_arrive_or_fall_due(store, budget, cadence, ids, should_pass):
    store.apply_policy(
        {"plan": make_check_field(reverify_every=cadence)}, systems={"crm": make_export_system(budget=budget)}
    )
    store.write_export(make_plan_rows(range(50)))
    store.run_pipeline(make_plan_claims(ids))
    assert run_health_check(store, "capacity").passed == should_pass


def test_capacity_fails_while_a_peak_hour_is_within_the_window(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(budget="100/hour")})
    store.execute_sql("insert into arrival values (truncate_to_hour(now() - interval '3 days'), 'plan', 150, 150)")
    result = run_health_check(store, "capacity")
    assert not result.passed and "150% of the budget of 100/hour at the peak, and 2.1% on average" in result.detail
    store.execute_sql("update arrival set hour = hour - interval '5 days'")
    assert run_health_check(store, "capacity").passed


@pytest.mark.parametrize(
    ("daily_counts", "should_pass"),
    [([1, 2, 3, 4], False), ([1, 3, 3, 4], True), ([2, 3, 4], True), ([6, 7, 8, 9], True)],
)
def test_draft_growth_requires_consecutive_days_of_growth(store, daily_counts, should_pass):
    store.apply_policy({"plan": make_check_field()}, health={"growth_sample": 5})
    store.record_claims(make_plan_claims(range(5)))
    for days_ago, drafts in enumerate(reversed(daily_counts), 1):
        store.execute_sql("insert into pending_total values (current_date - %s::integer, %s)", [days_ago, drafts])
    assert run_health_check(store, "draft_growth").passed == should_pass


def open_conflict_cases(store, count, **health):
    store.apply_policy({"city": make_corroborate_field()}, health=health)
    store.run_pipeline([claim for n in range(count) for claim in make_conflicting_claims(f"user:{n}")])
    return [case["case_id"] for case in get_open_cases(store).values()]


def test_review_backlog_requires_two_weeks_of_growth(store):
    case_ids = open_conflict_cases(store, 4, backlog_sample=4)
    assert run_health_check(store, "review_backlog").passed
    store.execute_sql(
        "update review_case set opened_at = now() - interval '10 days' where case_id = any (%s)", [case_ids[:2]]
    )
    assert not run_health_check(store, "review_backlog").passed
    resolve_cases(store, [(case_id, "Oslo") for case_id in case_ids[:2]])
    assert run_health_check(store, "review_backlog").passed


def test_rubber_stamp_names_the_reviewer_only_on_the_terminal_and_ignores_bulk_rulings(store):
    case_ids = open_conflict_cases(store, 9, review_sample=3)
    resolve_cases(store, [(case_id, "Oslo") for case_id in case_ids[:3]])
    for case_id in case_ids[3:6]:
        approve_case(store, case_id, "--value", "Oslo", by="slow")
    store.execute_sql("update case_resolution set seconds = 40 where reviewer = 'slow'")
    for case_id in case_ids[6:8]:
        approve_case(store, case_id, "--value", "Oslo", by="alice")
    assert run_health_check(store, "rubber_stamp").passed
    reject_case(store, case_ids[8], by="alice")
    result = run_health_check(store, "rubber_stamp")
    assert not result.passed and "alice" not in result.detail
    assert "Under min_review_time: alice." in store.run_command("health", status=1).stdout


def test_false_rate_fails_when_trusted_sources_become_wrong(store):
    def claim_gates(numbers, gate):
        store.run_pipeline([claim for n in numbers for claim in make_quorum_claims(f"flight:{n}", "gate", gate)])
        resolve_cases(store, [(case["case_id"], "A1") for case in get_open_cases(store).values()])
        store.run_pipeline()
        return run_health_check(store, "false_rate", "gate")

    store.apply_policy({"gate": make_corroborate_field(max_false_rate=0.1)})
    store.execute_sql("update secondsource_secrets.spot_check_key set secret = 'fixed'")
    assert claim_gates(range(80), "A1").passed
    assert not claim_gates(range(100, 400), "B2").passed


def test_ledger_intact_fails_for_a_tampered_fact(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows([1]))
    store.run_pipeline(make_plan_claims([1]))
    assert run_health_check(store, "ledger_intact").passed
    store.execute_sql("update memory_readonly set value = 'forged'")
    result = run_health_check(store, "ledger_intact")
    assert not result.passed and "forged" not in result.detail and "user:1" not in result.detail


def test_pipeline_running_fails_only_while_work_is_waiting(store):
    store.apply_policy({"plan": make_check_field()})
    store.record_claims(make_plan_claims([1]))
    assert run_health_check(store, "pipeline_running").passed
    store.execute_sql("update queue set accepted_at = now() - interval '31 minutes'")
    assert not run_health_check(store, "pipeline_running").passed
    record_promote_run(store.connect("promoter"), pending_count=1)
    assert run_health_check(store, "pipeline_running").passed
    store.execute_sql("update last_run set finished_at = now() - interval '31 minutes'")
    assert not run_health_check(store, "pipeline_running").passed
    store.write_export(make_plan_rows([1]))
    store.run_pipeline()
    assert "No work is waiting" in run_health_check(store, "pipeline_running").detail


@pytest.mark.parametrize("is_kept", [False, True])
def test_pipeline_running_uses_the_planners_definition_of_a_due_fact(store, is_kept):
    store.apply_policy({"plan": make_check_field(reverify_every="1h", on_missing="keep")})
    store.write_export(make_plan_rows([1]), as_of=get_time_ago(hours=2))
    store.run_pipeline(make_plan_claims([1]))
    if is_kept:
        store.write_export(make_plan_rows([2]))
        store.reverify_facts()
    store.execute_sql("insert into last_run values ('promote', now() - interval '31 minutes')")
    assert run_health_check(store, "pipeline_running").passed == is_kept


def test_due_rechecks_are_not_counted_as_pending_drafts(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(budget="100/hour")})
    store.write_export(make_plan_rows([2]))
    store.run_pipeline(make_plan_claims([1]))
    assert store.execute_sql("update pending_read set due_at = now(), min_read_time = null returning read_id")
    report = store.run_command("report", "--json").json
    assert (report["funnel"]["drafts"], report["funnel"]["pending"], report["capacity"][0]["backlog"]) == (1, 0, 0)
    assert report["pending_by_day"][-1]["drafts"] == 0
