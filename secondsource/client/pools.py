"""Runs the client's exchanges with the store on pooled connections, blocking or with asyncio.

An exchange is a generator, so that both kinds of client share it. It yields the calls of one transaction, and is sent
the last call's rows once that has committed, or is thrown the driver's error.
"""

import asyncio
import os
import threading
from collections.abc import Generator, Sequence
from typing import Any, NoReturn, Self, TypeAlias, TypeVar
from weakref import finalize

import psycopg
from psycopg.errors import ReadOnlySqlTransaction

from secondsource.client.connections import AsyncPool, BlockingPool
from secondsource.errors import UsageError
from secondsource.store.connection import parse_connection_url, translate_error

T = TypeVar("T")
Calls: TypeAlias = Sequence[tuple[str, Any]]
Exchange: TypeAlias = Generator[Calls, list[Any], T]


class _BaseClient:
    role = ""

    def __init__(self, url: str, *, max_connections: int = 8, timeout: float = 30.0) -> None:
        """Connects to `url` on first use, with at most `max_connections` connections.

        `timeout` is how many seconds a call may wait for a free connection.
        """
        if not isinstance(url, str) or not url.strip():
            raise UsageError(f"{type(self).__name__} needs a database URL. `secondsource url {self.role}` prints it.")
        if max_connections < 1:
            raise UsageError("max_connections must be at least 1.")
        if not timeout > 0:
            raise UsageError("timeout must be a positive number of seconds.")
        # Only the role answer can use a standby. For the others, libpq tries the URL's next host.
        defaults = {} if self.role == "answer" else {"target_session_attrs": "read-write"}
        self._settings = defaults | parse_connection_url(url.strip())
        self._max_connections, self._timeout = max_connections, timeout
        self._pool: Any = None
        self._pool_owner: object = None  # the process id or the event loop that opened the pool

    def _has_usable_pool(self, owner: object) -> bool:
        return self._pool_owner == owner and not self._pool.is_unreachable

    def _raise_translated_error(self, error: psycopg.Error) -> NoReturn:
        hint = f"{type(self).__name__} needs the URL of the role {self.role}"
        raise translate_error(error, privilege_hint=hint) from None


def _close_pool_in_owner(pool: BlockingPool, owner_pid: int) -> None:
    if owner_pid == os.getpid():  # a forked child must not close its parent's connections
        pool.close()


class Client(_BaseClient):
    """The base of the blocking clients. One may be shared by threads, and survives a fork."""

    _open_lock = threading.Lock()
    _finalizer: "finalize[Any, Any] | None" = None

    def close(self) -> None:
        """Close the connections. Garbage collection and interpreter exit do so too."""
        if self._pool_owner == os.getpid():
            self._pool_owner = None
            self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, exchange: Exchange[T]) -> T:
        try:
            calls = next(exchange)
            while True:
                try:
                    rows = self._commit_calls(calls)
                except psycopg.Error as error:
                    calls = exchange.throw(error)
                else:
                    calls = exchange.send(rows)
        except StopIteration as stop:
            return stop.value
        except psycopg.Error as error:
            self._raise_translated_error(error)

    def _commit_calls(self, calls: Calls) -> list[Any]:
        pool = self._pool if self._has_usable_pool(os.getpid()) else self._open_pool()
        connection = pool.acquire_connection()
        try:
            if len(calls) == 1:
                return connection.cached_cursor.execute(*calls[0]).fetchall()
            with connection.transaction():
                return [connection.cached_cursor.execute(*call).fetchall() for call in calls][-1]
        except ReadOnlySqlTransaction:  # the server is no longer the primary, so every connection is replaced
            connection.pgconn.finish()
            pool.drain()
            raise
        finally:
            pool.putconn(connection)

    def _open_pool(self) -> BlockingPool:
        with self._open_lock:
            if not self._has_usable_pool(pid := os.getpid()):
                if self._finalizer and self._pool_owner in (pid, None):  # release a pool that is already closed
                    self._finalizer.detach()
                self._pool = BlockingPool(self._settings, self._max_connections, self._timeout)
                self._pool_owner = pid
                self._finalizer = finalize(self, _close_pool_in_owner, self._pool, pid)
            return self._pool


class AsyncClient(_BaseClient):
    """The base of the asyncio clients. One may be shared by the tasks of an event loop."""

    async def close(self) -> None:
        """Close the connections."""
        if self._pool_owner is asyncio.get_running_loop():
            self._pool_owner = None
            await self._pool.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _run(self, exchange: Exchange[T]) -> T:
        try:
            calls = next(exchange)
            while True:
                try:
                    rows = await self._commit_calls(calls)
                except psycopg.Error as error:
                    calls = exchange.throw(error)
                else:
                    calls = exchange.send(rows)
        except StopIteration as stop:
            return stop.value
        except psycopg.Error as error:
            self._raise_translated_error(error)

    async def _commit_calls(self, calls: Calls) -> list[Any]:
        pool = self._pool if self._has_usable_pool(asyncio.get_running_loop()) else await self._open_pool()
        connection = await pool.acquire_connection()
        try:
            if len(calls) == 1:
                return await (await connection.cached_cursor.execute(*calls[0])).fetchall()
            async with connection.transaction():
                return [await (await connection.cached_cursor.execute(*call)).fetchall() for call in calls][-1]
        except ReadOnlySqlTransaction:
            connection.pgconn.finish()
            await pool.drain()
            raise
        finally:
            await pool.putconn(connection)

    async def _open_pool(self) -> AsyncPool:
        pool = self._pool = AsyncPool(self._settings, self._max_connections, self._timeout)
        self._pool_owner = asyncio.get_running_loop()
        await pool.open()  # it does not suspend, so no other task sees the pool before it is open
        return pool
