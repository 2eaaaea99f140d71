"""Orders a subject's history as one list of events, for `explain` and the console."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from secondsource.reports.case_messages import is_about_retraction
from secondsource.reports.subject_history import KeyHistory
from secondsource.store.records import Record

# Rows are one event only if these agree too.
COMPARED_COLUMNS = ("kind", "reason_code", "observed_value", "actor", "pending")


@dataclass
class Event:
    """The `rows` of one `key` that have the same time and content."""

    timestamp: datetime
    kind: str
    key: KeyHistory
    value: str | None
    # It is about drafts which say that `value` no longer holds.
    is_retraction: bool
    case_id: int | None
    rows: list[Record] = field(default_factory=list)


def build_timeline(keys: Iterable[KeyHistory]) -> list[Event]:
    """Return the events of `keys`, oldest first."""
    events: dict[tuple[object, ...], Event] = {}
    for key in keys:
        for kind, rows, time_column, value_column, case_column in (
            ("draft", key.drafts, "accepted_at", "value", "case_id"),
            ("decision", key.decisions, "decided_at", "asserted_value", "case_id"),
            ("quarantine", key.quarantine, "quarantined_at", "value", "case_id"),
            ("withdrawn", key.served, "served_until", "value", "end_case_id"),
            ("fact", key.served, "served_from", "value", "case_id"),
        ):
            compared_columns = (time_column, value_column, case_column, *COMPARED_COLUMNS)
            for row in rows:
                if row[time_column]:
                    is_retraction = is_about_retraction(row) if kind == "decision" else bool(row.get("is_retraction"))
                    identity = (kind, key.field, key.scope, is_retraction, *map(row.get, compared_columns))
                    event = Event(row[time_column], kind, key, row[value_column], is_retraction, row[case_column])
                    events.setdefault(identity, event).rows.append(row)
    return sorted(events.values(), key=lambda event: event.timestamp)
