"""Times a tick and every interface on a large store, which is built with `ingest` and `run`.

Ticks are compared with a new store's, and interfaces with those of a store of a tenth of the size.
With the default size this takes about half an hour and 15 GB of disk.
"""

import itertools
import statistics
from collections.abc import Callable

from benchmarks import workloads
from benchmarks.harness import create_temporary_home, parse_options, print_row, run_command
from benchmarks.interfaces import time_interfaces
from benchmarks.pipeline import FILE_POLICY, PassResult, get_table_sizes, ingest_and_run
from secondsource.home import Home
from secondsource.resources.run_storage import SCHEMA as DAGSTER_SCHEMA

MAX_TICK_DRAFT_COUNT = 1_000


def fill_store(home: Home, draft_count: int) -> PassResult:
    """Ingest and evaluate `draft_count` drafts in `home`, and print the cost."""
    result = ingest_and_run(home, workloads.write_check_workload(home.path, draft_count))
    print_row(f"{draft_count:,} drafts, route check", result.format_throughput(draft_count))
    print_row("  on disk", f"{sum(get_table_sizes(home, 'secondsource').values()) / 1e6:,.0f} MB")
    return result


def compare_homes(label: str, homes: tuple[Home, Home], measure: Callable[[Home], float], round_count: int) -> None:
    """Print the median of `measure` on the first of `homes`, and its ratio to the second, which is a new store."""
    _warm_up, *rounds = [[measure(home) for home in homes] for _ in range(round_count + 1)]
    seconds, baseline_seconds = map(statistics.median, zip(*rounds, strict=True))
    print_row(label, f"{seconds:.2f} s", seconds / baseline_seconds, "a new store's time", is_headline=True)


def measure_ticks(home: Home, row_count: int, round_count: int) -> None:
    """Time small runs on `home`, which has `row_count` verdicts, and on a new store."""
    tick_count, pending_count = min(MAX_TICK_DRAFT_COUNT, row_count // 10), row_count // 100
    first_ids = itertools.count(10 * row_count, 10 * tick_count)

    def time_tick(home: Home) -> float:
        return ingest_and_run(home, workloads.write_check_workload(home.path, tick_count, next(first_ids))).seconds

    with create_temporary_home(FILE_POLICY) as new_home:
        homes = (home, new_home)
        ingest_and_run(home, workloads.write_pending_workload(home.path, pending_count))
        compare_homes(f"{tick_count:,} more drafts, over {row_count:,} rows", homes, time_tick, round_count)
        size_before = sum(get_table_sizes(home, DAGSTER_SCHEMA).values())
        label = f"`run` with no new draft, over {row_count:,} rows"
        compare_homes(label, homes, lambda home: run_command(home, "run").seconds, round_count)
        growth = sum(get_table_sizes(home, DAGSTER_SCHEMA).values()) - size_before
        print_row("  Dagster's storage for each such run", f"{growth / (round_count + 1) / 1000:,.0f} kB")


def main() -> None:
    options = parse_options(
        __doc__, rows=(10_000_000, "verdicts in the large store"), rounds=(3, "timed rounds of each tick")
    )
    with create_temporary_home(FILE_POLICY) as home:
        small_pass = fill_store(home, options.rows // 10)
        small_timings = time_interfaces(home)
    with create_temporary_home(FILE_POLICY) as home:
        peak_megabytes = fill_store(home, options.rows).peak_megabytes
        label, ratio = f"peak memory for {options.rows:,} drafts", peak_megabytes / small_pass.peak_megabytes
        print_row(label, f"{peak_megabytes:,.0f} MB", ratio, "that of a tenth", is_headline=True)
        timings = time_interfaces(home)
        for label, seconds in timings.items():
            measurement = f"{1000 * small_timings[label]:,.1f} and {1000 * seconds:,.1f} ms"
            print_row(label, measurement, seconds / small_timings[label], "the time at a tenth")
        seconds = timings["`sources list`"]
        label = f"`sources list`, over {options.rows:,} drafts"
        print_row(label, f"{seconds:.2f} s", seconds / timings["`report`"], "the time of `report`", is_headline=True)
        measure_ticks(home, options.rows, options.rounds)
