"""Compares the client with LangGraph's PostgresStore, on one server.

The two alternate, so that other load on the machine affects both. Each rate and ratio is the median of the rounds.
"""

import itertools
import statistics
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from langgraph.store.base import PutOp
from langgraph.store.postgres import PostgresStore
from psycopg.conninfo import make_conninfo

from benchmarks import fixtures
from benchmarks.harness import create_temporary_home, parse_options, print_row, time_call, time_script
from secondsource import Claim, Memory, OwnedValue, Owner, Writer
from secondsource.home import Home

POLICY = """
[sources]
rate_limit = "1000000/hour"

[fields.city]
type = "text"
route = "corroborate"
owners = ["app"]
"""
MAX_BATCH_SIZE = 1000
CALLER_COUNT, CALLS_PER_CALLER = 32, 30
IMPORT_SCRIPT = """
import time
started_at = time.perf_counter()
from secondsource import Memory
print(time.perf_counter() - started_at)
"""

Operation = Callable[[], object]


def compare_rates(
    label: str, operation: Operation, baseline: Operation, *, call_count: int, items_per_call: int = 1, round_count: int
) -> None:
    """Print the items per second of `operation` and `baseline`, over `round_count` rounds of `call_count` calls."""

    def measure_rate(function: Operation) -> float:
        return call_count * items_per_call / time_call(lambda: [function() for _ in range(call_count)])

    _warm_up, *rates = [(measure_rate(operation), measure_rate(baseline)) for _ in range(round_count + 1)]
    median_rate, median_baseline_rate = map(statistics.median, zip(*rates, strict=True))
    ratio = statistics.median(rate / baseline_rate for rate, baseline_rate in rates)
    measurement = f"{median_rate:,.0f}/s and {median_baseline_rate:,.0f}/s"
    print_row(label, measurement, ratio, "PostgresStore's rate", is_headline=True)


def fill_stores(home: Home, store: PostgresStore, subject_count: int) -> None:
    """Give `subject_count` subjects one value each, in the store of `home` and in LangGraph's `store`."""
    owner, user_ids = Owner(home.get_url("owner", owner="app")), range(subject_count)
    assert all(owner.record_values(OwnedValue(f"user:{n}", "city", "Oslo") for n in user_ids))
    for start in user_ids[::MAX_BATCH_SIZE]:
        batch_ids = user_ids[start : start + MAX_BATCH_SIZE]
        store.batch([PutOp(("user", str(n)), "city", {"value": "Oslo"}) for n in batch_ids])
    with home.connect("admin") as admin:
        fixtures.run_statement(admin, "analyze_client_tables")


def compare_clients(
    home: Home, store: PostgresStore, pooled_store: PostgresStore, subject_count: int, round_count: int
) -> None:
    """Compare reads and writes on `home` and `store`, which both have `subject_count` subjects.

    `pooled_store` has the tables of `store`, and as many connections as a writer, for the concurrent callers.
    """
    writer, memory = Writer(home.get_url("writer")), Memory(home.get_url("answer"))
    stored_ids, new_ids = itertools.cycle(range(subject_count)), itertools.count(subject_count)
    batch_size = min(MAX_BATCH_SIZE, subject_count)

    def make_claim(has_parent: bool) -> Claim:
        n = next(new_ids)
        lineage = (f"email:{n}", f"user:{n}") if has_parent else (f"user:{n}",)
        return Claim(f"user:{n}", "city", f"City {n}", *lineage)

    def make_put() -> PutOp:
        n = next(new_ids)
        return PutOp(("user", str(n)), "city", {"value": f"City {n}"})

    def recall_subject() -> None:
        assert memory.recall(f"user:{next(stored_ids)}")

    def get_item() -> None:
        assert store.get(("user", str(next(stored_ids))), "city")

    def record_claim(has_parent: bool) -> None:
        claim = make_claim(has_parent)
        assert writer.record_claim(
            claim.subject, claim.field, claim.value, claim.source_id, parent_source_id=claim.parent_source_id
        )

    def put_item() -> None:
        store.put(*make_put()[:3])

    def record_claims(has_parent: bool) -> None:
        assert all(writer.record_claims([make_claim(has_parent) for _ in range(batch_size)]))

    def put_items() -> None:
        store.batch([make_put() for _ in range(batch_size)])

    compare = partial(compare_rates, round_count=round_count)
    compare("recall : get", recall_subject, get_item, call_count=300)
    for has_parent, suffix in ((False, ""), (True, ", with a parent")):
        compare(f"record_claim{suffix} : put", partial(record_claim, has_parent), put_item, call_count=100)
        label = f"record_claims{suffix} : batch"
        compare(label, partial(record_claims, has_parent), put_items, call_count=2, items_per_call=batch_size)
    with ThreadPoolExecutor(CALLER_COUNT) as executor:

        def call_concurrently(operation: Operation) -> None:
            list(executor.map(lambda _: [operation() for _ in range(CALLS_PER_CALLER)], range(CALLER_COUNT)))

        compare(
            f"record_claim, {CALLER_COUNT} callers : put",
            partial(call_concurrently, partial(record_claim, True)),
            partial(call_concurrently, lambda: pooled_store.put(*make_put()[:3])),
            call_count=1,
            items_per_call=CALLER_COUNT * CALLS_PER_CALLER,
        )


def main() -> None:
    options = parse_options(__doc__, subjects=(20_000, "subjects in each store"), rounds=(15, "timed rounds"))
    with create_temporary_home(POLICY) as home:
        with home.connect("admin") as admin:
            fixtures.run_statement(admin, "create_langgraph_schema")
        url = make_conninfo(home.get_url("admin"), options="-c search_path=langgraph")
        with (
            PostgresStore.from_conn_string(url) as store,
            PostgresStore.from_conn_string(url, pool_config={"min_size": 8, "max_size": 8}) as pooled_store,
        ):
            store.setup()
            fill_stores(home, store, options.subjects)
            compare_clients(home, store, pooled_store, options.subjects, options.rounds)
    print(f"from secondsource import Memory: {time_script(IMPORT_SCRIPT, options.rounds):.2f} s")
