"""Writers' retractions: what follows from each, on both routes."""

import asyncio

import pytest

from secondsource import AsyncWriter, Owner, Writer
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims, wait_until
from support.cases import approve_case, get_case_id, get_open_cases, reject_case

FIELDS = {
    "tool": make_corroborate_field(self_attested=True, owners=["app"]),
    "tools": make_corroborate_field(self_attested=True, cardinality="many"),
    "city": make_corroborate_field(),
    "plan": make_check_field(),
    "addon": make_check_field(on_missing="demote"),
    "seats": make_check_field(cardinality="many", separator=";"),
}


@pytest.fixture
def writer(store):
    """A writer, whose store must pass the audit after the test."""
    store.apply_policy(FIELDS)
    with Writer(store.home.get_url("writer")) as writer:
        yield writer
    store.run_command("audit", "verify")


def record_statement(writer, subject, statement, field="tool"):
    """Record `statement`, a value and a chat's number with an optional hour. A leading - retracts the value."""
    value, chat, *hour = statement.split()
    record = writer.record_retraction if value.startswith("-") else writer.record_claim
    observed_at = f"2020-01-01T{hour[0]}:00:00Z" if hour else None
    source_id = f"chat:{subject}/{chat}"
    assert record(subject, field, value.lstrip("-"), source_id, parent_source_id=subject, observed_at=observed_at)


# Each sequence of statements, and the fact that it leaves.
TIMELINES = {
    ("Slack 1", "-Slack 2"): None,
    ("Slack 1", "-Teams 2"): "Slack",
    ("-Slack 1", "Slack 2"): "Slack",
    ("Slack 1", "-Slack 2", "Slack 3"): "Slack",
    ("Slack 1", "-Slack 2", "Slack 2"): "Slack",
    ("Slack 1", "-Slack 2", "Slack 1"): None,
    ("Slack 1", "-Slack 2", "Teams 3"): "Teams",
    ("Slack 1", "Teams 2", "-Teams 3"): None,
    ("Slack 1", "Teams 2", "-Slack 3"): "Teams",
    ("Slack 1", "-Slack 2", "Slack 3", "-Slack 2"): "Slack",
    ("Slack 1", "-Slack 2", "Slack 3", "-Slack 4"): None,
    ("Slack 1 10", "-Slack 2 09"): "Slack",
    ("-Slack 1 10", "Slack 2 09"): None,
    ("Slack 1 10", "-Slack 2 12", "Slack 3 11"): None,
}


def test_own_retractions_give_the_same_facts_wherever_passes_end(store, writer):
    # Bit n of a mask says whether the next pass starts before statement n + 1.
    cases = {
        f"user:{index}-{mask}": (timeline, mask)
        for index, timeline in enumerate(TIMELINES)
        for mask in range(2 ** (len(timeline) - 1))
    }
    for pass_index in range(4):
        for subject, (timeline, mask) in cases.items():
            for index, statement in enumerate(timeline):
                if (mask % 2**index).bit_count() == pass_index:
                    record_statement(writer, subject, statement)
        store.run_pipeline()
    facts = store.get_facts()
    assert {subject: facts.get(subject) for subject in cases} == {
        subject: TIMELINES[timeline] for subject, (timeline, _) in cases.items()
    }
    tombstones = {(row["subject"], row["value"]) for row in store.execute_sql("select subject, value from tombstone")}
    assert not tombstones & set(facts.items())
    assert {subject for subject in cases if subject not in facts} <= {subject for subject, _ in tombstones}
    assert not get_open_cases(store)
    assert not store.run_command("drafts", "--pending", "--json").rows


def test_summary_of_a_retracted_statement_does_not_bring_it_back(store, writer):
    for statement in ("Slack 1", "-Slack 2"):
        record_statement(writer, "user:1", statement)
        store.run_pipeline()
    assert store.get_reasons(kind="demotion") == {"user:1": ["DROP_RETRACTED"]}
    summary = make_claim("user:1", "tool", "Slack", "summary:1", parents="chat:user:1/1")
    assert store.run_pipeline([summary]) == {"DROP_SUPERSEDED": 1}


def test_own_retraction_removes_a_corroborated_fact_but_not_an_owners(store, writer):
    store.run_pipeline(make_quorum_claims("user:1", "tool", "Slack"))
    with Owner(store.home.get_url("owner", owner="app")) as owner:
        assert owner.record_value("user:2", "tool", "Slack")
    for subject in ("user:1", "user:2"):
        record_statement(writer, subject, "-Slack 1")
    assert store.run_pipeline() == {"DROP_RETRACTED": 1, "DROP_CONFLICTS_VERIFIED": 1}
    assert store.get_facts() == {"user:2": "Slack"}
    assert [row["subject"] for row in store.run_command("quarantine", "--json").rows] == ["user:1"]


def test_own_retraction_removes_one_member(store, writer):
    for statements in (["Slack 1", "Teams 1"], ["-Slack 2"]):
        for statement in statements:
            record_statement(writer, "user:1", statement, "tools")
        store.run_pipeline()
    assert store.get_facts() == {"user:1": "Teams"}


