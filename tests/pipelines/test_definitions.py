from datetime import UTC, datetime, timedelta
from itertools import pairwise

import dagster as dg
import pytest

from secondsource.assets.partitions import SELECT_ALL_TAG, get_current_partition_key
from secondsource.assets.settings import AssetSettings
from secondsource.pipelines.definitions import build_definitions, defs
from support import get_time_ago, make_check_field, make_claim
from support.dagster_runs import evaluate_schedule, execute_promote_job

ASSET_NAMES = ["drafts", "checker_reads", "evaluations", "promotions"]
PARTITION_KEY_FORMAT = "%Y-%m-%d-%H:00"


@pytest.fixture
def seeded_store(store):
    store.apply_policy({"plan": make_check_field(reverify_every="1h")})
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}}, as_of=get_time_ago(hours=2))
    store.record_claims([make_claim("user:1", "plan", "pro"), make_claim("user:2", "plan", "pro")])
    return store


def test_definitions_load_without_a_home_and_have_descriptions():
    dg.Definitions.validate_loadable(defs)
    graph = defs.resolve_asset_graph()
    for upstream_name, name in pairwise(ASSET_NAMES):
        assert dg.AssetKey(upstream_name) in graph.get(dg.AssetKey(name)).parent_keys
    for name in [*ASSET_NAMES, "reverifications"]:
        asset = graph.get(dg.AssetKey(name))
        assert asset.description and asset.backfill_policy == dg.BackfillPolicy.single_run()
    assert defs.resolve_schedule_def("promote_schedule").cron_schedule == "*/10 * * * *"


def test_past_partition_selects_only_its_own_drafts(seeded_store):
    execute_promote_job(seeded_store, f"{get_time_ago(hours=3):{PARTITION_KEY_FORMAT}}")
    assert seeded_store.get_facts() == {}
    execute_promote_job(seeded_store)
    assert seeded_store.get_facts() == {"user:1": "pro"}


def test_scheduled_run_selects_all_drafts_under_a_past_partition(seeded_store):
    (request,) = evaluate_schedule(seeded_store, "promote_schedule").run_requests
    assert request.tags[SELECT_ALL_TAG]
    execute_promote_job(
        seeded_store,
        f"{get_time_ago(hours=3):{PARTITION_KEY_FORMAT}}",
        tags={SELECT_ALL_TAG: request.tags[SELECT_ALL_TAG]},
    )
    assert seeded_store.get_facts() == {"user:1": "pro"}


def test_each_asset_runs_alone_and_is_idempotent(seeded_store):
    for name in ASSET_NAMES:
        assert seeded_store.get_facts() == {}
        for _ in range(2):
            execute_promote_job(seeded_store, asset_selection=[dg.AssetKey(name)])
    assert seeded_store.get_facts() == {"user:1": "pro"}
    assert len(seeded_store.get_decisions(kind="evaluation")) == 2


def test_reverify_schedule_skips_unless_a_fact_is_due(seeded_store):
    assert evaluate_schedule(seeded_store, "reverify_schedule").skip_message == "No fact is due."
    seeded_store.run_pipeline()
    assert len(evaluate_schedule(seeded_store, "reverify_schedule").run_requests) == 1


def test_first_daily_partition_covers_older_facts(seeded_store):
    seeded_store.run_pipeline()
    seeded_store.write_export({1: {"plan": "pro"}})
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).date().isoformat()
    with dg.partition_loading_context(effective_dt=datetime.now(UTC) + timedelta(days=1)):
        job = build_definitions(seeded_store.path, first_day=tomorrow).resolve_job_def("reverify")
        job.execute_in_process(partition_key=tomorrow)
    assert len(seeded_store.get_decisions(kind="reverification")) == 1


@pytest.mark.parametrize("workers", [1, 3])
def test_definitions_merge_into_another_project_with_an_upstream_asset(seeded_store, workers):
    (seeded_store.path / "crm.csv").unlink()

    @dg.asset
    def drafts():
        """The other project's asset, whose name collides with one of secondsource's."""
        seeded_store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}})

    definitions = build_definitions(
        seeded_store.path, key_prefix="memory", cron="0 * * * *", upstream=[drafts], workers=workers
    )
    full_job = dg.define_asset_job("full_job", dg.AssetSelection.assets(["memory", "promotions"]).upstream())
    merged = dg.Definitions.merge(
        dg.Definitions(assets=[drafts], jobs=[full_job], executor=dg.multiprocess_executor), definitions
    )
    dg.Definitions.validate_loadable(merged)
    result = merged.resolve_job_def("full_job").execute_in_process(
        partition_key=get_current_partition_key(AssetSettings().hourly_partitions)
    )

    materializations = {
        event.asset_key.to_user_string(): event.materialization for event in result.get_asset_materialization_events()
    }
    assert materializations["memory/evaluations"].metadata["reasons"].value == {
        "PROMOTE_INDEPENDENT_MATCH": 1,
        "DROP_CONTRADICTED": 1,
    }
    assert seeded_store.get_facts() == {"user:1": "pro"}
    assert merged.resolve_schedule_def("memory_promote_schedule").cron_schedule == "0 * * * *"
