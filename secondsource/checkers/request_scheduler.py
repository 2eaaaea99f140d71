"""Sends the requests of one read, retries them, and distinguishes errors of single keys from an outage.

A failure such as a 500 is attributed to its key only when a request that started after it has succeeded. After several
unattributed failures the scheduler stops and probes the system with other keys, so an outage costs a constant number of
requests. Retries follow the first attempts of all keys, so a failing key delays no other.
"""

import math
import random
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from tenacity import (
    RetryCallState,
    RetryError,
    Retrying,
    retry_if_result,
    stop_after_attempt,
    stop_after_delay,
    stop_before_delay,
    wait_exponential,
)

from secondsource.checkers.interface import Outage
from secondsource.checkers.request_errors import (
    BudgetExhaustedError,
    KeyRejectedError,
    KeyStatusError,
    RateLimitError,
    RequestFailedError,
)

MAX_ATTEMPTS = 3
INITIAL_FAILURE_THRESHOLD = 3
MAX_FAILURE_THRESHOLD = 24
MAX_BACKOFF_WAITS = 3  # consecutive, after a 429 with no Retry-After
MAX_RETRY_AFTER_WAITS = 10
MIN_RETRY_AFTER_SECONDS = 0.2
TIMEOUTS_PER_BATCH = 4  # half of the backstop in guarded.py, which would discard the answers
RETRY_BACKOFF = wait_exponential(multiplier=0.25)
RATE_LIMIT_BACKOFF = wait_exponential(multiplier=0.5)

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


@dataclass
class Results(Generic[Key, Answer]):
    """The outcome of a read. A key that is in neither `answers` nor `errors` is unread."""

    answers: dict[Key, Answer] = field(default_factory=dict)
    errors: dict[Key, str] = field(default_factory=dict)
    outage: str | None = None

    def raise_if_all_unread(self, keys: Iterable[Key | None]) -> None:
        """Raise the outage, if there is one and it left none of `keys` with an answer or an error."""
        if self.outage and not any(key in self.answers or key in self.errors for key in keys):
            raise Outage(self.outage, retry=False)