def test_quorum_opens_a_case_and_a_retraction_is_never_support(store, writer):
    store.run_pipeline([claim for n in (1, 2) for claim in make_quorum_claims(f"user:{n}", "city", "Oslo")])
    for subject in ("user:1", "user:2", "user:3"):
        assert writer.record_retraction(subject, "city", "Oslo", "site:c")
    assert store.run_pipeline([make_claim("user:3", "city", "Oslo", "site:a")]) == {}
    for subject in ("user:1", "user:2", "user:3"):
        assert writer.record_retraction(subject, "city", "Oslo", "site:d")
    assert store.run_pipeline() == {"NEEDS_REVIEW_CONFLICT": 4, "DROP_RETRACTED": 2}
    assert store.get_facts() == {"user:1": "Oslo", "user:2": "Oslo"}

    approve_case(store, get_case_id(store, "user:1"))
    reject_case(store, get_case_id(store, "user:2"))
    assert store.get_facts() == {"user:1": "Oslo"}


def test_pending_retraction_does_not_keep_a_fact_whose_source_is_revoked(store, writer):
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    assert writer.record_retraction("user:1", "city", "Oslo", "site:c")
    store.run_command("sources", "revoke", "site:a")
    assert store.get_facts() == {}


def test_lone_retraction_expires(store, writer):
    store.apply_policy(FIELDS, sources={"pending_for": "1s"})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    assert writer.record_retraction("user:1", "city", "Oslo", "user:1")
    assert wait_until(store.run_pipeline) == {"DROP_EXPIRED": 1}
    assert store.get_facts() == {"user:1": "Oslo"}


def test_checked_retraction_causes_a_read_that_alone_decides(store, writer):
    row = {"plan": "pro", "addon": "backup", "seats": "a;b"}
    store.write_export(dict.fromkeys(range(1, 5), row), as_of=get_time_ago(hours=1))
    claims = [
        ("user:1", "plan", "pro"),
        ("user:2", "plan", "pro"),
        ("user:3", "addon", "backup"),
        ("user:3", "seats", "a"),
    ]
    store.run_pipeline([make_claim(*claim) for claim in (*claims, ("user:3", "seats", "b"))])
    for claim in (*claims, ("user:4", "plan", "pro")):
        assert writer.record_retraction(*claim, "system:crm")
    store.write_export({1: row, 2: row | {"plan": "free"}, 3: row | {"addon": "", "seats": "b"}, 4: row})

    reason_counts = store.run_pipeline([make_claim("user:2", "plan", "free")])
    assert reason_counts == {
        "DROP_CONTRADICTED": 2,
        "DROP_RETRACTED": 2,
        "DROP_NO_READ": 1,
        "PROMOTE_INDEPENDENT_MATCH": 1,
    }
    assert store.get_facts() == {"user:1": "pro", "user:2": "free", "user:3": "b"}
    assert not get_open_cases(store)


def test_checked_retraction_is_read_again_when_newer_data_arrives(store, writer):
    store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    assert writer.record_retraction("user:1", "plan", "pro", "user:1")
    assert store.run_pipeline() == {"DROP_CONTRADICTED": 1}
    store.write_export({1: {"plan": "free"}})
    assert store.run_pipeline() == {"DROP_RETRACTED": 1}
    assert store.get_facts() == {}


def test_reads_that_retractions_cause_open_no_hold(store, writer):
    user_ids = range(25)
    store.write_export({n: {"plan": "pro"} for n in user_ids}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro") for n in user_ids])
    assert all(writer.record_retraction(f"user:{n}", "plan", "pro", f"user:{n}") for n in user_ids)
    store.write_export({n: {"plan": "free"} for n in user_ids})
    store.run_pipeline()
    assert (store.get_facts(), get_open_cases(store)) == ({}, {})


def test_retraction_follows_the_intake_rules_of_a_claim(store, writer):
    async def record_retraction(*arguments, **options):
        async with AsyncWriter(store.home.get_url("writer")) as async_writer:
            return await async_writer.record_retraction(*arguments, **options)

    arguments = ("user:1", "city", "Oslo", "site:a")
    first = asyncio.run(record_retraction(*arguments, claim_id="1", evidence="I left."))
    assert writer.record_retraction(*arguments, claim_id="1").draft_id == first.draft_id
    assert "another claim" in writer.record_claim(*arguments, claim_id="1").reason
    assert "not in the policy" in writer.record_retraction("user:1", "town", "Oslo", "site:a").reason
    assert "empty" in writer.record_retraction("user:1", "city", None, "site:a").reason
    (row,) = store.execute_sql("select * from record_retraction('user:1', 'city', 'Oslo', 'site:b')", role="writer")
    assert row["accepted"]
    assert writer.record_claim(*arguments)
    drafts = store.run_command("drafts", "--json").rows
    assert [(draft["is_retraction"], draft["duplicate_of"]) for draft in drafts] == [
        (True, None),
        (True, first.draft_id),
        (False, None),
    ]
    store.run_pipeline()
    store.run_command("forget", "user:1")
