"""`init` on a store that the released program wrote."""

import json
import re
import subprocess

import psycopg
import pytest
import tomlkit

from secondsource.errors import StoreUnavailable
from secondsource.review.tokens import authenticate_token
from secondsource.store.credentials import build_login_url
from secondsource.store.embedded.binaries import find_binaries
from secondsource.store.migrate import migrate_store
from support import make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases
from support.released_store import (
    FIXTURE_DIRECTORY,
    LOGINS,
    ROLE_PREFIX,
    dump_rows,
    restore_released_store,
    verify_old_ledger,
)
from support.trust_stores import get_model, list_open_cases

OLD_HEAD = (FIXTURE_DIRECTORY / "head.txt").read_text().strip()
# Pending work may change tables, and test_pending_work_completes follows it. `init` rebuilds `field` from the policy.
REBUILT_TABLES = {"alembic_version", "queue", "worksheet", "waiting", "field"}
# The current names of the fixture's tables and columns.
RENAMED_TABLES = {
    "case_showing": "case_view",
    "closed_source": "blocked_source",
    "rate_use": "rate_limit_counter",
    "outage": "incident",
}
RENAMED_COLUMNS = {
    "asked_under": "model_version",
    "chance": "sampling_probability",
    "asked_at": "last_read_at",
    "turn": "root_hash",
    "why": "reason",
    "since": "opened_at",
}
# These became pending reads and incidents, which test_pending_work_completes follows.
MOVED_COLUMNS = {"kept_at", "unconfirmed", "rejected"}
EMPTY_TO_NULL_COLUMNS = {"outage": "field", "rate_rule": "applies_to"}
# test_stored_names.py checks the rows that hold an unnormalized name, or share a key with one.
UNNORMALIZED_NAME = re.compile(r'"(User:|Email:|Page:|user: |site:[A-Z]|user:Zoe|user:(twin|both|split|8)"|cafe)')


def dump_schema(admin_url, role_prefix):
    """Return each object's definition as a list of lines. An object's grants are sorted."""
    command = [find_binaries() / "pg_dump", "--schema-only", "--exclude-schema=secondsource_dagster", admin_url]
    dump = re.sub(r"(?m)^\\.*", "", subprocess.check_output(command, text=True)).replace(role_prefix, "PREFIX")
    return [(sorted if "Type: ACL" in entry else list)(entry.splitlines()) for entry in dump.split("\n-- Name: ")]


def connect_with_old_password(store, role):
    login = next(login for login in LOGINS["passwords"] if re.fullmatch(f"{ROLE_PREFIX}_{role}", login))
    return psycopg.connect(
        build_login_url(store.home.get_url("admin"), login, LOGINS["passwords"][login]), autocommit=True
    )


def test_fixture_holds_every_kind_of_state(upgrade):
    assert {table for table, rows in upgrade.old_rows.items() if rows} >= {
        *("queue", "waiting", "worksheet", "memory_readonly", "memory_quarantine", "tombstone", "review_case"),
        *("case_resolution", "held_fact", "outage", "closed_source", "erased_subject", "trust_model", "owner_login"),
    }
    assert any(row["reads"] for row in upgrade.old_rows["worksheet"])
    assert {row["recheck"] for row in upgrade.old_rows["queue"]} == {True, False}


def test_every_row_is_kept(upgrade):
    new_rows = dump_rows(upgrade.admin_url)
    for table in upgrade.old_rows.keys() - REBUILT_TABLES - {"case_row"}:
        if not (old_rows := upgrade.old_rows[table]):
            continue
        if nullable_column := EMPTY_TO_NULL_COLUMNS.get(table):
            old_rows = [row | {nullable_column: row[nullable_column] or None} for row in old_rows]
        old_rows = [{column: row[column] for column in row.keys() - MOVED_COLUMNS} for row in old_rows]
        kept_rows = [
            {column: row[RENAMED_COLUMNS.get(column, column)] for column in old_rows[0]}
            for row in new_rows[RENAMED_TABLES.get(table, table)]
        ]
        changed_rows = [row for row in old_rows if row not in kept_rows]
        assert [row for row in changed_rows if not UNNORMALIZED_NAME.search(json.dumps(row))] == [], table
    id_columns = {"ledger": "ledger_id", "memory_draft": "draft_id", "review_case": "case_id", "case_row": "ledger_id"}
    for table, id_column in id_columns.items():
        assert {row[id_column] for row in upgrade.old_rows[table]} <= {row[id_column] for row in new_rows[table]}


