"""`lookup_by`."""

import sqlite3
import time
from contextlib import closing

import pytest

from secondsource import Owner
from secondsource.errors import UsageError
from support import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
)
from support.systems import make_system, serve_http
from support.tampering import find_tables_containing

MATCH = "PROMOTE_INDEPENDENT_MATCH"
PLANS = {"cus_a": "pro", "cus_b": "free", "cus_c": "pro"}
CHECKER_SOURCE = f"""
from datetime import UTC, datetime
from secondsource.checkers import Read

def create_checker():
    return lambda keys: [Read({PLANS}.get(key.id), datetime.now(UTC)) for key in keys]
"""


def apply_lookup_policy(store, system=None, sources=None, **plan_settings):
    fields = {"billing_id": make_authoritative_field("app"), "plan": make_check_field(**plan_settings)}
    system = (system or make_export_system()) | {"lookup_by": "billing_id"}
    store.apply_policy(fields, systems={"crm": system}, sources=sources)
    store.write_export({id: {"plan": plan} for id, plan in PLANS.items()}, as_of=get_time_ago(hours=1))


def set_billing_id(store, billing_id, subject="user:1"):
    store.record_claims([make_claim(subject, "billing_id", billing_id)], owner="app")


@pytest.fixture(autouse=True)
def verify_audit(store):
    yield
    if store.execute_sql("select from policy", role="admin"):
        store.run_command("audit", "verify")


def test_draft_waits_for_its_lookup_fact_and_its_fact_follows_that(store):
    apply_lookup_policy(store)
    assert not store.run_pipeline([make_claim("user:1", "plan", "pro")])
    assert "a fact in billing_id" in store.run_command("explain", "user:1").stdout
    assert not store.execute_sql("select from queue"), "a waiting draft is in no later pass"
    assert "has no fact in billing_id" in store.run_command("doctor", "--subject", "user:1").stdout

    set_billing_id(store, "cus_a")
    assert "no value" not in store.run_command("doctor", "--subject", "user:1").stdout
    assert store.run_pipeline() == {MATCH: 1}
    assert store.get_decisions(kind="evaluation")[0]["detail"] == {"lookup_id": "cus_a"}
    set_billing_id(store, "cus_b")
    assert not store.get_facts("plan"), "the fact leaves with the id, before any run"
    assert store.get_reasons(field="plan", kind="demotion") == {"user:1": ["DROP_SUPPORT_LOST"]}
    assert store.run_pipeline() == {"DROP_CONTRADICTED": 1}

    with Owner(store.home.get_url("owner", owner="app")) as owner:
        assert owner.clear_value("user:1", "billing_id")
    assert not store.run_pipeline()
    set_billing_id(store, "cus_c")
    assert store.run_pipeline() == {MATCH: 1} and store.get_facts("plan") == {"user:1": "pro"}

    store.run_command("forget", "user:1")
    assert not find_tables_containing(store, "cus_")


def test_new_id_adopts_the_value_of_its_row(store):
    apply_lookup_policy(store, on_change="adopt")
    set_billing_id(store, "cus_a")
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    set_billing_id(store, "cus_b")
    store.run_pipeline()
    assert store.get_facts("plan") == {"user:1": "free"}


@pytest.mark.parametrize("last_step", ["read_batches", "evaluate_batches"])
def test_read_through_a_replaced_id_leaves_no_fact(store, last_step):
    apply_lookup_policy(store)
    set_billing_id(store, "cus_a")
    store.record_claims([make_claim("user:1", "plan", "pro")])
    with store.open_pipeline() as service:
        service.plan_drafts(), service.read_batches(), getattr(service, last_step)()
        set_billing_id(store, "cus_b")
        service.evaluate_batches(), service.apply_ledger_rows()
    assert not store.get_facts("plan")
    assert store.run_pipeline() == {"DROP_CONTRADICTED": 1}


def test_draft_expires_without_its_lookup_fact(store):
    apply_lookup_policy(store, sources={"pending_for": "2s"})
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    time.sleep(2)
    store.run_pipeline()
    assert store.get_reasons(kind="evaluation") == {"user:1": ["DROP_EXPIRED"]}


@pytest.mark.parametrize("kind", ["http", "sql", "python"])
def test_each_kind_is_asked_for_the_lookup_id_once(store, kind, monkeypatch):
    paths = []

    def answer(request):
        paths.append(request.path)
        return 200, {"plan": PLANS[request.path.lstrip("/")]}

    with closing(sqlite3.connect(store.path / "crm.db")) as database, database:
        database.execute("create table accounts (id text, plan text)")
        database.executemany("insert into accounts values (?, ?)", PLANS.items())
    monkeypatch.setenv("CRM_URL", f"sqlite:///{store.path}/crm.db")
    (store.path / "lookup_checker.py").write_text(CHECKER_SOURCE)
    with serve_http(answer) as url:
        settings = {
            "http": {"url": url + "/{id}", "read_time": "live", "subject_column": None},
            "sql": {"url_env": "CRM_URL", "table": "accounts", "read_time": "live"},
            "python": {"callable": "lookup_checker:create_checker", "read_time": None, "subject_column": None},
        }
        apply_lookup_policy(store, make_system(kind, **settings[kind], budget="100/hour"))
        store.record_claims([make_claim(f"user:{n}", "billing_id", "cus_a") for n in range(5)], owner="app")
        assert store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in range(6)]) == {MATCH: 5}
    assert paths == ["/cus_a"] * (kind == "http")
    assert store.execute_sql("select sum(keys) from budget_use") == [{"sum": 1}]


def test_checked_lookup_fact_takes_its_dependants_with_it(store):
    fields = {"email": make_check_field(system="accounts"), "plan": make_check_field()}
    store.apply_policy(fields, systems={"crm": make_export_system(lookup_by="email")})
    store.write_export({1: {"email": "a@example.org"}}, system="accounts", as_of=get_time_ago(hours=1))
    store.write_export({"a@example.org": {"plan": "pro"}})
    store.run_pipeline([make_claim("user:1", "plan", "pro"), make_claim("user:1", "email", "a@example.org")])
    store.run_pipeline()
    assert store.get_facts("plan") == {"user:1": "pro"}
    store.write_export({1: {"email": "b@example.org"}}, system="accounts")
    store.reverify_facts()
    assert not store.get_facts()


@pytest.mark.parametrize(
    ("id_field", "expected_message"),
    [
        (None, "there is no field"),
        (make_corroborate_field(self_attested=True), "someone else's row"),
        (make_authoritative_field("app") | {"cardinality": "many"}, "is a set"),
        (make_check_field(), "cannot be read without it"),
    ],
)
def test_invalid_lookup_field_is_a_policy_error(store, id_field, expected_message):
    fields = {"plan": make_check_field()} | ({"billing_id": id_field} if id_field else {})
    with pytest.raises(UsageError, match=expected_message):
        store.apply_policy(fields, systems={"crm": make_export_system(lookup_by="billing_id")})


def test_second_read_of_a_correction_records_its_lookup_id(store):
    apply_lookup_policy(store)
    set_billing_id(store, "cus_a")
    store.run_command("correct", "user:1", "plan", "pro", "--as", "dana")
    (review,) = store.get_decisions(kind="review")
    assert review["detail"]["lookup_id"] == "cus_a"
