import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from secondsource import AsyncMemory, AsyncWriter, Memory, StoreUnavailable, UsageError, Writer
from support.inputs import make_claim
from support.pgbouncer import run_pgbouncer
from support.programs import find_free_port, wait_until


def count_drafts(client_store):
    return client_store.execute_sql("select count(*) from memory_draft")[0]["count"]


def terminate_connections(cluster, url):
    login = conninfo_to_dict(url)["user"]
    cluster.execute_as_superuser(
        f"select pg_terminate_backend(pid, 10000) from pg_stat_activity where usename = '{login}'"
    )


def test_threads_and_tasks_share_a_client(client_store):
    async def tasks():
        async with AsyncWriter(client_store.urls["Writer"], max_connections=3) as writer:
            return await asyncio.gather(
                *(writer.record_claim(f"user:{n}", "city", "Oslo", "site:a") for n in range(40))
            )

    with Writer(client_store.urls["Writer"], max_connections=3) as writer, ThreadPoolExecutor(8) as threads:
        assert all(threads.map(lambda n: writer.record_claim(f"user:{n}", "city", "Oslo", "site:a"), range(40)))
    assert all(asyncio.run(tasks()))
    assert count_drafts(client_store) == 80


def test_invalid_url_error_omits_password(client_store, open_client):
    with pytest.raises(StoreUnavailable, match="password authentication failed") as caught:
        open_client("Memory", make_conninfo(client_store.urls["Memory"], password="hunter2")).recall("user:1")
    assert "hunter2" not in str(caught.value)
    with pytest.raises(UsageError, match="role writer"):
        open_client("Writer", client_store.urls["Memory"]).record_claim("user:1", "city", "Oslo", "user:1")
    with pytest.raises(UsageError, match="secondsource url answer"):
        Memory("")


def test_database_without_store_raises_error(cluster):
    with (
        cluster.create_database() as url,
        Memory(url) as memory,
        pytest.raises(StoreUnavailable, match="secondsource init"),
    ):
        memory.recall("user:1")


def test_client_reports_outage_and_reconnects(cluster, client_store, open_client):
    writer, login = open_client("Writer"), conninfo_to_dict(client_store.urls["Writer"])["user"]
    assert writer.record_claim("user:1", "city", "Oslo", "user:1")
    terminate_connections(cluster, client_store.urls["Writer"])
    assert writer.record_claim("user:2", "city", "Oslo", "user:1")
    cluster.execute_as_superuser(f"alter role {login} nologin")
    terminate_connections(cluster, client_store.urls["Writer"])
    with pytest.raises(StoreUnavailable, match="not permitted to log in"):
        writer.record_claim("user:3", "city", "Oslo", "user:1")
    cluster.execute_as_superuser(f"alter role {login} login")
    assert writer.record_claim("user:4", "city", "Oslo", "user:1")
    assert count_drafts(client_store) == 3


def test_failed_commit_returns_no_accepted_receipt(client_store, open_client):
    client_store.execute_sql(
        "create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;"
        "create constraint trigger fail after insert on memory_draft initially deferred"
        " for each row execute function fail()"
    )
    writer = open_client("Writer")
    with pytest.raises(StoreUnavailable):
        writer.record_claim("user:1", "city", "Oslo", "user:1")
    with pytest.raises(StoreUnavailable):
        writer.record_claims([make_claim("user:1", "city", "Oslo", "email:1", parents="user:1")])
    assert count_drafts(client_store) == 0 and client_store.execute_sql("select from lineage") == []


SCRIPT = """
import asyncio, os, sys

class BaseInstall:
    def find_spec(self, name, *_):
        if name in {"pandas", "pyarrow", "numpy", "typer", "rich", "sqlalchemy", "dagster", "httpx", "filelock"}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, BaseInstall())
from secondsource import *

def record(writer):
    return writer.record_claim("user:1", "city", "Oslo", "user:1")

assert record(Writer(sys.argv[1]))
later = AsyncWriter(sys.argv[1])
assert asyncio.run(record(later)) and asyncio.run(record(later))
writer = Writer(sys.argv[1])
assert record(writer)
if not (child := os.fork()):
    sys.exit(not record(writer))
assert os.waitpid(child, 0)[1] == 0 and record(writer)
"""


def test_base_install_script_forks_and_exits_cleanly_without_close(client_store):
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", SCRIPT, client_store.urls["Writer"]]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr, count_drafts(client_store)) == (0, "", 6)


