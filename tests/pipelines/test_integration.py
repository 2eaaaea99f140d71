"""The definitions inside a user's Dagster project: resources, the component, several homes, and policy edits."""

import json
import logging
import os
import subprocess
import sys
import uuid
from datetime import UTC, datetime
from pathlib import Path

import dagster as dg
import pytest

from secondsource.assets.partitions import get_current_partition_key
from secondsource.assets.settings import AssetSettings
from secondsource.checkers import Read
from secondsource.pipelines.definitions import build_definitions
from secondsource.pipelines.runner import open_instance
from support import make_check_field, make_claim, make_export_system
from support.dagster_runs import evaluate_schedule, execute_promote_job
from support.monitoring import WEBHOOK_SETTINGS, make_plan_claims, make_plan_rows, serve_webhook

MARKER = "zq7marker"
PYTHON_SYSTEM = {"kind": "python", "subject_type": "user", "max_read_age": "1h", "why": "Live.", "budget": "none"}


class BillingResource(dg.ConfigurableResource):
    """A checker that writes each subject to every output that it can reach."""

    plan: str

    def setup_for_execution(self, context):
        print(MARKER)

    def read(self, keys):
        for key in keys:
            print(key.subject)
            print(key.subject, file=sys.__stderr__)
            os.write(1, key.subject.encode())
            subprocess.run(["echo", key.subject], check=True)
            logging.getLogger("billing").error(key.subject)
        return [Read(self.plan, datetime.now(UTC)) for _ in keys]

    def teardown_after_execution(self, context):
        print(MARKER)


class FileSink(dg.ConfigurableResource):
    name: str = "file"
    path: str

    def send_alert(self, payload):
        with Path(self.path).open("a") as file:
            print(payload["check"], payload["state"], file=file)


def execute_current_hour(definitions, job_name, **options):
    partition_key = get_current_partition_key(AssetSettings().hourly_partitions)
    return definitions.resolve_job_def(job_name).execute_in_process(partition_key=partition_key, **options)


def test_resource_is_a_checker_whose_output_reaches_no_log(store, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("BILLING_PLAN", "pro")
    store.apply_policy({"plan": make_check_field(system="billing")}, systems={"billing": PYTHON_SYSTEM})
    store.record_claims([make_claim(f"user:{MARKER}", "plan", "pro")])
    definitions = build_definitions(store.path, checkers={"billing": BillingResource(plan=dg.EnvVar("BILLING_PLAN"))})
    overrides = {"python_logs": {"managed_python_loggers": ["root"]}, "telemetry": {"enabled": False}}
    with dg.instance_for_test(overrides, temp_dir=str(tmp_path)) as instance:
        result = execute_current_hour(definitions, "promote", instance=instance)
        assert any("Reading: 1 of 1" in entry.user_message for entry in instance.all_logs(result.run_id))
    assert store.get_facts() == {f"user:{MARKER}": "pro"}
    assert list(tmp_path.rglob("*.err")) and MARKER not in str(capfd.readouterr())
    assert [path for path in tmp_path.rglob("*") if path.is_file() and MARKER.encode() in path.read_bytes()] == []


def test_resource_that_cannot_be_set_up_is_an_outage_for_every_sink(store, tmp_path):
    store.apply_policy({"plan": make_check_field(system="billing")}, systems={"billing": PYTHON_SYSTEM})
    store.record_claims([make_claim("user:1", "plan", "pro")])
    definitions = build_definitions(
        store.path,
        checkers={"billing": BillingResource(plan=dg.EnvVar("UNSET_BILLING_PLAN"))},
        alert_sinks=[FileSink(path=str(tmp_path / "alerts"))],
    )
    assert execute_current_hour(definitions, "promote").success
    assert "checker_errors failing" in (tmp_path / "alerts").read_text()
    with pytest.raises(dg.Failure, match=r"names 'biling', which is not a system.*Those are: billing"):
        execute_current_hour(build_definitions(store.path, checkers={"biling": object()}), "promote")


def test_two_homes_share_a_code_location(new_store):
    with new_store() as first, new_store() as second:
        for store in (first, second):
            store.apply_policy({"plan": make_check_field()})
            store.write_export(make_plan_rows([1]))
            store.record_claims(make_plan_claims([1]))
        definitions = dg.Definitions.merge(
            build_definitions(first.path, key_prefix="eu", name_prefix=""),
            build_definitions(second.path, key_prefix=["us-east", "memory"]),
        )
        dg.Definitions.validate_loadable(definitions)
        assert {"promote", "us_east_memory_promote"} <= {job.name for job in definitions.jobs}
        execute_current_hour(definitions, "us_east_memory_promote")
        assert (first.get_facts(), second.get_facts()) == ({}, {"user:1": "pro"})


@pytest.mark.parametrize("workers", [1, 2])
def test_asset_key_of_a_system_is_upstream_of_its_reads(store, workers):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(asset_key="crm/export")})
    store.record_claims(make_plan_claims([1]))

    @dg.asset(key=["crm", "export"])
    def write_export():
        store.write_export(make_plan_rows([1]))

    job = dg.define_asset_job("full_job", dg.AssetSelection.assets("promotions").upstream())
    definitions = dg.Definitions.merge(
        dg.Definitions(assets=[write_export], jobs=[job]),
        build_definitions(store.path, workers=workers, upstream=[write_export] if workers > 1 else []),
    )
    assert write_export.key in definitions.resolve_asset_graph().get(dg.AssetKey("checker_reads")).parent_keys
    execute_current_hour(definitions, "full_job")
    assert store.get_facts() == {"user:1": "pro"}


