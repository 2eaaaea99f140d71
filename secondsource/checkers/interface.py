"""The interface of a checker: its arguments, results and errors."""

import os
import time
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

import pandas as pd

from secondsource.errors import SecondsourceError
from secondsource.policy import Field, System

SAMPLE_SIZE = 1_000  # the rows of an export or table that a sample holds


class Outage(SecondsourceError):
    """The system cannot answer at all. The message reaches alerts, so it holds no subject, value or secret."""

    exit_status = 1

    def __init__(self, message: str, *, retry: bool = True) -> None:
        super().__init__(message)
        self.retry = retry


@dataclass(frozen=True)
class ReadContext:
    """What the caller supplies for one read.

    Attributes:
        start_time: The store's clock when the context was created. A checker never uses the worker's clock.
        acquire_request: Charges one request to the system's budget, and returns False if the budget is exhausted.
            A checker calls it only when it sends a request for each key, before every request. It is thread-safe.
        control_keys: Up to two keys that the system has answered before, in the form of the claims, or None.
            They tell an outage from errors of single keys when every key of a read fails.
        expects_line_break: Whether the previous version of a text export ended with a line break. The last row of each
            part that has none is then an invalid value.
    """

    start_time: datetime
    acquire_request: Callable[[], bool] = lambda: True
    control_keys: pd.DataFrame | None = None
    expects_line_break: bool = False
    _monotonic_start: float = field(default_factory=time.monotonic)

    def get_time(self) -> datetime:
        """Return the current time by the store's clock."""
        return self.start_time + timedelta(seconds=time.monotonic() - self._monotonic_start)


@dataclass(frozen=True)
class Reads:
    """A checker's answer.

    Attributes:
        frame: One row for each claim, in the claims' order, with these columns:
            value: the raw text; NA for no row, an empty cell, one of null_values or another scope. Beside an
                error it is NA, or the invalid text for a reviewer to see.
            other_scope: the subject is known only in another scope.
            read_time: when the answer was current; for no row, the system's newest valid time.
            error: NA, or why this key's answer is invalid. It holds no subject or value.
        newest: The system's newest valid read_time.
        field_outages: A message for each field whose column is missing.
        unread: The row numbers of the claims that the checker did not get to. Their rows of `frame` are ignored.
        outage: The message of an outage that interrupted the read. The rows that are not `unread` are valid.
        content_digest: For an export, a digest of its content.
        members: `sets.Sets.members`, if a field is a set. The `value` of its claim is then a summary of the set.
            A key whose reply has pages that were not read also has the member `set_reads.UNREAD_MEMBERS`.
        ends_with_line_break: For a text export, whether every part ends with a line break. Otherwise None.
    """

    frame: pd.DataFrame
    newest: datetime | None = None
    field_outages: dict[str, str] = field(default_factory=dict)
    unread: Sequence[int] = ()
    outage: str | None = None
    content_digest: str | None = None
    members: pd.DataFrame | None = None
    ends_with_line_break: bool | None = None


@dataclass
class Inspection:
    """What `doctor` can learn about a system."""

    newest: datetime | None = None
    field_outages: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # each makes `doctor` exit 1
    sample_keys: list[tuple[str, str]] = field(default_factory=list)  # (id, scope) of rows for `doctor` to validate
    writable: list[str] = field(default_factory=list)  # what its login may change
    login: str | None = None  # on PostgreSQL, where it could be one of the store's own


class Checker(ABC):
    """Reads `fields` from `system`. Paths are relative to `home`. Several threads may call `read` at once."""

    def __init__(self, system: System, fields: dict[str, Field], home: Path) -> None:
        self.system, self.fields, self.home = system, fields, home

    @abstractmethod
    def read(self, claims: pd.DataFrame, context: ReadContext) -> Reads:
        """Read the distinct keys in `claims`, which has the columns subject, field and scope, under `context`."""

    def inspect(self, claims: pd.DataFrame, context: ReadContext) -> Inspection:
        """Read `claims` under `context`, and return what `doctor` reports."""
        reads = self.read(claims, context)
        return Inspection(reads.newest, reads.field_outages)

    def get_change_token(self, now: datetime) -> str | None:
        """Return text that changes when the data at `now` may have, and is equal across processes; or None."""
        return None

    def close(self) -> None:  # noqa: B027 - some kinds hold nothing
        """Release connections and temporary files."""


def describe_error(error: BaseException) -> str:
    """Return the type and line of the raised `error`, without its message, which may quote a subject or a URL."""
    frames = traceback.extract_tb(error.__traceback__)
    frame = next((frame for frame in reversed(frames) if "site-packages" not in frame.filename), frames[-1])
    return f"the checker raised {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"


def require_environment_variable(variable: str) -> str:
    """Return the value of the environment variable `variable`, or raise Outage if it is unset or blank."""
    if not (value := os.environ.get(variable, "").strip()):
        raise Outage(f"the environment variable {variable} is not set", retry=False)
    return value