def test_old_head_and_old_export_verify(upgrade, tmp_path):
    verify_old_ledger(upgrade.store, "0001", tmp_path)


def test_old_logins_work(upgraded):
    user_1_cities = (
        "select value from secondsource.memory_readonly where (subject, field) = ('user:1', 'city') order by 1"
    )
    with connect_with_old_password(upgraded, "answer") as answer:
        assert answer.execute(user_1_cities).fetchall() == [("Lima",), ("Oslo",)]
    with connect_with_old_password(upgraded, r"answer_\w+") as scope_bound_answer:
        assert scope_bound_answer.execute(user_1_cities).fetchall() == [("Oslo",)]
    with connect_with_old_password(upgraded, "writer") as writer:
        record_claim = "select accepted from secondsource.record_claim('user:20', 'city', 'Oslo', 'site:a')"
        assert writer.execute(record_claim).fetchone() == (True,)
    assert upgraded.home.load_credentials().passwords.items() >= LOGINS["passwords"].items()
    upgraded.record_claims([make_claim("user:20", "note", "Call first")], owner="app")
    assert upgraded.get_facts("note")["user:20"] == "Call first"
    assert authenticate_token(upgraded.connect("reviewer"), LOGINS["token"]).name == "dana"


def test_schema_and_grants_equal_a_fresh_store(upgrade, store):
    store.apply_policy({"city": make_corroborate_field()})
    fresh_schema = dump_schema(store.home.get_url("admin"), store.home.load_credentials().prefix)
    assert dump_schema(upgrade.admin_url, ROLE_PREFIX) == fresh_schema
    assert any(
        "GRANT SELECT ON TABLE secondsource.memory_readonly TO PREFIX_answer;" in entry for entry in fresh_schema
    )


def test_pending_work_completes(upgraded):
    upgraded.write_export({index: {"plan": "team" if index == 2 else "pro"} for index in range(1, 9)})
    upgraded.write_export({index: {"seats": "5"} for index in range(100, 201)}, system="billing")
    upgraded.write_export({1: {"tier": "gold"}}, system="loyalty")
    upgraded.run_pipeline([make_claim("user:4", "city", "Graz", "site:b")])
    approve_case(upgraded, get_case_id(upgraded, "user:7"), "--value", "Rome")

    plans = upgraded.get_facts("plan")
    assert [plans.get(f"user:{index}") for index in (1, 2, 3, 5)] == ["pro", "team", "pro", "pro"]
    cities = upgraded.get_facts("city", "")
    assert [cities.get(f"user:{index}") for index in (4, 7, 10, 11)] == ["Graz", "Rome", "Faro", "Brno"]
    assert upgraded.get_facts("tier") == {"user:1": "gold"}
    assert not upgraded.execute_sql("select from incident where kind = 'outage'")
    assert len(upgraded.get_facts("seats")) == 101
    upgraded.run_command("audit", "verify", "--head", OLD_HEAD)


def test_old_examples_without_value_hash_train_with_new_ones(upgraded):
    subjects = [f"flight:new{number}" for number in range(10)]
    roots = ("site:Air.example", "site:b")
    upgraded.run_pipeline([claim for subject in subjects for claim in make_quorum_claims(subject, "gate", "A1", roots)])
    rulings = [
        {"case_id": case["case_id"], "value": "A1"} for case in list_open_cases(upgraded) if case["subject"] in subjects
    ]
    upgraded.run_command("review", "resolve", upgraded.write_csv("rulings.csv", rulings), "--as", "reviewer")
    upgraded.run_pipeline([])
    assert get_model(upgraded).threshold.cases == 40
    assert upgraded.execute_sql("select count(*), count(value_hash) as hash_count from trust_vote") == [
        {"count": 80, "hash_count": 20}
    ]
    upgraded.run_command("audit", "verify")


