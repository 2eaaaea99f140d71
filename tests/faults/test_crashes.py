import itertools
import random
import signal
from contextlib import suppress

import psutil
import psycopg
import pytest

from secondsource.errors import StoreUnavailable
from secondsource.ingest.service import ingest_file
from secondsource.promotion.job import STEPS
from secondsource.promotion.service import PromotionService
from support import make_claim, wait_until
from support.faults import (
    CHUNK_SIZE,
    assert_nothing_lost_or_repeated,
    drop_connection_at_commit,
    prepare_workload,
    start_run,
)

PROGRESS_STAGES = ("Reading", "Evaluating", "Promoting")
CONNECTION_ERRORS = (psycopg.OperationalError, StoreUnavailable)


@pytest.mark.parametrize("kill_at", [*(step.__name__ for step in STEPS), *PROGRESS_STAGES])
def test_run_recovers_from_sigkill_after_or_during_each_step(loaded_store, assert_recovers, kill_at):
    process = start_run(loaded_store, kill_at=kill_at)
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert_recovers(loaded_store)


def test_run_recovers_from_sigkill_at_random_times(loaded_store, assert_recovers):
    generator = random.Random(7)
    for attempt in itertools.count():
        process = start_run(loaded_store)
        process.join(generator.uniform(0.5, 1) * 0.02 * 1.4**attempt)
        process.kill()
        process.join()
        if process.exitcode != -signal.SIGKILL:
            break
        assert_nothing_lost_or_repeated(loaded_store)
    assert attempt and process.exitcode == 0
    assert_recovers(loaded_store)


@pytest.mark.parametrize("after_commit", [False, True])
def test_run_recovers_from_connection_loss_at_each_commit(loaded_store, assert_recovers, after_commit):
    url = loaded_store.home.get_url("promoter")
    with drop_connection_at_commit(url, after_commit=after_commit) as proxy:
        for step in STEPS:
            for commit_number in itertools.count(1):
                proxy.remaining_commits = commit_number
                try:
                    with PromotionService(proxy.url, loaded_store.path, chunk_size=CHUNK_SIZE) as service:
                        step(service)
                    break
                except CONNECTION_ERRORS:
                    assert_nothing_lost_or_repeated(loaded_store)
            assert commit_number > 1, step.__name__
    assert_recovers(loaded_store)


@pytest.mark.parametrize("after_commit", [False, True])
def test_ingest_retry_is_idempotent_after_connection_loss_at_commit(loaded_store, after_commit):
    url = loaded_store.home.get_url("writer")
    draft_query = "select from memory_draft where subject = 'user:new'"
    claims_file = loaded_store.write_claims(
        [make_claim("user:new", "city", f"Town {n}", claim_id=str(n)) for n in range(10)]
    )
    with drop_connection_at_commit(url, after_commit=after_commit) as proxy:
        proxy.remaining_commits = 1
        with pytest.raises(CONNECTION_ERRORS):
            ingest_file(proxy.url, claims_file)
    assert len(loaded_store.execute_sql(draft_query)) == 10 * after_commit
    assert ingest_file(url, claims_file).accepted == 10
    assert len(loaded_store.execute_sql(draft_query)) == 10
    assert_nothing_lost_or_repeated(loaded_store)


def test_run_recovers_from_postgresql_crash_in_each_stage(embedded, assert_recovers):
    prepare_workload(embedded)
    for kill_at in PROGRESS_STAGES:
        embedded.home.server.start()
        server = psutil.Process(int((embedded.home.server.data_directory / "postmaster.pid").read_text().split()[0]))

        def crash_server(stage, completed_count, total_count, kill_at=kill_at, server=server):
            if stage == kill_at and completed_count:
                with suppress(psutil.NoSuchProcess):
                    server.send_signal(signal.SIGQUIT)  # no checkpoint, so the next start replays the log
                wait_until(lambda: not (embedded.home.server.data_directory / "postmaster.pid").exists())

        with pytest.raises(CONNECTION_ERRORS):
            embedded.run_pipeline(on_progress=crash_server, chunk_size=CHUNK_SIZE // 4)
        assert_nothing_lost_or_repeated(embedded)
    assert_recovers(embedded)
