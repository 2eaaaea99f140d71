"""Undoing a ruling with `review reopen`."""

import pytest

from secondsource import Owner
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import (
    approve_case,
    get_case_id,
    get_open_cases,
    get_tombstoned_values,
    make_conflicting_claims,
    reject_case,
)

FIELDS = {
    "city": make_corroborate_field(owners=["app"]),
    "company": make_check_field(),
    "tags": make_corroborate_field(cardinality="many", high_impact=True),
}


@pytest.fixture
def store(store):
    """A store that must pass the audit after the test."""
    store.apply_policy(FIELDS)
    yield store
    store.run_command("audit", "verify")


def reopen_case(store, case_id, *options, status=0):
    return store.run_command("review", "reopen", case_id, "--as", "lee", *options, status=status)


def get_refusal(store, case_id):
    return " ".join(reopen_case(store, case_id, status=1).stderr.split())


def get_fact_rows(store):
    columns = "subject, value, source_id, basis, accepted_at, verified_at, precise_value"
    return store.execute_sql(f"select {columns} from memory_readonly order by 1, 2")


def open_case_against_fact(store):
    """Make Oslo the fact, and return the id of a case whose candidate is Rome."""
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    store.run_pipeline(make_conflicting_claims("user:1", values=["Rome"]))
    return get_case_id(store)


@pytest.mark.parametrize(
    "ruling",
    [["approve"], ["approve", "--value", "Oslo"], ["approve", "--value", "Bern"], ["reject"], ["reject", "--retract"]],
    ids=" ".join,
)
def test_reopening_restores_the_state_before_the_ruling(store, ruling):
    case_id = open_case_against_fact(store)
    facts, cases = get_fact_rows(store), get_open_cases(store)
    for _ in range(2):
        store.run_command("review", ruling[0], case_id, *ruling[1:], "--as", "dana")
        reopen_case(store, case_id, "--note", "Wrong tab.")
        assert (get_fact_rows(store), get_open_cases(store), get_tombstoned_values(store)) == (facts, cases, set())
    assert {(row["actor"], row["detail"]["note"]) for row in store.get_decisions(kind="reopening")} == {
        ("reviewer:lee", "Wrong tab.")
    }
    approve_case(store, case_id)
    assert store.get_facts() == {"user:1": "Rome"}


def test_history_keeps_the_interval_of_the_undone_fact(store):
    case_id = open_case_against_fact(store)
    approve_case(store, case_id)
    during = get_time_ago(seconds=0).isoformat()
    result = reopen_case(store, case_id, "--json").json
    assert (result["removed_values"], result["restored_values"]) == (["Rome"], ["Oslo"])
    assert [row["value"] for row in store.run_command("facts", "--as-of", during, "--json").rows] == ["Rome"]


def test_retraction_tombstone_returns_when_the_approval_that_lifted_it_is_undone(store):
    claim = make_claim("user:1", "company", "Acme")
    store.write_export({1: {"company": "Acme"}})
    store.run_pipeline([claim])
    store.run_command("retract", "user:1", "company", "--as", "dana")
    store.write_export({1: {"company": "Acme"}})
    store.run_pipeline([claim])
    case_id = get_case_id(store)
    for _ in range(2):
        approve_case(store, case_id)
        reopen_case(store, case_id)
        assert store.execute_sql("select is_retraction from tombstone") == [{"is_retraction": True}]
    store.write_export({1: {"company": "Acme"}})
    store.run_pipeline([claim])
    assert store.get_facts() == {}


def test_ruling_on_close_values_is_forgotten_even_after_a_refresh(store):
    store.write_export({1: {"company": "Acme Inc."}})
    store.run_pipeline([make_claim("user:1", "company", "ACME Inc")])
    case_id = get_case_id(store)
    approve_case(store, case_id)
    store.write_export({1: {"company": "Acme Inc."}})
    assert store.reverify_facts(force=True) == {"PROMOTE_INDEPENDENT_MATCH": 1}
    reopen_case(store, case_id)
    assert store.run_pipeline([make_claim("user:1", "company", "ACME Inc")]) == {"NEEDS_REVIEW_AMBIGUOUS": 1}
    assert store.get_facts() == {}


