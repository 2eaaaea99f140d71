"""Times `ingest` and `run`, with start-up, and compares their throughput with PgQueuer's on the same server.

Durability, the default rate limit, lineage, the ledger's chain and the health checks are all enabled.
The workloads alternate, and each figure is the median of the rounds. The default sizes take about half an hour.
"""

import statistics
from collections import defaultdict
from dataclasses import dataclass

from benchmarks import fixtures, workloads
from benchmarks.harness import create_temporary_home, parse_options, print_row, run_command
from benchmarks.pgqueuer_baseline import measure_pgqueuer_rate
from secondsource.home import Home

FILE_POLICY = workloads.make_policy(workloads.FILE_SYSTEM)
ROUTE_WORKLOADS = {"check": workloads.write_check_workload, "corroborate": workloads.write_corroborate_workload}
MIXED_LABEL = "scopes, sets, mixed types and a SQL system"


@dataclass(frozen=True)
class PassResult:
    """The cost of one `ingest` and one `run`."""

    ingest_seconds: float
    run_seconds: float
    peak_megabytes: float

    @property
    def seconds(self) -> float:
        return self.ingest_seconds + self.run_seconds

    def format_throughput(self, draft_count: int) -> str:
        """Return both durations, and the rate for `draft_count` drafts."""
        return f"{self.ingest_seconds:.1f} + {self.run_seconds:.1f} s, {draft_count / self.seconds:,.0f}/s"


def ingest_and_run(home: Home, expected_promotions: int, **environment: str) -> PassResult:
    """Ingest the claims.csv of `home`, and run with the extra variables `environment`."""
    ingest = run_command(home, "ingest", home.path / "claims.csv")
    run = run_command(home, "run", "--json", **environment)
    reason_counts = run.json["reasons"]
    assert sum(count for code, count in reason_counts.items() if code.startswith("PROMOTE")) == expected_promotions, run
    return PassResult(ingest.seconds, run.seconds, max(ingest.peak_megabytes, run.peak_megabytes))


def get_table_sizes(home: Home, schema: str) -> dict[str, int]:
    """Return the bytes of each table in `schema`, with its indexes, largest first."""
    with home.connect("admin") as admin:
        return dict(fixtures.run_statement(admin, "list_table_sizes", schema=schema))


def measure_disk_usage(home: Home, draft_count: int) -> None:
    """Print the bytes per draft of the store of `home` and of its largest tables, without finished work's dead rows."""
    with home.connect("admin") as admin:
        fixtures.run_statement(admin, "vacuum_batches")
    sizes = get_table_sizes(home, "secondsource")
    print_row("bytes stored for a draft", f"{sum(sizes.values()) / draft_count:,.0f}", is_headline=True)
    for table, size in list(sizes.items())[:8]:
        print_row(f"  {table}", f"{size / draft_count:,.0f}")


def measure_reverification(home: Home, draft_count: int, promotion: PassResult) -> None:
    """Re-verify the facts that `promotion` made from `draft_count` drafts."""
    workloads.write_check_workload(home.path, draft_count, export_age_hours=0)
    result = run_command(home, "reverify", "--force", "--json")
    rate = sum(result.json["reasons"].values()) / result.seconds
    measurement = f"{rate:,.0f}/s, {result.peak_megabytes:,.0f} MB"
    print_row("`reverify --force`", measurement, rate * promotion.seconds / draft_count, "the rate of promotion")


def time_mixed_workload(draft_count: int) -> PassResult:
    """Time `draft_count` drafts of `workloads.write_mixed_workload`, whose system is a PostgreSQL table."""
    with create_temporary_home(workloads.make_policy(workloads.SQL_SYSTEM) + workloads.MIXED_FIELDS) as home:
        expected_promotions = workloads.write_mixed_workload(home.path, draft_count)
        with home.connect("admin") as admin:
            fixtures.load_accounts(admin, home.path / "accounts.csv")
        return ingest_and_run(home, expected_promotions, ACCOUNTS_URL=home.get_url("admin"))


def measure_throughput(draft_count: int, round_count: int) -> float:
    """Time `draft_count` drafts of each route and of the mixed workload. Return the median seconds of route check."""
    seconds, ratios = defaultdict(list), defaultdict(list)
    for round_index in range(round_count):
        for route, write_workload in ROUTE_WORKLOADS.items():
            with create_temporary_home(FILE_POLICY) as home:
                baseline_rate = measure_pgqueuer_rate(home.get_url("admin"), draft_count)
                result = ingest_and_run(home, write_workload(home.path, draft_count))
                seconds[route].append(result.seconds)
                ratios[route].append(draft_count / result.seconds / baseline_rate)
                label = f"route {route}, {result.peak_megabytes:,.0f} MB; PgQueuer {baseline_rate:,.0f}/s"
                print_row(label, result.format_throughput(draft_count), ratios[route][-1], "PgQueuer's rate")
                if route == "check" and round_index == 0:
                    measure_disk_usage(home, draft_count)
                    measure_reverification(home, draft_count, result)
        result = time_mixed_workload(draft_count)
        seconds[MIXED_LABEL].append(result.seconds)
        print_row(MIXED_LABEL, result.format_throughput(draft_count))

    medians = {name: statistics.median(durations) for name, durations in seconds.items()}
    for route, route_ratios in ratios.items():
        label, rate = f"{draft_count:,} drafts, route {route}", f"{draft_count / medians[route]:,.0f}/s"
        print_row(label, rate, statistics.median(route_ratios), "PgQueuer's rate", is_headline=True)
    rate, ratio = f"{draft_count / medians[MIXED_LABEL]:,.0f}/s", medians[MIXED_LABEL] / medians["check"]
    print_row(f"with {MIXED_LABEL}", rate, ratio, "the time of route check", is_headline=True)
    return medians["check"]


def measure_field_kinds(draft_count: int, check_seconds: float) -> None:
    """Time `draft_count` drafts on a set and of phone numbers, against the `check_seconds` of plain ones."""
    for label, policy_text, write_workload in (
        ("members of sets", FILE_POLICY + workloads.SET_FIELD, workloads.write_set_workload),
        ("distinct phone numbers", FILE_POLICY + workloads.PHONE_FIELD, workloads.write_phone_workload),
    ):
        with create_temporary_home(policy_text) as home:
            result = ingest_and_run(home, write_workload(home.path, draft_count))
        print_row(label, result.format_throughput(draft_count), result.seconds / check_seconds, "route check's time")


def measure_single_key(draft_count: int) -> None:
    """Time one key with `draft_count` drafts, and with a tenth as many."""
    durations = []
    for count in (draft_count // 10, draft_count):
        with create_temporary_home(FILE_POLICY) as home:
            durations.append(ingest_and_run(home, workloads.write_single_key_workload(home.path, count)).seconds)
    label = f"one key, {draft_count:,} drafts and sources"
    print_row(label, f"{durations[1]:.1f} s", durations[1] / durations[0], "the time of a tenth")


def main() -> None:
    options = parse_options(__doc__, drafts=(1_000_000, "drafts in each workload"), rounds=(3, "timed rounds"))
    measure_field_kinds(options.drafts, measure_throughput(options.drafts, options.rounds))
    measure_single_key(options.drafts // 10)
