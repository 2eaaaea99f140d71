"""An admin's command that waits for a long transaction blocks no one, and is not starved."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondsource.admin import sources
from secondsource.admin.erasure import erase_subject
from secondsource.admin.setup import set_up_store
from secondsource.store.locks import INITIAL_LOCK_TIMEOUT_MS, open_exclusive_transaction
from support import make_claim, make_corroborate_field, make_quorum_claims, wait_until
from support.locks import is_waiting_for_lock_holders

RECORD_CLAIM = "select accepted from record_claim(%s, 'city', 'Bern', 'site:c')"
READ_FACTS = "select value from memory_readonly"


def edit_policy(store):
    store.apply_policy({"city": make_corroborate_field(), "team": make_corroborate_field()})


def replace_functions(store):
    store.execute_sql("comment on table alembic_version is 'another digest'")
    set_up_store(store.home)


COMMANDS = {
    "forget": lambda store: erase_subject(store.connect("admin"), "user:9"),
    "revoke": lambda store: sources.revoke_source(store.connect("admin"), "site:z"),
    "policy edit": edit_policy,
    "migration": replace_functions,
}


@pytest.mark.parametrize(
    ("command", "blocking_role"),
    [*((command, "writer") for command in COMMANDS), ("policy edit", "answer"), ("migration", "answer")],
)
def test_waiting_command_blocks_no_writer_reader_or_run(store, command, blocking_role):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    blocker, writer, reader, promoter = map(store.connect, (blocking_role, "writer", "answer", "promoter"))
    for connection in (writer, reader, promoter):
        connection.execute("set lock_timeout = '1ms'")
    with ThreadPoolExecutor() as threads:
        with blocker.transaction():
            blocker.execute(*([RECORD_CLAIM, ["user:2"]] if blocking_role == "writer" else [READ_FACTS]))
            future = threads.submit(COMMANDS[command], store)
            wait_until(lambda: future.done() or is_waiting_for_lock_holders(store))
            assert writer.execute(RECORD_CLAIM, ["user:3"]).fetchone() == (True,)
            assert reader.execute(READ_FACTS).fetchall() == [("Oslo",)]
            promoter.execute("select acquire_pipeline_lock()")
            assert not future.done()
        future.result()
    store.record_claims([make_claim("user:4", "city", "Bern", "site:c")])


def test_overlapping_transactions_do_not_starve_the_lock(store):
    store.apply_policy({"city": make_corroborate_field()})
    duration_seconds = 6 * INITIAL_LOCK_TIMEOUT_MS / 1000
    stop_event = threading.Event()

    def write_continuously(writer, offset_seconds):
        stop_event.wait(offset_seconds)
        while not stop_event.is_set():
            with writer.transaction():
                assert writer.execute(RECORD_CLAIM, ["user:1"]).fetchone() == (True,)
                stop_event.wait(duration_seconds)

    def lock_once(admin):
        with open_exclusive_transaction(admin):
            return admin.execute("show lock_timeout").fetchone()

    with ThreadPoolExecutor() as threads:
        writers = [
            threads.submit(write_continuously, store.connect("writer"), duration_seconds * index / 3)
            for index in range(3)
        ]
        try:
            wait_until(lambda: len(store.execute_sql("select from memory_draft")) >= 3)
            assert threads.submit(lock_once, store.connect("admin")).result(timeout=120) == ("0",)
        finally:
            stop_event.set()
        for writer in writers:
            writer.result()
