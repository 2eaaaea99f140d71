"""Reads systems of record through a process's checkers, within their budgets."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import pandas as pd

from secondsource.checkers import GuardedChecker, Outage, ReadContext, Reads, open_checker
from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.python import ReaderFactory
from secondsource.rules import frames
from secondsource.rules.columns import build_frame, get_arrays, repeat_text
from secondsource.rules.rule_tables import TIMESTAMP_DTYPE, is_in
from secondsource.store.connection import Connection
from secondsource.store.repositories.key_state import get_database_time
from secondsource.store.repositories.policy import AppliedPolicy
from secondsource.store.repositories.rechecks import get_latest_fact_keys

CONTROL_KEY_COUNT = 2


@dataclass(frozen=True)
class Answer:
    """The result of one read.

    Attributes:
        reads: `frames.READ`, indexed as the keys were. A key that was not read has no row.
        fetched_at: When the read began.
        newest: The system's newest valid read time.
        outages: The message of each outage, by field, or under None for the whole system.
        content_digest: For an export, the digest of its content.
        members: `frames.READ_MEMBER`, for the keys of sets.
    """

    reads: pd.DataFrame
    fetched_at: datetime
    newest: datetime | None = None
    outages: dict[str | None, str] = field(default_factory=dict)
    content_digest: str | None = None
    members: pd.DataFrame | None = None


class CheckerPool:
    """Keeps checkers open between reads, since a file's holds its export. Relative paths start at `home`.

    `reader_factories` replace the `callable` of `python` systems, by system name.
    """

    def __init__(self, home: Path, reader_factories: Mapping[str, ReaderFactory] | None = None) -> None:
        self._reader_factories = reader_factories or {}
        self._home, self._lock = home, threading.Lock()
        self._checkers: dict[str, tuple[object, GuardedChecker]] = {}

    def get_checker(self, applied: AppliedPolicy, system: str) -> GuardedChecker:
        """Return the checker of `system` under the `applied` policy. One with other settings is replaced and closed."""
        policy = applied.policy
        settings = policy.systems[system], policy.get_system_fields(system)
        with self._lock:
            previous_settings, previous = self._checkers.get(system, (None, None))
            if previous and previous_settings == settings:
                return previous
            checker = open_checker(system, policy, self._home, self._reader_factories.get(system))
            self._checkers[system] = settings, checker
        if previous:
            previous.close()
        return checker

    def read_keys(
        self, connection: Connection, applied: AppliedPolicy, system: str, keys: pd.DataFrame, budget: ReadBudget
    ) -> Answer:
        """Read the distinct `keys`, which are numbered from zero. If `budget` has no room, no key is read.

        `connection` must be in no transaction, since a system may take longer than one is allowed to idle.
        """
        fetched_at = get_database_time(connection)
        if keys.empty or not budget.reserve_reads(len(keys)):
            return Answer(frames.make_null_frame(frames.READ), fetched_at)
        control_keys = pd.DataFrame()
        if applied.policy.systems[system].kind in ("http", "python"):  # No other kind uses them.
            control_keys = get_latest_fact_keys(connection, applied.policy.get_system_fields(system), CONTROL_KEY_COUNT)
        context = ReadContext(fetched_at, budget.acquire_request, control_keys if len(control_keys) else None)
        try:
            answer = _build_answer(keys, self.get_checker(applied, system).read(keys, context), fetched_at)
        except Outage as outage:
            answer = Answer(build_outage_reads(pd.Series(str(outage), keys.index), fetched_at), fetched_at)
            answer.outages[None] = str(outage)
        budget.refund_unused_reads(0 if answer.reads.outage.all() else len(answer.reads))
        return answer

    def close(self) -> None:
        """Close every checker."""
        for _, checker in self._checkers.values():
            checker.close()


def _build_answer(keys: pd.DataFrame, result: Reads, fetched_at: datetime) -> Answer:
    outages: dict[str | None, str] = {
        name: message for name, message in result.field_outages.items() if (keys.field == name).any()
    }
    columns = get_arrays(result.frame) | {
        "read_value": result.frame["value"],
        "outage": False,
        "lacks_member": False,
        "newest": pd.Series(result.newest, keys.index, dtype=TIMESTAMP_DTYPE),
        "fetched_at": pd.Series(fetched_at, keys.index, dtype=TIMESTAMP_DTYPE),
        "export_digest": repeat_text(result.content_digest, len(keys)),
    }
    reads = build_frame(result.frame.index, {name: columns[name] for name in frames.READ})
    if outages:
        is_out = is_in(keys.field, filter(None, outages))
        reads = pd.concat([reads[~is_out], build_outage_reads(keys.field[is_out].map(outages), fetched_at)])
    if len(result.unread):
        reads = reads.drop(index=list(result.unread))
    if result.outage:
        outages[None] = result.outage
    return Answer(reads, fetched_at, result.newest, outages, result.content_digest, result.members)


def build_outage_reads(messages: pd.Series, fetched_at: datetime) -> pd.DataFrame:
    reads = frames.make_null_frame(frames.READ, len(messages)).set_axis(messages.index)
    return reads.assign(
        error=messages.astype("str"),
        outage=True,
        fetched_at=pd.Series(fetched_at, messages.index, dtype=TIMESTAMP_DTYPE),
    )
