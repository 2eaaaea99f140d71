"""Compares `recall` and `record_claim` on a store with many aliases and on one with none, and times merges."""

import itertools
import statistics
from collections.abc import Callable
from functools import partial

from benchmarks import fixtures
from benchmarks.harness import create_temporary_home, parse_options, print_row, time_call
from secondsource import Memory, OwnedValue, Owner, Writer
from secondsource.admin.subjects import transfer_pending_subjects
from secondsource.home import Home

POLICY = """
[subjects]
owners = ["app"]

[fields.city]
type = "text"
route = "corroborate"
owners = ["app"]
"""
SUBJECT_COUNT, CALL_COUNT = 10_000, 20


def build_operations(home: Home, subject_type: str) -> dict[str, Callable[[], object]]:
    """Fill the store of `home`, and return the timed calls by name. They name subjects of `subject_type`."""
    writer, memory, ids = Writer(home.get_url("writer")), Memory(home.get_url("answer")), itertools.count(step=7)
    owner = Owner(home.get_url("owner", owner="app"))
    assert all(owner.record_values(OwnedValue(f"user:{n}", "city", "Oslo") for n in range(SUBJECT_COUNT)))

    def recall_subject() -> None:
        assert memory.recall(f"{subject_type}:{next(ids) % SUBJECT_COUNT}")

    def record_claim() -> None:
        assert writer.record_claim(f"{subject_type}:{(n := next(ids))}", "city", "Rome", f"user:{n}")

    return {"recall": recall_subject, "record_claim": record_claim}


def time_calls(operation: Callable[[], object]) -> float:
    """Return the seconds of CALL_COUNT calls of `operation`."""
    return time_call(lambda: [operation() for _ in range(CALL_COUNT)])


def measure_merges(home: Home, round_count: int) -> None:
    """Time `round_count` merges of a name that has a fact, and the transfer that follows each."""
    owner, merge_seconds, transfer_seconds = Owner(home.get_url("owner", owner="app")), [], []
    with home.connect("promoter") as promoter:
        for n in range(round_count):
            merge_seconds.append(time_call(partial(owner.merge_subjects, f"user:{n}", f"account:{n}")))
            transfer_seconds.append(time_call(partial(transfer_pending_subjects, promoter)))
    assert Memory(home.get_url("answer")).recall("account:0")
    print_row("merge_subjects", f"{statistics.median(merge_seconds) * 1000:.1f} ms")
    print_row("its transfer, in the next pass", f"{statistics.median(transfer_seconds) * 1000:.1f} ms")


def main() -> None:
    options = parse_options(__doc__, aliases=(1_000_000, "stored aliases"), rounds=(100, "timed rounds"))
    with create_temporary_home(POLICY) as plain_home, create_temporary_home(POLICY) as home:
        with home.connect("admin") as admin:
            fixtures.run_statement(admin, "insert_aliases", alias_count=options.aliases)
        baselines = build_operations(plain_home, "user")
        for name, operation in build_operations(home, "visitor").items():
            ratios = [time_calls(baselines[name]) / time_calls(operation) for _ in range(options.rounds)]
            print_row(name, f"{options.aliases:,} aliases", statistics.median(ratios), "the rate with none")
        measure_merges(home, min(options.rounds, 20))
