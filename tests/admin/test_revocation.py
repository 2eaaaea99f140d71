"""Revoking a source undoes the effect of its statements."""

import random

import pytest

from secondsource import Writer
from support import make_claim, make_corroborate_field, make_quorum_claims
from support.cases import get_open_cases

FIELDS = {
    "name": make_corroborate_field(self_attested=True, owners=["app"]),
    "tools": make_corroborate_field(self_attested=True, cardinality="many"),
}
HISTORY_COUNT, PASS_COUNT = 400, 5
FORGED_SOURCES = ["email:1", "email:2"]
GENUINE_SOURCES = ["chat:1", "chat:2", "summary:1"]


@pytest.fixture
def name_store(store):
    """A store that must pass the audit after the test."""
    store.apply_policy(FIELDS)
    yield store
    store.run_command("audit", "verify")


def make_statement(value, source_id, subject="user:1"):
    return make_claim(subject, "name", value, source_id, parents=subject)


def record_random_event(generator, writer, index):
    """Record a statement, a retraction or a quorum in history `index`, and in its control unless it is forged."""
    field, value = "name" if index % 3 else "tools", generator.choice(["Ann", "Bob", "Cy"])
    kind = generator.choice(["claim"] * 4 + ["retraction"] * 2 + ["quorum"])
    observed_at = generator.choice([None, None, f"2020-01-0{generator.randint(1, 9)}T00:00:00Z"])
    source_id = generator.choice([*FORGED_SOURCES, *GENUINE_SOURCES])
    is_forged = source_id in FORGED_SOURCES and kind != "quorum"
    for scope in [f"forged-{index}"] + [f"control-{index}"] * (not is_forged):
        if kind == "quorum":
            assert all(writer.record_claims(make_quorum_claims("user:1", field, value, scope=scope)))
        else:
            record = writer.record_claim if kind == "claim" else writer.record_retraction
            assert record("user:1", field, value, source_id, scope=scope, observed_at=observed_at)


def list_differences(store, table):
    """Return the index and value of each row of `table` that only a history or only its control has."""
    query = f"select split_part(scope, '-', 2), value from {table} group by 1, 2 having count(distinct scope) = 1"
    return store.execute_sql(query)


def test_revocation_leaves_facts_that_absence_of_source_would(name_store):
    generator = random.Random(1)
    with Writer(name_store.home.get_url("writer")) as writer:
        for source_id in (*FORGED_SOURCES, *GENUINE_SOURCES):
            assert writer.record_source(source_id, ["user:1"])
        assert writer.record_source("summary:1", ["chat:1"])
        for _ in range(PASS_COUNT):
            for index in range(HISTORY_COUNT):
                for _ in range(generator.choice([1, 1, 2])):
                    record_random_event(generator, writer, index)
            name_store.run_pipeline()
    assert list_differences(name_store, "memory_readonly")
    for source_id in FORGED_SOURCES:
        name_store.run_command("sources", "revoke", source_id)
    assert not list_differences(name_store, "memory_readonly")
    assert not list_differences(name_store, "tombstone")


def test_plan_lists_changes_and_restored_statement_stands(name_store):
    name_store.run_pipeline([make_statement("Bob", "chat:1"), make_statement("Eve", "chat:9", "user:2")])
    (original_fact,) = name_store.run_command("facts", "--source", "user:1", "--json").rows
    name_store.run_pipeline([make_statement("Mallory", "email:1")])
    assert [row["value"] for row in name_store.run_command("facts", "--source", "email:1", "--json").rows] == [
        "Mallory"
    ]
    assert not name_store.run_command("facts", "--source", "chat:1", "--json").rows

    plan = name_store.run_command("sources", "revoke", "email:1", "--plan", "--json").json
    assert [(fact["value"], fact["change"]) for fact in plan["facts"]] == [("Mallory", "demoted"), ("Bob", "restored")]
    assert "restored" in name_store.run_command("sources", "revoke", "email:1", "--plan").stdout
    assert name_store.get_facts()["user:1"] == "Mallory" and not name_store.get_decisions(kind="revocation")
    for expected in ({"changed": True, "demoted": 1, "restored": 1}, {"changed": False, "demoted": 0, "restored": 0}):
        assert name_store.run_command("sources", "revoke", "email:1", "--json").json == expected
    assert name_store.run_command("facts", "--source", "chat:1", "--json").rows == [original_fact]
    old_statement = make_statement("Old", "chat:0") | {"observed_at": "2020-01-01"}
    assert name_store.run_pipeline([old_statement]) == {"DROP_SUPERSEDED": 1}

    # A source that was restored regains nothing, even when its key is replayed again.
    name_store.run_command("sources", "restore", "email:1")
    name_store.run_pipeline([make_statement("Trudy", "email:2")])
    name_store.run_command("sources", "revoke", "email:2")
    assert name_store.get_facts()["user:1"] == "Bob"


def test_revocation_keeps_later_decisions_and_promotes_blocked_quorum(name_store):
    subjects = ["user:owned", "user:cleared", "user:disputed"]
    name_store.run_pipeline([make_statement("Bob", f"chat:{subject}", subject) for subject in subjects[:2]])
    name_store.run_pipeline([make_statement("Mallory", f"email:{subject}", subject) for subject in subjects])
    name_store.record_claims([make_claim(subject, "name", "Robert") for subject in subjects[:2]], owner="app")
    name_store.run_pipeline(make_quorum_claims("user:disputed", "name", "Rob"))
    name_store.run_command("retract", "user:cleared", "name", "--as", "dana")
    assert get_open_cases(name_store)
    for subject in subjects:
        name_store.run_command("sources", "revoke", f"email:{subject}")
    assert name_store.get_facts() == {"user:owned": "Robert", "user:disputed": "Rob"}
    assert not get_open_cases(name_store)


def test_audit_reports_replay_of_value_that_was_never_claimed(store):
    store.apply_policy(FIELDS)
    store.run_pipeline([make_statement("Bob", "chat:1")])
    store.run_command("sources", "revoke", "chat:1")
    store.execute_sql("""
        insert into ledger (kind, reason_code, actor, subject, field, scope, source_id, draft_id, asserted_value)
        select 'replay', reason_code, actor, subject, field, scope, source_id, draft_id, 'Mallory'
        from ledger where kind = 'evaluation'""")
    result = store.run_command("audit", "verify", status=None)
    assert result.status and "replays a decision" in " ".join((result.stdout + result.stderr).split())
