"""The procedures in docs/production.md. No test gives secondsource a superuser."""

import subprocess

import psycopg
import pytest

from secondsource.store.embedded.binaries import find_binaries
from support import Harness, make_check_field, make_claim
from support.cluster import Cluster
from support.programs import get_unprivileged_prefix

FIELDS = {"plan": make_check_field(owners=["billing"])}


def promote_one_fact(store):
    store.apply_policy(FIELDS)
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "free"}})
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    return store


def create_read_only_home(path):
    home = Harness(path)
    home.write_policy(FIELDS)
    home.write_export({1: {"plan": "pro"}})
    home.write_claims([make_claim("user:1", "plan", "pro")])
    path.chmod(0o555)
    return home


def test_each_process_needs_only_its_own_url_and_a_read_only_home(cluster, tmp_path):
    home = create_read_only_home(tmp_path)
    paths_before = sorted(tmp_path.rglob("*"))

    def run_as_role(role, url, *arguments, **options):
        environment = {f"SECONDSOURCE_{role}_URL": url.strip()}
        return home.run_subprocess(
            *arguments, env=environment, prefix=get_unprivileged_prefix(), cwd=tmp_path, **options
        )

    with cluster.create_database() as admin:
        assert "no password was saved" in run_as_role("ADMIN", admin, "init").stdout
        writer, promoter, auditor = (
            run_as_role("ADMIN", admin, "url", role, "--rotate").stdout for role in ("writer", "promoter", "auditor")
        )
        run_as_role("WRITER", writer, "ingest", "claims.jsonl")
        assert run_as_role("PROMOTER", promoter, "run", "--json").json["reasons"] == {"PROMOTE_INDEPENDENT_MATCH": 1}
        assert run_as_role("AUDITOR", auditor, "facts", "--json").json["value"] == "pro"
        assert "Set $SECONDSOURCE_PROMOTER_URL" in run_as_role("WRITER", writer, "run", status=2).stderr
    assert sorted(tmp_path.rglob("*")) == paths_before


def test_unprivileged_user_can_run_an_embedded_store(embedded):
    embedded.write_policy(FIELDS)
    assert embedded.run_subprocess("facts", "--json", prefix=get_unprivileged_prefix()).rows == []
    assert "Stopped PostgreSQL" in embedded.run_subprocess("stop", prefix=get_unprivileged_prefix()).stdout


def assert_access_denied(url, database):
    with psycopg.connect(url, dbname=database) as connection, pytest.raises(psycopg.errors.InsufficientPrivilege):
        connection.execute("select * from secondsource.memory_readonly")


def test_environments_in_one_cluster_share_no_login(new_store):
    with new_store() as live, new_store() as staging:
        promote_one_fact(live)
        staging.apply_policy(FIELDS)
        assert (live.get_facts(), staging.get_facts()) == ({"user:1": "pro"}, {})
        for role in ("answer", "promoter", "auditor"):
            assert_access_denied(staging.home.get_url(role), live.connect("admin").info.dbname)


def test_databases_with_a_long_common_name_prefix_share_no_login(cluster, tmp_path, monkeypatch):
    home, logins = Harness(tmp_path), set()
    name = "a_very_long_name_for_agent_memory"
    with (
        cluster.create_database(name=f"{name}_live") as live,
        cluster.create_database(name=f"{name}_staging") as staging,
    ):
        for admin in (live, staging, live):
            monkeypatch.setenv("SECONDSOURCE_ADMIN_URL", admin)
            home.apply_policy(FIELDS)
            logins.add(home.execute_sql("select current_user", role="writer")[0]["current_user"])
    assert len(logins) == 2


def back_up_and_restore(source, target, directory, *options):
    """The steps in docs/production.md."""
    programs, dump, contents = find_binaries(), directory / "memory.dump", directory / "contents"
    subprocess.run([programs / "pg_dump", "--format=custom", "--file", dump, source], check=True)
    listing = subprocess.check_output([programs / "pg_restore", "--list", dump], text=True)
    contents.write_text("".join(line for line in listing.splitlines(keepends=True) if " POLICY " not in line))
    options = ["--no-owner", "--single-transaction", "--use-list", contents, *options]
    subprocess.run([programs / "pg_restore", *options, "--dbname", target, dump], check=True)


def assert_store_operates(store, head):
    store.run_command("init")
    store.run_command("audit", "verify", "--head", head)
    assert store.run_command("run", "--json").json["reasons"] == {"PROMOTE_INDEPENDENT_MATCH": 1}
    store.record_claims([make_claim("user:3", "plan", "team")], owner="billing")
    assert store.get_facts() == {"user:1": "pro", "user:2": "free", "user:3": "team"}
    assert store.connect("answer").execute("select count(*) from memory_readonly").fetchone() == (3,)
    assert store.connect("answer", scope="acme").execute("select * from memory_readonly").fetchall() == []
    store.run_command("audit", "verify")


@pytest.fixture
def source_store(store):
    promote_one_fact(store).run_command("init")
    store.record_claims([make_claim("user:2", "plan", "free")])
    return store


def test_backup_restores_into_a_new_cluster(source_store, tmp_path, monkeypatch):
    head, new_cluster = source_store.run_command("audit", "head").stdout.strip(), Cluster(tmp_path)
    try:
        with new_cluster.create_database() as target:
            back_up_and_restore(source_store.home.get_url("admin"), target, tmp_path, "--no-acl")
            monkeypatch.setenv("SECONDSOURCE_ADMIN_URL", target)
            assert_store_operates(source_store, head)
    finally:
        new_cluster.server.stop()


def test_restored_copy_denies_access_to_the_original_logins(source_store, cluster, tmp_path, monkeypatch):
    head, original_auditor_url = (
        source_store.run_command("audit", "head").stdout.strip(),
        source_store.home.get_url("auditor"),
    )
    with cluster.create_database() as target:
        back_up_and_restore(source_store.home.get_url("admin"), target, tmp_path)
        monkeypatch.setenv("SECONDSOURCE_ADMIN_URL", target)
        assert_store_operates(source_store, head)
        assert_access_denied(original_auditor_url, source_store.connect("admin").info.dbname)
    with psycopg.connect(original_auditor_url) as auditor:
        assert auditor.execute("select count(*) from secondsource.memory_readonly").fetchone() == (1,)
