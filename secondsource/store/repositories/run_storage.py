"""The queries of `run_storage.sql`: the schema that holds Dagster's tables, and the locks of live runs."""

from datetime import date, datetime

from psycopg import sql

from secondsource.store.connection import Connection, fetch_value
from secondsource.store.query_files import load_queries

SQL = load_queries("run_storage")


def _execute_ddl(admin: Connection, query_name: str, **identifiers: str) -> None:
    admin.execute(sql.SQL(SQL[query_name]).format(**{key: sql.Identifier(name) for key, name in identifiers.items()}))


def has_schema_usage(connection: Connection, schema: str) -> bool:
    """Return whether `schema` exists, and the login of `connection` may use it."""
    return fetch_value(connection, SQL["has_schema_usage"], [schema])


def list_schemas(admin: Connection, name_prefix: str) -> list[str]:
    """Return the schemas whose names start with `name_prefix`."""
    return [name for (name,) in admin.execute(SQL["list_schemas"], [name_prefix])]


def create_schema(admin: Connection, schema: str) -> None:
    """Create `schema`."""
    _execute_ddl(admin, "create_schema", schema=schema)


def drop_schema(admin: Connection, schema: str) -> None:
    """Drop `schema` with its tables."""
    _execute_ddl(admin, "drop_schema", schema=schema)


def rename_schema(admin: Connection, schema: str, new_name: str) -> None:
    """Rename `schema` to `new_name`."""
    _execute_ddl(admin, "rename_schema", schema=schema, new_name=new_name)


def revoke_privileges(admin: Connection, schema: str) -> None:
    """Revoke all privileges on `schema` and its tables from every role but its owner."""
    for (role,) in admin.execute(SQL["list_grantees"], [schema]).fetchall():
        _execute_ddl(admin, "revoke_privileges", schema=schema, role=role)


def grant_privileges(admin: Connection, schema: str, *, promoter: str, auditor: str) -> None:
    """Let the login `promoter` write the tables of `schema`, and the login `auditor` read them."""
    _execute_ddl(admin, "grant_privileges", schema=schema, promoter=promoter, auditor=auditor)


def try_lock(connection: Connection, lock_name: str) -> bool:
    """Take the lock `lock_name` until the transaction ends. Return False if another transaction holds it."""
    return fetch_value(connection, SQL["try_lock"], [lock_name])


def disable_idle_timeout(connection: Connection) -> None:
    """Let the current transaction idle without limit."""
    connection.execute(SQL["disable_idle_timeout"])


def get_store_identity(promoter: Connection) -> str:
    """Return a text that differs between any two stores, unless one is a physical copy of the other."""
    return fetch_value(promoter, SQL["get_store_identity"])


def get_oldest_verification_date(connection: Connection) -> date | None:
    """Return the earliest day on which a fact was last verified, or None if there are no facts."""
    return fetch_value(connection, SQL["get_oldest_verification_date"])


def get_first_partitions(connection: Connection) -> tuple[date, datetime]:
    """Return the day and the hour, in UTC, of this store's first daily and first hourly Dagster partition."""
    ((first_day, first_hour),) = connection.execute(SQL["get_first_partitions"])
    return first_day, first_hour
