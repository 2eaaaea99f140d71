"""The kind `python`: a user's own code, which takes keys and returns reads."""

import logging
import pkgutil
import sys
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.cell_conversion import convert_cells
from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.interface import Checker, Inspection, Outage, ReadContext, Reads
from secondsource.checkers.matching import build_reads_frame, clear_null_values, get_cell_errors
from secondsource.checkers.read_times import UTC_TIME, ReadTimeParser, check_sample_times, get_newest_time
from secondsource.checkers.reader_thread import ReaderThread
from secondsource.checkers.request_errors import BudgetExhaustedError, RequestFailedError
from secondsource.checkers.request_scheduler import RequestScheduler, Results
from secondsource.checkers.sets import build_sets, format_list
from secondsource.files.cells import format_cell
from secondsource.policy import Field, System

logger = logging.getLogger(__name__)

# Takes a system's `options` as keyword arguments, and returns what a system's `callable` returns.
ReaderFactory = Callable[..., Any]

MISSING_CALLABLE_MESSAGE = (
    "it has no `callable`, so only a Dagster run can read it, with a resource in build_definitions(checkers=...)"
)
MISSING_SCOPE_MESSAGE = (
    "its reads state no scope, so they cannot confirm a scoped claim: "
    'return Read(..., scope=...), or set scopes = "any" if its ids are globally unique'
)

_SINGLE_CELLS = (str, bytes, memoryview, Mapping)


class Key(NamedTuple):
    """What a checker is asked. It never includes the value that was claimed."""

    subject: str
    id: str  # the subject without its type
    field: str
    column: str  # the field's `column` in the policy, which defaults to its name
    scope: str


@dataclass(frozen=True)
class Read:
    """What a system holds for one key. `Read()` says that it holds nothing.

    Attributes:
        value: The value, of any plain type. For a set, a list or another collection of them.
        read_time: When the value was known to be current. Required with a value.
        other_scope: The subject is known, but only in another scope.
        error: Why this key's data is invalid. It is stored, so it should quote no value.
        scope: The scope that the value belongs to. A value without one is unscoped, and confirms no scoped claim.
    """

    value: Any = None
    read_time: datetime | str | None = None
    other_scope: bool = False
    error: str | None = None
    scope: str | None = None


