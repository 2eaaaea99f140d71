"""The checks, charts and alerts in real Dagster runs."""

import logging
import re
from base64 import b64decode
from pathlib import Path

import dagster as dg
import pytest

from secondsource.monitoring.health_checks import HEALTH_CHECKS
from secondsource.pipelines.definitions import build_definitions
from secondsource.pipelines.runner import open_instance
from secondsource.promotion.service import PromotionService
from support import get_time_ago, make_check_field, make_claim
from support.dagster_runs import dump_dagster_tables, evaluate_schedule, execute_promote_job
from support.monitoring import WEBHOOK_SETTINGS, make_plan_claims, make_plan_rows, serve_webhook

MARKER = "zq7marker"
SMALL_SAMPLES = {"contradiction_sample": 2, "stale_sample": 2, "shape_sample": 1}


@pytest.fixture
def webhook(monkeypatch):
    with serve_webhook(monkeypatch) as webhook:
        yield webhook


@pytest.fixture
def matching_store(store):
    """A store whose drafts all match their system, so that `contradiction_rate` fails."""
    store.apply_policy(
        {"plan": make_check_field()}, health=SMALL_SAMPLES, alerts=WEBHOOK_SETTINGS, audit={"heads_to": "heads"}
    )
    store.write_export(make_plan_rows(range(3)))
    store.record_claims(make_plan_claims(range(4)))
    return store


def raise_key_error(service, **_):
    raise KeyError(MARKER)


def test_both_jobs_end_with_all_checks_and_each_has_a_description():
    definitions = build_definitions(key_prefix="memory")
    for job_name, last_asset in (("promote", "promotions"), ("reverify", "reverifications")):
        job = definitions.resolve_job_def(f"memory_{job_name}")
        assert {key.name for key in job.asset_layer.asset_graph.asset_check_keys} == {
            check.name for check in HEALTH_CHECKS if check.asset
        }
        assert [node.name for node in job.nodes_in_topological_order][-2:] == [
            f"memory__{last_asset}",
            "memory__health",
        ]
    assert all(spec.description for spec in definitions.asset_checks[0].check_specs)


def test_metadata_has_partition_totals_and_checks_keep_their_severity(matching_store):
    earlier = get_time_ago(hours=2)
    execute_promote_job(matching_store)
    matching_store.record_claims(make_plan_claims([0]))
    # An expired draft in an earlier partition.
    matching_store.execute_sql(
        """insert into memory_draft (accepted_at, root_hash, subject, field, scope, value, source_id)
        values (%s, 0, 'user:9', 'plan', '', 'pro', 'site:a')""",
        [earlier],
    )
    matching_store.execute_sql(
        """insert into ledger (
            kind, actor, reason_code, draft_id, accepted_at, subject, field, scope, source_id, asserted_value
        )
        select 'evaluation', 'rule.x', 'DROP_EXPIRED', draft_id, accepted_at, subject, field, scope, source_id, value
        from memory_draft where subject = 'user:9'""",
        role="promoter",
    )
    result = execute_promote_job(matching_store)
    older, current = result.asset_materializations_for_node("evaluations")
    assert (older.partition, older.metadata["DROP_EXPIRED"].value) == (f"{earlier:%Y-%m-%d-%H:00}", 1)
    assert current.metadata["reasons"].value == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert [current.metadata[code].value for code in ("PROMOTE_INDEPENDENT_MATCH", "DROP_NO_READ", "DROP_EXPIRED")] == [
        4,
        1,
        0,
    ]
    assert {"Reason codes: table", "Read ages: chart"} <= current.metadata.keys()
    assert {"Funnel: chart", "Fact ages: chart"} <= result.asset_materializations_for_node("promotions")[
        0
    ].metadata.keys()
    failed = {
        check.check_name: check.severity.value for check in result.get_asset_check_evaluations() if not check.passed
    }
    assert result.success and failed == {"contradiction_rate": "ERROR", "stale_fires": "WARN"}


