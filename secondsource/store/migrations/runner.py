"""Runs SQL files inside Alembic's transaction."""

from collections.abc import Iterable
from pathlib import Path
from typing import cast

from alembic import op

from secondsource.store.connection import Connection


def get_driver_connection() -> Connection:
    """Return psycopg's connection. SQLAlchemy's would read colons and percent signs as parameters."""
    return cast(Connection, op.get_bind().connection.driver_connection)


def run_sql_files(paths: Iterable[Path]) -> None:
    """Execute each of `paths`, in order."""
    for path in paths:
        get_driver_connection().execute(path.read_text("utf-8"))