def test_displaced_fact_does_not_return_once_its_source_is_revoked(store):
    case_id = open_case_against_fact(store)
    approve_case(store, case_id)
    store.run_command("sources", "revoke", "site:b")
    assert reopen_case(store, case_id, "--json").json["unsupported_values"] == ["Oslo"]
    assert store.get_facts() == {}


def test_reopening_is_refused_once_the_key_has_changed(store):
    subjects = [f"user:{n}" for n in range(4)]
    store.run_pipeline([claim for subject in subjects for claim in make_conflicting_claims(subject)])
    case_ids = [get_case_id(store, subject) for subject in subjects]
    assert "open already" in get_refusal(store, case_ids[0])
    for case_id in case_ids[:3]:
        approve_case(store, case_id, "--value", "Oslo")
    reject_case(store, case_ids[3])

    with Owner(store.home.get_url("owner", owner="app")) as owner:
        assert owner.record_value("user:0", "city", "Oslo")
    store.run_command("retract", "user:1", "city", "--as", "dana")
    store.run_pipeline(make_quorum_claims("user:2", "city", "Bern") + make_quorum_claims("user:3", "city", "Bern"))
    for case_id in case_ids:
        assert "its key has changed" in get_refusal(store, case_id)
    assert not store.get_decisions(kind="reopening")
    assert "no case 99" in get_refusal(store, 99)
    store.run_command("forget", "user:0")
    assert "erased" in get_refusal(store, case_ids[0])


def test_reopening_does_not_restore_a_fact_under_other_settings(store):
    case_id = open_case_against_fact(store)
    approve_case(store, case_id)
    store.apply_policy(FIELDS | {"city": make_corroborate_field("enum", values=["Rome"])})
    assert "settings have changed" in get_refusal(store, case_id)


def test_reopening_concerns_one_member_of_a_set(store):
    store.run_pipeline([claim for tag in "ab" for claim in make_quorum_claims("user:1", "tags", tag)])
    case_ids = {case["values"][0]: case["case_id"] for case in store.run_command("review", "list", "--json").rows}
    for case_id in case_ids.values():
        approve_case(store, case_id)
    reopen_case(store, case_ids["a"])
    assert store.get_facts() == {"user:1": "b"}
    assert get_open_cases(store)["user:1"]["values"] == ["a"]


def test_erasure_covers_a_reopened_case(store):
    case_id = open_case_against_fact(store)
    approve_case(store, case_id)
    reopen_case(store, case_id, "--note", "She stayed.")
    store.run_command("forget", "site:a")
    store.run_command("audit", "verify")
    store.run_command("forget", "user:1")
    assert not store.execute_sql("select from ledger where ledger::text ~ 'Oslo|Rome|stayed'")


def test_audit_reports_edits_to_the_effects_of_corrections(store):
    case_id = open_case_against_fact(store)
    reject_case(store, case_id)
    reopen_case(store, case_id)
    store.run_command("retract", "user:1", "city", "--as", "dana")
    rejection = (
        "select subject, field, scope, asserted_value, tombstone_at, ledger_id from ledger where kind = 'review'"
    )
    for edit, repair, finding in (
        ("update tombstone set is_retraction = false", "update tombstone set is_retraction = true", "changed"),
        (f"insert into tombstone {rejection}", "delete from tombstone where value = 'Rome'", "was lifted"),
        ("update review_case set closed_at = now()", "update review_case set closed_at = null", "no later row closed"),
    ):
        store.execute_sql(edit)
        result = store.run_command("audit", "verify", "--json", status=1)
        assert finding in result.stdout
        store.execute_sql(repair)
