"""Late exports, damaged exports and outages lose no true claim and no true fact."""

import time
from datetime import timedelta

import pytest

from secondsource.rules.pending_reads import MAX_ATTEMPT_COUNT
from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, get_case_id, reject_case
from support.elapsed_time import end_backoff, start_budget_period

MATCH, ERROR = "PROMOTE_INDEPENDENT_MATCH", "NEEDS_REVIEW_CHECKER_ERROR"
PRO = [make_claim("user:1", "plan", "pro")]


def list_open_cases(store):
    return store.execute_sql("select subject, system from review_case where closed_at is null")


def export_plan(store, plan, **age):
    store.write_export({1: {"plan": plan}}, as_of=get_time_ago(**age or {"seconds": 0}))


def get_attempt_counts(store):
    return [row["attempt_count"] for row in store.execute_sql("select attempt_count from pending_read")]


@pytest.fixture
def plan_store(store):
    store.apply_policy({"plan": make_check_field(owners=["app"])})
    return store


@pytest.fixture
def demoted_store(plan_store):
    """user:1 was on the plan `pro`, until a damaged export of an hour ago demoted that."""
    export_plan(plan_store, "pro", hours=2)
    plan_store.run_pipeline(PRO)
    export_plan(plan_store, "pr", hours=1)
    assert plan_store.reverify_facts(force=True) == {"DROP_CONTRADICTED": 1}
    return plan_store


@pytest.mark.parametrize(
    ("rows", "age_hours", "first_reason"),
    [
        ({1: {"plan": "free"}}, 1, "DROP_CONTRADICTED"),
        ({2: {"plan": "pro"}}, 1, "DROP_NO_READ"),
        ({1: {"plan": "pro"}}, 30, "DROP_STALE"),
        ({1: {"plan": "PRO"}}, 1, "NEEDS_REVIEW_AMBIGUOUS"),
        ({1: {"plan": "pro", "as_of": ""}, 2: {"plan": "pro"}}, 1, ERROR),
    ],
)
def test_draft_is_rechecked_by_first_run_with_newer_data(plan_store, rows, age_hours, first_reason):
    plan_store.write_export(rows, as_of=get_time_ago(hours=age_hours))
    assert plan_store.run_pipeline(PRO) == {first_reason: 1}
    assert not plan_store.run_pipeline() and get_attempt_counts(plan_store) == [0]
    export_plan(plan_store, "pro", minutes=5)
    assert plan_store.run_pipeline() == {MATCH: 1}
    assert plan_store.get_reasons(kind="recheck") == {"user:1": [MATCH]}
    assert plan_store.get_facts() == {"user:1": "pro"}
    assert not list_open_cases(plan_store) and not get_attempt_counts(plan_store)


def test_rechecks_back_off_and_record_only_changes(plan_store):
    plan_store.record_claims(PRO)
    export_plan(plan_store, "free")
    plan_store.run_pipeline()
    delays = []
    for attempt_count in range(1, MAX_ATTEMPT_COUNT + 2):
        for _ in range(2):
            export_plan(plan_store, "free")
            assert not plan_store.run_pipeline()
        assert get_attempt_counts(plan_store) == [min(attempt_count, MAX_ATTEMPT_COUNT)]
        delays += [
            row["delay"]
            for row in plan_store.execute_sql("select due_at - now() as delay from pending_read")
            if row["delay"]
        ]
        end_backoff(plan_store)
    assert [round(later / earlier) for earlier, later in zip(delays, delays[1:], strict=False)] == [4] * 4  # noqa: RUF007
    assert sum(delays, timedelta()) < timedelta(days=30)
    assert not plan_store.get_decisions(kind="recheck")


def test_backoff_does_not_delay_first_data_from_after_the_claim(plan_store):
    export_plan(plan_store, "free", hours=3)
    plan_store.run_pipeline(PRO)
    for age_hours in (2, 1):
        export_plan(plan_store, "free", hours=age_hours)
        plan_store.run_pipeline()
    assert get_attempt_counts(plan_store) == [1]
    export_plan(plan_store, "pro")
    assert plan_store.run_pipeline() == {MATCH: 1}


def test_recheck_that_meets_a_lagging_row_is_not_delayed(plan_store):
    old_row = {"id": 1, "plan": "free", "as_of": get_time_ago(hours=1)}
    plan_store.write_export([old_row])
    plan_store.run_pipeline(PRO)
    plan_store.write_export([old_row, {"id": 2, "plan": "pro"}])
    assert not plan_store.run_pipeline() and not plan_store.run_pipeline()
    assert get_attempt_counts(plan_store) == [1]
    export_plan(plan_store, "pro")
    assert plan_store.run_pipeline() == {MATCH: 1}