def test_no_subject_or_value_reaches_an_alert_a_log_or_dagster(store, webhook, monkeypatch, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    fields = {
        "plan": make_check_field(),
        "seats": make_check_field("integer", system="billing"),
        "note": make_check_field(system="gone"),
    }
    store.apply_policy(fields, health=SMALL_SAMPLES, alerts=WEBHOOK_SETTINGS, audit={"heads_to": "heads"})
    store.write_export(make_plan_rows([MARKER, f"{MARKER}2"], MARKER))
    store.write_export({MARKER: {"seats": MARKER}}, system="billing")
    values = {"plan": MARKER, "seats": "3", "note": MARKER}
    store.record_claims(
        [make_claim(f"user:{MARKER}", field, value, f"user:{MARKER}") for field, value in values.items()]
    )
    store.record_claims(make_plan_claims([f"{MARKER}2"], MARKER))
    store.run_command(
        "health", "ack", "stale_fires", "--reason", MARKER, "--until", get_time_ago(days=-1).date(), "--as", MARKER
    )
    with monkeypatch.context() as patch:
        patch.setattr(PromotionService, "apply_ledger_rows", raise_key_error)
        store.run_command("run", status=1)
    assert webhook.changes == [("job_crashed", "promote", "failing")]
    store.run_command("run")
    store.run_command("reverify", "--force")
    assert webhook.changes[1:] == [
        ("contradiction_rate", "crm", "failing"),
        ("read_shape", "billing", "failing"),
        ("checker_errors", "gone", "failing"),
        ("job_crashed", "promote", "recovered"),
    ]

    dagster_rows = dump_dagster_tables(store)
    charts = [b64decode(image).decode() for image in re.findall(r"base64,([\w+/=]+)", dagster_rows)]
    assert charts and "Acknowledged until" in dagster_rows and "hook-secret" not in dagster_rows
    report = store.run_command("report", "--html").stdout
    assert MARKER not in str([webhook.alerts, dagster_rows, charts, report, caplog.text, capfd.readouterr()])


def test_crash_sensor_alerts_unless_a_later_run_succeeded(matching_store, webhook, monkeypatch):
    own_tags, other_tags = ({".dagster/repository": f"__repository__@{name}"} for name in ("own", "other"))
    definitions = build_definitions(matching_store.path)
    matching_store.apply_policy({"plan": make_check_field()}, alerts=WEBHOOK_SETTINGS, audit={"heads_to": "heads"})
    with open_instance(matching_store.home) as instance:
        with monkeypatch.context() as patch:
            patch.setattr(PromotionService, "read_batches", raise_key_error)
            failed = execute_promote_job(matching_store, instance=instance, raise_on_error=False, tags=own_tags)
        # Another code location's later success must not suppress the alert.
        instance.add_run(dg.DagsterRun("promote", tags=other_tags, status=dg.DagsterRunStatus.SUCCESS))

        def evaluate_sensor():
            context = dg.build_run_status_sensor_context(
                "secondsource_crashes",
                failed.get_run_failure_event(),
                instance,
                failed.dagster_run,
            )
            definitions.resolve_sensor_def("secondsource_crashes")(context.for_run_failure())

        matching_store.execute_sql("""update policy set document = document || '{"from_a_later_version": 1}'""")
        evaluate_sensor()
        matching_store.execute_sql("update policy set document = document - 'from_a_later_version'")
        execute_promote_job(matching_store, instance=instance, tags=own_tags)
        evaluate_sensor()
    assert [state for *_, state in webhook.changes] == ["failing", "recovered"]
    assert "checker_reads failed. KeyError" in webhook.alerts[0]["text"] and MARKER not in str(webhook.alerts)


def test_failed_expectation_fails_the_check_of_its_own_job(matching_store, webhook):
    expectation = {"type": "expect_table_row_count_to_be_between", "kwargs": {"min_value": 100}}
    matching_store.apply_policy(
        {"plan": make_check_field()}, health={"expectations": [expectation]}, alerts=WEBHOOK_SETTINGS
    )
    matching_store.run_pipeline()
    assert len(evaluate_schedule(matching_store, "expectations_schedule").run_requests) == 1
    result = build_definitions(matching_store.path).resolve_job_def("validate_expectations").execute_in_process()
    (evaluation,) = result.get_asset_check_evaluations()
    assert not evaluation.passed and "3. what to do" in evaluation.metadata
    assert Path(result.asset_materializations_for_node("data_docs")[0].metadata["path"].value).is_file()
    assert webhook.changes == [("expectations", "crm", "failing")]
