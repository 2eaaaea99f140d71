"""Restores the made-up store that tests/upgrade/write_revision_0001.py wrote at revision 0001."""

import json
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from psycopg import sql

from secondsource.store.credentials import Credentials
from support.harness import Harness

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "upgrade" / "revision_0001"
LOGINS = json.loads((FIXTURE_DIRECTORY / "logins.json").read_text())
ROLE_PREFIX = "ss_released"


def create_released_roles(admin):
    """Roles belong to the cluster, so the dump does not hold them."""
    if admin.execute("select from pg_roles where rolname = %s", [f"{ROLE_PREFIX}_writer"]).rowcount:
        return
    groups = {"answer": f"{ROLE_PREFIX}_scoped_answers", "owner": f"{ROLE_PREFIX}_owners"}
    for group in groups.values():
        admin.execute(f"create role {group}")
    for login, password in LOGINS["passwords"].items():
        role, _, binding = login.removeprefix(f"{ROLE_PREFIX}_").partition("_")
        membership = f"in role {groups[role]}" if binding else ""
        admin.execute(sql.SQL(f"create role {login} login password {{}} {membership}").format(password))


@contextmanager
def restore_released_store(cluster, home_directory, database_name="released"):
    """Yield a Harness whose store has not been migrated yet. `init` keeps the logins under the default name alone."""
    with cluster.create_database(name=database_name) as admin_url, closing(Harness(home_directory, admin_url)) as store:
        with psycopg.connect(admin_url, autocommit=True) as admin:
            create_released_roles(admin)
            admin.execute((FIXTURE_DIRECTORY / "dump.sql").read_text("utf-8"))
        store.home.state_directory.mkdir(0o700, parents=True)
        store.home.save_credentials(
            Credentials(admin_url=admin_url, prefix=ROLE_PREFIX, passwords=dict(LOGINS["passwords"]))
        )
        shutil.copy(FIXTURE_DIRECTORY / "secondsource.toml", store.path)
        yield store


def dump_rows(admin_url):
    """Return every row of the store as a dict, by table."""
    with psycopg.connect(admin_url) as admin:
        tables = admin.execute(
            "select schemaname, tablename from pg_tables where schemaname ~ '^secondsource(_secrets)?$'"
        )
        return {
            table: [row for (row,) in admin.execute(f"select to_jsonb(source_row) from {schema}.{table} as source_row")]
            for schema, table in tables.fetchall()
        }
