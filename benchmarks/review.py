"""Times the review page with a long queue and a large case, and `review resolve` with a long file.

A page's duration is the median of the rounds, over HTTP. Its ratio is to the same page with 50 open cases.
"""

import csv
import statistics
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import httpx

from benchmarks import fixtures
from benchmarks.harness import EXECUTABLE, create_temporary_home, parse_options, promote_drafts, run_command
from secondsource.home import Home
from secondsource.ingest.service import ingest_file
from secondsource.review.tokens import issue_token

POLICY = """
[sources]
rate_limit = "none"

[systems.crm]
kind = "file"
path = "crm.csv"
subject_type = "user"
subject_column = "id"
read_time = { column = "as_of" }
max_read_age = "24h"
why = "Exported every night."
budget = "none"

[fields.city]
type = "text"
route = "corroborate"

[fields.company]
type = "text"
route = "check"
system = "crm"
"""
CLAIM_COLUMNS = ("subject", "field", "value", "source_id", "parent_source_id")
VOTES = (("Oslo", "site:a"), ("Oslo", "site:b"), ("Rome", "site:c"), ("Rome", "site:d"))
BASELINE_CASE_COUNT = 50

Rows = Iterable[tuple[object, ...]]


def write_csv(path: Path, columns: tuple[str, ...], rows: Rows) -> Path:
    """Write `columns` and `rows` to `path`, and return it."""
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([columns, *rows])
    return path


def ingest_and_promote(home: Home, claims: Rows) -> None:
    """Record `claims` in `home`, and evaluate them."""
    ingest_file(home.get_url("writer"), write_csv(home.path / "claims.csv", CLAIM_COLUMNS, claims))
    promote_drafts(home)


def make_conflicting_claims(user_ids: range) -> Rows:
    """Return claims that open one conflict case for each of `user_ids`."""
    return ((f"user:{n}", "city", value, source, "") for n in user_ids for value, source in VOTES)


def list_case_ids(home: Home, field: str, subject_pattern: str = "user:%") -> list[int]:
    """Return the open cases of `field` whose subjects match the LIKE pattern `subject_pattern`."""
    with home.connect("reviewer") as reviewer:
        rows = fixtures.run_statement(reviewer, "list_open_cases", field=field, subject_pattern=subject_pattern)
    return [case_id for (case_id,) in rows]


@contextmanager
def open_review_client(home: Home) -> Iterator[httpx.Client]:
    """Serve the review page of `home`, and yield a client that is signed in."""
    with home.connect("admin") as admin:
        token = issue_token(admin, "benchmark").token
    command = [EXECUTABLE, "--home", home.path, "review", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with httpx.Client(base_url=server.stdout.readline().split()[-1], trust_env=False, timeout=60) as client:
                client.post("/sign-in", data={"token": token})
                yield client
        finally:
            server.terminate()


def time_page(client: httpx.Client, path: str, round_count: int) -> float:
    """Return the median seconds of `round_count` requests for `path`, after one to warm up."""
    durations = [client.get(path).raise_for_status().elapsed.total_seconds() for _ in range(round_count + 1)]
    return statistics.median(durations[1:])


def time_approvals(client: httpx.Client, case_ids: list[int]) -> float:
    """Approve each of `case_ids`, and return the median seconds."""
    form = {"verdict": "approve", "choice": "=Oslo", "size": "2", "mark": "0"}
    responses = [client.post(f"/cases/{case_id}", data=form) for case_id in case_ids]
    assert all(response.is_redirect for response in responses)
    return statistics.median(response.elapsed.total_seconds() for response in responses)


def measure_pages(home: Home, case_count: int, draft_count: int, checked_count: int, round_count: int) -> None:
    """Open `case_count` cases and time the pages. One case has `draft_count` drafts; `checked_count` have a read."""
    accounts = ((n, "ACME, Inc.", datetime.now(UTC)) for n in range(checked_count))
    write_csv(home.path / "crm.csv", ("id", "company", "as_of"), accounts)
    ingest_and_promote(home, make_conflicting_claims(range(BASELINE_CASE_COUNT)))
    with open_review_client(home) as client:
        case_path = f"/cases/{list_case_ids(home, 'city')[0]}"
        queue_baseline, case_baseline = (time_page(client, path, round_count) for path in ("/", case_path))
        approval_baseline = time_approvals(client, list_case_ids(home, "city")[-round_count:])

        user_ids = range(BASELINE_CASE_COUNT, case_count - checked_count + round_count - 1)
        ingest_and_promote(home, make_conflicting_claims(user_ids))
        ingest_and_promote(home, ((f"user:{n}", "company", "Acme Inc", "site:a", "") for n in range(checked_count)))
        ingest_and_promote(
            home, (("team:1", "city", VOTES[n % 4][0], f"email:{n}", f"user:{n % 500}") for n in range(draft_count))
        )
        (large_case_id,) = list_case_ids(home, "city", "team:1")

        print(f"{f'With {case_count:,} open cases':<52}{'ms':>8}{'ratio':>8}")
        for label, path, baseline in (
            ("The queue", "/", queue_baseline),
            ("The queue's last page", f"/?page={case_count}", queue_baseline),
            ("The queue, by field and reason", "/?field=company&reason=NEEDS_REVIEW_AMBIGUOUS", queue_baseline),
            ("The queue, by a scope that has no case", "/?scope=acme", queue_baseline),
            ("A case", case_path, case_baseline),
            (f"A case with {draft_count:,} drafts", f"/cases/{large_case_id}", case_baseline),
        ):
            seconds = time_page(client, path, round_count)
            print(f"{label:<52}{1000 * seconds:>8.0f}{seconds / baseline:>8.1f}")
        seconds = time_approvals(client, list_case_ids(home, "city")[-round_count:])
        print(f"{'Approving a case':<52}{1000 * seconds:>8.0f}{seconds / approval_baseline:>8.1f}")


def measure_commands(home: Home, ruling_count: int) -> None:
    """Time `review list`, and `review resolve` with `ruling_count` cases of each route."""
    print(f"\n{'Commands, with start-up':<52}{'s':>8}")
    print(f"{'review list':<52}{run_command(home, 'review', 'list').seconds:>8.2f}")
    for field, value, route in (("city", "Rome", "corroborate"), ("company", "Acme Inc", "check")):
        rulings = [(case_id, value) for case_id in list_case_ids(home, field)[:ruling_count]]
        path = write_csv(home.path / "rulings.csv", ("case_id", "value"), rulings)
        seconds = run_command(home, "review", "resolve", path, "--as", "benchmark").seconds
        print(f"{f'review resolve, {len(rulings):,} cases, route {route}':<52}{seconds:>8.2f}")


def main() -> None:
    options = parse_options(
        __doc__,
        cases=(100_000, "open cases"),
        drafts=(10_000, "drafts in the large case"),
        resolved=(10_000, "cases in each file for `review resolve`"),
        rounds=(9, "timed requests for each page"),
    )
    with create_temporary_home(POLICY) as home:
        measure_pages(home, options.cases, options.drafts, options.resolved, options.rounds)
        measure_commands(home, options.resolved)
