"""Predicts how a policy edit would have changed the recent verdicts on checked drafts."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from secondsource.policy import Policy
from secondsource.rules.read_replay import ReadReplay
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy_edits import iterate_recorded_verdicts

PERIOD = timedelta(days=7)


@dataclass(frozen=True)
class VerdictChange:
    """`count` drafts of `field` got the reason code `before`, and would get `after`."""

    field: str
    before: str
    after: str
    count: int


def list_verdict_changes(connection: Connection, applied: Policy, edited: Policy) -> list[VerdictChange]:
    """Return the changes from the `applied` to the `edited` policy, for the drafts evaluated within `PERIOD`."""
    now = get_database_time(connection)
    return [
        VerdictChange(name, before, after, count)
        for name in sorted(applied.fields)
        if _is_affected(applied, edited, name)
        for (before, after), count in sorted(_count_changes(connection, applied, edited, name, now).items())
    ]


def _is_affected(applied: Policy, edited: Policy, name: str) -> bool:
    """Return whether the field `name` was edited, and its recorded reads still say what its system would answer."""
    before, after = applied.fields[name], edited.fields.get(name)
    if not before.system or after is None or after.route == "authoritative":
        return bool(before.system)
    is_same_read = (before.system, before.columns) == (after.system, after.columns)
    return is_same_read and (
        before.model_dump() != after.model_dump()
        or applied.systems[before.system].max_read_age != edited.systems[before.system].max_read_age
    )


def _count_changes(
    connection: Connection, applied: Policy, edited: Policy, name: str, now: datetime
) -> Counter[tuple[str, str]]:
    old_rules = ReadReplay(applied, name, now)
    new_rules = ReadReplay(edited, name, now) if name in edited.fields and edited.fields[name].system else None
    counts: Counter[tuple[str, str]] = Counter()
    for verdict in iterate_recorded_verdicts(connection, name, now - PERIOD):
        read = old_rules.build_read(verdict)
        reason = new_rules.get_reason(verdict, read) if new_rules else Reason.DROP_INVALID
        # A difference that the applied policy gives too is not caused by this edit.
        if reason != verdict.reason_code and reason != old_rules.get_reason(verdict, read):
            counts[verdict.reason_code, reason.value] += 1
    return counts
