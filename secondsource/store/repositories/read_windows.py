"""The queries of `read_windows.sql`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from secondsource.rules.windows import Counts
from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("read_windows")

Metric = Literal["at_risk", "match"]


@dataclass(frozen=True)
class ReadStatistics:
    """One batch's reads, in keys. `is_stopped` means that even the system's newest data was stale."""

    read_count: int
    invalid_count: int
    dated_count: int
    stale_count: int
    is_stopped: bool


def add_counts(
    connection: Connection, system: str, metric: Metric, planned_at: datetime, rows: Iterable[tuple[str, int, int]]
) -> None:
    """Add `rows` of field, total and hit count to the pass over `system` that was planned at `planned_at`."""
    if columns := [list(column) for column in zip(*rows, strict=True)]:
        parameters = dict(zip(("fields", "totals", "hit_counts"), columns, strict=True))
        connection.execute(
            SQL["add_counts"], {"system": system, "metric": metric, "planned_at": planned_at, **parameters}
        )


def get_pass_counts(
    connection: Connection, system: str, metric: Metric, until: datetime | None = None
) -> dict[str, list[Counts]]:
    """Return, by field, the counts of the passes over `system` up to `until`, newest first."""
    passes = defaultdict(list)
    parameters = {"system": system, "metric": metric, "until": until}
    for field, total, hit_count in connection.execute(SQL["get_pass_counts"], parameters):
        passes[field].append(Counts(total, hit_count))
    return dict(passes)


def delete_old_passes(connection: Connection, hold_sample: int, match_sample: int) -> None:
    """Delete the passes that lie outside a window of `hold_sample` facts, or of `match_sample` keys."""
    connection.execute(SQL["delete_old_passes"], {"hold_sample": hold_sample, "match_sample": match_sample})


def replace_low_match_fields(connection: Connection, system: str, fields: list[str]) -> list[str]:
    """Record that `fields` of `system` fail the check `match_rate`, and return those that no longer do."""
    return fetch_value(connection, SQL["replace_low_match_fields"], {"system": system, "fields": fields})


def add_read_statistics(connection: Connection, system: str, planned_at: datetime, statistics: ReadStatistics) -> None:
    """Add a batch's `statistics` to the pass over `system` that was planned at `planned_at`."""
    connection.execute(SQL["add_read_statistics"], {"system": system, "planned_at": planned_at, **asdict(statistics)})


def mark_system_resumed(connection: Connection, system: str) -> None:
    """Record that `system`, if its latest pass met only stale data, has fresh data again."""
    connection.execute(SQL["mark_system_resumed"], {"system": system})


def count_guessed_drafts(connection: Connection) -> dict[tuple[str, str], int]:
    """Return, by system and field, how many drafts got NEEDS_REVIEW_TOO_MANY_VALUES within the last day."""
    return {(system, field): count for system, field, count in connection.execute(SQL["count_guessed_drafts"])}
