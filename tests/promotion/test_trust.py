"""Earned trust through the store: training, promotion, back-off and explanations."""

import json

import psycopg
import pytest

from secondsource.reports.false_rates import get_false_rates
from secondsource.reports.trust import list_track_records
from secondsource.store.repositories.trust import get_current_models
from support import make_claim, make_quorum_claims
from support.trust_stores import (
    ACCURATE_ROOTS,
    COPIERS,
    get_explanation,
    get_model,
    list_open_cases,
    make_fields,
    make_flight_claims,
    run_training,
    set_up_trust,
    settle_open_cases,
    train_model,
    write_as_owner,
)


@pytest.fixture
def trained_store(store):
    return train_model(store)


def test_untrained_model_sends_every_quorum_to_review(store):
    set_up_trust(store)
    store.run_pipeline([*make_flight_claims(range(2)), make_claim("flight:alone", "gate", "A1", "site:good1")])
    reasons = {case["subject"]: case["reason_code"] for case in list_open_cases(store)}
    assert reasons == {"flight:0": "NEEDS_REVIEW_UNPROVEN", "flight:1": "NEEDS_REVIEW_CONFLICT"}
    assert store.get_facts() == {}
    assert "too short to decide" in get_explanation(store, "flight:1")
    (rate,) = get_false_rates(store.connect("auditor"))
    assert (rate.passed, rate.is_promoting, rate.check_count) == (True, False, 0)


def test_trained_model_promotes_and_records_version_and_score(trained_store):
    reasons = trained_store.run_pipeline(make_flight_claims(range(100, 400)))
    checks = list_open_cases(trained_store)
    assert {case["reason_code"] for case in checks} == {"NEEDS_REVIEW_SPOT_CHECK"}
    assert 15 < len(checks) < 45
    assert set(trained_store.get_facts().values()) == {"A1"}
    assert len(trained_store.get_facts()) == 380 - len(checks)
    assert reasons["DROP_CONFLICTS_VERIFIED"] > 400

    row = trained_store.get_decisions(subject="flight:101", reason_code="PROMOTE_TRACK_RECORD")[0]
    assert row["detail"]["model"] == get_current_models(trained_store.connect("auditor"))["gate"].version
    assert row["detail"]["score"] >= get_model(trained_store).threshold.score
    explanation = get_explanation(trained_store, "flight:101")
    assert 'For "A1": site:good1 and site:good2 (each much trusted: right in 80 of 80' in explanation
    assert "site:copy1, site:copy2 and site:copy3 seem to copy each other" in explanation
    assert "A1" not in get_explanation(trained_store, checks[0]["subject"])
    records = {record["source_id"]: record for record in list_track_records(trained_store.connect("auditor"))}
    assert (records["site:copy1"]["right"], records["site:copy1"]["copies"]) == (40, ["site:copy2", "site:copy3"])

    assert run_training(trained_store) == {}, "automatic promotions must not become examples"
    settle_open_cases(trained_store)
    assert run_training(trained_store)["gate"].model.cases == 80 + len(checks)
    (rate,) = get_false_rates(trained_store.connect("auditor"))
    assert (rate.passed, rate.check_count, rate.failure_count, rate.low) == (True, len(checks), 0, 0)


def test_new_accounts_cannot_outvote_trusted_roots_or_get_promoted(trained_store):
    new_roots = [f"user:{number}" for number in range(200)]
    flood = [
        claim
        for subject in ("flight:101", "flight:new")
        for claim in make_quorum_claims(subject, "gate", "X0", new_roots)
    ]
    trained_store.run_pipeline(make_flight_claims([101]) + flood)
    assert trained_store.get_facts()["flight:101"] == "A1"
    assert [(case["subject"], case["reason_code"]) for case in list_open_cases(trained_store)] == [
        ("flight:new", "NEEDS_REVIEW_UNPROVEN")
    ]


def test_score_depends_on_frequent_value_that_is_stored_only_as_hash(store):
    set_up_trust(store)

    def make_claims(numbers):
        values = ("Z9", "A1")
        return [
            claim
            for number in numbers
            for claim in make_quorum_claims(f"flight:{number}", "gate", values[number % 2], ACCURATE_ROOTS)
        ]

    # The roots are right in 195 of 200 claims of A1, and in 25 of 50 claims of Z9.
    numbers = [*range(1, 400, 2), *range(0, 100, 2)]
    wrong_numbers = [*range(1, 10, 2), *range(0, 50, 2)]
    store.run_pipeline(make_claims(numbers))
    write_as_owner(store, wrong_numbers, "B2")
    write_as_owner(store, range(11, 400, 2), "A1")
    write_as_owner(store, range(50, 100, 2), "Z9")
    store.run_pipeline(make_claims([1000, 1001]))
    assert [store.get_facts().get(subject) for subject in ("flight:1000", "flight:1001")] == [None, "A1"]
    stored_rows = [store.execute_sql(f"select * from {table}") for table in ("trust_model", "trust_vote")]
    assert "Z9" not in json.dumps(stored_rows, default=str)


def test_derived_sources_vote_as_their_roots(trained_store):
    trained_store.run_pipeline(
        [make_claim("flight:101", "gate", "A1", f"email:{root}", parents=root) for root in ACCURATE_ROOTS + COPIERS]
    )
    assert trained_store.get_facts()["flight:101"] == "A1"
    assert "site:good1 and site:good2 (each much trusted" in get_explanation(trained_store, "flight:101")


