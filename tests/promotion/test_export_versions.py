import pytest

from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, get_case_id, get_open_cases, reject_case


def write_export(store, plan):
    store.write_csv("crm.csv", [{"id": 1, "plan": plan}, {"id": 2, "plan": "team"}])


def is_export_check_passing(store):
    return all(
        row["passed"]
        for row in store.run_command("health", "--json", status=None).rows
        if row["check"] == "export_reverted"
    )


@pytest.fixture
def reverted_store(store):
    """The export said pro, then free, and now has its first content again, with a new modification time."""
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(read_time="modified")})
    for plan in ("pro", "free"):
        write_export(store, plan)
        store.run_pipeline([make_claim("user:1", "plan", plan)])
    write_export(store, "pro")
    assert not store.reverify_facts(force=True) and not store.run_pipeline([make_claim("user:2", "plan", "team")])
    assert store.get_facts() == {"user:1": "free"} and len(get_open_cases(store)) == 1
    assert not is_export_check_passing(store)
    return store


def test_changed_content_is_newer_under_the_same_read_time(store):
    store.apply_policy({"plan": make_check_field()})
    as_of = get_time_ago(hours=1)
    for plan, expected_facts in [("pro", {"user:1": "pro"}), ("pr", {}), ("pro", {"user:1": "pro"})]:
        store.write_export({1: {"plan": plan}}, as_of=as_of)
        store.run_pipeline([] if store.get_decisions(kind="evaluation") else [make_claim("user:1", "plan", "pro")])
        store.reverify_facts(force=True)
        assert store.get_facts() == expected_facts


def test_changed_content_is_not_newer_under_an_earlier_read_time(store):
    store.apply_policy({"plan": make_check_field()})
    row = {"id": 1, "plan": "pro", "as_of": get_time_ago(hours=3)}
    store.write_export([row, {"id": 2, "plan": "pro"}], as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    store.write_export([row | {"plan": "free"}, {"id": 2, "plan": "pro"}], as_of=get_time_ago(hours=2))
    store.reverify_facts(force=True)
    assert store.get_facts() == {"user:1": "pro"}


def test_unchanged_rewrite_is_newer_data(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(read_time="modified")})
    write_export(store, "pro")
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    (before,) = store.run_command("facts", "--json").rows
    write_export(store, "pro")
    store.reverify_facts(force=True)
    assert store.run_command("facts", "--json").rows[0]["verified_at"] > before["verified_at"] and not get_open_cases(
        store
    )


def test_approved_export_is_dated_by_its_modification_time(reverted_store):
    case_id = get_case_id(reverted_store, "")
    assert "superseded version" in reverted_store.run_command("review", "show", case_id).stdout
    assert "modification time" in approve_case(reverted_store, case_id).stdout
    reverted_store.run_pipeline()
    assert reverted_store.get_facts() == {"user:1": "pro", "user:2": "team"}
    assert is_export_check_passing(reverted_store)
    reverted_store.run_command("audit", "verify")


def test_rejected_export_decides_nothing(reverted_store):
    reject_case(reverted_store, get_case_id(reverted_store, ""))
    assert not reverted_store.run_pipeline() and not reverted_store.reverify_facts(force=True)
    assert not get_open_cases(reverted_store) and not is_export_check_passing(reverted_store)
    write_export(reverted_store, "pro")
    reverted_store.run_pipeline()
    assert len(get_open_cases(reverted_store)) == 1


def test_case_closes_when_the_export_changes_again(reverted_store):
    write_export(reverted_store, "free")
    reverted_store.run_pipeline()
    assert reverted_store.get_facts() == {"user:1": "free", "user:2": "team"}
    assert not get_open_cases(reverted_store) and is_export_check_passing(reverted_store)
    reverted_store.run_command("audit", "verify")


def test_editing_currency_column_starts_a_new_version_history(store):
    systems = {"crm": make_export_system(read_time="modified")}
    store.apply_policy({"fee": make_check_field("money", currency_column="unit")}, systems=systems)
    rows = [{"id": 1, "fee": fee, "unit": "usd", "billing_unit": "usd"} for fee in (10, 20)]
    for row in rows:
        store.write_csv("crm.csv", [row])
        store.run_pipeline([make_claim("user:1", "fee", f"{row['fee']} USD")])
    store.apply_policy({"fee": make_check_field("money", currency_column="billing_unit")}, systems=systems)
    store.write_csv("crm.csv", rows[:1])
    store.run_pipeline([make_claim("user:1", "fee", "10 USD")])
    assert store.get_facts() == {"user:1": "10 USD"} and not get_open_cases(store)
