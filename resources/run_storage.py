"""Dagster's own tables: in the store's database, in a schema of their own. Imports Dagster only to change them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlencode

from psycopg.conninfo import conninfo_to_dict

from secondsource.store.connection import Connection, connect
from secondsource.store.migrate import open_setup_transaction
from secondsource.store.repositories import run_storage

SCHEMA = "secondsource_dagster"
STAGING_SCHEMA_PREFIX = f"{SCHEMA}_new_"


def build_storage_url(url: str, schema: str = SCHEMA) -> str:
    """Return the libpq `url` in the form that dagster-postgres takes, with `schema` as its search path."""
    from secondsource.store.search_path import PLUGIN_NAME  # it imports SQLAlchemy, which is slow

    settings = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    settings |= {"plugin": PLUGIN_NAME, "search_path": schema}
    # Before the @, where Dagster and SQLAlchemy know to hide it.
    login = ":".join(quote(settings.pop(name), safe="") for name in ("user", "password") if name in settings)
    return f"postgresql+psycopg2://{login}@/?{urlencode(settings, quote_via=quote)}"


def provision_run_storage(admin_url: str) -> None:
    """Create Dagster's tables in the store at `admin_url`, or migrate them to the installed Dagster, and grant them."""
    with connect(admin_url) as admin, _hold_schema_lock(admin):
        has_tables = run_storage.has_schema_usage(admin, SCHEMA)
        run_storage.disable_idle_timeout(admin)
        if has_tables:
            _upgrade_tables(admin_url)
        else:
            run_storage.rename_schema(admin, _create_staging_tables(admin_url), SCHEMA)
        with open_setup_transaction(admin):
            run_storage.reset_privileges(admin, SCHEMA)


@contextmanager
def _hold_schema_lock(admin: Connection) -> Iterator[None]:
    # Dagster's migrations run CREATE INDEX CONCURRENTLY, which waits for every open snapshot. A second `init` must
    # hold none while it waits for this lock, so it polls, with a new transaction each time.
    while True:
        with admin.transaction():
            if run_storage.try_lock(admin, SCHEMA):
                yield
                return
        time.sleep(0.1)


def _create_staging_tables(admin_url: str) -> str:
    """Dagster does not create its tables atomically, so they are built in a staging schema, whose name is returned."""
    from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage

    with connect(admin_url) as admin:
        schema = run_storage.create_staging_schema(admin, STAGING_SCHEMA_PREFIX)
    for storage_class in (PostgresRunStorage, PostgresEventLogStorage, PostgresScheduleStorage):
        storage_class(build_storage_url(admin_url, schema)).dispose()
    return schema


def _upgrade_tables(admin_url: str) -> None:
    """Run the schema and data migrations of `DagsterInstance.upgrade`."""
    from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage

    url = build_storage_url(admin_url)
    runs = PostgresRunStorage(url, should_autocreate_tables=False)
    events = PostgresEventLogStorage(url, should_autocreate_tables=False)
    schedules = PostgresScheduleStorage(url, should_autocreate_tables=False)
    try:
        runs.upgrade()  # the three storages share one Alembic history
        runs.migrate()
        events.reindex_assets()
        schedules.migrate()
    finally:
        for component in (runs, events, schedules):
            component.dispose()