@pytest.fixture
def pgbouncer_urls(client_store, tmp_path):
    """The URLs, through PgBouncer in transaction mode. It resets a session after each transaction."""
    settings = {"pool_mode": "transaction", "default_pool_size": 1, "server_reset_query_always": 1}
    with run_pgbouncer(tmp_path, client_store.urls, **settings) as urls:
        yield urls


def test_writes_resume_after_a_failover(cluster, client_store, open_client):
    writer, owner, memory = map(open_client, ("Writer", "Owner", "Memory"))
    writes = [
        lambda: writer.record_claim("user:1", "city", "Oslo", "user:1"),
        lambda: owner.record_value("user:1", "refund", 5),
    ]
    assert all(write() for write in writes)

    def set_read_only(value):
        cluster.execute_as_superuser(f"alter system set default_transaction_read_only = {value}")
        cluster.execute_as_superuser("select pg_reload_conf()")
        wait_until(lambda: client_store.execute_sql("show transaction_read_only")[0]["transaction_read_only"] == value)

    try:
        set_read_only("on")
        for write in writes:
            with pytest.raises(StoreUnavailable, match="session is read-only"):
                write()
        assert memory.recall("user:1")["refund"].value == "5"
    finally:
        set_read_only("off")
    assert all(write() for write in writes)


def test_behind_pgbouncer(client_store, pgbouncer_urls, open_client):
    writer, memory, owner = (open_client(name, url) for name, url in pgbouncer_urls.items())
    for n in range(8):  # past the point at which psycopg would prepare a statement
        assert writer.record_claim(f"user:{n}", "city", "Oslo", "user:1")
        assert all(writer.record_claims([make_claim(f"user:{n}", "city", "Oslo", f"email:{n}", parents="user:1")]))
        assert owner.record_value(f"user:{n}", "refund", n)
        assert memory.recall(f"user:{n}")["refund"].value == str(n)
    assert count_drafts(client_store) == 16


@pytest.fixture(params=["blocking", "asyncio"])
def recall_concurrently(request):
    """Run `call_count` recalls at once on one client, `round_count` times, and yield each round's results."""

    def recall_on_threads(url, call_count, round_count=1):
        with Memory(url, max_connections=8) as memory, ThreadPoolExecutor(call_count) as executor:
            for _ in range(round_count):
                futures = [executor.submit(memory.recall, "user:1") for _ in range(call_count)]
                yield [future.exception() or future.result() for future in futures]

    def recall_on_tasks(url, call_count, round_count=1):
        async def gather_results():
            return await asyncio.gather(*(memory.recall("user:1") for _ in range(call_count)), return_exceptions=True)

        memory = AsyncMemory(url, max_connections=8)
        with asyncio.Runner() as runner:
            for _ in range(round_count):
                yield runner.run(gather_results())
            runner.run(memory.close())

    return recall_on_threads if request.param == "blocking" else recall_on_tasks


def test_concurrent_calls_respect_max_connections(cluster, client_store, recall_concurrently, monkeypatch):
    attempts = []

    def record_attempts(connect):
        return classmethod(
            lambda cls, *args, **options: attempts.append(options.get("user")) or connect(cls, *args, **options)
        )

    for connection_class in (psycopg.Connection, psycopg.AsyncConnection):
        monkeypatch.setattr(connection_class, "connect", record_attempts(connection_class.connect.__func__))
    url = client_store.urls["Memory"]
    rounds = recall_concurrently(url, 300, round_count=2)
    assert next(rounds) == [{}] * 300
    assert 1 <= attempts.count(conninfo_to_dict(url)["user"]) <= 8
    terminate_connections(cluster, url)
    assert list(rounds) == [[{}] * 300]


def test_connection_limit_of_the_server_fails_no_call(cluster, client_store, recall_concurrently):
    cluster.execute_as_superuser(
        f"alter role {conninfo_to_dict(client_store.urls['Memory'])['user']} connection limit 1"
    )
    assert list(recall_concurrently(client_store.urls["Memory"], 50)) == [[{}] * 50]


def test_waiting_calls_fail_when_server_is_down(recall_concurrently, caplog):
    (errors,) = recall_concurrently(f"postgresql://answer@127.0.0.1:{find_free_port()}/store", 50)
    assert all(isinstance(error, StoreUnavailable) and "Connection refused" in str(error) for error in errors)
    assert not caplog.records
