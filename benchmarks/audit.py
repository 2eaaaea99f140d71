"""Times `audit verify`, `ledger_intact`, `retain_for` and `forget` as a store grows.

The store is measured at a tenth of its final size and at its final size, so the ratio shows which costs grow with it.
It has one draft and one lineage edge for each verdict, and four facts for every five.
"""

from benchmarks import fixtures
from benchmarks.harness import create_temporary_home, parse_options, run_command, time_call
from secondsource.admin.erasure import erase_expired_keys, erase_subject
from secondsource.audit.incremental import verify_incrementally
from secondsource.home import Home
from secondsource.store.repositories.input_seals import seal_new_inputs

POLICY = """
[fields.plan]
type = "text"
route = "corroborate"
retain_for = "365d"
"""
MIN_ROW_COUNT = 1_000
ROUND_COUNT = 5


def fill_store(home: Home, first_id: int, last_id: int) -> None:
    """Add the drafts from `first_id` to `last_id` to the store of `home`, with their verdicts and seals."""
    with home.connect("admin") as admin, home.connect("promoter") as promoter:
        for id_range in fixtures.split_id_range(first_id, last_id):
            fixtures.run_statement(admin, "insert_drafts", **id_range)
            fixtures.insert_ledger_rows(promoter, "insert_verdicts", **id_range)
        seal_new_inputs(promoter)
        fixtures.run_statement(admin, "vacuum_store")


def measure_store(home: Home, row_count: int) -> dict[str, float]:
    """Return each measurement of the store of `home`, which has `row_count` verdicts, by its label."""
    stride = min(100, row_count // 30)
    subjects = (f"user:{row_count // 5 - stride * index}" for index in range(1, ROUND_COUNT + 1))

    def verify_next_rows() -> None:
        assert verify_incrementally(promoter, advance_checkpoint=True).passed

    def erase_next_subject() -> None:
        result = erase_subject(admin, next(subjects), all_scopes=True)
        assert (result.drafts, result.renamed) == (5, 1), result

    verification = run_command(home, "audit", "verify")
    with home.connect("admin") as admin, home.connect("promoter") as promoter:
        return {
            "audit verify with start-up, rows/s": row_count / verification.seconds,
            "audit verify, peak MB": verification.peak_megabytes,
            "ledger_intact, ms": 1000 * time_call(verify_next_rows, ROUND_COUNT),
            "retain_for with nothing due, ms": 1000 * time_call(lambda: erase_expired_keys(promoter), ROUND_COUNT),
            "forget, ms": 1000 * time_call(erase_next_subject, ROUND_COUNT),
        }


def main() -> None:
    options = parse_options(__doc__, rows=(1_000_000, f"verdicts in the full store, at least {MIN_ROW_COUNT:,}"))
    large_count = max(options.rows, MIN_ROW_COUNT)
    small_count = large_count // 10
    with create_temporary_home(POLICY) as home:
        fill_store(home, 1, small_count)
        small = measure_store(home, small_count)
        fill_store(home, small_count + 1, large_count)
        large = measure_store(home, large_count)
    print(f"{'verdicts':<40}{small_count:>12,}{large_count:>12,}{'ratio':>8}")
    for label in small:
        print(f"{label:<40}{small[label]:>12,.1f}{large[label]:>12,.1f}{large[label] / small[label]:>8.2f}")
