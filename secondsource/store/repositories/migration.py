"""The queries of `migration.sql`. Each takes the admin's connection."""

from pathlib import Path

from psycopg import sql

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.row_formats import expand_placeholders

SQL = load_queries("migration")


def get_schema_comment(connection: Connection) -> str | None:
    """Return the comment on the store's schema, or None. Any role may call it."""
    return fetch_value(connection, SQL["get_schema_comment"])


def get_code_digest(admin: Connection) -> str | None:
    """Return the digest of the installed function and grant files, or None if there is no store."""
    return fetch_value(admin, SQL["get_code_digest"])


def get_alembic_revision(admin: Connection) -> str | None:
    """Return the last migration that ran, or None if there is no store."""
    return None if get_code_digest(admin) is None else fetch_value(admin, SQL["get_alembic_revision"])


def get_encoding(admin: Connection) -> str:
    """Return the database's character encoding."""
    return fetch_value(admin, SQL["get_encoding"])


def create_schema(admin: Connection, files: list[Path]) -> None:
    """Create the schema `secondsource`, and the tables that `files` declare."""
    admin.execute(SQL["create_schema"])
    for file in files:
        admin.execute(file.read_text("utf-8"))


def drop_functions(admin: Connection) -> None:
    """Drop the store's functions and triggers, and detach its views from its tables."""
    admin.execute(SQL["drop_functions"])


def create_functions(admin: Connection, files: list[Path]) -> None:
    """Create the functions, triggers and views that `files` declare, executable by no other role."""
    for file in files:
        admin.execute(expand_placeholders(file.read_text("utf-8")))
    admin.execute(SQL["revoke_public_execute"])


def record_revision(admin: Connection, revision_comment: str, code_digest: str) -> None:
    """Save `revision_comment` where every role can read it, and `code_digest` for the next `init`."""
    admin.execute(sql.SQL(SQL["record_revision"]).format(revision_comment=revision_comment, code_digest=code_digest))
