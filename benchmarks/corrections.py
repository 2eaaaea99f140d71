"""Times a reviewer's retraction, an owner's clear and the reopening of a case as a store grows.

Each duration ends when the correction has committed, so that no later recall returns the fact. The store is measured
at a tenth of its final size and at its final size. It has four facts for every five ledger rows.
"""

import statistics
from collections.abc import Callable, Iterable
from functools import partial

from benchmarks import fixtures
from benchmarks.audit import MIN_ROW_COUNT, fill_store
from benchmarks.harness import create_temporary_home, parse_options, promote_drafts, time_call
from secondsource import Claim, Memory, Owner, Writer
from secondsource.home import Home
from secondsource.review.corrections import reopen_case, retract_fact
from secondsource.review.service import ReviewService

POLICY = """
[fields.plan]
type = "text"
route = "corroborate"
owners = ["app"]

[fields.city]
type = "text"
route = "corroborate"
"""
ROUND_COUNT = 10
VOTES = (("Oslo", "site:a"), ("Oslo", "site:b"), ("Rome", "site:c"), ("Rome", "site:d"))


def time_calls(label: str, calls: Iterable[Callable[[], object]]) -> dict[str, float]:
    """Return the median and the maximum duration of `calls`, in milliseconds, under labels that start with `label`."""
    durations = [1000 * time_call(call) for call in calls]
    return {f"{label}, median ms": statistics.median(durations), f"{label}, maximum ms": max(durations)}


def measure_facts(home: Home, subjects: list[str]) -> dict[str, float]:
    """Time the removal of two facts of each of `subjects`."""
    with (
        home.connect("reviewer") as reviewer,
        Owner(home.get_url("owner", owner="app")) as owner,
        Memory(home.get_url("answer")) as memory,
    ):
        keys = [(subject, scope) for subject in subjects for scope in ("tenant1", "tenant2")]
        assert all(memory.recall(subject, scope=scope) for subject, scope in keys)
        retractions = (partial(retract_fact, reviewer, name, "plan", "benchmark", scope="tenant1") for name in subjects)
        clears = (partial(owner.clear_value, name, "plan", scope="tenant2") for name in subjects)
        durations = time_calls("retract", retractions) | time_calls("clear_value", clears)
        assert not any(memory.recall(subject, scope=scope) for subject, scope in keys)
    return durations


def measure_cases(home: Home, subjects: list[str]) -> dict[str, float]:
    """Open and approve a case for each of `subjects`, and time its reopening."""
    with Writer(home.get_url("writer")) as writer:
        assert all(writer.record_claims(Claim(subject, "city", *vote) for subject in subjects for vote in VOTES))
    promote_drafts(home)
    with home.connect("reviewer") as reviewer, ReviewService(home.path) as service:
        rows = fixtures.run_statement(reviewer, "list_open_cases", field="city", subject_pattern="%")
        values = {case_id: "Oslo" for (case_id,) in rows}
        assert not service.approve_cases(reviewer, values, "benchmark").refusals
        return time_calls("review reopen", (partial(reopen_case, reviewer, case_id, "benchmark") for case_id in values))


def list_subjects(first_id: int, last_id: int) -> list[str]:
    """Return subjects that are spread over the drafts from `first_id` to `last_id`."""
    stride = (last_id - first_id) // (ROUND_COUNT + 1)
    return [f"user:{(first_id + stride * index) // 5}" for index in range(1, ROUND_COUNT + 1)]


def main() -> None:
    options = parse_options(__doc__, rows=(1_000_000, f"ledger rows in the full store, at least {MIN_ROW_COUNT:,}"))
    large_count = max(options.rows, MIN_ROW_COUNT)
    small_count = large_count // 10
    results = []
    for row_count in (small_count, large_count):
        with create_temporary_home(POLICY) as home:
            fill_store(home, 1, row_count)
            subjects = list_subjects(1, row_count)
            results.append(measure_facts(home, subjects) | measure_cases(home, subjects))
    small, large = results
    print(f"{'ledger rows':<32}{small_count:>12,}{large_count:>12,}{'ratio':>8}")
    for label in small:
        print(f"{label:<32}{small[label]:>12,.1f}{large[label]:>12,.1f}{large[label] / small[label]:>8.2f}")
