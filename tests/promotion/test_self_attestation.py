"""The subject's own statement: what it replaces, and when it is superseded."""

import pytest

from support import get_time_ago, make_claim, make_corroborate_field, make_quorum_claims

PROMOTED, SUPERSEDED = "PROMOTE_SELF_ATTESTED", "DROP_SUPERSEDED"


@pytest.fixture
def name_store(store):
    store.apply_policy({"name": make_corroborate_field(self_attested=True, owners=["app"])})
    return store


def make_statement(value, source_id, parent="user:1", **columns):
    return make_claim("user:1", "name", value, source_id, parents=parent, **columns)


def list_case_candidates(store):
    return [
        row["candidates"] for row in store.execute_sql("select candidates from review_case where closed_at is null")
    ]


def test_statement_replaces_corroborated_fact(name_store):
    name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam"))
    assert name_store.run_pipeline([make_statement("Max", "chat:1")]) == {PROMOTED: 1}
    assert name_store.get_facts() == {"user:1": "Max"}
    assert not list_case_candidates(name_store) and not name_store.execute_sql("select from tombstone")


def test_statement_against_owner_fact_opens_case(name_store):
    name_store.record_claims([make_claim("user:1", "name", "Sam")], owner="app")
    assert name_store.run_pipeline([make_statement("Sam", "chat:1")]) == {PROMOTED: 1}
    assert name_store.run_pipeline([make_statement("Max", "chat:2")]) == {"DROP_CONFLICTS_VERIFIED": 1}
    assert name_store.get_facts() == {"user:1": "Sam"} and list_case_candidates(name_store) == [["Max"]]


def test_statement_that_matches_corroborated_fact_becomes_standing_statement(name_store):
    name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam"))
    name_store.run_pipeline([make_statement("Sam", "chat:1")])
    assert name_store.run_pipeline([make_statement("Max", "chat:0", observed_at=get_time_ago(days=9))]) == {
        SUPERSEDED: 1
    }
    assert name_store.run_pipeline([make_statement("Max", "chat:2")]) == {PROMOTED: 1}


SAM, ALEX = make_statement("Sam", "chat:1"), make_statement("Alex", "chat:2")
OLD_SAM = make_statement("Sam", "chat:1", observed_at="2020-01-01T10:00:00Z")
SUMMARY = make_statement("Sam", "summary:1", "chat:1")


def make_dated_pair(alex_observed_at, sam_observed_at):
    return [ALEX | {"observed_at": alex_observed_at}, SAM | {"observed_at": sam_observed_at}]


# name: (statements in order, the expected fact)
TIMELINES = {
    "summary of a replaced statement": ([SAM, ALEX, SUMMARY], "Alex"),
    "replay of a replaced statement": ([SAM, ALEX, SAM], "Alex"),
    "summary of a superseded statement": ([ALEX, OLD_SAM, SUMMARY], "Alex"),
    "summary of a chat with both values": ([SAM, make_statement("Alex", "chat:1"), SUMMARY], "Alex"),
    "return in a new chat": ([SAM, ALEX, make_statement("Sam", "chat:3")], "Sam"),
    "return in the same chat": ([SAM, make_statement("Alex", "chat:1"), SAM], "Sam"),
    "import after": ([ALEX, OLD_SAM], "Alex"),
    "import before": ([OLD_SAM, ALEX], "Alex"),
    "later import": (make_dated_pair("2019-01-01T10:00Z", "2020-01-01T10:00Z"), "Sam"),
    "restated value": ([ALEX | {"observed_at": "2019-01-01"}, make_statement("Alex", "chat:3"), OLD_SAM], "Alex"),
    "future time": (make_dated_pair("9999-12-31T23:59:59-12:00", None), "Sam"),
    "future naive time": (make_dated_pair("2999-01-01 10:00", "2998-01-01 10:00"), "Sam"),
    "two naive times": (make_dated_pair("2020-01-01 11:00", "2020-01-01 10:00"), "Alex"),
    "naive time in a western zone": (make_dated_pair("2020-01-01T11:00Z", "2020-01-01 03:30"), "Sam"),
    "same date": (make_dated_pair("2020-01-01 11:00", "2020-01-01"), "Sam"),
    "date in words": (make_dated_pair(None, "4 Jan 2020"), "Alex"),
    "malformed time": (make_dated_pair(None, "last spring"), "Sam"),
}


@pytest.mark.parametrize("pass_size", [1, 2, 3])
def test_fact_does_not_depend_on_pass_boundaries(name_store, pass_size):
    for start in range(0, 3, pass_size):
        name_store.run_pipeline(
            [
                statement | {"scope": name}
                for name, (statements, _) in TIMELINES.items()
                for statement in statements[start : start + pass_size]
            ]
        )
    facts = {row["scope"]: row["value"] for row in name_store.execute_sql("select scope, value from memory_readonly")}
    assert facts == {name: expected for name, (_, expected) in TIMELINES.items()}
    assert not list_case_candidates(name_store)


def test_superseded_statement_counts_towards_no_quorum(name_store):
    name_store.run_pipeline([ALEX])
    assert name_store.run_pipeline([OLD_SAM, make_claim("user:1", "name", "Sam", "site:a")]) == {SUPERSEDED: 1}
    assert not list_case_candidates(name_store)
