"""What a partition selects, the metadata that it gets, and what survives a backfill or pruning."""

from datetime import UTC, datetime

import dagster as dg
import pytest

from secondsource.monitoring.totals import ACCEPTED_LABEL, PROMOTED_LABEL
from secondsource.pipelines.definitions import build_definitions
from secondsource.pipelines.runner import open_instance
from secondsource.resources.run_storage import SCHEMA, provision_run_storage
from support import get_time_ago, make_check_field, make_export_system
from support.dagster_runs import execute_promote_job, execute_range, get_latest_metadata
from support.monitoring import WEBHOOK_SETTINGS, make_plan_claims, make_plan_rows, serve_webhook

OUTCOME_NAMES = ("refreshed", "demoted", "sent_to_review", "unchanged", "remaining")


def get_hour_key(hours_ago):
    return f"{get_time_ago(hours=hours_ago):%Y-%m-%d-%H:00}"


def get_day_key(days_ago):
    return f"{get_time_ago(days=days_ago):%Y-%m-%d}"


def record_claims_hours_ago(store, subject_ids, hours_ago):
    """Record claims as if accepted `hours_ago`, and return their partition key."""
    store.record_claims(make_plan_claims(subject_ids))
    accepted_at = get_time_ago(hours=hours_ago)
    with store.connect("admin").transaction() as transaction:
        for statement in (
            "alter table memory_draft disable trigger user",
            "update memory_draft set accepted_at = %(at)s "
            "where draft_id in (select unnest(draft_ids) from queue where accepted_at > %(at)s + interval '1 hour')",
            "update queue set accepted_at = %(at)s where accepted_at > %(at)s + interval '1 hour'",
        ):
            transaction.connection.execute(statement, {"at": accepted_at})
    return f"{accepted_at:%Y-%m-%d-%H:00}"


@pytest.fixture
def instance(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows(range(10)), as_of=get_time_ago(minutes=5))
    provision_run_storage(store.home.get_url("admin"))
    with open_instance(store.home) as instance:
        yield instance


def test_each_stage_processes_only_the_drafts_of_its_partition(store, instance):
    own_key, other_key = record_claims_hours_ago(store, [1], 3), get_hour_key(6)
    store.record_claims(make_plan_claims([2]))
    execute_promote_job(store, own_key, asset_selection=[dg.AssetKey("drafts")])
    progress_query = """select (select count(*) from batch where reads is not null) as checker_reads,
        (select count(*) from ledger where kind = 'evaluation') as evaluations,
        (select count(*) from memory_readonly) as promotions"""
    for name in ("checker_reads", "evaluations", "promotions"):
        for partition_key, expected_count in ((other_key, 0), (own_key, 1)):
            execute_promote_job(store, partition_key, asset_selection=[dg.AssetKey(name)])
            assert store.execute_sql(progress_query)[0][name] == expected_count
    assert store.get_facts() == {"user:1": "pro"}


def test_run_without_a_partition_selects_all_drafts(store, instance):
    partition_key = record_claims_hours_ago(store, [1, 2], 3)
    assert build_definitions(store.path).resolve_job_def("promote").execute_in_process(instance=instance).success
    assert len(store.get_facts()) == 2
    assert get_latest_metadata(instance, "promotions", partition_key)[PROMOTED_LABEL] == 2
    assert "Funnel: chart" in get_latest_metadata(instance, "promotions")


def test_hour_totals_include_outside_decisions_and_survive_a_range_backfill(store, instance):
    partition_key = record_claims_hours_ago(store, [1, 2, 3], 3)
    store.run_pipeline()  # as the resident worker does, outside Dagster
    record_claims_hours_ago(store, [4, 99], 3)
    execute_promote_job(store, partition_key, instance=instance, tags={"secondsource/sweep": "true"})
    assert get_latest_metadata(instance, "evaluations")["this run"] == "verdicts: 2"
    asset_names = ("drafts", "evaluations", "promotions")
    before = {name: get_latest_metadata(instance, name, partition_key) for name in asset_names}
    assert (before["drafts"][ACCEPTED_LABEL], before["promotions"][PROMOTED_LABEL]) == (5, 4)
    assert (before["evaluations"]["PROMOTE_INDEPENDENT_MATCH"], before["promotions"]["dagster/row_count"]) == (4, 4)
    assert {"subject", "value"} <= {column.name for column in before["promotions"]["dagster/column_schema"].columns}

    store.run_pipeline(make_plan_claims([5]))
    execute_range(store, "promote", get_hour_key(5), get_hour_key(2), instance=instance)
    for name in asset_names:
        expected = {label: value for label, value in before[name].items() if label not in ("this run", "reasons")}
        assert get_latest_metadata(instance, name, partition_key) == expected
        assert any(label.endswith(": chart") for label in get_latest_metadata(instance, name))
    statuses = store.execute_sql(f"select distinct execution_status as status from {SCHEMA}.asset_check_executions")
    assert {row["status"] for row in statuses} <= {"SUCCEEDED", "FAILED"}


