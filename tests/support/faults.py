"""Fault injection: a workload that has every ledger effect, ways to interrupt its run, and the invariants."""

import multiprocessing
import os
import signal
import socket
import socketserver
import tempfile
import threading
from contextlib import contextmanager, suppress

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from secondsource.promotion.job import run_promote_job
from secondsource.promotion.service import PromotionService
from support.inputs import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.tampering import get_findings

KEY_COUNT = 400
CHUNK_SIZE = 200
SOCKET_NAME = ".s.PGSQL.5432"
FIELDS = {"plan": make_check_field(), "city": make_corroborate_field(owners=["app"])}


def prepare_workload(store):
    """Set up a run that promotes, refreshes, drops, demotes, quarantines, opens cases and leaves drafts pending."""
    store.apply_policy(FIELDS)
    store.write_export({n: {"plan": "pro"} for n in range(KEY_COUNT)}, as_of=get_time_ago(hours=2))
    store.run_pipeline(
        [make_claim(f"user:{n}", "plan", "pro") for n in range(0, KEY_COUNT, 2)]
        + make_quorum_claims("user:0", "city", "Lima")
    )
    store.record_claims(
        [make_claim(f"user:{n}", "plan", "pro") for n in range(KEY_COUNT)]
        + [claim for n in range(100) for claim in make_quorum_claims(f"user:{n}", "city", "Oslo")]
        + [
            make_claim(f"user:{n}", "city", "Rome", f"site:{site}")
            for n in range(90, 110)
            for site in "cd"[: 1 + n % 2]
        ]
    )
    store.write_export({n: {"plan": "free" if n % 9 == 0 else "pro"} for n in range(KEY_COUNT)})


def get_store_snapshot(store):
    """Return the results of the runs on `store`, without timestamps or ledger ids."""
    queries = {
        "facts": "select subject, field, value, source_id, basis from memory_readonly",
        "quarantine": "select subject, field, value, reason_code from memory_quarantine",
        "tombstones": "select subject, field, value from tombstone",
        "cases": "select subject, field, candidates from review_case where closed_at is null",
        "decisions": "select kind, draft_id, subject, field, reason_code from ledger",
        "pending": "select draft_id from draft_awaiting_quorum",
    }
    auditor = store.connect("auditor")
    return {name: sorted(map(str, auditor.execute(query))) for name, query in queries.items()}


def assert_nothing_lost_or_repeated(store):
    """Assert that each draft of `store` is in exactly one state, and that the ledger verifies."""
    assert not store.execute_sql("""
        select draft_id from memory_draft full join (
            select unnest(draft_ids) as draft_id from queue
            union all select unnest(draft_ids) from batch
            union all select draft_id from draft_awaiting_quorum
            union all select draft_id from ledger where kind = 'evaluation'
        ) as draft_state using (draft_id)
        group by 1 having count(draft_state.draft_id) <> 1""")
    assert not get_findings(store)


def run_job_until_killed(url, home_directory, kill_at, started):
    """Run the job, and SIGKILL this process after the step, or the first chunk of the stage, named `kill_at`."""

    def kill_if_reached(name, completed_count=1, total_count=None):
        if name == kill_at and completed_count:
            os.kill(os.getpid(), signal.SIGKILL)

    with PromotionService(url, home_directory, on_progress=kill_if_reached, chunk_size=CHUNK_SIZE) as service:
        started.set()
        run_promote_job(service, on_step_done=kill_if_reached)


def start_run(store, kill_at=None):
    """Start `run_job_until_killed` in a process forked with its imports loaded, and return it once it has connected."""
    context = multiprocessing.get_context("forkserver")
    modules = ["promotion.service", "promotion.trust_training", "checkers.file"]
    context.set_forkserver_preload([f"secondsource.{module}" for module in modules])
    started = context.Event()
    arguments = store.home.get_url("promoter"), store.path, kill_at, started
    process = context.Process(target=run_job_until_killed, args=arguments)
    process.start()
    assert started.wait(120)
    return process


class _ProxyHandler(socketserver.BaseRequestHandler):
    is_dropping = False

    def handle(self):
        with socket.socket(socket.AF_UNIX) as upstream, suppress(OSError):
            upstream.connect(self.server.upstream_path)
            response_thread = threading.Thread(target=self.forward_responses, args=[upstream], daemon=True)
            response_thread.start()
            while data := self.request.recv(1 << 16):
                self.is_dropping = b"COMMIT\0" in data and self.server.count_down_commit()
                if self.is_dropping and not self.server.after_commit:
                    break
                upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)
            response_thread.join()

    def forward_responses(self, upstream):
        with suppress(OSError):
            while (data := upstream.recv(1 << 16)) and not self.is_dropping:
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)


class _ProxyServer(socketserver.ThreadingUnixStreamServer):
    daemon_threads = True
    remaining_commits = None
    _counter_lock = threading.Lock()

    def count_down_commit(self):
        """Decrement `remaining_commits`, and return whether it has reached zero."""
        with self._counter_lock:
            if self.remaining_commits is not None:
                self.remaining_commits -= 1
            return self.remaining_commits == 0


@contextmanager
def drop_connection_at_commit(url, *, after_commit):
    """Yield a proxy to the test server at `url`, which drops the connection that sends COMMIT `remaining_commits`.

    With `after_commit`, the server receives that COMMIT and the client gets no response. Otherwise it is discarded.
    """
    with tempfile.TemporaryDirectory() as directory, _ProxyServer(f"{directory}/{SOCKET_NAME}", _ProxyHandler) as proxy:
        proxy.upstream_path, proxy.after_commit = f"{conninfo_to_dict(url)['host']}/{SOCKET_NAME}", after_commit
        proxy.url = make_conninfo(url, host=directory)
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        yield proxy
        proxy.shutdown()