def test_rechecks_end_with_pending_for(plan_store):
    export_plan(plan_store, "free", hours=1)
    plan_store.run_pipeline(PRO)
    plan_store.apply_policy({"plan": make_check_field(owners=["app"])}, sources={"pending_for": "1s"})
    time.sleep(1)
    export_plan(plan_store, "pro")
    assert not plan_store.run_pipeline() and not get_attempt_counts(plan_store)


def test_rechecks_use_the_budget_that_new_drafts_leave(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(budget="4/day")})
    store.write_export({0: {"plan": "free"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim(f"user:{index}", "plan", "pro") for index in range(4)])
    store.write_export({index: {"plan": "pro"} for index in range(7)})
    start_budget_period(store)
    assert store.run_pipeline([make_claim(f"user:{index}", "plan", "pro") for index in range(4, 7)]) == {MATCH: 4}
    assert len(store.get_decisions(kind="recheck")) == 1 and not store.run_pipeline()
    start_budget_period(store)
    assert store.run_pipeline() == {MATCH: 3}


def test_backoff_restarts_when_an_outage_ends(demoted_store):
    export_plan(demoted_store, "pr")
    demoted_store.run_pipeline()
    (demoted_store.path / "crm.csv").unlink()
    demoted_store.run_pipeline([make_claim("user:2", "plan", "pro")])
    assert list_open_cases(demoted_store) == [{"subject": "", "system": "crm"}]
    export_plan(demoted_store, "pro")
    assert demoted_store.run_pipeline() == {MATCH: 1, "DROP_NO_READ": 1}


def test_backoff_restarts_when_match_rate_recovers(store):
    store.apply_policy({"plan": make_check_field()}, health={"match_sample": 10})

    def run_and_check_match_rate(indexes):
        store.run_pipeline([make_claim(f"user:{index}", "plan", "pro") for index in indexes])
        return next(
            row["passed"]
            for row in store.run_command("health", "--json", status=None).rows
            if row["check"] == "match_rate"
        )

    store.record_claims([make_claim(f"user:{index}", "plan", "pro") for index in range(10)])
    for _ in range(2):
        store.write_export({0: {"plan": "pro"}})
        assert not run_and_check_match_rate([])
    store.write_export({index: {"plan": "pro"} for index in range(20)})
    assert run_and_check_match_rate(range(10, 20)) and len(store.get_facts()) == 11
    store.run_pipeline()
    assert len(store.get_facts()) == 20


def test_demoted_fact_is_restored_with_its_source(demoted_store):
    assert not demoted_store.run_pipeline()
    export_plan(demoted_store, "pro")
    assert demoted_store.run_pipeline() == {MATCH: 1}
    (fact,) = demoted_store.execute_sql("select value, source_id from memory_readonly")
    assert fact == {"value": "pro", "source_id": "user:author"}
    assert not demoted_store.execute_sql("select from tombstone")
    assert not demoted_store.execute_sql("select from memory_quarantine where released_at is null")
    demoted_store.run_command("audit", "verify")


def test_restoration_waits_for_no_earlier_run_to_apply_its_demotion(plan_store):
    export_plan(plan_store, "pro", hours=2)
    plan_store.run_pipeline(PRO)
    export_plan(plan_store, "pr", hours=1)
    plan_store.record_claims([make_claim("user:1", "plan", "team")])
    with plan_store.open_pipeline() as pipeline:
        pipeline.plan_drafts(), pipeline.read_batches(), pipeline.evaluate_batches()
    export_plan(plan_store, "pro")
    assert plan_store.run_pipeline() == {MATCH: 1} and plan_store.get_facts() == {"user:1": "pro"}


def test_restoration_ends_when_the_policy_refuses_its_value(demoted_store):
    demoted_store.apply_policy({"plan": make_check_field("enum", values=["free"], owners=["app"])})
    export_plan(demoted_store, "free")
    assert not demoted_store.run_pipeline() and not get_attempt_counts(demoted_store)


def test_repair_between_read_and_evaluation_is_not_missed(plan_store):
    as_of = get_time_ago(hours=1)
    plan_store.write_export({1: {"plan": "pr"}, 2: {"plan": "pro"}}, as_of=as_of)
    plan_store.run_pipeline([make_claim("user:2", "plan", "pro")])
    plan_store.record_claims(PRO)
    with plan_store.open_pipeline() as pipeline:
        pipeline.plan_drafts(), pipeline.read_batches()
        plan_store.write_export({1: {"plan": "pro"}, 2: {"plan": "pro"}}, as_of=as_of)
        plan_store.reverify_facts(force=True)
        assert pipeline.evaluate_batches() == {"DROP_CONTRADICTED": 1}
    assert plan_store.run_pipeline() == {MATCH: 1}


def test_owner_write_survives_a_lagging_replica(plan_store):
    plan_store.record_claims([make_claim("user:1", "plan", "team")], owner="app")
    export_plan(plan_store, "pro")
    plan_store.reverify_facts(force=True)
    assert not plan_store.get_facts()
    export_plan(plan_store, "team")
    plan_store.run_pipeline()
    assert plan_store.get_facts() == {"user:1": "team"}


def test_restoration_does_not_undo_a_later_owner_write(demoted_store):
    demoted_store.record_claims([make_claim("user:1", "plan", "team")], owner="app")
    export_plan(demoted_store, "pro")
    assert not demoted_store.run_pipeline()
    assert demoted_store.get_facts() == {"user:1": "team"}


def test_recheck_does_not_undo_a_rejection(plan_store):
    export_plan(plan_store, "PRO", hours=1)
    plan_store.run_pipeline(PRO)
    reject_case(plan_store, get_case_id(plan_store, "user:1"))
    export_plan(plan_store, "pro")
    assert not plan_store.run_pipeline() and not plan_store.get_facts()


def test_high_impact_restoration_goes_to_review(store):
    store.apply_policy({"plan": make_check_field(high_impact=True, owners=["app"])})
    store.record_claims(PRO, owner="app")
    export_plan(store, "pr")
    store.reverify_facts(force=True)
    export_plan(store, "pro")
    assert store.run_pipeline() == {"NEEDS_REVIEW_HIGH_IMPACT": 1} and not store.get_facts()
    approve_case(store, get_case_id(store, "user:1"))
    assert store.get_facts() == {"user:1": "pro"}


def test_outage_fails_some_batches_and_leaves_the_rest_pending(store):
    store.apply_policy({"plan": make_check_field(), "tier": make_check_field(system="erp")})
    store.write_export({1: {"tier": "gold"}}, system="erp")
    claims = [make_claim(f"user:{index}", "plan", "pro") for index in range(60)]
    reason_counts = store.run_pipeline([*claims, make_claim("user:1", "tier", "gold")], chunk_size=5)
    assert reason_counts[MATCH] == 1 and 0 < reason_counts[ERROR] < 60
    assert not store.run_pipeline()
    assert list_open_cases(store) == [{"subject": "", "system": "crm"}]

    store.write_export({index: {"plan": "pro"} for index in range(60)}, as_of=get_time_ago(hours=1))
    assert store.run_pipeline() == {MATCH: 60}
    assert len(store.get_decisions(kind="recheck")) == reason_counts[ERROR] and not list_open_cases(store)


def test_draft_waits_for_a_fresh_read_after_an_outage(plan_store):
    plan_store.run_pipeline(PRO)
    export_plan(plan_store, "pro", days=2)
    assert not plan_store.run_pipeline() and not list_open_cases(plan_store)
    export_plan(plan_store, "pro", hours=2)
    assert plan_store.run_pipeline() == {MATCH: 1}


def test_missing_column_stops_only_its_own_field(store):
    store.apply_policy({"plan": make_check_field(), "tier": make_check_field()})
    export_plan(store, "pro")
    assert store.run_pipeline([*PRO, make_claim("user:1", "tier", "gold")]) == {MATCH: 1, ERROR: 1}
    assert store.run_pipeline([*PRO, make_claim("user:1", "tier", "gold")]) == {MATCH: 1}
    assert len(list_open_cases(store)) == 1
    store.write_export({1: {"plan": "pro", "tier": "gold"}})
    assert store.run_pipeline() == {MATCH: 2} and not list_open_cases(store)


def test_approval_during_an_outage_is_due_at_once(plan_store):
    export_plan(plan_store, "PRO", hours=1)
    plan_store.run_pipeline(PRO)
    (plan_store.path / "crm.csv").unlink()
    approve_case(plan_store, get_case_id(plan_store, "user:1"))
    assert plan_store.get_facts() == {"user:1": "pro"}
    export_plan(plan_store, "free", minutes=30)
    assert plan_store.reverify_facts() == {"DROP_CONTRADICTED": 1} and not plan_store.get_facts()
