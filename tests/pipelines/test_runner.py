import os
import re
import signal

import pytest

from secondsource.monitoring.health_checks import HEALTH_CHECKS
from secondsource.promotion.service import PromotionService
from secondsource.resources.run_storage import SCHEMA
from support import get_time_ago, make_check_field, make_claim, make_export_system, wait_until
from support.dagster_runs import dump_dagster_tables

SUBJECT, VALUE = "user:wilhelmina", "a-private-value"
EXPECTED_LOG_RECORD = re.compile(
    r"Loaded crm\.csv \(rows: 2, files: 1\)"
    r"|(Warning: )?(the job promote|\w+( for \w+)?) (is failing|has recovered)\."
    r"|Marked the killed run [0-9a-f-]+ of the job promote as failed"
)


@pytest.fixture
def seeded_store(store):
    store.apply_policy(
        {"note": make_check_field(reverify_every="1h")}, systems={"crm": make_export_system(max_read_age="30d")}
    )
    store.write_export({"wilhelmina": {"note": VALUE}, 2: {"note": VALUE}}, as_of=get_time_ago(days=3))
    store.record_claims([make_claim(SUBJECT, "note", VALUE), make_claim("user:2", "note", "another")])
    return store


def get_unexpected_lines(stderr):
    return [line for line in stderr.splitlines() if not EXPECTED_LOG_RECORD.fullmatch(line)]


def get_run_statuses(store):
    return [row["status"] for row in store.execute_sql(f"select status from {SCHEMA}.runs order by id")]


def test_run_executes_the_job_and_stores_no_subject_or_value_in_dagster(seeded_store):
    result = seeded_store.run_subprocess("run", "--json")
    assert get_unexpected_lines(result.stderr) == []
    assert (result.json["reasons"], result.json["pending"]) == (
        {"PROMOTE_INDEPENDENT_MATCH": 1, "DROP_CONTRADICTED": 1},
        0,
    )
    assert get_run_statuses(seeded_store) == ["SUCCESS"]
    check_names = {row["check_name"] for row in seeded_store.execute_sql(f"table {SCHEMA}.asset_check_executions")}
    assert check_names == {check.name for check in HEALTH_CHECKS if check.asset}
    dagster_rows = dump_dagster_tables(seeded_store)
    assert "DROP_CONTRADICTED" in dagster_rows and "wilhelmina" not in dagster_rows and VALUE not in dagster_rows
    assert seeded_store.connect("promoter").info.password not in dagster_rows


@pytest.mark.parametrize("error_source", ["python", "database"])
def test_error_message_is_redacted_unless_debug_is_set(seeded_store, monkeypatch, error_source):
    def raise_error(service, **_):
        if error_source == "database":
            seeded_store.execute_sql("select %s::integer", [VALUE])
        raise KeyError(VALUE)

    with monkeypatch.context() as patch:
        patch.setattr(PromotionService, "evaluate_batches", raise_error)
        error = seeded_store.run_command("run", status=1).stderr
        assert "the next run will finish its work" in error and VALUE not in error and "Traceback" not in error
        assert VALUE in seeded_store.run_command("run", "--debug", status=1).stderr
    assert VALUE not in dump_dagster_tables(seeded_store)
    assert "PROMOTE_INDEPENDENT_MATCH" in seeded_store.run_command("run").stdout
    assert get_run_statuses(seeded_store) == ["FAILURE", "FAILURE", "SUCCESS"]


def test_run_fails_a_killed_run_but_not_a_live_one(seeded_store):
    seeded_store.run_command("init")
    admin = seeded_store.connect("admin")
    with admin.transaction():
        admin.execute("lock table ledger")
        killed_run, live_run = seeded_store.spawn_command("run"), seeded_store.spawn_command("run")
        wait_until(lambda: get_run_statuses(seeded_store) == ["STARTED"] * 2, "both runs to start")
        os.killpg(killed_run.pid, signal.SIGKILL)
        killed_run.communicate()
        advisory_locks_query = (
            "select from pg_locks where locktype = 'advisory' and pid in (select pid from pg_stat_activity"
        )
        advisory_locks_query += " where datname = current_database())"
        wait_until(lambda: len(seeded_store.execute_sql(advisory_locks_query)) < 2, "the lock to be released")
        third_run = seeded_store.spawn_command("run")
        wait_until(
            lambda: sorted(get_run_statuses(seeded_store)) == ["FAILURE", "STARTED", "STARTED"],
            "the third run to start",
        )
    assert [get_unexpected_lines(process.communicate()[1]) for process in (live_run, third_run)] == [[], []]
    assert sorted(get_run_statuses(seeded_store)) == ["FAILURE", "SUCCESS", "SUCCESS"]
    assert seeded_store.get_facts() == {SUBJECT: VALUE} and len(seeded_store.get_decisions(kind="evaluation")) == 2


def test_backfill_is_one_run_over_the_selected_days(seeded_store):
    seeded_store.run_pipeline()
    seeded_store.write_export({"wilhelmina": {"note": VALUE}})

    def run_backfill(first_day, last_day):
        return seeded_store.run_command("reverify", "--from", first_day, "--to", last_day, "--json").json["reasons"]

    assert run_backfill(get_time_ago(days=2).date(), get_time_ago(days=0).date()) == {}
    assert run_backfill("1999-01-01", "1999-12-31") == {}
    assert run_backfill("1999-01-01", get_time_ago(days=2).date()) == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert get_run_statuses(seeded_store) == ["SUCCESS"] * 3


def test_force_selects_facts_that_are_not_due(seeded_store):
    seeded_store.write_export({"wilhelmina": {"note": VALUE}}, as_of=get_time_ago(minutes=1))
    seeded_store.run_pipeline()
    seeded_store.write_export({"wilhelmina": {"note": VALUE}})
    assert "No fact is due" in seeded_store.run_command("reverify").stdout
    assert seeded_store.run_command("reverify", "--force", "--json").json["reasons"] == {"PROMOTE_INDEPENDENT_MATCH": 1}


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["--from", "2025-03-02", "--to", "2025-03-01"], "reversed"),
        (["--from", "2025-03-02", "--to", "2999-01-01"], "in the future"),
        (["--from", "2999-01-01"], "in the future"),
        (["--to", "2025-03-01"], "needs --from"),
        (["--from", "March"], "not a date"),
    ],
)
def test_invalid_date_range_is_refused(embedded, arguments, expected_message):
    assert expected_message in embedded.run_command("reverify", *arguments, status=2).stderr


def test_lost_connection_is_reported_and_next_run_recovers(seeded_store, cluster, monkeypatch):
    login = seeded_store.connect("promoter").info.user
    terminate_query = f"select pg_terminate_backend(pid, 9000) from pg_stat_activity where usename = '{login}'"
    with monkeypatch.context() as patch:
        patch.setattr(
            PromotionService,
            "apply_ledger_rows",
            lambda service, **_: cluster.execute_as_superuser(terminate_query) or 0,
        )
        error = seeded_store.run_command("run", status=2).stderr
    assert error.endswith("The next run will finish the work.\n") and "Traceback" not in error
    seeded_store.run_command("run")
    assert seeded_store.get_facts() == {SUBJECT: VALUE} and get_run_statuses(seeded_store) == ["FAILURE", "SUCCESS"]


def test_stage_output_does_not_corrupt_json(seeded_store, monkeypatch):
    monkeypatch.setattr(PromotionService, "count_pending_drafts", lambda service: print("debug output") or 7)
    assert seeded_store.run_command("run", "--json").json["pending"] == 7
