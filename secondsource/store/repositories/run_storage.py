"""The schema that holds Dagster's tables, and the locks of live runs."""

import secrets
from datetime import date, datetime

from secondsource.store.connection import Connection, execute_ddl, fetch_value
from secondsource.store.query_files import load_queries
from secondsource.store.repositories import logins
from secondsource.store.roles import build_login_name

SQL = load_queries("run_storage")


def has_schema_usage(connection: Connection, schema: str) -> bool:
    """Return whether `schema` exists, and the login of `connection` may use it."""
    query = "select exists (select from pg_namespace where nspname = %s and has_schema_privilege(oid, 'usage'))"
    return fetch_value(connection, query, [schema])


def create_staging_schema(admin: Connection, name_prefix: str) -> str:
    """Drop the schemas whose names start with `name_prefix`. Create a new one, and return its name."""
    for (schema,) in admin.execute("select nspname from pg_namespace where starts_with(nspname, %s)", [name_prefix]):
        execute_ddl(admin, "drop schema {schema} cascade", schema=schema)
    schema = name_prefix + secrets.token_hex(4)
    execute_ddl(admin, "create schema {schema}", schema=schema)
    return schema


def rename_schema(admin: Connection, schema: str, new_name: str) -> None:
    """Rename `schema` to `new_name`."""
    execute_ddl(admin, "alter schema {schema} rename to {new_name}", schema=schema, new_name=new_name)


def reset_privileges(admin: Connection, schema: str) -> None:
    """Let the store's promoter write the tables of `schema`, and its auditor read them. Revoke every other grant."""
    for (role_name,) in admin.execute(SQL["list_grantees"], [schema]):
        logins.revoke_privileges(admin, schema, role_name)
    if prefix := logins.get_stored_prefix(admin):
        promoter, auditor = (build_login_name(prefix, role) for role in ("promoter", "auditor"))
        execute_ddl(admin, SQL["grant_privileges"], schema=schema, promoter=promoter, auditor=auditor)


def try_lock(connection: Connection, lock_name: str) -> bool:
    """Take the lock `lock_name` until the transaction ends. Return False if another transaction holds it."""
    return fetch_value(connection, "select pg_try_advisory_xact_lock(hashtextextended(%s, 0))", [lock_name])


def disable_idle_timeout(connection: Connection) -> None:
    """Let the current transaction idle without limit, and end its snapshot, which would hold vacuum back."""
    connection.execute("set local idle_in_transaction_session_timeout = 0")


def get_store_identity(promoter: Connection) -> str:
    """Return a text that differs between any two stores, unless one is a physical copy of the other."""
    return fetch_value(promoter, SQL["get_store_identity"])


def get_oldest_verification_date(connection: Connection) -> date | None:
    """Return the earliest day on which a fact was last verified, or None if there are no facts."""
    return fetch_value(connection, "select min(verified_at)::date from memory_readonly")


def get_first_partitions(connection: Connection) -> tuple[date, datetime]:
    """Return the day and the hour, in UTC, of this store's first daily and first hourly Dagster partition."""
    return connection.execute(SQL["get_first_partitions"]).fetchall()[0]
