"""The application's shared state, and the FastAPI dependencies that every route uses."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from psycopg_pool import ConnectionPool
from pydantic import StringConstraints

from secondsource.policy.review import Review
from secondsource.review.service import ReviewService
from secondsource.store.connection import Connection


@dataclass(frozen=True)
class AppContext:
    """The state that all requests share."""

    pool: ConnectionPool[Any]
    review_service: ReviewService
    settings: Review
    cookie_name: str


def get_app_context(request: Request) -> AppContext:
    """Return the context of the application that handles `request`."""
    return request.app.state.context


def _acquire_connection(request: Request) -> Iterator[Connection]:
    pool = get_app_context(request).pool
    connection = pool.getconn()
    try:
        yield connection
    finally:
        pool.putconn(connection)


StoreConnection = Annotated[Connection, Depends(_acquire_connection, scope="function")]
# PostgreSQL rejects a NUL in text, even as a query parameter.
NameParameter = Annotated[str, StringConstraints(max_length=1024, pattern=r"^[^\x00]*$")]
