"""Times an idle `run`, the health checks and charts over a short and a long ledger, and the totals' cost to a write.

The ledger's rows are spread evenly over two years. Each duration is the median of the rounds.
"""

import statistics
import subprocess
import sys
from datetime import timedelta

from benchmarks import fixtures
from benchmarks.harness import create_temporary_home, parse_options, print_row, run_command, time_call
from secondsource.home import Home
from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.monitoring.health_checks import HEALTH_CHECKS
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics
from secondsource.store.connection import Connection

POLICY = """
[systems.crm]
kind = "file"
path = "crm.csv"
subject_type = "user"
subject_column = "id"
read_time = "modified"
max_read_age = "24h"
why = "Exported every night."
budget = "100000/hour"

[fields.plan]
type = "text"
route = "check"
system = "crm"
reverify_every = "1000d"
"""
HISTORY_DURATION = timedelta(days=730)
MAX_SHORT_ROW_COUNT = 10_000
BARE_JOB_SCRIPT = """
import dagster

@dagster.asset
def nothing() -> None: ...

dagster.materialize([nothing])
"""


def insert_history(connection: Connection, start_id: int, row_count: int, duration: timedelta) -> None:
    """Insert and apply `row_count` verdicts, with draft ids from `start_id`, spread over the last `duration`."""
    for id_range in fixtures.split_id_range(start_id, start_id + row_count - 1):
        fixtures.insert_ledger_rows(
            connection, "insert_history", start_id=start_id, step=duration / row_count, **id_range
        )


def run_checks_and_charts(home: Home) -> None:
    """Run each asset check and render each chart on the store of `home`."""
    run_checks_and_alert(home, [check for check in HEALTH_CHECKS if check.asset], "promote")
    with home.connect("promoter") as promoter:
        metrics = Metrics(promoter)
        for build_section in sections.SECTION_BUILDERS:
            for chart in build_section(metrics).charts:
                chart.render_svg()


def time_write(admin: Connection, row_count: int, *, has_totals: bool) -> float:
    """Return the seconds taken to insert and apply `row_count` verdicts, which are then rolled back."""
    with admin.transaction(force_rollback=True):
        if not has_totals:
            fixtures.run_statement(admin, "disable_totals_triggers")
        return time_call(lambda: insert_history(admin, 10**12, row_count, timedelta(0)))


def print_idle_run_ratio(home: Home, round_count: int) -> None:
    """Print the duration of `run` on `home` with nothing to do, against that of a bare one-asset Dagster job."""
    (home.path / "crm.csv").write_text("id,plan\n1,pro\n", "utf-8")
    run_command(home, "run")  # Creates Dagster's tables.
    run_durations, bare_durations = [], []
    for _ in range(round_count):
        run_durations.append(run_command(home, "run").seconds)
        bare_durations.append(
            time_call(lambda: subprocess.run([sys.executable, "-c", BARE_JOB_SCRIPT], check=True, capture_output=True))
        )
    run_seconds, bare_seconds = statistics.median(run_durations), statistics.median(bare_durations)
    ratio, baseline = run_seconds / bare_seconds, "a bare one-asset Dagster job's time"
    print_row("`run` with nothing to do", f"{run_seconds:.2f} s", ratio, baseline, is_headline=True)


def main() -> None:
    options = parse_options(__doc__, rows=(1_000_000, "rows in the long ledger"), rounds=(5, "timed rounds"))
    with create_temporary_home(POLICY) as home, home.connect("promoter") as promoter, home.connect("admin") as admin:
        print_idle_run_ratio(home, options.rounds)
        medians, inserted_count = [], 0
        for row_count in (min(MAX_SHORT_ROW_COUNT, options.rows // 10), options.rows):
            insert_history(promoter, inserted_count, row_count - inserted_count, HISTORY_DURATION)
            inserted_count = row_count
            first_seconds = time_call(lambda: run_checks_and_charts(home))
            medians.append(time_call(lambda: run_checks_and_charts(home), options.rounds))
            print(
                f"Checks and charts, {row_count:>12,} ledger rows: {medians[-1]:.2f} s (first: {first_seconds:.2f} s)"
            )
        print(f"Ratio of the long ledger to the short: {medians[1] / medians[0]:.2f}")
        write_count = min(fixtures.BATCH_SIZE, options.rows)
        ratio = statistics.median(
            time_write(admin, write_count, has_totals=True) / time_write(admin, write_count, has_totals=False)
            for _ in range(options.rounds)
        )
        print(f"Inserting and applying {write_count:,} rows, ratio with totals to without: {ratio:.2f}")
