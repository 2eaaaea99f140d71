"""Wraps a checker, so that any failure in it becomes an Outage of that system alone."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeVar

import pandas as pd
from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential

from secondsource.checkers.interface import Checker, Inspection, Outage, ReadContext, Reads, describe_error
from secondsource.checkers.python import PythonChecker, ReaderFactory
from secondsource.policy import Policy

Result = TypeVar("Result")

CLOSE_TIMEOUT_SECONDS = 5
# The kinds `http` and `python` time out each request, and return the answers that they have. This is a fallback.
TIMEOUTS_PER_ROUND = 8


class Kind(NamedTuple):
    """How one kind of checker is run."""

    checker_class: str  # imported on first use: a policy with only files needs no SQLAlchemy or httpx
    chunk_size: int
    max_attempts: int = 3


KINDS = {
    "file": Kind("FileChecker", 100_000),
    "sql": Kind("SqlChecker", 50_000),
    "http": Kind("HttpChecker", 500, max_attempts=1),  # it retries single requests, and charges each to the budget
    "python": Kind("PythonChecker", 1_000),
}


class _LazyChecker:
    """A checker that `create_checker` builds on first use."""

    def __init__(self, create_checker: Callable[[], Checker]) -> None:
        self._create_checker = create_checker
        self._lock = threading.Lock()
        self._checker: Checker | None = None

    def get_checker(self) -> Checker:
        with self._lock:
            if self._checker is None:
                self._checker = self._create_checker()
            return self._checker

    def close(self) -> None:
        with self._lock:
            checker, self._checker = self._checker, None
        if checker:
            checker.close()


class GuardedChecker:
    """The checker of the system `name` in `policy`, with retries and a timeout. Its methods raise only Outage.

    `reader_factory` replaces the `callable` of a `python` system.
    """

    def __init__(self, name: str, policy: Policy, home: Path, reader_factory: ReaderFactory | None = None) -> None:
        self.name, self._system, self._fields, self._home = (
            name,
            policy.systems[name],
            policy.get_system_fields(name),
            home,
        )
        self._reader_factory = reader_factory
        self._kind = KINDS[self._system.kind]
        self.chunk_size = self._kind.chunk_size
        self._lazy_checker = _LazyChecker(self._create_checker)

    def read(self, claims: pd.DataFrame, context: ReadContext | None = None) -> Reads:
        """Read `claims`. A caller that has no store omits `context`, and gets this machine's clock."""
        context = context or ReadContext(datetime.now(UTC))
        reads = self._call_with_retries(lambda checker: checker.read(claims, context), len(claims))
        if len(reads.frame) != len(claims):
            raise Outage(f"the checker gave {len(reads.frame)} reads for {len(claims)} keys")
        return reads

    def inspect(self, claims: pd.DataFrame, context: ReadContext | None = None) -> Inspection:
        """Inspect the system for `doctor`. The parameters are those of `read`."""
        context = context or ReadContext(datetime.now(UTC))
        return self._call_with_retries(lambda checker: checker.inspect(claims, context), len(claims))

    def get_change_token(self, now: datetime | None = None) -> str | None:
        """Return the checker's `get_change_token` at `now`, by default this machine's clock."""
        return self._call_with_retries(lambda checker: checker.get_change_token(now or datetime.now(UTC)), 0)

    def close(self) -> None:
        """Free the checker's resources, waiting at most CLOSE_TIMEOUT_SECONDS. The next call builds a new one."""
        previous, self._lazy_checker = self._lazy_checker, _LazyChecker(self._create_checker)
        wait([self._start_thread(previous.close)], min(CLOSE_TIMEOUT_SECONDS, self._system.timeout.total_seconds()))

    def _create_checker(self) -> Checker:
        if self._reader_factory and self._system.kind == "python":
            return PythonChecker(self._system, self._fields, self._home, self._reader_factory)
        module = import_module(f"secondsource.checkers.{self._system.kind}")
        checker: Checker = getattr(module, self._kind.checker_class)(self._system, self._fields, self._home)
        return checker

    def _call_with_retries(self, call: Callable[[Checker], Result], key_count: int) -> Result:
        # Under a second of back-off in all, since the next run tries again anyway.
        retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, Outage) and error.retry),
            stop=stop_after_attempt(self._kind.max_attempts),
            wait=wait_exponential(multiplier=0.3),
            reraise=True,
        )
        return retrying(self._call_with_timeout, call, key_count)

    def _call_with_timeout(self, call: Callable[[Checker], Result], key_count: int) -> Result:
        timeout_seconds = self._system.timeout.total_seconds()
        if concurrency := {"http": self._system.concurrency, "python": 1}.get(self._system.kind):
            timeout_seconds *= (math.ceil(key_count / concurrency) + 1) * TIMEOUTS_PER_ROUND
        lazy_checker = self._lazy_checker
        future = self._start_thread(lambda: call(lazy_checker.get_checker()))
        if not wait([future], timeout_seconds).done:
            raise Outage(f"no answer within the timeout of {timeout_seconds:g} s", retry=False)
        return future.result()

    def _start_thread(self, call: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()

        def run_call() -> None:
            # Each error is replaced, since the original and its causes may quote a subject or a URL.
            try:
                future.set_result(call())
            except Outage as outage:
                future.set_exception(Outage(str(outage), retry=outage.retry))
            except BaseException as error:
                future.set_exception(Outage(describe_error(error)))

        # A daemon, which a pool's threads are not, so that a hung checker cannot keep the process alive.
        threading.Thread(target=run_call, name=f"checker-{self.name}", daemon=True).start()
        return future


def open_checker(name: str, policy: Policy, home: Path, reader_factory: ReaderFactory | None = None) -> GuardedChecker:
    """Return the `GuardedChecker` with these arguments. It connects at the first read, so this never fails."""
    return GuardedChecker(name, policy, home, reader_factory)
