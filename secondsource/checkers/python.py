"""The kind `python`: a user's own code, which takes keys and returns reads."""

import asyncio
import inspect
import logging
import pkgutil
import sys
import threading
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from secondsource.checkers.ids import normalize_ids
from secondsource.checkers.interface import Checker, Inspection, Outage, ReadContext, Reads
from secondsource.checkers.matching import build_reads_frame, clear_null_values, get_cell_errors
from secondsource.checkers.read_times import UTC_TIME, ReadTimeParser, check_sample_times, get_newest_time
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


class _CheckerThread:
    """Runs all of a user's code on one thread and its event loop, so that it needs no locks and may be async."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._serve_calls, name="checker-python", daemon=True).start()

    def call_function(self, function: Callable[..., Any], *arguments: Any) -> Any:
        future: Future[Any] = Future()
        self._calls.put((partial(function, *arguments), future))
        return future.result()

    def stop(self) -> None:
        self._calls.put(None)

    def _serve_calls(self) -> None:
        with asyncio.Runner() as runner:
            for function, future in iter(self._calls.get, None):
                try:
                    result = function()
                    future.set_result(runner.run(result) if inspect.iscoroutine(result) else result)
                except BaseException as error:
                    future.set_exception(error)


class PythonChecker(Checker):
    """Calls `reader_factory`, or else the `callable` of `system`, with the system's `options`.

    That returns a function from a list of Key to as many Read, or an object with such a `read` and optionally `close`.
    """

    def __init__(
        self, system: System, fields: dict[str, Field], home: Path, reader_factory: ReaderFactory | None = None
    ) -> None:
        super().__init__(system, fields, home)
        self._reader_factory = reader_factory
        self._reader_name = "the Dagster resource" if reader_factory else system.callable
        if str(home.absolute()) not in sys.path:
            sys.path.append(str(home.absolute()))  # last, so that a file in the home cannot shadow a library
        self._thread = _CheckerThread()
        self._call_lock = threading.Lock()  # keeps `close` from running between a call and its generator
        self._is_closed = self._has_omitted_scope = False
        try:
            self._reader = self._thread.call_function(self._create_reader)
        except BaseException:
            self._thread.stop()
            raise

    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        keys_by_index = {}
        for index, (subject, field, scope) in enumerate(claims[["subject", "field", "scope"]].itertuples(index=False)):
            subject_type, _, subject_id = subject.partition(":")
            if subject_type == self.system.subject_type:
                keys_by_index[index] = Key(subject, subject_id, field, str(self.fields[field].column), scope)
        answers = self._call_reader(list(keys_by_index.values())) if keys_by_index else []
        if len(answers) != len(keys_by_index):
            raise Outage(f"the checker gave {len(answers)} reads for {len(keys_by_index)} keys")
        if not all(answer is None or isinstance(answer, Read) for answer in answers):
            raise Outage("the checker must give a secondsource.checkers.Read, or None, for each key", retry=False)
        answers_by_index = dict(zip(keys_by_index, answers, strict=True))
        reads = [answers_by_index.get(index) or Read() for index in range(len(claims))]
        return self._build_reads(claims, reads, context.get_time())

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        inspection = super().inspect(claims, context)
        if self._has_omitted_scope:
            inspection.problems.append(MISSING_SCOPE_MESSAGE)
        return inspection

    def close(self) -> None:
        with self._call_lock:
            self._is_closed = True
            try:
                if close := getattr(self._reader, "close", None):
                    self._thread.call_function(close)
            finally:
                self._thread.stop()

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

    def _call_reader(self, keys: list[Key]) -> list[Any]:
        if not callable(read := getattr(self._reader, "read", self._reader)):
            raise Outage(f"{self._reader_name} must return a function, or an object with `read`", retry=False)
        with self._call_lock:
            if self._is_closed:
                raise Outage("the checker was closed during the read")
            return list(self._thread.call_function(list, self._thread.call_function(read, keys)))

    def _build_reads(self, claims: pd.DataFrame, reads: list[Read], now: datetime) -> Reads:
        field_names = claims["field"].tolist()
        values = _format_cells(list(map(self._format_value, (read.value for read in reads), field_names)))
        for name in set(field_names):
            is_field = pc.equal(_format_cells(field_names), name)
            values = pc.if_else(is_field, clear_null_values(values, self.fields[name]), values)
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