class PythonChecker(Checker):
    """Calls `reader_factory`, or else the `callable` of `system`, with the system's `options`.

    That returns a function from a list of Key to as many Read, or an object with such a `read` and optionally `close`.
    If a call for all keys raises or hangs, it is called for one key at a time, so that a key fails alone.
    """

    def __init__(
        self, system: System, fields: dict[str, Field], home: Path, reader_factory: ReaderFactory | None = None
    ) -> None:
        super().__init__(system, fields, home)
        self._reader_factory = reader_factory
        self._reader_name = "the Dagster resource" if reader_factory else str(system.callable)
        if str(home.absolute()) not in sys.path:
            sys.path.append(str(home.absolute()))  # last, so that a file in the home cannot shadow a library
        self._timeout_seconds = system.timeout.total_seconds()
        self._thread = ReaderThread(self._create_reader, self._reader_name, repr((home, system)), self._timeout_seconds)
        self._has_omitted_scope = False
        # The keys that timed out while others were answered. None is read again until its call has returned.
        self._hung_keys: dict[Key, tuple[Future[Any], str]] = {}

    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        keys = self._build_keys(claims)
        results = self._fetch_reads(list(filter(None, keys)), context)
        reads, unread = [], []
        for index, key in enumerate(keys):
            if key is None or key in results.answers:
                reads.append((key and results.answers[key]) or Read())
            elif key in results.errors:
                reads.append(Read(error=results.errors[key]))
            else:
                reads.append(Read(error=results.outage or "the system's budget is exhausted"))
                unread.append(index)
        return replace(self._build_reads(claims, reads, context.get_time()), unread=unread, outage=results.outage)

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        reads = self.read(claims, context)
        problems = [reads.outage, MISSING_SCOPE_MESSAGE if self._has_omitted_scope else None]
        return Inspection(reads.newest, problems=list(filter(None, problems)))

    def close(self) -> None:
        self._thread.close()

    def _build_keys(self, claims: pd.DataFrame) -> list[Key | None]:
        """Return the key of each of `claims`, or None if its subject is not of the system's `subject_type`."""
        keys = []
        for subject, field, scope in zip(
            *(claims[name].tolist() for name in ("subject", "field", "scope")), strict=True
        ):
            subject_type, _, subject_id = subject.partition(":")
            key = Key(subject, subject_id, field, str(self.fields[field].column), scope)
            keys.append(key if subject_type == self.system.subject_type else None)
        return keys

    def _fetch_reads(self, keys: list[Key], context: ReadContext) -> Results[Key, Read | None]:
        hung_errors = {key: error for key, (call, error) in self._hung_keys.copy().items() if not call.done()}
        keys = [key for key in keys if key not in hung_errors]
        try:
            results = Results(dict(zip(keys, self._call_reader(keys) if keys else [], strict=True)))
        except RequestFailedError:
            results = self._fetch_single_reads(keys, context, excluded_keys=hung_errors)
        results.errors |= hung_errors
        return results

    def _fetch_single_reads(
        self, keys: list[Key], context: ReadContext, excluded_keys: Collection[Key]
    ) -> Results[Key, Read | None]:
        """Read each of `keys` in a call of its own. Bisection would leave a hung thread at every level."""

        def fetch_read(key: Key) -> Read | None:
            if not context.acquire_request():
                raise BudgetExhaustedError
            return self._call_reader([key])[0]

        control_keys = [] if context.control_keys is None else self._build_keys(context.control_keys)
        usable_keys = [key for key in control_keys if key and key not in excluded_keys]
        with ThreadPoolExecutor(1) as executor:
            results = RequestScheduler(fetch_read, executor, 1, self._timeout_seconds, usable_keys).fetch_all(keys)
        results.raise_if_all_unread(keys)
        for key, error in results.errors.items():
            if call := self._thread.find_hung_call(key):
                self._hung_keys[key] = call, error
        return results

    def _create_reader(self) -> Any:
        if self._reader_factory:
            return self._reader_factory(**self.system.options)
        if not self.system.callable:
            raise Outage(MISSING_CALLABLE_MESSAGE, retry=False)
        try:
            factory = pkgutil.resolve_name(self.system.callable)
        except (ImportError, AttributeError) as error:
            raise Outage(f"{self.system.callable} cannot be imported: {error}", retry=False) from None
        return factory(**self.system.options)

    def _call_reader(self, keys: list[Key]) -> list[Read | None]:
        answers = self._thread.read_keys(keys)
        if len(answers) != len(keys):
            raise Outage(f"the checker gave {len(answers)} reads for {len(keys)} keys")
        if not all(answer is None or isinstance(answer, Read) for answer in answers):
            raise Outage("the checker must give a secondsource.checkers.Read, or None, for each key", retry=False)
        return answers

    def _build_reads(self, claims: pd.DataFrame, reads: list[Read], now: datetime) -> Reads:
        field_names = claims["field"].tolist()
        values = _format_cells(list(map(self._format_value, (read.value for read in reads), field_names)))
        for name in set(field_names):
            is_field = pc.equal(_format_cells(field_names), name)
            cells = clear_null_values(pc.if_else(is_field, values, ""), self.fields[name])
            values = pc.if_else(is_field, convert_cells(cells, self.fields[name]), values)
        times = ReadTimeParser(self.system).parse_column(_format_cells([read.read_time for read in reads]))
        has_no_row = pa.array([read.value is None and read.read_time is None for read in reads], pa.bool_())
        errors = pc.coalesce(
            pa.array([(read.error and format_cell(read.error)) or None for read in reads], pa.string()),
            pc.if_else(has_no_row, None, get_cell_errors(values, times, now)),
        )
        check_sample_times(_format_cells(claims["subject"].tolist()), times, now)
        newest = get_newest_time(times, now)
        times = pc.if_else(has_no_row, pa.scalar(newest, UTC_TIME), times)
        members = None
        if any(self.fields[name].is_set for name in set(field_names)):
            members, summaries, set_errors = build_sets(
                _format_cells(field_names), np.arange(len(reads)), values, times, self.fields
            )
            values, errors = pc.coalesce(summaries, values), pc.coalesce(errors, set_errors)
        frame = build_reads_frame(values, self._find_other_scopes(claims, reads), times, errors, now)
        return Reads(frame, newest, members=members)

    def _find_other_scopes(self, claims: pd.DataFrame, reads: list[Read]) -> pa.Array:
        """Return whether each of `reads` is about a scope other than its claim's."""
        is_reported = pa.array([bool(read.other_scope) for read in reads], pa.bool_())
        if self.system.scopes == "any":
            return is_reported
        claim_scopes = normalize_ids(_format_cells(claims["scope"].tolist()))
        read_scopes = normalize_ids(_format_cells([read.scope for read in reads]))
        has_value = pa.array([read.value is not None for read in reads], pa.bool_())
        is_mismatch = pc.and_(has_value, pc.not_equal(claim_scopes, read_scopes))
        is_omitted = pa.array([read.scope is None and not read.other_scope for read in reads], pa.bool_())
        if not self._has_omitted_scope and pc.and_(is_mismatch, is_omitted).true_count:
            self._has_omitted_scope = True
            logger.warning("Checker %s: %s", self._reader_name, MISSING_SCOPE_MESSAGE)
        return pc.or_(is_reported, is_mismatch)

    def _format_value(self, value: Any, field_name: str) -> Any:
        if self.fields[field_name].is_set and isinstance(value, Collection) and not isinstance(value, _SINGLE_CELLS):
            return format_list(value, self.fields[field_name])
        is_number = isinstance(value, float | Decimal)
        return self.fields[field_name].value_type.format_as_input(format_cell(value)) if is_number else value


def _format_cells(cells: list[Any]) -> pa.Array:
    return pa.array(map(format_cell, cells), pa.string())
