import fsspec
import pytest

from secondsource.pipelines.factory import build_definitions
from support import make_corroborate_field, make_quorum_claims
from support.dagster_runs import evaluate_schedule


@pytest.mark.parametrize("heads_to", ["heads", "memory://heads"])
def test_job_saves_each_new_head_once_and_heads_verify(store, heads_to):
    store.apply_policy({"city": make_corroborate_field()}, audit={"heads_to": heads_to})
    assert len(evaluate_schedule(store, "ledger_head_schedule").run_requests) == 1
    job = build_definitions(store.path).resolve_job_def("save_ledger_head")
    job.execute_in_process()
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    job.execute_in_process()
    job.execute_in_process()
    location = heads_to if "://" in heads_to else store.path / heads_to
    assert store.run_command("audit", "verify", "--heads", location, "--json").json["heads"] == 2
    fsspec.filesystem("memory").store.clear()


def test_schedule_skips_an_external_store_without_heads_to(store):
    store.apply_policy({"city": make_corroborate_field()})
    assert "heads_to" in evaluate_schedule(store, "ledger_head_schedule").skip_message
