"""Counts of each system's latest passes, for the checks on reads."""

from collections import defaultdict
from datetime import datetime

from secondsource.rules.check_statistics import CheckStatistics
from secondsource.rules.match_rate import Counts
from secondsource.store.connection import Connection
from secondsource.store.query_files import load_queries

SQL = load_queries("read_windows")


def add_statistics(promoter: Connection, system: str, planned_at: datetime, statistics: CheckStatistics) -> None:
    """Add a batch's `statistics` to the pass over `system` that was planned at `planned_at`."""
    if statistics.read_count:
        fields = list(statistics.key_counts)
        counts = {
            "fields": fields,
            "totals": [statistics.key_counts[field] for field in fields],
            "hit_counts": [statistics.match_counts[field] for field in fields],
        }
        promoter.execute(
            SQL["add_statistics"], {**vars(statistics), **counts, "system": system, "planned_at": planned_at}
        )


def get_match_counts(connection: Connection, system: str) -> dict[str, list[Counts]]:
    """Return, by field, the counts of the passes over `system`, newest first."""
    passes = defaultdict(list)
    for field, total, hit_count in connection.execute(SQL["get_match_counts"], [system]):
        passes[field].append(Counts(total, hit_count))
    return passes


def delete_old_passes(promoter: Connection, sample_size: int) -> None:
    """Delete the passes that lie outside a window of `sample_size` keys."""
    promoter.execute(SQL["delete_old_passes"], [sample_size])


def count_guessed_drafts(connection: Connection) -> dict[tuple[str, str], int]:
    """Return, by system and field, how many drafts got NEEDS_REVIEW_TOO_MANY_VALUES within the last day."""
    return {(system, field): count for system, field, count in connection.execute(SQL["count_guessed_drafts"])}
