"""A new trust model closes open cases, demotes promotions that it does not support, and withdraws failed periods."""

import pytest

from secondsource.promotion.trust_cases import apply_models_to_cases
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


def get_queue(store):
    return store.run_command("review", "list", "--json").rows


def settle_cases(store, cases, value="A1"):
    rulings = [{"case_id": case["case_id"], "value": value} for case in cases]
    store.run_command("review", "resolve", store.write_csv("rulings.csv", rulings), "--as", "reviewer")


def get_reasons(store):
    return {case["subject"]: case["reason_code"] for case in list_open_cases(store)}


@pytest.fixture
def backlog_store(store):
    """300 cases, of which the first 60 in the queue are settled. No run has followed."""
    set_up_trust(store)
    store.run_pipeline(make_flight_claims(range(300)))
    settle_cases(store, get_queue(store)[:60])
    return store


def test_new_model_closes_open_cases_on_the_ledger(backlog_store):
    store = backlog_store
    open_subjects = set(get_reasons(store))
    store.run_pipeline([])
    checks = get_reasons(store)
    assert set(checks.values()) == {"NEEDS_REVIEW_SPOT_CHECK"}
    assert 10 < len(checks) < 40
    assert store.get_facts() == {f"flight:{n}": "A1" for n in range(300) if f"flight:{n}" not in checks}

    subject = next(f"flight:{n}" for n in range(1, 300, 2) if f"flight:{n}" in open_subjects - checks.keys())
    rechecks = {
        (row["asserted_value"], row["reason_code"]) for row in store.get_decisions(subject=subject, kind="recheck")
    }
    assert rechecks == {("A1", "PROMOTE_TRACK_RECORD"), ("Z9", "DROP_CONFLICTS_VERIFIED")}
    assert 'For "A1": site:good1 and site:good2' in get_explanation(store, subject)
    (case,) = store.execute_sql("select case_id from review_case where subject = %s", [subject])
    assert "Track records closed it" in store.run_command("review", "show", case["case_id"]).stdout
    assert run_training(store) == {}, "a closed case must not become an example"

    settle_open_cases(store)
    run_training(store)
    assert store.execute_sql("select count(*) from trust_example where sampling_probability < 1") == [
        {"count": len(checks)}
    ]
    store.run_command("audit", "verify")
    store.execute_sql(f"update review_case set closed_at = null where subject = '{subject}'")
    store.run_command("audit", "verify", status=1)


def test_fact_from_closed_case_rests_on_its_drafts(backlog_store):
    store = backlog_store
    store.run_pipeline([])
    fact_count = len(store.get_facts())
    store.run_command("sources", "revoke", "site:copy1")
    assert len(store.get_facts()) == fact_count
    store.run_command("sources", "revoke", "site:good1")
    assert 60 < len(store.get_facts()) < fact_count


def test_viewed_case_stays_open_until_view_timeout(backlog_store):
    store = backlog_store
    viewed = get_queue(store)[:3]
    for case in viewed:
        store.run_command("review", "show", case["case_id"], "--as", "reviewer")
    store.run_pipeline([])
    assert all(get_reasons(store)[case["subject"]] == case["reason_code"] for case in viewed)
    store.execute_sql("update case_view set shown_at = shown_at - interval '1 hour'")
    store.execute_sql("update trust_field set reevaluated_at = reevaluated_at - interval '1 hour'")
    store.run_pipeline([])
    assert set(get_reasons(store).values()) == {"NEEDS_REVIEW_SPOT_CHECK"}


def test_high_impact_cases_stay_open(backlog_store):
    backlog_store.apply_policy(make_fields(high_impact=True))
    backlog_store.run_pipeline([])
    assert get_model(backlog_store).threshold
    assert len(list_open_cases(backlog_store)) == 240


def test_contested_spot_check_stays_open(store):
    train_model(store).run_pipeline(make_flight_claims(range(100, 900, 2)))
    check, *other_checks = list_open_cases(store)
    rival_claims = make_quorum_claims(check["subject"], "gate", "Z9", COPIERS)
    store.run_pipeline(rival_claims + make_quorum_claims(check["subject"], "gate", "A1", ACCURATE_ROOTS))
    settle_cases(store, other_checks)
    store.run_pipeline([])
    assert get_reasons(store) == {check["subject"]: "NEEDS_REVIEW_CONFLICT"}


def test_revoked_source_has_no_vote_in_open_cases(backlog_store):
    backlog_store.run_command("sources", "revoke", "site:good1")
    odd_subjects = {f"flight:{n}" for n in range(1, 300, 2)} & get_reasons(backlog_store).keys()
    backlog_store.run_pipeline([])
    assert odd_subjects <= get_reasons(backlog_store).keys()


def test_new_claims_let_current_model_close_case(store):
    train_model(store).run_pipeline(make_quorum_claims("flight:new", "gate", "Z9", COPIERS))
    assert get_reasons(store) == {"flight:new": "NEEDS_REVIEW_UNPROVEN"}
    claims = make_quorum_claims("flight:new", "gate", "A1", ACCURATE_ROOTS)
    store.run_pipeline([*claims, make_claim("flight:new", "gate", "B2", "user:alone")])
    assert (get_reasons(store), store.get_facts()["flight:new"]) == ({}, "A1")
    store.run_command("audit", "verify")