def test_backfill_reports_its_outcomes_once_and_keeps_the_day_total(store, instance):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(budget="8/day")})
    store.run_pipeline(make_plan_claims(range(5)))
    store.write_export(make_plan_rows(range(10)))
    run_config = {"ops": {"reverifications": {"config": {"force": True, "fields": ["plan"]}}}}
    result = execute_range(store, "reverify", get_day_key(2), get_day_key(0), instance=instance, run_config=run_config)
    materializations = result.asset_materializations_for_node("reverifications")
    assert ["remaining" in materialization.metadata for materialization in materializations] == [False, False, True]
    assert [materializations[-1].metadata[name].value for name in OUTCOME_NAMES] == [3, 0, 0, 0, 2]
    execute_range(store, "reverify", get_day_key(2), get_day_key(0), instance=instance)
    metadata = get_latest_metadata(instance, "reverifications")
    assert (metadata["refreshed"], metadata["PROMOTE_INDEPENDENT_MATCH"]) == (0, 3)


def test_backfill_of_one_asset_runs_every_check_and_alerts(store, instance, monkeypatch):
    health = {"runbook_url": "https://wiki.example.org/runbook"}
    store.apply_policy({"plan": make_check_field(reverify_every="1s")}, alerts=WEBHOOK_SETTINGS, health=health)
    store.run_pipeline(make_plan_claims([1]))
    (store.path / "crm.csv").unlink()
    with serve_webhook(monkeypatch) as webhook:
        selection = [dg.AssetKey("reverifications")]
        result = execute_range(
            store, "reverify", get_day_key(1), get_day_key(0), instance=instance, asset_selection=selection
        )
    assert ("checker_errors", "crm", "failing") in webhook.changes
    evaluations = {event.asset_check_key.to_user_string(): event for event in result.get_asset_check_evaluations()}
    assert evaluations["evaluations:stale_probe"].passed
    for key in ("reverifications:checker_errors", "checker_reads:checker_errors"):
        assert not evaluations[key].passed
        assert "cannot be read" in evaluations[key].metadata["1. what it means"].value
        assert evaluations[key].metadata["runbook"] == dg.MetadataValue.url(f"{health['runbook_url']}#checker_errors")


def test_pruning_deletes_only_own_expired_runs_and_keeps_the_plots(store, instance):
    partition_key = record_claims_hours_ago(store, [1, 2], 3)
    expired_ids = [
        execute_promote_job(store, partition_key, instance=instance).run_id,
        execute_range(store, "reverify", get_day_key(1), get_day_key(0), instance=instance).run_id,
    ]
    finished = {"status": dg.DagsterRunStatus.SUCCESS}
    released_run = instance.add_run(dg.DagsterRun("promote", tags={"secondsource/sweep": "true"}, **finished))
    kept_ids = {
        instance.add_run(dg.DagsterRun("promote", **finished)).run_id,
        instance.add_run(dg.DagsterRun("promote", tags={"secondsource/pipeline": "other"}, **finished)).run_id,
    }
    store.execute_sql(f"update {SCHEMA}.runs set create_timestamp = %s", [datetime(2026, 1, 1, tzinfo=UTC)])

    kept_ids.add(execute_promote_job(store, instance=instance).run_id)
    assert set(instance.get_run_ids()) == kept_ids and released_run.run_id not in kept_ids
    for table in ("event_logs", "asset_check_executions"):
        assert store.execute_sql(f"select from {SCHEMA}.{table} where run_id = any (%s)", [expired_ids]) == []
    assert get_latest_metadata(instance, "drafts", partition_key) == {
        ACCEPTED_LABEL: 2,
        "dagster/partition_row_count": 2,
    }
    assert "Funnel: chart" in get_latest_metadata(instance, "promotions")
    assert "Fact ages: chart" in get_latest_metadata(instance, "reverifications")


def test_pruning_keeps_the_runs_of_another_code_location(store, instance):
    def add_finished_run(location_name, tags):
        location_tags = {".dagster/repository": f"__repository__@{location_name}"} if location_name else {}
        run = dg.DagsterRun("promote", tags=tags | location_tags, status=dg.DagsterRunStatus.SUCCESS)
        return instance.add_run(run).run_id

    kept_ids = set()
    for tags in ({"secondsource/pipeline": "secondsource"}, {"secondsource/sweep": "true"}):
        kept_ids.add(add_finished_run("other", tags))
        add_finished_run("own", tags)
        add_finished_run(None, tags)
    store.execute_sql(f"update {SCHEMA}.runs set create_timestamp = %s", [datetime(2026, 1, 1, tzinfo=UTC)])

    result = execute_promote_job(store, instance=instance, tags={".dagster/repository": "__repository__@own"})
    assert set(instance.get_run_ids()) == kept_ids | {result.run_id}
