"""Restores the made-up stores that the scripts tests/upgrade/write_revision_*.py wrote."""

import json
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from psycopg import sql

from secondsource.store.credentials import Credentials
from support.harness import Harness


def get_fixture_directory(revision):
    return Path(__file__).parents[1] / "upgrade" / f"revision_{revision}"


def load_logins(revision):
    return json.loads((get_fixture_directory(revision) / "logins.json").read_text())


DATABASE_NAMES = {"0001": "released", "0002": "revision_0002"}
# The fixture of revision 0001.
FIXTURE_DIRECTORY, LOGINS, ROLE_PREFIX = get_fixture_directory("0001"), load_logins("0001"), "ss_released"


def create_released_roles(admin, role_prefix, passwords):
    """Roles belong to the cluster, so the dump does not hold them."""
    if admin.execute("select from pg_roles where rolname = %s", [f"{role_prefix}_writer"]).rowcount:
        return
    groups = {"answer": f"{role_prefix}_scoped_answers", "owner": f"{role_prefix}_owners"}
    for group in groups.values():
        admin.execute(f"create role {group}")
    for login, password in passwords.items():
        role, _, binding = login.removeprefix(f"{role_prefix}_").partition("_")
        membership = f"in role {groups[role]}" if binding else ""
        admin.execute(sql.SQL(f"create role {login} login password {{}} {membership}").format(password))


@contextmanager
def restore_released_store(cluster, home_directory, database_name=None, revision="0001"):
    """Yield a Harness whose store is at `revision`. `init` keeps the logins under the default `database_name` alone."""
    fixture_directory, passwords = get_fixture_directory(revision), load_logins(revision)["passwords"]
    role_prefix = f"ss_{DATABASE_NAMES[revision]}"
    with (
        cluster.create_database(name=database_name or DATABASE_NAMES[revision]) as admin_url,
        closing(Harness(home_directory, admin_url)) as store,
    ):
        with psycopg.connect(admin_url, autocommit=True) as admin:
            create_released_roles(admin, role_prefix, passwords)
            admin.execute((fixture_directory / "dump.sql").read_text("utf-8"))
        store.home.state_directory.mkdir(0o700, parents=True)
        store.home.save_credentials(Credentials(admin_url=admin_url, prefix=role_prefix, passwords=passwords))
        shutil.copy(fixture_directory / "secondsource.toml", store.path)
        for export_path in fixture_directory.glob("exports/*"):
            shutil.copy(export_path, store.path)
        yield store


def verify_old_ledger(store, revision, output_directory):
    """Verify `store`, its ledger export and the ledger export of `revision` against the head of `revision`."""
    fixture_directory, new_export_path = get_fixture_directory(revision), output_directory / "new.jsonl"
    old_head = (fixture_directory / "head.txt").read_text().strip()
    new_export_path.write_text(store.run_command("audit", "export").stdout, "utf-8")
    for export_paths in ([], [fixture_directory / "ledger.jsonl"], [new_export_path]):
        store.run_command("audit", "verify", *export_paths, "--head", old_head)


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
