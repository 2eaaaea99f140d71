"""Migrations, and the revision check."""

import subprocess

import pytest

from secondsource.errors import StoreUnavailable
from secondsource.rules.reasons import Reason
from secondsource.store.connection import connect
from secondsource.store.embedded.binaries import find_binaries
from secondsource.store.embedded.server import ADMIN_LOGIN
from secondsource.store.migrate import REVISION, REVISION_COMMENT_PREFIX, migrate_store
from support import make_corroborate_field
from support.cluster import PASSWORD
from support.first_schema import FIRST_SCHEMA


def dump_schema(url):
    dump = subprocess.check_output([find_binaries() / "pg_dump", "--schema-only", url], text=True)
    return [line for line in dump.splitlines() if not line.startswith("\\")]


def create_first_revision(url):
    with connect(url) as admin:
        admin.execute("create schema secondsource")
        admin.execute(FIRST_SCHEMA)
        admin.execute(
            "create table alembic_version (version_num varchar(32) constraint alembic_version_pkc primary key);"
            "insert into alembic_version values ('0001')"
        )


def test_migrated_schema_equals_fresh_schema(cluster):
    with cluster.create_database() as migrated, cluster.create_database() as fresh:
        create_first_revision(migrated)
        migrate_store(migrated)
        migrate_store(fresh)
        assert dump_schema(migrated) == dump_schema(fresh)
        assert "CREATE TABLE secondsource.memory_readonly (" in dump_schema(migrated)


def test_migration_keeps_user_views_and_grants(cluster):
    with cluster.create_database() as url:
        create_first_revision(url)
        with connect(url) as admin:
            admin.execute(
                "create view public.user_view as select reason_code from decisions; grant select on drafts to public"
            )
            migrate_store(url)
            assert admin.execute("select count(*) from public.user_view").fetchone() == (0,)
            assert admin.execute("select has_table_privilege('public', 'drafts', 'select')").fetchone() == (True,)


def test_user_object_that_blocks_migration_is_named_and_kept(cluster):
    with cluster.create_database() as url:
        create_first_revision(url)
        with connect(url) as admin:
            admin.execute("create view public.user_view as select kind_of(subject) from drafts")
        schema = dump_schema(url)
        with pytest.raises(StoreUnavailable, match=r"public\.user_view depends on function"):
            migrate_store(url)
        assert dump_schema(url) == schema


def test_init_replaces_functions_of_another_version(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.execute_sql(
        "create or replace function get_decision(code reason_code) returns text language sql return 'outdated';"
        "comment on table alembic_version is 'another digest'"
    )
    migrate_store(store.home.get_url("admin"))
    assert store.execute_sql("select get_decision('DROP_STALE')", role="auditor") == [{"get_decision": "drop"}]


def test_reason_codes_are_classified_by_name(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.execute_sql("alter type reason_code add value 'PROMOTE_APPENDED'")
    rows = store.execute_sql("select code::text, get_decision(code) from unnest(enum_range(null::reason_code)) as code")
    expected = {reason.value: reason.decision for reason in Reason} | {"PROMOTE_APPENDED": "promote"}
    assert {row["code"]: row["get_decision"] for row in rows} == expected


@pytest.mark.parametrize("command", [["init"], ["init", "--plan"], ["run"], ["facts"]])
def test_newer_store_is_refused(store, command):
    store.apply_policy({"city": make_corroborate_field()})
    store.execute_sql("update alembic_version set version_num = '9999'")
    store.execute_sql(f"comment on schema secondsource is '{REVISION_COMMENT_PREFIX}9999'")
    error = store.run_command(*command, status=2).stderr
    assert f"(revision 9999) is newer than this program (revision {REVISION})" in error


def test_unknown_revision_is_refused_without_schema_comment(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.execute_sql("update alembic_version set version_num = '9999'; comment on schema secondsource is null")
    assert "newer than this program" in store.run_command("init", status=2).stderr


def test_missing_store_error_names_init(store, cluster, monkeypatch):
    with cluster.create_database() as url:
        monkeypatch.setenv("SECONDSOURCE_AUDITOR_URL", url)
        assert "holds no store yet. Run `secondsource init`" in store.run_command("facts", status=2).stderr


def test_non_utf8_database_is_refused(cluster):
    cluster.execute_as_superuser(f"create database latin owner {ADMIN_LOGIN} template template0 encoding 'LATIN1'")
    with pytest.raises(StoreUnavailable, match="ENCODING UTF8"):
        migrate_store(cluster.server.build_url(ADMIN_LOGIN, PASSWORD, "latin"))
