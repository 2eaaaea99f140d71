"""Every line of the rule table of the route `corroborate`."""

import time
from itertools import pairwise

import pytest

from support import make_claim, make_corroborate_field, make_quorum_claims

CORROBORATED = "PROMOTE_CORROBORATED"
OTHER_SOURCES = ("site:c", "site:d")


@pytest.fixture
def city_store(store):
    store.apply_policy(
        {
            "city": make_corroborate_field(owners=["app"]),
            "role": make_corroborate_field(high_impact=True),
            "name": make_corroborate_field(self_attested=True),
        }
    )
    return store


def list_case_candidates(store):
    return [
        row["candidates"] for row in store.execute_sql("select candidates from review_case where closed_at is null")
    ]


def test_drafts_without_quorum_stay_pending_until_a_second_source_agrees(city_store):
    assert not city_store.run_pipeline(
        [make_claim("user:1", "city", "Oslo", "site:a")] * 3 + [make_claim("user:1", "city", "Rome", "site:c")]
    )
    assert city_store.run_pipeline([make_claim("user:1", "city", "Oslo", "site:b")]) == {CORROBORATED: 4}
    assert city_store.get_facts() == {"user:1": "Oslo"}
    assert [row["value"] for row in city_store.run_command("drafts", "--pending", "--json").rows] == ["Rome"]


def test_scopes_do_not_corroborate_each_other(city_store):
    assert not city_store.run_pipeline(
        [make_claim("user:1", "city", "Oslo", f"site:{s}", scope=s) for s in ("a_b", "axb", "a")]
    )


def test_an_email_and_its_summaries_are_one_source_however_many(city_store):
    chain = ["user:eve", "email:1", *(f"summary:{n}" for n in range(300))]
    claims = [make_claim("user:1", "city", "Oslo", child, parents=parent) for parent, child in pairwise(chain)]
    assert not city_store.run_pipeline(claims[::-1])


def test_an_edge_that_gives_a_waiting_draft_a_root_counts_in_the_next_run(city_store):
    assert not city_store.run_pipeline(
        [make_claim("user:1", "city", "Oslo", f"note:{n}", parents=f"email:{n}") for n in "ab"]
    )
    city_store.connect("writer").execute("select secondsource.record_sources('{email:a,email:b}', '{user:a,user:b}')")
    assert city_store.run_pipeline() == {CORROBORATED: 2}


def test_two_quorums_are_one_case_that_later_values_join(city_store):
    conflicting_claims = make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims(
        "user:1", "city", "Rome", OTHER_SOURCES
    )
    assert city_store.run_pipeline(conflicting_claims) == {"NEEDS_REVIEW_CONFLICT": 4}
    assert city_store.run_pipeline(make_quorum_claims("user:1", "city", "Bern")) == {"NEEDS_REVIEW_CONFLICT": 2}
    assert list_case_candidates(city_store) == [["Bern", "Oslo", "Rome"]] and not city_store.get_facts()


def test_quorum_against_a_fact_opens_a_case(city_store):
    city_store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    both = make_quorum_claims("user:1", "city", "Rome", OTHER_SOURCES) + make_quorum_claims("user:1", "city", "Oslo")
    assert city_store.run_pipeline(both) == {"DROP_CONFLICTS_VERIFIED": 2, CORROBORATED: 2}
    assert city_store.get_facts() == {"user:1": "Oslo"} and list_case_candidates(city_store) == [["Rome"]]
    assert [row["value"] for row in city_store.run_command("quarantine", "--json").rows] == ["Rome"] * 2


def test_an_owners_fact_opens_no_case_even_after_a_quorum_has_refreshed_it(city_store):
    city_store.record_claims([make_claim("user:1", "city", "Oslo")], owner="app")
    city_store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    assert city_store.run_pipeline(make_quorum_claims("user:1", "city", "Rome")) == {"DROP_CONFLICTS_VERIFIED": 2}
    assert not list_case_candidates(city_store)


def test_tombstoned_value_is_dropped_and_only_new_roots_open_a_case(city_store):
    city_store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    city_store.record_claims([make_claim("user:1", "city", "Rome")], owner="app")
    old_root_claims = [
        make_claim("user:1", "city", "oslo", "email:1", parents="site:a"),
        make_claim("user:1", "city", "oslo", "site:c"),
    ]
    assert city_store.run_pipeline(old_root_claims) == {"DROP_TOMBSTONED": 2} and not list_case_candidates(city_store)
    assert city_store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", OTHER_SOURCES)) == {
        "DROP_TOMBSTONED": 2
    }
    assert city_store.get_facts() == {"user:1": "Rome"} and list_case_candidates(city_store) == [["Oslo"]]


def test_a_tombstone_never_covers_the_standing_fact(city_store):
    city_store.record_claims([make_claim("user:1", "city", "oslo"), make_claim("user:1", "city", "Oslo")], owner="app")
    assert city_store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo")) == {CORROBORATED: 2}


def test_high_impact_value_goes_to_review(city_store):
    assert city_store.run_pipeline(make_quorum_claims("user:1", "role", "admin")) == {"NEEDS_REVIEW_HIGH_IMPACT": 2}
    assert not city_store.get_facts()


def test_latest_statement_replaces_earlier_one_without_tombstone(city_store):
    def state_names(*names):
        return city_store.run_pipeline(
            [make_claim("user:1", "name", name, f"chat:{name}", parents="user:1") for name in names]
        )

    assert state_names("Sam", "Sammy") == {"DROP_CONFLICTS_VERIFIED": 1, "PROMOTE_SELF_ATTESTED": 1}
    assert city_store.get_facts() == {"user:1": "Sammy"}
    assert (
        state_names("Max")
        == city_store.run_pipeline([make_claim("user:1", "name", "Sammy", "user:1")])
        == {"PROMOTE_SELF_ATTESTED": 1}
    )
    assert city_store.get_facts() == {"user:1": "Sammy"} and not list_case_candidates(city_store)


def test_draft_with_another_line_of_ancestry_is_not_self_attested(city_store):
    assert not city_store.run_pipeline(
        [make_claim("user:1", "name", "Sam", "summary:1", parents=["user:1", "prompt:9"])]
    )


def test_a_waiting_draft_expires_with_a_row(store):
    store.apply_policy({"city": make_corroborate_field()})
    assert not store.run_pipeline([make_claim("user:1", "city", "Oslo")])
    store.apply_policy({"city": make_corroborate_field()}, sources={"pending_for": "1s"})
    time.sleep(1)
    assert store.run_pipeline() == {"DROP_EXPIRED": 1}
    assert not store.run_command("drafts", "--pending", "--json").rows