def test_old_hold_can_be_approved(upgraded):
    (hold,) = upgraded.execute_sql("select case_id from review_case where reason_code = 'NEEDS_REVIEW_MASS_DEMOTION'")
    upgraded.write_export({index: {"seats": "0"} for index in range(100, 201)}, system="billing")
    approve_case(upgraded, hold["case_id"])
    assert upgraded.get_facts("seats") == {}
    assert "user:7" in get_open_cases(upgraded)
    upgraded.run_command("audit", "verify", "--head", OLD_HEAD)


def test_old_revocation_and_erasure_hold_in_every_scope(upgraded):
    claims = [
        make_claim("user:gone", "city", "Bern", "site:a"),
        make_claim("user:20", "city", "Bern", "site:spam.example"),
    ]
    upgraded.record_claims([row | {"scope": scope} for row in claims for scope in ("", "acme")], refused=4)


def test_failed_migration_leaves_old_store_untouched(cluster, tmp_path):
    with restore_released_store(cluster, tmp_path, "failed_upgrade") as store:
        admin_url = store.home.get_saved_url("admin")
        with psycopg.connect(admin_url) as admin:
            # The migration fails on this view only after it has rewritten the data.
            admin.execute("create view public.kinds as select secondsource.kind_of(subject) from secondsource.drafts")
        old_state = dump_schema(admin_url, ROLE_PREFIX), dump_rows(admin_url)
        with pytest.raises(StoreUnavailable, match=r"public\.kinds"):
            migrate_store(admin_url)
        assert (dump_schema(admin_url, ROLE_PREFIX), dump_rows(admin_url)) == old_state


@pytest.mark.parametrize(
    ("settings", "is_refused"), [({"description": "Home town."}, False), ({"max_length": 50}, True)], ids=str
)
def test_approval_under_old_policy_is_reopened_unless_its_rules_changed(cluster, tmp_path, settings, is_refused):
    with restore_released_store(cluster, tmp_path, "old_policy") as store:
        # Unlike `init`, this stores no new policy, so the approval cites a document that lacks the later keys.
        migrate_store(store.home.get_saved_url("admin"))
        for city in ("Oslo", "Rome"):
            store.run_pipeline(make_quorum_claims("user:new", "city", city, by=(f"site:{city}1", f"site:{city}2")))
        approve_case(store, case_id := get_case_id(store, "user:new"))
        assert store.execute_sql("select version from policy") == [{"version": 1}]

        document = tomlkit.parse(store.home.policy_file.read_text("utf-8"))
        document["fields"]["city"].update(settings)
        store.home.policy_file.write_text(tomlkit.dumps(document), "utf-8")
        store.run_command("init")
        result = store.run_command("review", "reopen", case_id, "--as", "dana", status=int(is_refused))
        assert ("settings have changed" in " ".join(result.stderr.split())) == is_refused
        (fact,) = store.execute_sql("select value from memory_readonly where subject = 'user:new'")
        assert fact["value"] == ("Rome" if is_refused else "Oslo")
        store.run_command("audit", "verify")


def test_case_and_fact_from_before_the_upgrade_can_be_corrected(upgraded):
    facts = upgraded.run_command("facts", "--json").rows
    case_id = next(case["case_id"] for case in get_open_cases(upgraded).values() if case["kind"] == "key")
    upgraded.run_command("review", "reject", case_id, "--as", "dana")
    upgraded.run_command("review", "reopen", case_id, "--as", "dana")
    fact = facts[0]
    upgraded.run_command("retract", fact["subject"], fact["field"], "--scope", fact["scope"], "--as", "dana")
    assert [row["value"] for row in upgraded.run_command("facts", "--json").rows] == [row["value"] for row in facts[1:]]
    upgraded.run_command("audit", "verify")
