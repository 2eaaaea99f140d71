"""The subject's own statement: what it replaces, and when it is superseded."""

from datetime import UTC, datetime

import pytest

from secondsource import Writer
from support import get_time_ago, make_claim, make_corroborate_field, make_quorum_claims
from support.cases import approve_case, get_case_id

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
    "Unix time": (make_dated_pair(None, "1714557600"), "Alex"),
    "either date order": (make_dated_pair(None, "05/01/2024 10:00"), "Alex"),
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


def test_unreadable_observed_at_is_refused_and_is_oldest_in_plain_sql(name_store):
    name_store.run_pipeline([ALEX | {"observed_at": "1999-01-01"}])
    name_store.record_claims([SAM | {"observed_at": "last spring"}], refused=1)
    with Writer(name_store.home.get_url("writer")) as writer:
        receipt = writer.record_claim("user:1", "name", "Sam", "user:1", observed_at="last spring")
        assert "observed_at is not a time" in receipt.reason
    query = "select record_claim('user:1', 'name', 'Sam', 'user:1', observed_at => 'last spring')"
    name_store.execute_sql(query, role="writer")
    assert name_store.run_pipeline() == {SUPERSEDED: 1}


def test_statement_is_verified_when_it_was_observed(name_store):
    statements = [OLD_SAM, make_statement("Sam", "chat:3", observed_at="2021-01-01T10:00:00Z")]
    name_store.run_pipeline([*statements, SAM | {"observed_at": "2999-01-01", "scope": "future"}])
    old_fact, future_fact = name_store.execute_sql("select * from memory_readonly order by scope")
    assert old_fact["verified_at"] == datetime(2021, 1, 1, 10, tzinfo=UTC)
    assert future_fact["accepted_at"] < future_fact["verified_at"] <= future_fact["served_from"]
    assert not name_store.run_command("report", "--json").json["read_ages"]
    name_store.run_command("audit", "verify")


def test_ancestry_ends_at_subject_and_explain_names_other_parent(name_store):
    with Writer(name_store.home.get_url("writer")) as writer:
        assert writer.record_source("user:1", ["account:10"]) and writer.record_source("ticket:9", ["user:1", "user:2"])
    assert name_store.run_pipeline([SAM, make_statement("Max", "comment:1", "ticket:9")]) == {PROMOTED: 1}
    assert "it also came from user:2" in " ".join(name_store.run_command("explain", "user:1").stdout.split())


def test_subject_that_is_no_root_needs_no_parent_for_its_own_statement(store):
    store.apply_policy({"name": make_corroborate_field(self_attested=True), "city": make_corroborate_field()})
    claims = [
        {"subject": subject, "field": field, "value": "Sam", "source_id": source_id}
        for subject, field, source_id in [
            ("patient:1", "name", "patient:1"),
            ("patient:2", "name", "patient:1"),
            ("patient:1", "city", "patient:1"),
            ("patient:old", "name", "patient:3"),
        ]
    ]
    store.run_command("subjects", "merge", "patient:old", "patient:3")
    with Writer(store.home.get_url("writer")) as writer:
        for receipts in (writer.record_claims(claims), [writer.record_claim(**claim) for claim in claims]):
            assert [receipt.accepted for receipt in receipts] == [True, False, False, True]
            assert all("has no parent" in receipt.reason for receipt in receipts[1:3])
    assert store.run_pipeline() == {PROMOTED: 4}
    assert store.get_facts() == {"patient:1": "Sam", "patient:3": "Sam"}


def record_retraction(store, value, source_id):
    with Writer(store.home.get_url("writer")) as writer:
        assert writer.record_retraction("user:1", "name", value, source_id, parent_source_id="user:1")


def test_own_retraction_blocks_quorums_until_subject_states_value_again(name_store):
    name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam"))
    record_retraction(name_store, "Sam", "chat:1")
    name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam"))
    assert name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam")) == {"DROP_TOMBSTONED": 2}
    assert not name_store.get_facts() and not list_case_candidates(name_store)

    name_store.run_pipeline([make_claim("user:1", "name", "Sam", source_id) for source_id in ("site:y", "site:z")])
    case_id = get_case_id(name_store, "user:1")
    approve_case(name_store, case_id)
    assert name_store.get_facts() == {"user:1": "Sam"}
    name_store.run_command("review", "reopen", case_id, "--as", "dana")
    assert not name_store.get_facts()

    assert name_store.run_pipeline([make_statement("Sam", "chat:2")]) == {PROMOTED: 1}
    assert not name_store.execute_sql("select from tombstone")
    name_store.run_command("audit", "verify")


def test_reopening_does_not_restore_value_that_subject_retracted(name_store):
    name_store.run_pipeline([SAM])
    name_store.run_pipeline(make_quorum_claims("user:1", "name", "Max"))
    case_id = get_case_id(name_store, "user:1")
    approve_case(name_store, case_id)
    record_retraction(name_store, "Sam", "chat:2")
    name_store.run_pipeline()
    name_store.run_command("review", "reopen", case_id, "--as", "dana")
    assert not name_store.get_facts()
    assert name_store.run_pipeline(make_quorum_claims("user:1", "name", "Sam")) == {"DROP_TOMBSTONED": 2}
    name_store.run_command("audit", "verify")
