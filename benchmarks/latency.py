"""Times a claim from `record_claim` to `recall` with `secondsource worker` running, and the worker's cost to writers.

The system of record is a SQLite table. The yardstick is one durable `record_claim` in the same run.
"""

import itertools
import multiprocessing
import os
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event

import psutil

from benchmarks import fixtures
from benchmarks.harness import EXECUTABLE, create_temporary_home, parse_options, time_call
from secondsource import Claim, Memory, Receipt, Writer
from secondsource.home import Home
from secondsource.store.repositories import worker as worker_queries

POLICY = """
[sources]
rate_limit = "100000000/hour"

[systems.crm]
kind = "sql"
url_env = "CRM_URL"
table = "accounts"
subject_type = "account"
subject_column = "id"
read_time = "live"
max_read_age = "1h"
why = "It is read live."
budget = "none"

[fields.tier]
type = "text"
route = "check"
system = "crm"

[fields.city]
type = "text"
route = "corroborate"
self_attested = true

[fields.plan]
type = "text"
route = "corroborate"
"""
ACCOUNT_COUNT = 100_000
SETTLE_TIMEOUT_SECONDS = 600
WARM_UP_CLAIM_COUNT = 10
BULK_BATCH_SIZE = 1000
ROUND_COUNT = 5

account_ids = itertools.count()


def make_claim(account_id: int, field: str = "tier") -> Claim:
    """Return a true claim on `field` by the account `account_id`, which wraps around at ACCOUNT_COUNT."""
    subject = f"account:{account_id % ACCOUNT_COUNT}" if field == "tier" else f"user:self{account_id}"
    return Claim(subject, field, "pro", f"chat:{account_id}", f"user:self{account_id}")


def record_claim(writer: Writer, claim: Claim) -> Receipt:
    """Record `claim` with `Writer.record_claim`, and return its receipt."""
    return writer.record_claim(
        claim.subject, claim.field, claim.value, claim.source_id, parent_source_id=claim.parent_source_id
    )


@contextmanager
def run_worker(home: Home) -> Iterator[psutil.Process]:
    """Run `secondsource worker` on `home`, and yield its process."""
    environment = os.environ | {"CRM_URL": f"sqlite:///{home.path / 'crm.db'}"}
    with subprocess.Popen([EXECUTABLE, "worker", "--home", home.path], env=environment) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


