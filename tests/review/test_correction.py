"""The `correct` command."""

from support import (
    get_time_ago,
    make_authoritative_field,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_quorum_claims,
)
from support.cases import get_case_id, get_open_cases, get_tombstoned_values, make_conflicting_claims, reject_case


def correct_fact(store, *arguments, status=0):
    return store.run_command("correct", *arguments, "--as", "dana", status=status)


def test_correction_replaces_restores_and_resolves_as_an_approval_does(store):
    store.apply_policy({"city": make_corroborate_field(), "tier": make_authoritative_field("app")})
    store.run_pipeline(
        [*make_quorum_claims("user:1", "city", "Oslo", scope="acme"), *make_conflicting_claims("user:2")]
    )

    correct_fact(store, "USER:1", "city", "Rome", "--scope", "acme", "--note", "She moved.")
    assert store.get_facts() == {"user:1": "Rome"} and get_tombstoned_values(store) == {"Oslo"}
    (row,) = store.get_decisions(reason_code="PROMOTE_REVIEWED")
    assert (row["actor"], row["previous_value"], row["detail"]) == ("reviewer:dana", "Oslo", {"note": "She moved."})

    store.run_command("retract", "user:1", "city", "--scope", "acme", "--as", "lee")
    for _ in range(2):
        correct_fact(store, "user:1", "city", "Rome", "--scope", "acme")
    assert store.get_facts() == {"user:1": "Rome"} and get_tombstoned_values(store) == {"Oslo"}

    case_id = get_case_id(store, "user:2")
    store.run_command("review", "show", case_id)
    store.run_pipeline(make_quorum_claims("user:2", "city", "Bern"))
    assert correct_fact(store, "user:2", "city", "Oslo", "--json").json["case_id"] == case_id
    assert not get_open_cases(store) and store.get_facts(scope="") == {"user:2": "Oslo"}
    assert {row["asserted_value"] for row in store.get_decisions(reason_code="DROP_REVIEWED")} == {"Bern", "Rome"}

    correct_fact(store, "user:3", "tier", "gold")
    assert store.get_facts("tier") == {"user:3": "gold"}
    store.run_command("audit", "verify")


def test_correction_adds_a_member_and_refuses_invalid_input(store):
    field = make_corroborate_field("integer", cardinality="many", max_members=2, subject_type="user")
    store.apply_policy({"floors": field})
    for subject, value in (("user:1", "1"), ("user:1", "2"), ("user:1", "02"), ("user:2", "3")):
        correct_fact(store, subject, "floors", value)
    store.run_command("forget", "user:2")
    for arguments, expected_message in (
        (("user:1", "floors", "3"), "max_members"),
        (("user:1", "floors", "many"), "floors cannot take that value"),
        (("user:1", "mood", "1"), "no field 'mood'"),
        (("team:1", "floors", "1"), "subject_type"),
        (("bob", "floors", "1"), "has no type"),
        (("user:1", "floors", "1", "--scope", "a\u200bb"), "invisible character"),
        (("user:2", "floors", "3"), "has been erased"),
    ):
        assert expected_message in correct_fact(store, *arguments, status=1).stderr
    assert [row["value"] for row in store.run_command("facts", "--json").rows] == ["1", "2"]
    store.run_command("audit", "verify")


def test_correction_of_a_checked_value_needs_a_second_read(store):
    store.apply_policy({"name": make_check_field(), "iban": make_check_field(high_impact=True)})
    read_time = get_time_ago(hours=1)
    store.write_export({1: {"name": "ACME, Inc.", "iban": "DE89"}}, as_of=read_time)
    assert "crm now holds “DE89”" in correct_fact(store, "user:1", "iban", "FR76", status=1).stderr
    assert "needs a fresh read" in correct_fact(store, "user:2", "iban", "FR76", status=1).stderr
    correct_fact(store, "user:1", "iban", "DE89")
    assert store.execute_sql("select value, verified_at from memory_readonly") == [
        {"value": "DE89", "verified_at": read_time}
    ]
    assert "unconfirmed: crm has no value" in correct_fact(store, "user:2", "name", "Globex").stdout

    # The stored ruling would make the next re-verification demote the value.
    store.run_pipeline([make_claim("user:1", "name", "Acme Inc")])
    reject_case(store, get_case_id(store))
    assert "crm now holds" in correct_fact(store, "user:1", "name", "Acme Inc", status=1).stderr
    store.run_command("audit", "verify")
