"""A store's installed revision, and the removal of its functions. Released migrations import this module."""

from psycopg import sql

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("migration")


def get_schema_comment(connection: Connection) -> str | None:
    """Return the comment on the store's schema, or None. Every role can read it, without a grant on any table."""
    query = "select obj_description(oid, 'pg_namespace') from pg_namespace where nspname = 'secondsource'"
    return fetch_value(connection, query)


def get_installed_code(admin: Connection) -> tuple[str, str] | None:
    """Return the last migration that ran and the digest of the function and grant files, or None without a store."""
    if fetch_value(admin, "select to_regclass('secondsource.alembic_version') is null"):
        return None
    return admin.execute("select version_num, obj_description(tableoid, 'pg_class') from alembic_version").fetchone()


def drop_functions(admin: Connection) -> None:
    """Drop the store's functions and triggers, and detach its views from its tables."""
    admin.execute(SQL["drop_functions"])


def record_revision(admin: Connection, revision_comment: str, code_digest: str) -> None:
    """Save `revision_comment` where every role can read it, and `code_digest` for the next `init`."""
    admin.execute(sql.SQL("comment on schema secondsource is {}").format(revision_comment))
    admin.execute(sql.SQL("comment on table secondsource.alembic_version is {}").format(code_digest))
