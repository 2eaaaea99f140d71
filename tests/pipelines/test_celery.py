"""The job `promote` over two real Celery workers, set up as in docs/scaling.md."""

import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from secondsource.resources.run_storage import SCHEMA
from support import (
    find_free_port,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_quorum_claims,
    require_program,
    wait_until,
)
from support.programs import is_listening, run_in_background

KEY_COUNT = 9000  # more batches than one worker dequeues at a time
CLAIMS = [make_claim(f"user:{n}", "plan", "pro" if n % 5 else "free") for n in range(KEY_COUNT)]
CLAIMS += [claim for n in range(100) for claim in make_quorum_claims(f"user:{n}", "city", "Oslo")]
BUDGET = 2 * KEY_COUNT

DEFINITIONS = """
from dagster_celery import celery_executor
from secondsource.pipelines.definitions import build_definitions

redis = {"env": "REDIS_URL"}
defs = build_definitions(workers=2, executor=celery_executor.configured({"broker": redis, "backend": redis}))
"""
WORKER_SETTINGS = """
import os
broker_url = result_backend = os.environ["REDIS_URL"]
worker_prefetch_multiplier = 1
"""
# Logs each read under its worker's process group. Reads block while the file `pause` exists.
CHECKER = """
import os, time
from datetime import UTC, datetime
from pathlib import Path
from secondsource.checkers import Read

HOME = Path(__file__).parent

def make_checker():
    def read(keys):
        with (HOME / f"{os.getpgrp()}.reads").open("a") as log:
            log.write("".join(f"{key.id}\\n" for key in keys))
        while (HOME / "pause").exists():
            time.sleep(0.05)
        return [Read("pro", datetime.now(UTC)) for _ in keys]
    return read
"""


def prepare_store(store):
    (store.path / "blocking_checker.py").write_text(CHECKER)
    crm = {
        "kind": "python",
        "callable": "blocking_checker:make_checker",
        "subject_type": "user",
        "budget": f"{BUDGET}/hour",
    }
    store.apply_policy(
        {"plan": make_check_field(), "city": make_corroborate_field()},
        systems={"crm": crm | {"max_read_age": "1h", "why": "It is live."}},
    )
    store.record_claims(CLAIMS)


def count_verdicts(store):
    return Counter((row["subject"], row["field"], row["reason_code"]) for row in store.get_decisions())


class Deployment:
    """Each process has the promoter's URL and no other."""

    def __init__(self, store, processes):
        self.store, self.processes, port = store, processes, find_free_port()
        (store.path / "definitions.py").write_text(DEFINITIONS)
        (store.path / "dagster_celery_config.py").write_text(WORKER_SETTINGS)
        shutil.copy(Path(__file__).parents[2] / "dagster.yaml", store.path)
        self.environment = os.environ | {
            "REDIS_URL": f"redis://127.0.0.1:{port}",
            "DAGSTER_HOME": str(store.path),
            "SECONDSOURCE_PROMOTER_URL": store.home.get_url("promoter"),
        }
        store.run_command("init")
        self.start_process(require_program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", "")
        wait_until(lambda: is_listening(port), "Redis")

    def start_process(self, *command):
        log = self.processes.enter_context((self.store.path / "log").open("a"))
        options = {"cwd": self.store.path, "env": self.environment, "stdout": log, "stderr": subprocess.STDOUT}
        return self.processes.enter_context(run_in_background(command, **options))

    def start_worker(self, name):
        options = ["--pool=solo", f"--hostname={name}", "--queues=dagster", "--without-mingle", "--without-gossip"]
        return self.start_process(sys.executable, "-m", "celery", "--app=dagster_celery.app", "worker", *options)

    def start_promote_job(self):
        return self.start_process(
            sys.executable, "-m", "dagster", "job", "execute", "-f", "definitions.py", "-j", "promote"
        )

    def get_reads(self):
        return {int(path.stem): path.read_text().split() for path in self.store.path.glob("*.reads")}


@pytest.fixture
def processes():
    with ExitStack() as stack:
        yield stack


def test_workers_share_a_budget_and_recover_from_a_killed_worker(new_store, store, processes):
    prepare_store(store)
    deployment, pause_file = Deployment(store, processes), store.path / "pause"
    survivor, killed_worker = deployment.start_worker("one"), deployment.start_worker("two")
    pause_file.touch()
    interrupted = deployment.start_promote_job()
    wait_until(lambda: set(deployment.get_reads()) == {survivor.pid, killed_worker.pid}, "both workers to be reading")
    os.killpg(killed_worker.pid, signal.SIGKILL)
    pause_file.unlink()
    worker_events_query = f"select from {SCHEMA}.event_logs where step_key like '%.share_%' and dagster_event_type"
    wait_until(lambda: store.execute_sql(f"{worker_events_query} = 'STEP_SUCCESS'"), "the survivor to finish its op")
    assert interrupted.poll() is None  # it would wait for the dead worker until its timeout
    os.killpg(interrupted.pid, signal.SIGKILL)

    deployment.start_worker("three")
    assert deployment.start_promote_job().wait() == 0, (store.path / "log").read_text()[-3000:]

    reads = deployment.get_reads()
    lost_reads = reads.pop(killed_worker.pid)
    assert Counter(key for keys in reads.values() for key in keys) == Counter(map(str, range(KEY_COUNT)))
    assert 0 < len(lost_reads) < KEY_COUNT
    store.run_command("audit", "verify")
    with new_store() as single_process_store:
        prepare_store(single_process_store)
        single_process_store.run_pipeline()
        assert count_verdicts(store) == count_verdicts(single_process_store)
        assert [store.get_facts(field) for field in ("plan", "city")] == [
            single_process_store.get_facts(field) for field in ("plan", "city")
        ]
        assert len(store.get_facts("plan")) == KEY_COUNT * 4 // 5

    store.record_claims([make_claim(f"user:{n}", "plan", "pro") for n in range(KEY_COUNT, 3 * KEY_COUNT)])
    assert deployment.start_promote_job().wait() == 0
    assert KEY_COUNT < sum(map(len, deployment.get_reads().values())) <= BUDGET
    with store.open_pipeline() as service:
        assert service.count_pending_drafts() >= KEY_COUNT