def write_at_rate(url: str, claims_per_second: int, should_stop: Event) -> None:
    """Record `claims_per_second` single claims through `url` until `should_stop` is set."""
    started_at = time.perf_counter()
    with Writer(url) as writer:
        for count in itertools.count():
            if should_stop.wait(max(0, started_at + count / claims_per_second - time.perf_counter())):
                return
            record_claim(writer, make_claim(ACCOUNT_COUNT // 2 + count))


@contextmanager
def run_background_writer(home: Home, claims_per_second: int) -> Iterator[None]:
    """Record `claims_per_second` claims in the store of `home`, from another process."""
    context = multiprocessing.get_context("spawn")
    should_stop = context.Event()
    process = context.Process(target=write_at_rate, args=[home.get_url("writer"), claims_per_second, should_stop])
    process.start()
    try:
        time.sleep(2)  # The process has started, and the worker's batches have reached their steady size.
        yield
    finally:
        should_stop.set()
        process.join()


def print_latency(label: str, home: Home, claim_count: int, field: str = "tier") -> None:
    """Print the latency of `claim_count` consecutive claims on `field` in the store of `home`."""
    latencies, write_times = [], []
    with Writer(home.get_url("writer")) as writer, Memory(home.get_url("answer")) as memory:
        for _ in range(WARM_UP_CLAIM_COUNT + claim_count):
            claim, started_at = make_claim(next(account_ids), field), time.perf_counter()
            receipt = record_claim(writer, claim)
            write_times.append(time.perf_counter() - started_at)
            assert writer.wait_until_settled(receipt, SETTLE_TIMEOUT_SECONDS)
            assert memory.recall(claim.subject)[field].value == claim.value
            latencies.append(time.perf_counter() - started_at)
    del latencies[:WARM_UP_CLAIM_COUNT]
    median, p95 = statistics.median(latencies), statistics.quantiles(latencies, n=20)[-1]
    write_time = statistics.median(write_times)
    print(f"{label:<44}{median * 1e3:>10.0f}{p95 * 1e3:>8.0f}{median / write_time:>14.0f}{p95 / write_time:>12.0f}")


def print_writer_rates(home: Home, claim_count: int) -> None:
    """Compare a writer's rate with and without a listener that requests notifications as a worker does.

    The listener runs no pass, so that contention for the CPU is left out.
    """
    context = multiprocessing.get_context("spawn")
    is_listening, should_stop = context.Event(), context.Event()
    process = context.Process(target=listen_as_worker, args=[home.path, is_listening, should_stop])
    process.start()
    with Writer(home.get_url("writer")) as writer:

        def measure_rate(has_listener: bool) -> float:
            is_listening.set() if has_listener else is_listening.clear()
            claims = [make_claim(next(account_ids)) for _ in range(claim_count)]
            return claim_count / time_call(lambda: [record_claim(writer, claim) for claim in claims])

        _warm_up, *rates = [(measure_rate(True), measure_rate(False)) for _ in range(ROUND_COUNT + 1)]
    should_stop.set()
    process.join()
    ratio = statistics.median(rate / baseline for rate, baseline in rates)
    rate, baseline = map(statistics.median, zip(*rates, strict=True))
    print(f"\nrecord_claim: {rate:,.0f} a second with a listener, {baseline:,.0f} without, ratio {ratio:.2f}")


def listen_as_worker(home_directory: str, is_listening: Event, should_stop: Event) -> None:
    """While `is_listening` is set, request notifications at a worker's maximum rate, until `should_stop` is set."""
    from secondsource.promotion.worker import MIN_PAUSE_SECONDS

    with Home(home_directory).connect("promoter") as promoter:
        worker_queries.register_worker(promoter)
        while not should_stop.wait(MIN_PAUSE_SECONDS):
            if is_listening.is_set():
                worker_queries.request_notification(promoter)
                worker_queries.wait_for_notification(promoter, 0.1)


def print_memory_use(home: Home, worker: psutil.Process, claim_count: int) -> None:
    """Print the resident size of `worker` after each fifth of `claim_count` claims, and its idle CPU use."""
    sizes = []
    with Writer(home.get_url("writer")) as writer:
        for _ in range(5):
            for _ in range(max(1, claim_count // 5 // BULK_BATCH_SIZE)):
                receipts = writer.record_claims(make_claim(next(account_ids)) for _ in range(BULK_BATCH_SIZE))
                assert writer.wait_until_settled(receipts[-1], SETTLE_TIMEOUT_SECONDS)
            sizes.append(f"{worker.memory_info().rss / 1e6:.0f}")
    print(f"\nworker's resident size over {claim_count:,} claims: {', '.join(sizes)} MB")
    time.sleep(2)
    print(f"idle worker: {worker.cpu_percent(5):.1f}% of a core")


def main() -> None:
    options = parse_options(
        __doc__,
        claims=(200, "timed claims in each row"),
        history=(1_000_000, "ledger rows in the long history"),
        rate=(200, "claims a second from the background writer"),
        bulk=(100_000, "claims over which the worker's memory is sampled"),
    )
    with create_temporary_home(POLICY) as home:
        with sqlite3.connect(home.path / "crm.db") as database:
            database.execute("create table accounts (id integer primary key, tier text)")
            database.executemany("insert into accounts values (?, 'pro')", zip(range(ACCOUNT_COUNT)))
        with run_worker(home) as worker:
            print(f"{'claim to fact':<44}{'median ms':>10}{'p95 ms':>8}{'median/write':>14}{'p95/write':>12}")
            print_latency("checked", home, options.claims)
            print_latency("self-attested", home, options.claims, "city")
            with run_background_writer(home, options.rate):
                print_latency(f"checked, beside {options.rate:,} claims a second", home, options.claims)
        with home.connect("admin") as admin:
            first_id = fixtures.run_statement(admin, "get_next_draft_id")[0][0]
            for id_range in fixtures.split_id_range(first_id, first_id + options.history - 1):
                fixtures.run_statement(admin, "insert_drafts", **id_range)
                fixtures.insert_ledger_rows(admin, "insert_verdicts", **id_range)
            fixtures.run_statement(admin, "vacuum_store")
        with run_worker(home) as worker:
            print_latency(f"checked, over {options.history:,} ledger rows", home, options.claims)
            with run_background_writer(home, options.rate):
                print_latency(f"the same, beside {options.rate:,} claims a second", home, options.claims)
            print_memory_use(home, worker, options.bulk)
        print_writer_rates(home, options.claims * 5)
