"""The queries of `health_checks.sql`."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from secondsource.rules.incidents import Incident
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.records import Record, fetch_records

SQL = load_queries("health_checks")


class ReadAgeBucket(NamedTuple):
    """A system's ledger rows whose read age falls in one histogram bucket."""

    max_age_seconds: float
    read_count: int
    stale_count: int
    compared_count: int
    contradicted_count: int


class PassStatistics(NamedTuple):
    """The reads of one pass, in keys.

    `is_stopped` means that even the system's newest data was stale, and `is_resumed` that a probe has since found
    fresh data.
    """

    read_count: int = 0
    invalid_count: int = 0
    dated_count: int = 0
    stale_count: int = 0
    is_stopped: bool = False
    is_resumed: bool = False


class OverdueFacts(NamedTuple):
    """The number of a field's overdue facts, and the age of the oldest."""

    fact_count: int
    max_age_seconds: float


class PipelineActivity(NamedTuple):
    """When the job `promote` last made progress, and since when the oldest work has been waiting."""

    last_run_at: datetime | None
    waiting_since: datetime | None


class ReviewTime(NamedTuple):
    """A reviewer's median time on a case, excluding bulk resolutions."""

    reviewer: str
    case_count: int
    median_seconds: float


class Acknowledgement(NamedTuple):
    """An acknowledgement of a check for one `system` or, with None, for every system."""

    check_name: str
    system: str | None
    until: datetime
    actor: str
    reason: str


def list_read_age_buckets(
    connection: Connection, system: str, window: timedelta, sample_size: int, sample_unit: Literal["reads", "compared"]
) -> list[ReadAgeBucket]:
    """Return the totals of `system` by ascending read age, over `window` or back to `sample_size` of `sample_unit`."""
    parameters = {"system": system, "window": window, "sample_size": sample_size}
    rows = connection.execute(
        SQL["list_read_age_buckets"], parameters | {"is_compared_sample": sample_unit == "compared"}
    )
    return [ReadAgeBucket(*row) for row in rows]


def get_latest_passes(connection: Connection, sample_size: int) -> dict[str, PassStatistics]:
    """Return the statistics of each system's latest pass. A worker's count together, up to `sample_size` reads."""
    rows = connection.execute(SQL["get_latest_passes"], {"sample_size": sample_size})
    return {system: PassStatistics(*columns) for system, *columns in rows}


def list_latest_verdicts(
    connection: Connection, system: str, window: timedelta, max_rows: int, max_scanned_rows: int
) -> list[Record]:
    """Return up to `max_rows` verdicts of `system` within `window`, among the ledger's last `max_scanned_rows`."""
    parameters = {"system": system, "window": window, "max_rows": max_rows, "max_scanned_rows": max_scanned_rows}
    return fetch_records(connection, SQL["list_latest_verdicts"], **parameters)


def count_held_facts(connection: Connection, hold: Incident) -> int:
    """Return the number of facts that `hold` lists."""
    query = "select count(*) from held_fact where case_id = %s and field = %s"
    return fetch_value(connection, query, [hold.case_id, hold.field])


def count_overdue_facts(connection: Connection, field: str, cutoff: datetime, max_count: int) -> OverdueFacts:
    """Count up to `max_count` facts of `field` that were verified before `cutoff`, and have no open case or hold."""
    (row,) = connection.execute(SQL["count_overdue_facts"], {"field": field, "cutoff": cutoff, "max_count": max_count})
    return OverdueFacts(*row)


def get_pipeline_activity(connection: Connection, pending_for: timedelta) -> PipelineActivity:
    """Return the pipeline's activity. A draft without a quorum counts as waiting once it is `pending_for` old."""
    (row,) = connection.execute(SQL["get_pipeline_activity"], {"pending_for": pending_for})
    return PipelineActivity(*row)


def record_promote_run(promoter: Connection, pending_count: int) -> None:
    """Record that the job `promote` has finished, leaving `pending_count` drafts."""
    promoter.execute(SQL["record_promote_run"], {"pending_count": pending_count})


def list_review_times(connection: Connection, window: timedelta, sample_size: int) -> list[ReviewTime]:
    """Return the reviewers active in `window`, fastest first, each over `window` or back to `sample_size` cases."""
    rows = connection.execute(SQL["list_review_times"], {"window": window, "sample_size": sample_size})
    return [ReviewTime(*row) for row in rows]


def list_acknowledgements(connection: Connection) -> list[Acknowledgement]:
    """Return the unexpired acknowledgements, in order of expiry."""
    return [Acknowledgement(*row) for row in connection.execute(SQL["list_acknowledgements"])]


def record_acknowledgement(admin: Connection, acknowledgement: Acknowledgement) -> None:
    """Append `acknowledgement` to the ledger, and replace any earlier one for its check and system."""
    with admin.transaction():
        admin.execute(SQL["acquire_pipeline_lock"])
        admin.execute(SQL["record_acknowledgement"], acknowledgement._asdict())
