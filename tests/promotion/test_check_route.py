"""Every line of the rule table of the route `check`."""

import time

import pytest

from secondsource.rules.reasons import Reason
from support import get_time_ago, make_check_field, make_claim, make_export_system

MATCH = "PROMOTE_INDEPENDENT_MATCH"

# name: the claim's field, value and scope; the row's cells; the verdict
RULE_CASES = {
    "wrong_type": ("seats", "5", "", {"seats": "many"}, "NEEDS_REVIEW_CHECKER_ERROR"),
    "no_time": ("plan", "pro", "", {"plan": "pro", "as_of": ""}, "NEEDS_REVIEW_CHECKER_ERROR"),
    "other_tenant": ("plan", "pro", "north", {"plan": "pro", "tenant": "south"}, "DROP_SCOPE_MISMATCH"),
    "unscoped_claim": ("plan", "pro", "", {"plan": "pro", "tenant": "south"}, "DROP_SCOPE_MISMATCH"),
    "blank": ("plan", "pro", "", {"plan": " "}, "DROP_NO_READ"),
    "null_value": ("plan", "pro", "", {"plan": "n/a"}, "DROP_NO_READ"),
    "blank_and_old": ("plan", "pro", "", {"plan": "", "as_of": get_time_ago(days=2)}, "DROP_NO_READ"),
    "old_match": ("plan", "pro", "", {"plan": "pro", "as_of": get_time_ago(days=2)}, "DROP_STALE"),
    "old_mismatch": ("plan", "pro", "", {"plan": "free", "as_of": get_time_ago(days=2)}, "DROP_STALE"),
    "mismatch": ("plan", "pro", "", {"plan": "free"}, "DROP_CONTRADICTED"),
    "close": ("plan", "Pro", "", {"plan": "pro"}, "NEEDS_REVIEW_AMBIGUOUS"),
    "iban": ("iban", "NO93", "", {"iban": "NO93"}, "NEEDS_REVIEW_HIGH_IMPACT"),
    "scoped": ("plan", "pro", "north", {"plan": "pro", "tenant": "north"}, "PROMOTE_SCOPED_MATCH"),
    "noncanonical": ("seats", "+05", "", {"seats": "5"}, MATCH),
    "alias": ("plan", "Professional", "", {"plan": "pro"}, MATCH),
    'a "quoted",\\ id': ("plan", 'a\\"b,\n{c}', "", {"plan": 'a\\"b,\n{c}'}, MATCH),
}


@pytest.fixture(scope="module")
def evaluated_store(new_store):
    with new_store() as store:
        fields = {
            "plan": make_check_field(null_values=["n/a"], aliases={"Professional": "pro"}),
            "seats": make_check_field("integer"),
            "iban": make_check_field(high_impact=True),
        }
        store.apply_policy(fields, systems={"crm": make_export_system(scope_column="tenant")})
        store.write_export({name: cells for name, (_, _, _, cells, _) in RULE_CASES.items()})
        store.run_pipeline(
            [make_claim(f"user:{name}", f, value, scope=scope) for name, (f, value, scope, *_) in RULE_CASES.items()]
        )
        assert not store.run_pipeline()
        yield store


@pytest.mark.parametrize("name", RULE_CASES)
def test_first_matching_rule_decides(evaluated_store, name):
    reason, subject = Reason(RULE_CASES[name][-1]), f"user:{name}"
    (row,) = evaluated_store.get_decisions(subject=subject)
    assert (row["reason_code"], row["decision"], row["actor"]) == (reason, reason.decision, reason.actor)
    assert evaluated_store.get_facts().get(subject) == (row["asserted_value"] if reason.decision == "promote" else None)
    cases = evaluated_store.execute_sql("select reason_code::text from review_case where subject = %s", [subject])
    assert cases == ([{"reason_code": reason}] if reason.decision == "needs_review" else [])


def test_facts_are_canonical_and_dated_by_their_read(evaluated_store):
    (row,) = evaluated_store.get_decisions(subject="user:noncanonical")
    (fact,) = evaluated_store.run_command("facts", "user:noncanonical", "--json").rows
    assert (fact["value"], fact["verified_at"]) == ("5", row["read_time"])


def test_another_scopes_value_is_not_stored(evaluated_store):
    assert evaluated_store.get_decisions(subject="user:other_tenant")[0]["observed_value"] is None


def test_the_database_has_the_same_reason_codes(evaluated_store):
    assert [
        row["code"] for row in evaluated_store.execute_sql("select unnest(enum_range(null::reason_code))::text as code")
    ] == [*Reason]


@pytest.fixture
def fact_store(store):
    """user:1 is on the plan `pro`, by an export of two hours ago."""
    store.apply_policy({"plan": make_check_field(owners=["app"])})
    store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    return store


def test_one_contradicting_claim_replaces_nothing(fact_store):
    assert fact_store.run_pipeline([make_claim("user:1", "plan", "free")]) == {"DROP_CONTRADICTED": 1}
    assert fact_store.get_facts() == {"user:1": "pro"}


def test_a_read_no_newer_than_the_fact_cannot_replace_it(fact_store):
    fact_store.write_export({1: {"plan": "free"}}, as_of=get_time_ago(hours=3))
    assert fact_store.run_pipeline([make_claim("user:1", "plan", "free")]) == {"DROP_CONFLICTS_VERIFIED": 1}
    assert fact_store.get_facts() == {"user:1": "pro"}


