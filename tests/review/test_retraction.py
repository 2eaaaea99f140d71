"""Retraction by a reviewer or an owner, and the tombstone that it leaves."""

import asyncio

import pytest

from secondsource import AsyncOwner, Owner
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id, get_open_cases, make_conflicting_claims, reject_case

PRO_CLAIM = make_claim("user:1", "plan", "pro")


@pytest.fixture
def store(store):
    """A store that serves a checked and a corroborated fact, and must pass the audit after the test."""
    store.apply_policy(
        {
            "plan": make_check_field(owners=["app"]),
            "city": make_corroborate_field(owners=["app"]),
            "tags": make_corroborate_field(owners=["app"], cardinality="many"),
            "price": make_corroborate_field("decimal", decimal_mark=","),
        }
    )
    store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([PRO_CLAIM, *make_quorum_claims("user:1", "city", "Oslo")])
    yield store
    store.run_command("audit", "verify")


def retract_fact(store, field, *options, subject="user:1", status=0):
    return store.run_command("retract", subject, field, "--as", "dana", *options, status=status)


def list_members(store):
    return sorted(row["value"] for row in store.run_command("facts", "--field", "tags", "--json").rows)


def test_retraction_is_recorded_under_its_author_and_ends_the_served_interval(store):
    before = get_time_ago(seconds=0)
    result = retract_fact(store, "plan", "--note", "Billing is wrong.", "--json", subject=" User: 1").json

    (row,) = store.get_decisions(kind="demotion")
    assert (row["ledger_id"], row["reason_code"]) == (result["ledger_id"], "DROP_RETRACTED")
    assert (row["actor"], row["detail"]) == ("reviewer:dana", {"note": "Billing is wrong."})
    for as_of, expected in ((before, ["pro"]), (get_time_ago(seconds=0), [])):
        rows = store.run_command("facts", "--field", "plan", "--as-of", as_of.isoformat(), "--json").rows
        assert [row["value"] for row in rows] == expected


def test_invalid_retraction_is_refused_with_its_reason(store):
    store.run_pipeline(make_quorum_claims("user:2", "city", "Rome", scope="acme"))
    for field, options, subject, message in (
        ("city", [], "user:2", "no fact is served as the city of user:2. A scoped fact needs --scope"),
        ("city", ["--scope", "other"], "user:2", "no fact is served as the city of user:2 in other"),
        ("town", [], "user:1", "the policy has no field 'town'"),
        ("city", ["--value", "Rome"], "user:1", "is “Oslo”, not the given value"),
        ("city", ["--value", ""], "user:1", "cannot take that value"),
    ):
        assert message in " ".join(retract_fact(store, field, *options, subject=subject, status=1).stderr.split())
    assert not store.get_decisions(kind="demotion")

    retract_fact(store, "city", "--scope", "acme", subject="user:2")
    assert store.get_facts("city") == {"user:1": "Oslo"}


def test_value_is_parsed_as_its_field_is(store):
    store.run_pipeline(make_quorum_claims("user:1", "price", "1,5"))
    retract_fact(store, "price", "--value", "1,50")
    assert store.get_facts("price") == {}


def test_newer_matching_read_opens_a_case_and_only_an_approval_lifts_the_tombstone(store):
    retract_fact(store, "plan")
    assert store.run_pipeline([PRO_CLAIM]) == {"DROP_TOMBSTONED": 1}
    assert not get_open_cases(store)

    store.write_export({1: {"plan": "pro"}})
    store.run_pipeline()
    reject_case(store, get_case_id(store))
    store.run_pipeline([PRO_CLAIM])
    assert not get_open_cases(store)

    store.write_export({1: {"plan": "pro"}})
    store.run_pipeline([PRO_CLAIM])
    assert store.get_facts("plan") == {}
    approve_case(store, get_case_id(store))
    assert store.get_facts("plan") == {"user:1": "pro"}
    assert not store.execute_sql("select from tombstone")


def test_neither_restoration_nor_requeue_undoes_a_retraction(store):
    store.write_export({1: {"plan": "free"}})
    store.reverify_facts(force=True)
    with Owner(store.home.get_url("owner", owner="app")) as owner:
        assert owner.record_value("user:1", "plan", "pro")
    retract_fact(store, "plan")
    store.write_export({1: {"plan": "pro"}})
    store.run_command("requeue", "--since", "2020-01-01")
    store.run_pipeline()
    assert store.get_facts("plan") == {}
    assert store.execute_sql("select value from tombstone where is_retraction") == [{"value": "pro"}]


