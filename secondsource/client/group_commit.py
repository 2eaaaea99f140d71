"""Lets concurrent calls of `record_claim` share one statement and one commit.

A call is sent at once while fewer than MAX_ACTIVE_SENDS are in progress. Otherwise it waits, for at most
MAX_WAIT_SECONDS, and the first call that stops waiting sends all the waiting claims as a batch.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from secondsource.client.records import Claim, Receipt
from secondsource.errors import StoreUnavailable

Event = TypeVar("Event", threading.Event, asyncio.Event)

MAX_ACTIVE_SENDS = 2
# Bounds the delay behind a send that waits for a lock or a distant server.
MAX_WAIT_SECONDS = 0.02
# A batch's fixed cost is that of about this many single claims.
MIN_GROUP_SIZE = 4
MAX_GROUP_SIZE = 1000
INTERRUPTED_MESSAGE = (
    "The call that was sending this claim was interrupted, so it may or may not have been recorded. "
    "A claim with a claim_id is safe to send again."
)


@dataclass(eq=False, slots=True)
class _Call(Generic[Event]):
    """A waiting call. `wake` is set when it should send, and again when `is_done`.

    `outcome` stays None if its group was refused as a whole, in which case it sends its claim alone.
    """

    claim: Claim
    wake: Event
    is_done: bool = False
    outcome: Receipt | Exception | None = None


class _CallQueue(Generic[Event]):
    """The waiting calls of one process or event loop, which is its `owner`. It does no I/O."""

    def __init__(self, owner: object) -> None:
        self.owner = owner
        self._lock = threading.Lock()
        self._waiting: dict[_Call[Event], None] = {}
        self._active_count = 0

    def _enqueue(self, claim: Claim, make_event: Callable[[], Event]) -> _Call[Event] | None:
        """Return the waiting call for `claim`, or None if the caller may send it now."""
        with self._lock:
            if self._active_count < MAX_ACTIVE_SENDS and not self._waiting:
                self._active_count += 1
                return None
            call = _Call(claim, make_event())
            self._waiting[call] = None
            return call

    def _dequeue_group(self, call: _Call[Event]) -> list[_Call[Event]]:
        """Return the calls that `call` is to send, itself first, or none if another call is sending it."""
        with self._lock:
            if call not in self._waiting:
                return []
            del self._waiting[call]
            group = [call]
            if len(self._waiting) + 1 >= MIN_GROUP_SIZE:
                group += islice(self._waiting, MAX_GROUP_SIZE - 1)
            for member in group[1:]:
                del self._waiting[member]
            self._active_count += 1
            self._wake_next_sender()
            return group

    def _cancel(self, call: _Call[Event]) -> None:
        with self._lock:
            self._waiting.pop(call, None)
            self._wake_next_sender()

    def _finish_send(self) -> None:
        with self._lock:
            self._active_count -= 1
            self._wake_next_sender()

    def _wake_next_sender(self) -> None:
        if self._waiting and self._active_count < MAX_ACTIVE_SENDS:
            next(iter(self._waiting)).wake.set()

    @contextmanager
    def _distribute_outcomes(self, group: list[_Call[Event]]) -> Iterator[list[Receipt | Exception | None]]:
        """Yield a list for the receipts of `group`, and give each call its receipt, or the body's error."""
        outcomes: list[Receipt | Exception | None] = [StoreUnavailable(INTERRUPTED_MESSAGE)] * len(group)
        try:
            yield outcomes
        except Exception as error:
            # Any other error can be due to one claim, such as one that puts the batch over a limit.
            outcomes = [error if isinstance(error, StoreUnavailable) or len(group) == 1 else None] * len(group)
        finally:
            self._finish_send()
            for call, outcome in zip(group, outcomes, strict=True):
                call.outcome, call.is_done = outcome, True
                call.wake.set()


class BlockingCallQueue(_CallQueue[threading.Event]):
    """Groups the calls of threads."""

    def submit_claim(self, claim: Claim, send: Callable[[list[Claim]], list[Receipt]]) -> Receipt:
        """Record `claim` through `send`, in this thread or in another's group, and return its receipt."""
        if (call := self._enqueue(claim, threading.Event)) is None:
            try:
                return send([claim])[0]
            finally:
                self._finish_send()
        try:
            call.wake.wait(MAX_WAIT_SECONDS)
        except BaseException:
            self._cancel(call)
            raise
        if not call.is_done and (group := self._dequeue_group(call)):
            with self._distribute_outcomes(group) as outcomes:
                outcomes[:] = send([member.claim for member in group])
        call.wake.clear()
        while not call.is_done:
            call.wake.wait()
        return _get_receipt(call.outcome) if call.outcome is not None else send([claim])[0]


class AsyncCallQueue(_CallQueue[asyncio.Event]):
    """Groups the calls of an event loop's tasks. Cancelling one call does not affect the others."""

    def __init__(self, owner: object) -> None:
        super().__init__(owner)
        self._tasks: set[asyncio.Task[None]] = set()  # the event loop keeps only weak references

    async def submit_claim(self, claim: Claim, send: Callable[[list[Claim]], Awaitable[list[Receipt]]]) -> Receipt:
        """Record `claim` through `send`, alone or in a group, and return its receipt."""

        async def send_group(group: list[_Call[asyncio.Event]]) -> None:
            with self._distribute_outcomes(group) as outcomes:
                outcomes[:] = await send([member.claim for member in group])

        if (call := self._enqueue(claim, asyncio.Event)) is None:
            try:
                return (await send([claim]))[0]
            finally:
                self._finish_send()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(MAX_WAIT_SECONDS):
                    await call.wake.wait()
        except BaseException:
            self._cancel(call)
            raise
        if group := self._dequeue_group(call):
            self._tasks.add(task := asyncio.create_task(send_group(group)))
            task.add_done_callback(self._tasks.discard)
        call.wake.clear()
        while not call.is_done:
            await call.wake.wait()
        return _get_receipt(call.outcome) if call.outcome is not None else (await send([claim]))[0]


def _get_receipt(outcome: Receipt | Exception) -> Receipt:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