class RequestScheduler(Generic[Key, Answer]):
    """The state of one read. Only `fetch_answer` runs on other threads.

    Args:
        fetch_answer: Requests one key. It raises a RequestError or an Outage.
        executor: Runs `fetch_answer`.
        concurrency: The maximum number of requests in flight.
        timeout_seconds: The maximum duration of a probe, and of one wait for a rate limit.
        control_keys: Keys that the system has answered before.
    """

    def __init__(
        self,
        fetch_answer: Callable[[Key], Answer],
        executor: Executor,
        concurrency: int,
        timeout_seconds: float,
        control_keys: Sequence[Key],
    ) -> None:
        self._fetch_answer, self._executor, self._concurrency = fetch_answer, executor, concurrency
        self._timeout_seconds, self._control_keys = timeout_seconds, control_keys
        self._results: Results[Key, Answer] = Results()
        self._queue: dict[Key, None] = {}  # an ordered set
        self._failures: dict[Key, RequestFailedError] = {}
        self._failure_counts: Counter[Key] = Counter()
        self._failure_log: list[Key] = []
        self._attributed_count = 0  # the length of the prefix of _failure_log that a later success followed
        self._failure_threshold = INITIAL_FAILURE_THRESHOLD
        self._rate_limit: RateLimitError | None = None

    def fetch_all(self, keys: Iterable[Key]) -> Results[Key, Answer]:
        """Request `keys` until each has an answer or an error, the budget is exhausted, or an outage is detected."""
        self._queue = dict.fromkeys(keys)
        batch_count = math.ceil(len(self._queue) / self._concurrency) + 1
        deadline = time.monotonic() + batch_count * TIMEOUTS_PER_BATCH * self._timeout_seconds
        is_starving = False
        try:
            Retrying(retry=retry_if_result(bool), wait=RETRY_BACKOFF)(self._run_round, deadline)
            if any(key in self._failures for key in self._get_unattributed_keys()):
                self._probe_system()
        except BudgetExhaustedError:
            # Failing keys that took most of the budget would take it again in every run if they stayed unread.
            is_starving = len(self._failures) >= len(self._results.answers)
        except Outage as outage:
            self._results.outage = str(outage)
        is_blocked = is_starving and not self._results.answers
        unattributed_keys = set() if is_blocked else set(self._get_unattributed_keys())
        for key, failure in self._failures.items():
            if key not in unattributed_keys and (is_starving or not self._is_retryable(key)):
                if isinstance(failure, KeyStatusError) and failure.answer:
                    self._results.answers[key] = failure.answer
                else:
                    self._results.errors[key] = str(failure)
        return self._results

    def _run_round(self, deadline: float) -> bool:
        """Request each queued key once, queue the retries, and return whether there are any."""
        while self._queue:
            if time.monotonic() > deadline:
                raise Outage("retries and rate limits made the read too slow: raise the system's timeout", retry=False)
            self._send_requests(self._queue, self._concurrency)
            if self._rate_limit:
                self._wait_for_rate_limit()
            elif self._has_reached_threshold():
                self._probe_system()
                self._failure_threshold = min(2 * self._failure_threshold, MAX_FAILURE_THRESHOLD)
        self._queue = dict.fromkeys(filter(self._is_retryable, self._failures))
        return bool(self._queue)

    def _send_requests(self, keys: Iterable[Key], concurrency: int) -> None:
        """Request the first of `keys`, and continue until a rate limit, the failure threshold or a fatal error."""
        remaining_keys = iter(list(keys))
        in_flight: dict[Future[Answer], tuple[Key, int]] = {}
        fatal_error: Exception | None = None
        self._rate_limit, should_send = None, True
        while True:
            for key in islice(remaining_keys, concurrency - len(in_flight) if should_send else 0):
                self._queue.pop(key, None)
                in_flight[self._executor.submit(self._fetch_answer, key)] = key, len(self._failure_log)
            if not in_flight:
                break
            for future in wait(in_flight, return_when=FIRST_COMPLETED).done:
                try:
                    self._record_result(future, *in_flight.pop(future))
                except (BudgetExhaustedError, Outage) as error:
                    fatal_error = fatal_error if isinstance(fatal_error, Outage) else error
            should_send = should_send and not (fatal_error or self._rate_limit or self._has_reached_threshold())
        if fatal_error:
            raise fatal_error

    def _record_result(self, future: Future[Answer], key: Key, prior_failure_count: int) -> None:
        try:
            self._results.answers[key] = future.result()
        except RateLimitError as error:
            self._rate_limit = error
            self._queue[key] = None
        except RequestFailedError as error:
            self._failures[key] = error
            self._failure_counts[key] += 1
            # With no key that has been answered, nothing can show that the status is the system's.
            if not isinstance(error, KeyStatusError) or self._control_keys or self._results.answers:
                self._failure_log.append(key)
        except KeyRejectedError as error:
            self._failures.pop(key, None)
            self._results.errors[key] = str(error)
        else:
            self._failures.pop(key, None)
            self._attributed_count = max(self._attributed_count, prior_failure_count)

    def _wait_for_rate_limit(self) -> None:
        """Send one request after each wait until the system accepts it, or raise Outage."""
        self._concurrency = max(1, self._concurrency // 2)

        def get_retry_after() -> float | None:
            return self._rate_limit.retry_after if self._rate_limit else None

        def get_wait_seconds(state: RetryCallState) -> float:
            retry_after = get_retry_after()
            return RATE_LIMIT_BACKOFF(state) if retry_after is None else max(MIN_RETRY_AFTER_SECONDS, retry_after)

        def should_stop(state: RetryCallState) -> bool:
            max_waits = MAX_BACKOFF_WAITS if get_retry_after() is None else MAX_RETRY_AFTER_WAITS
            return state.attempt_number > max_waits or stop_before_delay(self._timeout_seconds)(state)

        try:
            for attempt in Retrying(wait=get_wait_seconds, stop=should_stop, retry=lambda _: bool(self._rate_limit)):
                with attempt:
                    if attempt.retry_state.attempt_number > 1:  # the first attempt is the request that was refused
                        self._send_requests([next(iter(self._queue))], 1)
        except RetryError:
            if (retry_after := get_retry_after()) and retry_after >= self._timeout_seconds:
                message = f"the system's Retry-After is longer than the timeout of {self._timeout_seconds:g} s"
            else:
                message = f"{self._rate_limit} repeatedly: lower its budget or concurrency"
            raise Outage(message, retry=False) from None

    def _probe_system(self) -> None:
        """Request other keys until one succeeds, which attributes the failures to their keys, or raise Outage."""
        message = str(self._failures.get(self._failure_log[-1], "the system does not answer"))
        probe_keys = self._select_probe_keys()
        failure_count = len(self._failure_log)

        def send_probe() -> bool:
            self._send_requests([probe_keys.pop(0)], 1)
            if self._rate_limit:
                self._wait_for_rate_limit()
            return self._attributed_count < failure_count and bool(probe_keys)

        if probe_keys:
            Retrying(
                retry=retry_if_result(bool),
                wait=RETRY_BACKOFF,
                stop=stop_after_attempt(MAX_ATTEMPTS) | stop_after_delay(self._timeout_seconds),
                retry_error_callback=lambda _: None,
            )(send_probe)
        if self._attributed_count < failure_count:
            failures = [self._failures[key] for key in set(self._get_unattributed_keys()) if key in self._failures]
            is_same_status = len(failures) > 1 and len(set(map(str, failures))) == 1
            if is_same_status or not all(isinstance(failure, KeyStatusError) for failure in failures):
                raise Outage(message, retry=False)
            self._attributed_count = len(self._failure_log)

    def _select_probe_keys(self) -> list[Key]:
        """Return the keys that are most likely to succeed, the most likely first."""
        known_keys = [*islice(reversed(self._results.answers), 2), *self._control_keys]
        answered_keys = [key for key in known_keys if key not in self._failures]
        # Adjacent keys often fail for the same reason. Random ones make successive runs try different keys.
        untried_keys = [key for key in self._queue if key not in self._failures]
        sampled_keys = untried_keys[-1:] + random.sample(untried_keys, min(MAX_ATTEMPTS, len(untried_keys)))
        retryable_keys = filter(self._is_retryable, self._failures)
        return list(dict.fromkeys([*answered_keys[:2], *sampled_keys, *retryable_keys]))

    def _get_unattributed_keys(self) -> list[Key]:
        return self._failure_log[self._attributed_count :]

    def _has_reached_threshold(self) -> bool:
        return len(set(self._get_unattributed_keys())) >= self._failure_threshold

    def _is_retryable(self, key: Key) -> bool:
        return self._failures[key].is_transient and self._failure_counts[key] < MAX_ATTEMPTS
