"""A worker beside scheduled runs, and a worker that is interrupted."""

import signal
import threading

from secondsource import Writer
from secondsource.store.repositories.worker import get_liveness
from support import make_check_field, make_corroborate_field, wait_until
from support.faults import assert_nothing_lost_or_repeated, start_run
from support.systems import make_system, serve_http
from support.workers import SETTLE_TIMEOUT_SECONDS, record_and_settle, run_worker

PENDING_WORK = "select from queue union all select from batch union all select from unapplied"
TERMINATE_SESSIONS = """
select pg_terminate_backend(pid) from pg_stat_activity
where datname = current_database() and usename = session_user and pid <> pg_backend_pid()"""


def test_workers_beside_runs_give_the_uninterrupted_result(loaded_store, assert_recovers):
    killed_run = start_run(loaded_store, "Reading")
    killed_run.join()
    with run_worker(loaded_store), run_worker(loaded_store):
        runs = [start_run(loaded_store, kill_at) for kill_at in ("Evaluating", None)]
        for run in runs:
            run.join()
        wait_until(lambda: not loaded_store.execute_sql(PENDING_WORK))
    assert runs[-1].exitcode == 0
    assert_recovers(loaded_store)


def test_worker_finishes_the_pass_of_a_killed_run(loaded_store, assert_recovers):
    start_run(loaded_store, "evaluate_batches").join()
    assert loaded_store.execute_sql(PENDING_WORK)
    with run_worker(loaded_store):
        wait_until(lambda: not loaded_store.execute_sql(PENDING_WORK))
    assert_recovers(loaded_store)


def test_worker_survives_lost_connections_during_passes(loaded_store, assert_recovers):
    with run_worker(loaded_store):
        for table in ("batch", "batch where reads is not null", "unapplied"):
            wait_until(
                lambda t=table: (
                    loaded_store.execute_sql(f"select from {t}") or not loaded_store.execute_sql(PENDING_WORK)
                )
            )
            loaded_store.execute_sql(TERMINATE_SESSIONS, role="promoter")
        wait_until(lambda: not loaded_store.execute_sql(PENDING_WORK))
    assert_recovers(loaded_store)


def test_command_survives_a_restart_and_policy_edits_and_stops_on_sigterm_during_a_read(embedded):
    is_requested, may_answer = threading.Event(), threading.Event()

    def answer(request):
        is_requested.set()
        may_answer.wait(SETTLE_TIMEOUT_SECONDS)
        return 200, {"plan": "pro"}

    fields = {"city": make_corroborate_field(self_attested=True)}
    embedded.apply_policy(fields)
    process = embedded.spawn_command("worker")
    try:
        with serve_http(answer) as url, Writer(embedded.home.get_url("writer")) as writer:
            record_and_settle(writer, "user:1", "city", "Oslo", "user:1")
            embedded.home.server.stop()
            embedded.home.server.start()
            record_and_settle(writer, "user:2", "city", "Rome", "user:2")

            embedded.home.policy_file.write_text("not [valid")
            wait_until(lambda: embedded.execute_sql("select from failing_check where check_name = 'policy_invalid'"))
            record_and_settle(writer, "user:3", "city", "Lima", "user:3")
            systems = {"crm": make_system("http", url=f"{url}/{{id}}", read_time="live", timeout="120s")}
            embedded.write_policy(fields | {"plan": make_check_field()}, systems=systems)
            wait_until(lambda: "plan" in writer.list_fields())

            assert writer.record_claim("user:1", "plan", "pro", "user:1")
            assert is_requested.wait(SETTLE_TIMEOUT_SECONDS)
            process.send_signal(signal.SIGTERM)
            stdout, stderr = process.communicate(timeout=60)
            may_answer.set()
            assert (process.returncode, stdout) == (0, "") and "user:" not in stderr
            wait_until(lambda: not get_liveness(embedded.connect("auditor")).connected_count)
            assert embedded.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 1}
    finally:
        process.kill()
        process.wait()
    assert len(embedded.get_facts("city")) == 3
    assert_nothing_lost_or_repeated(embedded)