def test_invalid_policy_file_leaves_loading_ticks_and_runs_working(embedded, monkeypatch):
    systems = {"crm": make_export_system(asset_key="export")}
    embedded.write_policy({"plan": make_check_field()}, systems=systems, alerts=WEBHOOK_SETTINGS)
    embedded.write_export(make_plan_rows([1]))
    embedded.run_command("ingest", embedded.write_claims(make_plan_claims([1])))
    embedded.home.policy_file.write_text(embedded.home.policy_file.read_text() + "\n[feilds")
    with serve_webhook(monkeypatch) as webhook, open_instance(embedded.home) as instance:
        graph = build_definitions(embedded.path).resolve_asset_graph()
        assert dg.AssetKey("export") in graph.get(dg.AssetKey("checker_reads")).parent_keys
        for name in ("promote_schedule", "ledger_head_schedule"):
            assert len(evaluate_schedule(embedded, name, instance).run_requests) == 1
        assert evaluate_schedule(embedded, "reverify_schedule", instance).skip_message == "No fact is due."
        execute_promote_job(embedded, instance=instance)
    assert embedded.get_facts() == {"user:1": "pro"}
    assert webhook.changes == [("policy_invalid", "", "failing")]


def test_schedule_skips_while_its_last_run_is_in_progress(store):
    store.apply_policy({"plan": make_check_field()})
    with dg.instance_for_test() as instance:
        (request,) = evaluate_schedule(store, "promote_schedule", instance).run_requests
        tags = {**build_definitions(store.path).resolve_job_def("promote").run_tags, **request.tags}
        run = dg.DagsterRun("promote", str(uuid.uuid4()), tags=tags, status=dg.DagsterRunStatus.STARTED)
        instance.add_run(run)
        assert run.run_id in evaluate_schedule(store, "promote_schedule", instance).skip_message
        instance.add_run_tags(run.run_id, {"secondsource/store": "another store"})
        assert len(evaluate_schedule(store, "promote_schedule", instance).run_requests) == 1
        instance.add_run_tags(run.run_id, request.tags)
        instance.report_run_failed(run)
        assert len(evaluate_schedule(store, "promote_schedule", instance).run_requests) == 1


def test_dg_lists_the_component_and_launches_its_job_without_a_partition(store, tmp_path):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows([1]))
    store.record_claims(make_plan_claims([1]))
    component_directory = tmp_path / "project" / "defs" / "memory"
    component_directory.mkdir(parents=True)
    (tmp_path / "project" / "__init__.py").touch()
    (tmp_path / "project" / "definitions.py").write_text(
        "import dagster as dg\nfrom pathlib import Path\n"
        "defs = dg.load_from_defs_folder(path_within_project=Path(__file__).parent)\n"
    )
    (tmp_path / "pyproject.toml").write_text(
        '[tool.dg]\ndirectory_type = "project"\n[tool.dg.project]\nroot_module = "project"\n'
    )
    component_type = "secondsource.pipelines.component.SecondsourceComponent"
    attributes = {"home": os.path.relpath(store.path, component_directory), "key_prefix": "memory"}
    (component_directory / "defs.yaml").write_text(json.dumps({"type": component_type, "attributes": attributes}))

    def run_dg(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "DAGSTER_DISABLE_TELEMETRY": "1"}
        command = [Path(sys.executable).with_name("dg"), *arguments]
        process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout

    assert component_type in run_dg("list", "components", "--json")
    run_dg("launch", "--job", "memory_promote")
    assert store.get_facts() == {"user:1": "pro"}