def test_promotion_backs_off_when_trusted_roots_degrade_and_resumes(trained_store):
    trained_store.run_pipeline(make_flight_claims(range(100, 400), accurate_value="B2"))
    settle_open_cases(trained_store)
    assert set(trained_store.run_pipeline(make_flight_claims(range(400, 470)))) == {
        "NEEDS_REVIEW_CONFLICT",
        "NEEDS_REVIEW_UNPROVEN",
    }
    (rate,) = get_false_rates(trained_store.connect("auditor"))
    assert (rate.passed, rate.rate) == (False, 1)
    assert "backed off" in rate.detail
    assert "earned again" in get_explanation(trained_store, "flight:400")

    settle_open_cases(trained_store)
    assert trained_store.run_pipeline(make_flight_claims(range(500, 520)))["PROMOTE_TRACK_RECORD"]
    assert get_false_rates(trained_store.connect("auditor"))[0].passed


def test_owner_writes_are_examples_and_echoes_have_no_vote(store):
    set_up_trust(store)
    store.run_pipeline(make_flight_claims(range(70)))
    write_as_owner(store, range(70))
    store.run_pipeline(
        [
            claim
            for number in range(70)
            for claim in make_quorum_claims(f"flight:{number}", "gate", "A1", ("user:echo1", "user:echo2"))
        ]
    )
    write_as_owner(store, range(70))
    run_training(store)
    assert set(get_model(store).roots) == {*ACCURATE_ROOTS, *COPIERS}
    assert (get_model(store).cases, get_model(store).threshold.cases) == (70, 70)


def test_owner_corrections_train_weights_but_not_threshold(trained_store):
    trained_store.run_pipeline(make_flight_claims(range(100, 120)))
    promoted = [number for number in range(100, 120) if f"flight:{number}" in trained_store.get_facts()]
    write_as_owner(trained_store, promoted[:5], "B2")
    run_training(trained_store)
    record = get_model(trained_store).roots["site:good1"]
    assert (record.right, record.cases, get_model(trained_store).threshold.wrong) == (80, 85, 0)


def test_rejection_is_one_example_with_no_right_vote(store):
    set_up_trust(store)
    store.run_pipeline(make_flight_claims([1]))
    store.run_command("review", "reject", list_open_cases(store)[0]["case_id"], "--as", "reviewer")
    assert run_training(store)["gate"].model.cases == 1
    assert store.execute_sql("select count(*), bool_or(is_right) from trust_vote") == [{"count": 5, "bool_or": False}]


def test_new_limit_trains_on_past_reviews_and_stricter_limit_applies_immediately(store):
    set_up_trust(store, max_false_rate=None)
    store.run_pipeline(make_flight_claims(range(1, 140, 2)))
    settle_open_cases(store)
    assert run_training(store) == {}
    store.apply_policy(make_fields())
    assert run_training(store)["gate"].model.threshold.cases == 70
    store.apply_policy(make_fields(max_false_rate=0.001))
    assert set(store.run_pipeline(make_flight_claims([201]))) == {"NEEDS_REVIEW_CONFLICT"}
    store.apply_policy(make_fields(max_false_rate=None))
    assert set(store.run_pipeline(make_flight_claims([202]))) == {"PROMOTE_CORROBORATED"}
    assert get_false_rates(store.connect("auditor")) == []


def test_revoking_trusted_root_demotes_dependent_facts(trained_store):
    trained_store.run_pipeline(make_flight_claims([101]))
    assert "flight:101" in trained_store.get_facts()
    trained_store.run_command("sources", "revoke", "site:good1")
    assert "flight:101" not in trained_store.get_facts()


def test_health_check_fails_when_spot_checks_are_overdue(trained_store):
    trained_store.run_pipeline(make_flight_claims(range(100, 2100)))
    assert get_false_rates(trained_store.connect("auditor"))[0].passed
    trained_store.execute_sql("update review_case set opened_at = opened_at - interval '8 days'")
    (result,) = [
        row for row in trained_store.run_command("health", "--json", status=1).rows if row["check"] == "false_rate"
    ]
    assert not result["passed"]
    assert "unmeasured" in result["detail"]


def test_high_impact_takes_precedence_over_trust(trained_store):
    trained_store.apply_policy(make_fields(high_impact=True))
    assert set(trained_store.run_pipeline(make_flight_claims([100]))) == {"NEEDS_REVIEW_HIGH_IMPACT"}


def test_facts_are_independent_of_claim_order_and_chunk_size(trained_store, new_store):
    claims = make_flight_claims(range(100, 300))
    trained_store.run_pipeline(claims)
    with new_store() as other_store:
        train_model(other_store).run_pipeline(claims[::-1], chunk_size=200)
        assert other_store.get_facts() == trained_store.get_facts()


def test_erasure_removes_root_name_and_subject_examples(trained_store):
    trained_store.run_pipeline(make_flight_claims([100]))
    trained_store.run_command("forget", "site:good1")
    trained_store.run_command("forget", "flight:0")
    stored_rows = [trained_store.execute_sql(f"select * from {table}") for table in ("trust_model", "trust_vote")]
    assert "site:good1" not in json.dumps(stored_rows, default=str) + get_explanation(trained_store, "flight:100")
    assert len(get_model(trained_store).roots) == 5
    assert run_training(trained_store)["gate"].model.cases == 79


@pytest.mark.parametrize("role", ["writer", "reviewer", "auditor"])
def test_spot_check_secret_is_denied_to_other_roles(store, role):
    set_up_trust(store)
    for statement in ("select get_spot_check_secret()", "select * from secondsource_secrets.spot_check_key"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            store.execute_sql(statement, role=role)
