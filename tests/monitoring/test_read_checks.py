"""The health checks on the reads of each system."""

import pytest
from msgspec.structs import replace

from secondsource.monitoring.checks import stale_probe
from secondsource.rules.reads import assess_read
from support import get_time_ago, make_check_field, make_export_system
from support.monitoring import finish_job, make_plan_claims, make_plan_rows, run_health_check


def apply_two_system_policy(store, **health):
    store.apply_policy({"plan": make_check_field(), "echo": make_check_field(system="mirror")}, health=health)


def test_contradiction_rate_is_evaluated_for_each_system(store):
    apply_two_system_policy(store)
    store.write_export(make_plan_rows(range(299)) | make_plan_rows([299], "free"))
    store.write_export({id: {"echo": "pro"} for id in range(300)}, system="mirror")
    store.run_pipeline(make_plan_claims(range(300)) + make_plan_claims(range(299), field="echo"))
    assert "299 of the 300" in run_health_check(store, "contradiction_rate", "mirror").detail
    store.run_pipeline(make_plan_claims([299], field="echo"))
    assert run_health_check(store, "contradiction_rate", "crm").passed
    assert not run_health_check(store, "contradiction_rate", "mirror").passed


def test_contradiction_rate_counts_only_compared_drafts(store):
    store.apply_policy({"plan": make_check_field()}, health={"contradiction_sample": 5})
    store.write_export(make_plan_rows(range(4)) | make_plan_rows(range(4, 8), as_of=get_time_ago(days=2)))
    store.run_pipeline(make_plan_claims(range(12)))
    store.reverify_facts(force=True)
    assert "4 of the 5" in run_health_check(store, "contradiction_rate").detail


@pytest.mark.parametrize("is_merged", [False, True])
def test_window_extends_only_until_it_holds_the_sample(store, is_merged):
    store.apply_policy({"plan": make_check_field()}, health={"contradiction_sample": 10})

    def record_evaluations(days, reason, count):
        store.execute_sql(
            "insert into ledger (kind, actor, system, field, reason_code, decided_at, read_time)"
            "select 'evaluation', 'rule.x', 'crm', 'plan', %s, %s, %s from generate_series(1, %s)",
            [reason, get_time_ago(days=days), get_time_ago(days=days), count],
            role="promoter",
        )
        if is_merged:
            store.execute_sql("select merge_totals()")
        return run_health_check(store, "contradiction_rate")

    record_evaluations(60, "DROP_CONTRADICTED", 1)
    record_evaluations(30, "PROMOTE_INDEPENDENT_MATCH", 6)
    assert record_evaluations(1, "PROMOTE_INDEPENDENT_MATCH", 3).detail.startswith("1 of 10 compared")
    assert not record_evaluations(20, "PROMOTE_INDEPENDENT_MATCH", 1).passed
    assert record_evaluations(6, "PROMOTE_INDEPENDENT_MATCH", 20).detail.startswith("0 of 23 compared")


def test_contradiction_threshold_comes_from_the_policy(store):
    store.write_export(make_plan_rows(range(19)) | make_plan_rows([19], "free"))
    for above, should_pass in ((0.049, True), (0.05, False)):
        store.apply_policy(
            {"plan": make_check_field()}, health={"contradiction_sample": 20, "contradicted_above": above}
        )
        store.run_pipeline(make_plan_claims(range(20)))
        finish_job(store)
        assert run_health_check(store, "contradiction_rate").passed == should_pass


def test_stale_fires_warns_with_read_age_quantiles(store):
    store.apply_policy({"plan": make_check_field()}, health={"stale_sample": 20})
    store.write_export(
        make_plan_rows(range(19), as_of=get_time_ago(minutes=2))
        | make_plan_rows([19], as_of=get_time_ago(hours=5))
        | make_plan_rows([20], as_of=get_time_ago(days=2))
    )
    store.run_pipeline(make_plan_claims(range(20)))
    result = run_health_check(store, "stale_fires")
    assert (result.passed, result.severity) == (False, "warning")
    assert "half within 2" in result.detail and "the oldest 5h. The cutoff is 1d" in result.detail
    store.run_command("health")
    store.run_pipeline(make_plan_claims([20]))
    assert run_health_check(store, "stale_fires").passed


def test_stale_probe_fails_without_the_cutoff_rule(store, monkeypatch):
    store.apply_policy({"plan": make_check_field("integer")})
    assert run_health_check(store, "stale_probe").passed
    monkeypatch.setattr(stale_probe, "assess_read", lambda *arguments: replace(assess_read(*arguments), is_stale=False))
    result = run_health_check(store, "stale_probe")
    assert not result.passed and "got PROMOTE_INDEPENDENT_MATCH" in result.detail


@pytest.mark.parametrize(("stale_count", "should_pass"), [(20, True), (21, False)])
def test_system_fresh_covers_every_batch_of_the_latest_pass(store, stale_count, should_pass):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(
        make_plan_rows(range(stale_count), as_of=get_time_ago(days=2)) | make_plan_rows(range(stale_count, 140))
    )
    store.run_pipeline(make_plan_claims(range(40, 140)))
    store.run_pipeline(make_plan_claims(range(40)), chunk_size=4)
    result = run_health_check(store, "system_fresh")
    assert result.passed == should_pass and result.detail.startswith(f"{stale_count} of 40 reads")
    store.run_pipeline()
    assert run_health_check(store, "system_fresh").passed == should_pass, "a probe of a running export changes nothing"


def test_system_fresh_fails_until_a_stopped_export_resumes(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows([1]), as_of=get_time_ago(days=3))
    store.run_pipeline(make_plan_claims([1]))
    store.run_pipeline()
    assert not run_health_check(store, "system_fresh").passed
    store.write_export(make_plan_rows([1]), as_of=get_time_ago(hours=1))
    assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 1}, "newer data triggers a recheck"
    assert run_health_check(store, "system_fresh").passed


def test_system_fresh_skips_a_small_sample_from_a_running_export(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows([1], as_of=get_time_ago(days=3)) | make_plan_rows([2]))
    store.run_pipeline(make_plan_claims([1]))
    assert "Too small a sample" in run_health_check(store, "system_fresh").detail


def test_read_shape_fails_for_invalid_values_but_not_for_an_outage(store):
    store.apply_policy(
        {"plan": make_check_field("integer")}, systems={"crm": make_export_system()}, health={"shape_sample": 4}
    )
    store.run_pipeline(make_plan_claims(range(4), "7"))
    assert run_health_check(store, "read_shape").passed
    store.write_export(make_plan_rows(range(3), "seven") | make_plan_rows(range(3, 8), "7"))
    store.run_pipeline()
    assert "0 of the 4" in run_health_check(store, "read_shape").detail, "rechecks count in no check's window"
    store.run_pipeline(make_plan_claims(range(4), "7"))
    assert not run_health_check(store, "read_shape").passed
    store.run_pipeline(make_plan_claims(range(4, 8), "7"))
    assert run_health_check(store, "read_shape").passed