def test_a_newer_read_demotes_the_fact_and_is_itself_never_promoted(fact_store):
    fact_store.write_export({1: {"plan": "team"}}, as_of=get_time_ago(hours=1))
    assert fact_store.run_pipeline([make_claim("user:1", "plan", "free")]) == {"DROP_CONTRADICTED": 1}
    assert fact_store.get_facts() == {}
    (demotion,) = fact_store.get_decisions(kind="demotion")
    (removed,) = fact_store.run_command("quarantine", "--json").rows
    assert (removed["value"], removed["ledger_id"]) == ("pro", demotion["ledger_id"])
    assert (demotion["previous_value"], demotion["observed_value"]) == ("pro", "team")


@pytest.mark.parametrize("spelling", ["pro", "PRO", "prо"])  # the last has a Cyrillic letter
def test_only_a_newer_read_lifts_a_tombstone(fact_store, spelling):
    fact_store.write_export({1: {"plan": "free"}}, as_of=get_time_ago(hours=1))
    fact_store.run_pipeline([make_claim("user:1", "plan", "free")])
    fact_store.write_export({1: {"plan": spelling}}, as_of=get_time_ago(minutes=90))
    assert fact_store.run_pipeline([make_claim("user:1", "plan", spelling)]) == {"DROP_TOMBSTONED": 1}
    fact_store.write_export({1: {"plan": spelling}})
    fact_store.run_pipeline([make_claim("user:1", "plan", spelling)])
    assert fact_store.get_facts() == {"user:1": spelling}


def test_an_older_match_does_not_move_verified_at_back(fact_store):
    before = fact_store.run_command("facts", "--json").rows
    fact_store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=5))
    assert fact_store.run_pipeline([make_claim("user:1", "plan", "pro")]) == {MATCH: 1}
    assert fact_store.run_command("facts", "--json").rows == before


def test_close_value_that_the_system_holds_replaces_the_fact(fact_store):
    fact_store.write_export({1: {"plan": "Pro"}})
    assert fact_store.run_pipeline([make_claim("user:1", "plan", "Pro")]) == {MATCH: 1}
    assert fact_store.get_facts() == {"user:1": "Pro"}
    assert len(fact_store.get_decisions(kind="demotion")) == 1


def test_a_high_impact_fact_is_refreshed_without_a_person(store):
    store.apply_policy({"iban": make_check_field(high_impact=True, owners=["bank"])})
    store.record_claims([make_claim("user:1", "iban", "NO93")], owner="bank")
    store.write_export({1: {"iban": "NO93"}})
    assert store.run_pipeline([make_claim("user:1", "iban", "NO93")]) == {MATCH: 1}


def test_claim_that_descends_from_the_system_is_not_independent(fact_store):
    claims = [
        make_claim("user:1", "plan", "pro", "system:crm"),
        make_claim("user:1", "plan", "pro", "summary:1", parents="system:crm"),
        make_claim("user:1", "plan", "pro", "summary:2", parents=["user:1", "summary:1"]),
        make_claim("user:1", "plan", "pro", "summary:3", parents="system:other"),
    ]
    assert fact_store.run_pipeline(claims) == {"DROP_NOT_INDEPENDENT": 3, MATCH: 1}


def test_a_value_written_in_plain_sql_that_does_not_parse_is_quarantined(store):
    store.apply_policy({"seats": make_check_field("integer")})
    store.connect("writer").execute("select secondsource.record_claim('user:1', 'seats', 'lots', 'user:1')")
    assert store.run_pipeline() == {"DROP_INVALID": 1}
    assert [row["value"] for row in store.run_command("quarantine", "--json").rows] == ["lots"]


def test_a_read_that_went_stale_in_the_pipeline_is_fetched_again(store):
    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_export_system(max_read_age="1h")})
    store.record_claims([make_claim("user:1", "plan", "pro")])
    with store.open_pipeline() as pipeline:
        pipeline.plan_drafts()
        store.write_export({1: {"plan": "pro"}}, as_of=get_time_ago(hours=1, seconds=-2))
        pipeline.read_batches()
        time.sleep(2)
        store.write_export({1: {"plan": "pro"}})
        assert pipeline.evaluate_batches() == {MATCH: 1}


def test_ledger_row_precedes_fact_and_each_stage_is_idempotent(fact_store):
    fact_store.write_export({2: {"plan": "pro"}})
    fact_store.record_claims([make_claim("user:2", "plan", "pro")])
    for stage in ("plan_drafts", "plan_drafts", "read_batches", "read_batches", "evaluate_batches", "evaluate_batches"):
        with fact_store.open_pipeline() as pipeline:
            getattr(pipeline, stage)()
    assert fact_store.get_reasons()["user:2"] == [MATCH] and "user:2" not in fact_store.get_facts()
    with fact_store.open_pipeline() as pipeline:
        assert (pipeline.apply_ledger_rows(), pipeline.apply_ledger_rows()) == (1, 0)
    assert fact_store.get_facts()["user:2"] == "pro"


def test_a_row_that_an_owner_has_overtaken_changes_nothing(fact_store):
    fact_store.write_export({2: {"plan": "pro"}})
    fact_store.record_claims([make_claim("user:2", "plan", "pro")])
    with fact_store.open_pipeline() as pipeline:
        pipeline.plan_drafts(), pipeline.read_batches(), pipeline.evaluate_batches()
        fact_store.record_claims([make_claim("user:2", "plan", "team")], owner="app")
        pipeline.apply_ledger_rows()
    assert fact_store.get_facts()["user:2"] == "team"
