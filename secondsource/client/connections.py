"""The client's connection pools.

psycopg_pool connects in the background, and a waiting call learns of a failure only by its timeout. These pools close
themselves when a connection attempt fails and no other connection is open, so every waiting call gets the cause.
"""

import asyncio
import logging
import select
import threading
from functools import cached_property
from typing import Any, NoReturn, Self

import psycopg
from psycopg_pool import AsyncConnectionPool, ConnectionPool, PoolClosed, PoolTimeout

from secondsource.errors import StoreUnavailable
from secondsource.store.connection import get_error_message, make_connection_error
from secondsource.store.repositories.client import build_session_call

POOL_NAME = "secondsource"

logger = logging.getLogger(__name__)


def _is_about_other_pool(record: logging.LogRecord) -> bool:
    return record.levelno != logging.WARNING or not (isinstance(record.args, tuple) and POOL_NAME in record.args)


# A connection failure of these pools is raised or logged here, so psycopg_pool's warnings would repeat it.
logging.getLogger("psycopg.pool").addFilter(_is_about_other_pool)


class BlockingConnection(psycopg.Connection[Any]):
    """A connection that reports the outcome of its connection attempt to its pool."""

    @cached_property
    def cached_cursor(self) -> psycopg.Cursor[Any]:
        """A cursor that repeats its last statement keeps its adapters, which saves a third of a call's work."""
        return self.cursor(binary=True)

    @classmethod
    def connect(cls, conninfo: str = "", **settings: Any) -> Self:
        """Connect with `settings`, whose item `pool` is the pool to notify, and configure the session."""
        pool = settings.pop("pool")
        try:
            connection = super().connect(conninfo, **settings)
            connection.set_isolation_level(psycopg.IsolationLevel.READ_COMMITTED)
            if not connection.execute(*build_session_call(connection.info.backend_pid)).fetchone():
                connection.prepare_threshold = None
        except psycopg.Error as error:
            pool.record_failure(error)
            raise
        pool.record_connection(connection)
        return connection


class AsyncConnection(psycopg.AsyncConnection[Any]):
    """`BlockingConnection`, for asyncio."""

    @cached_property
    def cached_cursor(self) -> psycopg.AsyncCursor[Any]:
        return self.cursor(binary=True)

    @classmethod
    async def connect(cls, conninfo: str = "", **settings: Any) -> Self:
        pool = settings.pop("pool")
        try:
            connection = await super().connect(conninfo, **settings)
            await connection.set_isolation_level(psycopg.IsolationLevel.READ_COMMITTED)
            cursor = await connection.execute(*build_session_call(connection.info.backend_pid))
            if not await cursor.fetchone():
                connection.prepare_threshold = None
        except psycopg.Error as error:
            pool.record_failure(error)
            raise
        pool.record_connection(connection)
        return connection


class _FailFastPool:
    """The state that both kinds of pool share.

    Attributes:
        is_unreachable: The pool has closed itself, and the client must open another.
    """

    timeout: float
    is_unreachable = False
    _failure_cause: str | None = None
    _connections: tuple[psycopg.BaseConnection[Any], ...] = ()

    def record_connection(self, connection: psycopg.BaseConnection[Any]) -> None:
        """Record that `connection` was opened."""
        self._connections = (*(other for other in self._connections if not other.closed), connection)
        self._failure_cause = None

    def record_failure(self, error: psycopg.Error) -> None:
        """Record that a connection attempt failed with `error`, and close the pool if it has no open connection."""
        self._failure_cause = get_error_message(error)
        if not all(connection.closed for connection in self._connections):
            logger.warning("Cannot open another connection to the database: %s", self._failure_cause)
        elif not self.is_unreachable:
            self.is_unreachable = True
            self._close_in_background()  # the caller is the pool's worker, which close() waits for

    def _close_in_background(self) -> None:
        raise NotImplementedError

    def _build_options(self, settings: dict[str, Any], max_connections: int, timeout: float) -> dict[str, Any]:
        return {
            "name": POOL_NAME,
            "kwargs": settings | {"pool": self},
            "min_size": 0,
            "max_size": max_connections,
            "timeout": timeout,
            "num_workers": 1,
            "reconnect_timeout": 0,  # the next call tries again, which is sooner than a back-off would
        }

    def _raise_unavailable(self, error: PoolClosed | PoolTimeout) -> NoReturn:
        if self._failure_cause:
            raise make_connection_error(self._failure_cause) from None
        if isinstance(error, PoolClosed):
            raise StoreUnavailable("The client was closed while this call waited for a connection.") from None
        limit = f"within the timeout of {self.timeout:g} s"
        if all(connection.closed for connection in self._connections):
            raise make_connection_error(f"no connection {limit}.") from None
        raise StoreUnavailable(f"No connection was free {limit}. Raise max_connections.") from None


class BlockingPool(_FailFastPool, ConnectionPool[BlockingConnection]):
    """An open pool for threads.

    Args:
        settings: The keyword arguments of each connection.
        max_connections: The maximum number of connections.
        timeout: How many seconds a call may wait for a connection.
    """

    def __init__(self, settings: dict[str, Any], max_connections: int, timeout: float) -> None:
        options = self._build_options(settings, max_connections, timeout)
        super().__init__(**options, connection_class=BlockingConnection, check=self._check_socket, open=True)

    def acquire_connection(self) -> BlockingConnection:
        """Return a connection, to be given back with `putconn`, or raise StoreUnavailable."""
        try:
            return self.getconn()
        except (PoolClosed, PoolTimeout) as error:
            self._raise_unavailable(error)

    def _check_socket(self, connection: BlockingConnection) -> None:
        if _is_disconnected(connection):
            connection.pgconn.finish()
            self.drain()  # the others are probably disconnected too, and the pool backs off after each failed check
            raise psycopg.OperationalError("the server closed the connection")

    def _close_in_background(self) -> None:
        threading.Thread(target=self.close, daemon=True).start()


class AsyncPool(_FailFastPool, AsyncConnectionPool[AsyncConnection]):
    """`BlockingPool`, for asyncio. The caller opens it."""

    def __init__(self, settings: dict[str, Any], max_connections: int, timeout: float) -> None:
        options = self._build_options(settings, max_connections, timeout)
        super().__init__(**options, connection_class=AsyncConnection, check=self._check_socket, open=False)

    async def acquire_connection(self) -> AsyncConnection:
        try:
            return await self.getconn()
        except (PoolClosed, PoolTimeout) as error:
            self._raise_unavailable(error)

    async def _check_socket(self, connection: AsyncConnection) -> None:
        if _is_disconnected(connection):
            connection.pgconn.finish()
            await self.drain()
            raise psycopg.OperationalError("the server closed the connection")

    def _close_in_background(self) -> None:
        self._close_task = asyncio.create_task(self.close())


def _is_disconnected(connection: psycopg.BaseConnection[Any]) -> bool:
    """An idle connection is readable only if the server has closed it. This check needs no round trip."""
    if not hasattr(select, "poll"):  # Windows. Elsewhere, select() cannot take a high file descriptor.
        return bool(select.select([connection], [], [], 0)[0])
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    return bool(poller.poll(0))
