import subprocess
import sys
import uuid

import dagster as dg

from secondsource.pipelines.definitions import build_definitions
from secondsource.pipelines.runner import open_instance
from secondsource.resources.liveness import fail_killed_runs, hold_run_lock
from support import make_claim, make_corroborate_field, wait_until

SCHEDULED_RUN_SCRIPT = """
import sys
from secondsource.assets.partitions import get_current_partition_key
from secondsource.assets.settings import AssetSettings
from secondsource.home import Home
from secondsource.pipelines.definitions import build_definitions
from secondsource.pipelines.runner import open_instance

with open_instance(Home(sys.argv[1])) as instance:
    job = build_definitions(sys.argv[1]).resolve_job_def("promote")
    partition_key = get_current_partition_key(AssetSettings().hourly_partitions)
    job.execute_in_process(instance=instance, partition_key=partition_key)
"""
BLOCKED_LOCKS_QUERY = (
    "select from pg_locks join pg_stat_activity using (pid) where not granted and datname = current_database()"
)


def test_schedule_tick_fails_a_killed_run(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_command("init")
    store.record_claims([make_claim("user:1", "city", "Oslo")])
    admin, schedule = store.connect("admin"), build_definitions(store.path).resolve_schedule_def("promote_schedule")

    with open_instance(store.home) as instance:

        def get_status_after_tick():
            with dg.build_schedule_context(instance_ref=instance.get_ref()) as context:
                schedule(context)
            return instance.get_runs()[0].status

        with admin.transaction():
            admin.execute("lock table draft_awaiting_quorum")
            run = subprocess.Popen([sys.executable, "-c", SCHEDULED_RUN_SCRIPT, store.path], stderr=subprocess.DEVNULL)
            wait_until(lambda: store.execute_sql(BLOCKED_LOCKS_QUERY), "the run to start")
            assert get_status_after_tick() == dg.DagsterRunStatus.STARTED
            run.kill()
            run.wait()
            wait_until(lambda: get_status_after_tick() == dg.DagsterRunStatus.FAILURE, "a tick to fail the run")


def test_home_does_not_fail_the_runs_of_another_home_on_the_same_instance(new_store):
    with new_store() as first, new_store() as second, dg.DagsterInstance.ephemeral() as instance:
        for store in (first, second):
            store.apply_policy({"city": make_corroborate_field()})
        run_id = str(uuid.uuid4())

        def get_status_after_sweep(store):
            fail_killed_runs(store.connect("promoter"), instance)
            return instance.get_run_by_id(run_id).status

        with hold_run_lock(first.home, instance, run_id) as tags:
            instance.add_run(dg.DagsterRun("promote", run_id, tags=tags, status=dg.DagsterRunStatus.STARTED))
            assert get_status_after_sweep(second) == get_status_after_sweep(first) == dg.DagsterRunStatus.STARTED
        assert get_status_after_sweep(second) == dg.DagsterRunStatus.STARTED
        assert get_status_after_sweep(first) == dg.DagsterRunStatus.FAILURE
