"""Runs the code of a `python` system on a thread, and keeps count of the threads that hang."""

import asyncio
import inspect
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from secondsource.checkers.interface import Outage, describe_error
from secondsource.checkers.request_errors import RequestFailedError

MAX_HUNG_THREADS = 32

# By system, each call that timed out and has not returned, with its keys. Like the threads, it outlives a checker.
_hung_calls: defaultdict[str, dict[Future[Any], list[Hashable]]] = defaultdict(dict)


class _CallThread:
    """Runs calls in order on one thread and its event loop, so that they need no locks and may be async."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Callable[[Any], Any], Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._serve_calls, name="checker-python", daemon=True).start()

    def submit_call(self, function: Callable[[], Any], convert: Callable[[Any], Any] = lambda _: _) -> Future[Any]:
        """Queue `function`. `convert` is applied to its result on the same thread."""
        future: Future[Any] = Future()
        self._calls.put((function, convert, future))
        return future

    def stop(self) -> None:
        self._calls.put(None)

    def _serve_calls(self) -> None:
        with asyncio.Runner() as runner:
            for function, convert, future in iter(self._calls.get, None):
                try:
                    result = function()
                    future.set_result(convert(runner.run(result) if inspect.iscoroutine(result) else result))
                except BaseException as error:
                    future.set_exception(error)


class ReaderThread:
    """Calls a user's reader. A failed call may leave it hung or in an aborted transaction, so it is then replaced.

    Args:
        create_reader: Returns a function of keys, or an object with such a `read` and optionally `close`.
        reader_name: Names `create_reader` in messages.
        system_id: Identifies the system among those of this process.
        timeout_seconds: The maximum duration of each call.
    """

    def __init__(
        self, create_reader: Callable[[], Any], reader_name: str, system_id: str, timeout_seconds: float
    ) -> None:
        self._create_reader, self._reader_name, self._timeout_seconds = create_reader, reader_name, timeout_seconds
        self._hung_calls = _hung_calls[system_id]
        self._lock = threading.Lock()
        self._thread: _CallThread | None = None
        self._reader: Any = None
        self._is_hung = self._is_closed = False

    def read_keys(self, keys: list[Any]) -> list[Any]:
        """Return the reader's answers for `keys`.

        Raises:
            RequestFailedError: The call raised an exception other than Outage, or timed out.
            Outage: The call raised it, or there is no reader.
        """
        with self._lock:
            try:
                thread = self._thread or self._start_reader()
                if not callable(read := getattr(self._reader, "read", self._reader)):
                    raise Outage(f"{self._reader_name} must return a function, or an object with `read`", retry=False)
                return list(self._get_result(thread.submit_call(partial(read, list(keys)), list), keys))
            except (Outage, RequestFailedError):
                self._stop_reader()
                raise

    def find_hung_call(self, key: Hashable) -> Future[Any] | None:
        """Return a call for `key` alone that timed out and is still running, if there is one."""
        return next((call for call, keys in self._hung_calls.copy().items() if keys == [key]), None)

    def close(self) -> None:
        """Close the reader, after the call in progress."""
        with self._lock:
            self._is_closed = True
            self._stop_reader()

    def _start_reader(self) -> _CallThread:
        if self._is_closed:
            raise Outage("the checker was closed during the read")
        if len(self._hung_calls) >= MAX_HUNG_THREADS:
            raise Outage(
                f"{MAX_HUNG_THREADS} calls of {self._reader_name} have timed out and are still running: "
                "set a timeout on its own requests, and restart the process",
                retry=False,
            )
        thread = self._thread = _CallThread()
        try:
            self._reader = self._get_result(thread.submit_call(self._create_reader))
        except RequestFailedError as error:
            raise Outage(str(error), retry=error.is_transient) from None
        return thread

    def _stop_reader(self) -> None:
        if self._thread:
            if close := getattr(self._reader, "close", None):
                future = self._thread.submit_call(close)
                if not self._is_hung:
                    with suppress(Outage, RequestFailedError):
                        self._get_result(future)
            self._thread.stop()
        self._thread, self._reader, self._is_hung = None, None, False

    def _get_result(self, future: Future[Any], keys: Iterable[Hashable] = ()) -> Any:
        if not wait([future], self._timeout_seconds).done:
            self._is_hung, self._hung_calls[future] = True, list(keys)
            future.add_done_callback(self._hung_calls.pop)
            raise RequestFailedError(f"no answer within the timeout of {self._timeout_seconds:g} s")
        if (error := future.exception()) and not isinstance(error, Outage):
            raise RequestFailedError(describe_error(error), is_transient=True)
        return future.result()
