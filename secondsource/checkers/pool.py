"""Reads systems of record through a process's checkers, within their budgets."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pandas as pd
import pyarrow as pa
from msgspec import structs

from secondsource.checkers import GuardedChecker, Outage, ReadContext, Reads, open_checker
from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.python import ReaderFactory
from secondsource.rules.lookups import get_row_key
from secondsource.rules.pending_reads import EPOCH, MICROSECOND
from secondsource.rules.reads import Fetch, Read
from secondsource.rules.records import Key
from secondsource.store.connection import Connection
from secondsource.store.repositories.check_state import get_lookup_ids
from secondsource.store.repositories.export_versions import ExportVersions
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.pending_reads import get_latest_fact_keys
from secondsource.store.repositories.policy import AppliedPolicy

CONTROL_KEY_COUNT = 2


@dataclass(frozen=True)
class Answer:
    """The result of one call of a checker.

    Attributes:
        reads: A key that was not read has no entry.
        outages: The message of each outage, by field, or under None for the whole system.
        has_line_break: The system is a text export that ends with a line break.
    """

    fetch: Fetch
    reads: dict[Key, Read] = field(default_factory=dict)
    outages: dict[str | None, str] = field(default_factory=dict)
    has_line_break: bool = False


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
        self, connection: Connection, applied: AppliedPolicy, system: str, keys: Sequence[Key], budget: ReadBudget
    ) -> Answer:
        """Read the distinct `keys`. If `budget` has no room, no key is read.

        `connection` must be in no transaction, since a system may take longer than one is allowed to idle.
        """
        settings = applied.policy.systems[system]
        if not (lookup_ids := get_lookup_ids(connection, settings, keys)):
            return self._read_rows(connection, applied, system, keys, budget)
        row_keys = {key: get_row_key(settings, key, lookup_ids.get(key)) for key in keys}
        # A subject with no id has no row. An export is asked all the same, since its answer has its version.
        asked_keys = [key for key in dict.fromkeys(row_keys.values()) if key.subject or settings.kind == "file"]
        answer, reads = self._read_rows(connection, applied, system, asked_keys, budget), {}
        for key, row_key in row_keys.items():
            if read := answer.reads.get(row_key, None if row_key.subject else Read(None, None)):
                reads[key] = structs.replace(read, lookup_id=lookup_ids.get(key))
        return replace(answer, reads=reads)

    def _read_rows(
        self, connection: Connection, applied: AppliedPolicy, system: str, keys: Sequence[Key], budget: ReadBudget
    ) -> Answer:
        fetched_at = get_database_time(connection)
        if not keys or not budget.reserve_reads(len(keys)):
            return Answer(Fetch(fetched_at))
        context = ReadContext(fetched_at, budget.acquire_request)
        try:
            answer = _build_answer(keys, self._call_checker(connection, applied, system, keys, context), fetched_at)
        except Outage as outage:
            answer = _build_outage_answer(keys, outage, fetched_at)
        budget.refund_unused_reads(0 if all(read.is_outage for read in answer.reads.values()) else len(answer.reads))
        return answer

    def _call_checker(
        self, connection: Connection, applied: AppliedPolicy, system: str, keys: Sequence[Key], context: ReadContext
    ) -> Reads:
        policy, checker, claims = applied.policy, self.get_checker(applied, system), _build_claims(keys)
        kind = policy.systems[system].kind
        if kind in ("http", "python"):  # No other kind uses control keys.
            control_keys = get_latest_fact_keys(connection, policy.get_system_fields(system), CONTROL_KEY_COUNT)
            lookup_ids = get_lookup_ids(connection, policy.systems[system], control_keys)
            control_keys = [get_row_key(policy.systems[system], key, lookup_ids.get(key)) for key in control_keys]
            context = replace(context, control_keys=_build_claims(control_keys) if control_keys else None)
        reads = checker.read(claims, context)
        if reads.ends_with_line_break is False:
            current = ExportVersions(connection, policy, system).get_current()
            if current and current.expects_line_break(reads.content_digest):
                return checker.read(claims, replace(context, expects_line_break=True))
        return reads

    def close(self) -> None:
        """Close every checker."""
        for _, checker in self._checkers.values():
            checker.close()


def read_without_store(checker: GuardedChecker, keys: Sequence[Key]) -> Answer:
    """Read the distinct `keys` through `checker`, by this machine's clock. No budget is charged."""
    context = ReadContext(datetime.now(UTC))
    try:
        return _build_answer(keys, checker.read(_build_claims(keys), context), context.start_time)
    except Outage as outage:
        return _build_outage_answer(keys, outage, context.start_time)


def _build_outage_answer(keys: Sequence[Key], outage: Outage, fetched_at: datetime) -> Answer:
    return Answer(Fetch(fetched_at), dict.fromkeys(keys, build_outage_read(str(outage))), {None: str(outage)})


def build_outage_read(message: str) -> Read:
    """Return the read of a key that met the outage `message`."""
    return Read(None, None, message, is_outage=True)


def _build_claims(keys: Sequence[Key]) -> pd.DataFrame:
    columns = {name: [getattr(key, name) for key in keys] for name in Key.__struct_fields__}
    return pd.DataFrame(columns, dtype="str")


def _list_cells(column: pd.Series) -> list:
    """Return the cells of `column`, with None for a null. Equal times share one object, which is built once."""
    array = pa.array(column)
    if not pa.types.is_timestamp(array.type):
        return array.to_numpy(zero_copy_only=False).tolist()
    build_time = cache(lambda microseconds: None if microseconds is None else EPOCH + microseconds * MICROSECOND)
    return list(map(build_time, array.cast(pa.timestamp("us", "UTC")).cast(pa.int64()).to_pylist()))


def _build_answer(keys: Sequence[Key], result: Reads, fetched_at: datetime) -> Answer:
    columns = [_list_cells(result.frame[name]) for name in ("value", "read_time", "error", "other_scope")]
    members = defaultdict(list)
    if result.members is not None:
        member_columns = [_list_cells(result.members[name]) for name in ("key", "read_value", "read_time")]
        for index, text, read_time in zip(*member_columns, strict=True):
            members[index].append((text, read_time))
    reads = dict(zip(keys, map(Read, *columns), strict=True))
    for index, key_members in members.items():
        if not (read := reads[keys[index]]).error:
            reads[keys[index]] = Read(read.value, read.read_time, None, read.is_other_scope, members=tuple(key_members))

    outages: dict[str | None, str] = {}
    for key in keys if result.field_outages else ():
        if message := result.field_outages.get(key.field):
            reads[key], outages[key.field] = build_outage_read(message), message
    for index in result.unread:
        del reads[keys[index]]
    if result.outage:
        outages[None] = result.outage
    fetch = Fetch(fetched_at, result.newest, result.content_digest)
    return Answer(fetch, reads, outages, bool(result.ends_with_line_break))