def test_quorum_of_new_roots_opens_a_case(store):
    retract_fact(store, "city")
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", by=("site:c", "site:d")))
    assert store.get_facts("city") == {}
    assert get_open_cases(store)["user:1"]["values"] == ["Oslo"]


def test_retraction_closes_a_case_about_that_fact_alone(store):
    store.write_export({1: {"plan": ""}})
    store.reverify_facts(force=True)
    assert get_open_cases(store)
    retract_fact(store, "plan")
    assert not get_open_cases(store)


def test_case_that_was_shown_before_a_retraction_must_be_reviewed_again(store):
    store.run_pipeline(make_conflicting_claims("user:1", values=["Rome"]))
    case_id = get_case_id(store)
    store.run_command("review", "show", case_id, "--as", "dana")
    retract_fact(store, "city")
    assert "retraction" in approve_case(store, case_id, status=1).stderr


def test_rejection_can_retract_the_current_fact(store):
    store.run_pipeline(make_conflicting_claims("user:1", values=["Rome"]) + make_conflicting_claims("user:2"))
    assert "no current fact" in reject_case(store, get_case_id(store, "user:2"), "--retract", status=1).stderr
    reject_case(store, get_case_id(store), "--retract")
    assert store.get_facts("city") == {}
    tombstones = store.execute_sql("select value, is_retraction from tombstone order by 1")
    assert [tuple(row.values()) for row in tombstones] == [("Oslo", True), ("Rome", False)]


def test_members_of_a_set_are_retracted_alone(store):
    with Owner(store.home.get_url("owner", owner="app")) as owner:
        assert all(owner.record_value("user:1", "tags", tag) for tag in "abcd")
        assert "--value" in retract_fact(store, "tags", status=2).stderr
        retract_fact(store, "tags", "--value", "b")
        assert owner.clear_value("user:1", "tags", value="c")
        assert list_members(store) == ["a", "d"]
        assert owner.clear_value("user:1", "tags")
    assert list_members(store) == []


def test_owner_clears_a_value_and_can_write_it_again(store):
    url = store.home.get_url("owner", owner="app")

    async def clear_plan():
        async with AsyncOwner(url) as owner:
            return await owner.clear_value("user:1", "plan", value="pro")

    assert asyncio.run(clear_plan())
    assert [row["actor"] for row in store.get_decisions(reason_code="DROP_RETRACTED")] == ["owner:app"]
    store.write_export({1: {"plan": "pro"}})
    store.run_pipeline([PRO_CLAIM])
    assert store.get_facts("plan") == {}
    with Owner(url) as owner:
        assert owner.record_value("user:1", "plan", "pro")
    assert not store.execute_sql("select from tombstone")


def test_invalid_clear_is_refused_with_its_reason(store):
    with Owner(store.home.get_url("owner", owner="app")) as owner:
        for subject, field, value, message in (
            ("user:2", "city", None, "no fact"),
            ("user:1", "city", "Rome", "not a fact"),
            ("user:1", "city", "", "empty"),
            ("user:1", "price", None, "owners"),
            ("user:1", "town", None, "not in the policy"),
            ("user:1", "town", "Oslo", "not in the policy"),
            ("user:1\0", "city", None, "NUL"),
            (None, "city", None, "not a string"),
        ):
            assert message in owner.clear_value(subject, field, value=value).reason
    assert store.get_facts("city") == {"user:1": "Oslo"}


def test_bound_owner_clears_only_in_its_scope(store):
    store.run_pipeline(
        [claim for scope in ("acme", "other") for claim in make_quorum_claims("user:1", "city", "Rome", scope=scope)]
    )
    with Owner(store.home.get_url("owner", owner="app", scope="acme")) as owner:
        assert "bound to another scope" in owner.clear_value("user:1", "city", scope="other").reason
        assert owner.clear_value("user:1", "city")
    assert {row["scope"] for row in store.execute_sql("select scope from memory_readonly")} == {"", "other"}


def test_erasure_removes_a_retraction_and_its_note(store):
    retract_fact(store, "city", "--note", "She moved.")
    store.run_command("forget", "user:1")
    assert not store.execute_sql("select from ledger where ledger::text ~ 'Oslo|moved' union all select from tombstone")
