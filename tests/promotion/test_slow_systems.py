"""A system that is slow or down holds no transaction open, and delays no other system."""

import threading
from contextlib import contextmanager

from support import get_time_ago, make_check_field, make_claim
from support.systems import make_system, serve_http

OPEN_TRANSACTIONS = """
select count(*) from pg_stat_activity as activity
where datname = current_database() and pid <> pg_backend_pid()
  and exists (select from pg_locks where pid = activity.pid and locktype = 'virtualxid') and usename like '%promoter'
"""


@contextmanager
def serve_systems(store, answer, names):
    with serve_http(answer) as url:
        systems = {name: make_system("http", url=f"{url}/{name}/{{id}}", read_time="live") for name in names}
        store.apply_policy({name: make_check_field(system=name, column="plan") for name in names}, systems=systems)
        yield


def test_no_transaction_is_open_during_a_read(store):
    open_counts = []

    def answer(request):
        open_counts.append(store.execute_sql(OPEN_TRANSACTIONS)[0]["count"])
        return 200, {"plan": "pro", "as_of": str(get_time_ago(seconds=0))}

    with serve_systems(store, answer, ["crm"]):
        store.run_pipeline([make_claim("user:1", "crm", "pro")])
        store.reverify_facts(force=True)
    assert open_counts == [0, 0] and store.get_facts() == {"user:1": "pro"}


def test_erasure_during_a_read_discards_the_read(store):
    def answer(request):
        if not store.get_decisions(kind="erasure"):
            store.run_command("forget", "user:1")
        return 200, {"plan": "pro"}

    with serve_systems(store, answer, ["crm"]):
        assert not store.run_pipeline([make_claim("user:1", "crm", "pro")])
    assert not store.get_facts() and not store.execute_sql("select from batch")


def test_systems_with_an_outage_are_probed_concurrently(store):
    names, barrier = ["crm", "erp", "hr"], None

    def answer(request):
        if barrier is None:
            return 401, {}
        if request.path.endswith("/1") and not barrier.broken:
            barrier.wait()
        return 200, {"plan": "pro"}

    with serve_systems(store, answer, names):
        store.run_pipeline([make_claim("user:1", name, "pro") for name in names])
        barrier = threading.Barrier(len(names), timeout=20)
        with store.open_pipeline() as pipeline:
            pipeline.plan_drafts()
    assert not barrier.broken and not store.execute_sql("select from incident")