def test_unchanged_cases_are_not_read_again(store, monkeypatch):
    train_model(store).run_pipeline(make_quorum_claims("flight:new", "gate", "Z9", COPIERS))
    monkeypatch.delattr("secondsource.store.repositories.trust_cases.get_case_drafts")
    assert apply_models_to_cases(store.connect("promoter")) == {}


def test_queue_has_spot_checks_first_and_other_cases_in_random_order(store):
    set_up_trust(store)
    store.run_pipeline(make_flight_claims(range(200)))
    queue = get_queue(store)
    assert 15 <= sum(int(case["subject"].removeprefix("flight:")) < 100 for case in queue[:50]) <= 35
    settle_cases(store, queue[:60])
    store.run_pipeline([claim for n in range(5) for claim in make_quorum_claims(f"flight:x{n}", "gate", "Z9", COPIERS)])
    *checks, _, _, _, _, _ = get_queue(store)
    assert {case["reason_code"] for case in checks} == {"NEEDS_REVIEW_SPOT_CHECK"}


def run_failed_period(store):
    """Promote 1,000 keys, and settle five of their spot checks. Four were wrong, which breaks the bound."""
    train_model(store).run_pipeline(make_flight_claims(range(1000, 2000)))
    checks = get_queue(store)
    settle_cases(store, checks[:4], "B2")
    settle_cases(store, checks[4:5])
    store.run_pipeline([])
    return checks


def test_failed_spot_checks_withdraw_promotions_until_their_own_sample_passes(store):
    checks = run_failed_period(store)
    assert len(store.get_facts()) == 85
    assert store.execute_sql("select count(*) from tombstone where value = 'A1'") == [{"count": 4}]
    withdrawn = get_queue(store)[len(checks) - 5 :]
    assert len(withdrawn) == 1000 - len(checks)
    assert "withdrawn" in get_explanation(store, withdrawn[0]["subject"])
    store.run_command("audit", "verify")

    settle_cases(store, checks[5:] + withdrawn[:20])
    store.run_pipeline([])
    assert len(list_open_cases(store)) == len(withdrawn) - 20
    settle_cases(store, withdrawn[20:60])
    store.run_pipeline([])
    assert set(get_reasons(store).values()) <= {"NEEDS_REVIEW_SPOT_CHECK"}
    assert len(store.get_facts()) > 850
    store.run_command("audit", "verify")


def test_withdrawn_keys_stay_in_review_if_their_own_sample_fails(store):
    checks = run_failed_period(store)
    withdrawn = get_queue(store)[len(checks) - 5 :]
    settle_cases(store, checks[5:] + withdrawn[:40])
    settle_cases(store, withdrawn[40:60], "B2")
    store.run_pipeline([])
    assert get_model(store).threshold
    assert len(list_open_cases(store)) == len(withdrawn) - 60


def make_claims_by_value(prefix, key_count, **roots_by_value):
    return [
        make_claim(f"flight:{prefix}{n}", "gate", value, root)
        for n in range(key_count)
        for value, roots in roots_by_value.items()
        for root in roots
    ]


def test_rulings_on_contested_keys_demote_promotions_with_similar_votes(store):
    """The copiers are right until the accurate roots appear. Only the keys that one copier omits go to review."""
    set_up_trust(store)
    store.run_pipeline(make_claims_by_value("a", 60, A1=COPIERS))
    settle_open_cases(store)
    store.run_pipeline(
        make_claims_by_value("b", 5, A1=COPIERS) + make_claims_by_value("x", 3, Z9=COPIERS, A1=ACCURATE_ROOTS)
    )
    facts = store.get_facts()
    wrong_subjects = {subject for subject, value in facts.items() if value == "Z9"}
    assert len(wrong_subjects) == 3

    store.run_pipeline(make_claims_by_value("y", 20, Z9=COPIERS[:2], A1=ACCURATE_ROOTS))
    settle_open_cases(store)
    store.run_pipeline([])
    assert facts.keys() - store.get_facts().keys() == wrong_subjects
    assert get_reasons(store) == dict.fromkeys(wrong_subjects, "NEEDS_REVIEW_UNPROVEN")
    assert "later rulings changed" in get_explanation(store, min(wrong_subjects))
    assert not store.execute_sql("select from tombstone where subject like 'flight:x%%'")
    store.run_command("audit", "verify")

    write_as_owner(store, [300])
    store.run_pipeline([])
    assert get_reasons(store).keys() == wrong_subjects
    settle_open_cases(store)
    assert set(store.get_facts().values()) == {"A1"}
    run_training(store)
    assert store.execute_sql("select count(*) from trust_example where sampling_probability is null") == [{"count": 0}]


def test_reopened_ruling_is_no_example_and_stays_with_reviewers(store):
    set_up_trust(store)
    store.run_pipeline(make_flight_claims(range(1, 161, 2)))
    case, *other_cases = get_queue(store)
    settle_cases(store, [case], "Z9")
    settle_cases(store, other_cases)
    run_training(store)
    assert (get_model(store).cases, get_model(store).roots["site:copy1"].right) == (80, 1)

    store.run_command("review", "reopen", case["case_id"], "--as", "reviewer")
    store.run_pipeline([])
    assert (get_model(store).cases, get_model(store).roots["site:copy1"].right) == (79, 0)
    assert list(get_reasons(store)) == [case["subject"]]

    settle_cases(store, [case])
    run_training(store)
    assert (get_model(store).threshold.cases, get_model(store).roots["site:good1"].right) == (80, 80)
