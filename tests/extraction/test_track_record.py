"""An extractor's self-attested claims go to review until rulings prove it."""

from datetime import timedelta

import pytest

from secondsource import Memory
from secondsource.rules.trust.extractors import (
    MAX_TIME,
    MIN_TIME,
    ExtractorRuling,
    assess_extractor,
    find_last_back_off,
)
from support import get_time_ago, make_claim
from support.cases import approve_case, get_case_id, get_open_cases, reject_case, resolve_cases
from support.extraction import CITY_FIELDS, make_message, record_messages
from support.tampering import get_findings


def assess_outcomes(outcomes, first_open_case_id=None):
    """In `outcomes`, `.` and `x` are a correct and a wrong case, and `s` and `S` a correct and a wrong spot check."""
    times = [MIN_TIME + timedelta(days=number + 1) for number in range(len(outcomes))]
    rulings = [
        ExtractorRuling(number, time, time, outcome in "sS", outcome in "xS")
        for number, (outcome, time) in enumerate(zip(outcomes, times, strict=True))
    ]
    return assess_extractor(rulings, find_last_back_off(rulings, 0.05), first_open_case_id, 0.05)


def test_only_the_unbroken_run_and_the_spot_checks_count():
    assert [assess_outcomes(outcomes).is_proven for outcomes in ("", "." * 71, "." * 72, "x" + "." * 72)] == [
        *(False, False, True, False)
    ]
    assert assess_outcomes("." * 100, first_open_case_id=10).case_count == 10
    record = assess_outcomes("." * 70 + "S", first_open_case_id=60)
    assert (record.case_count, record.is_proven, record.withdrawals) == (61, False, ((MIN_TIME, MAX_TIME),))


def test_failed_spot_checks_void_a_long_record_until_new_rulings_prove_it():
    failed_record = "." * 1000 + "S" * 6
    assert assess_outcomes(failed_record[:-1]).is_proven
    record = assess_outcomes(failed_record)
    assert (record.case_count, record.withdrawals) == (0, ((MIN_TIME, MIN_TIME + timedelta(days=1006)),))
    assert assess_outcomes(failed_record + "." * 72).is_proven


@pytest.fixture(scope="module")
def unproven_store(new_store):
    with new_store() as store:
        store.apply_policy(CITY_FIELDS, extraction={"max_false_rate": 0.001})
        yield store
        assert not get_findings(store)


def record_texts(store, subject, *texts, days_ago=0):
    messages = [
        make_message(f"{subject}-{text}".replace(" ", "-"), text, subject, days_ago + len(texts) - index)
        for index, text in enumerate(texts)
    ]
    record_messages(store, messages)
    return store.run_pipeline()


def state_city(store, subject, city, days_ago=30):
    claim = make_claim(subject, "city", city, f"form:{subject}-{city}", parents=subject)
    return store.run_pipeline([claim | {"observed_at": get_time_ago(days=days_ago)}])


def get_fact(store, subject):
    with Memory(store.home.get_url("answer")) as memory:
        return (fact := memory.recall(subject).get("city")) and (fact.value, fact.basis)


def test_approval_gives_a_self_attested_fact_that_a_revocation_undoes(unproven_store):
    store = unproven_store
    state_city(store, "user:1", "Oslo")
    assert record_texts(store, "user:1", "I live in Bern", "I live in Rome") == {"NEEDS_REVIEW_UNPROVEN": 2}
    case_id = get_case_id(store)
    assert get_fact(store, "user:1") == ("Oslo", "self_attested")
    assert "live in Rome" in store.run_command("review", "show", case_id).stdout
    approve_case(store, case_id, "--value", "Rome")
    assert get_fact(store, "user:1") == ("Rome", "self_attested")
    assert not store.execute_sql("select from tombstone where subject = 'user:1'")
    assert state_city(store, "user:1", "Riga", days_ago=5) == {"DROP_SUPERSEDED": 1}
    store.run_command("sources", "revoke", "form:user:1-Riga")
    assert get_fact(store, "user:1") == ("Rome", "self_attested")
    store.run_command("sources", "revoke", "chat:user:1-I-live-in-Rome")
    assert get_fact(store, "user:1") == ("Oslo", "self_attested")


def test_retraction_takes_effect_only_when_it_is_approved(unproven_store):
    store = unproven_store
    state_city(store, "user:2", "Oslo")
    assert record_texts(store, "user:2", "I no longer live in Oslo") == {"NEEDS_REVIEW_UNPROVEN": 1}
    case_id = get_case_id(store, "user:2")
    for resolve_case, expected in ((reject_case, ("Oslo", "self_attested")), (approve_case, None)):
        resolve_case(store, case_id)
        assert get_fact(store, "user:2") == expected
        store.run_command("review", "reopen", case_id, "--as", "dana")
        assert get_fact(store, "user:2") == ("Oslo", "self_attested")
    store.run_command("correct", "user:2", "city", "Oslo", "--as", "dana")
    assert get_fact(store, "user:2") == ("Oslo", "reviewed")


def test_approved_reading_does_not_replace_a_later_statement(unproven_store):
    store = unproven_store
    record_texts(store, "user:3", "I live in Rome", days_ago=10)
    state_city(store, "user:3", "Oslo", days_ago=0)
    approve_case(store, get_case_id(store, "user:3"))
    assert get_fact(store, "user:3") == ("Oslo", "self_attested")


def test_revocation_does_not_promote_a_reading_that_nobody_confirmed(unproven_store):
    store = unproven_store
    state_city(store, "user:4", "Oslo", days_ago=0)
    assert record_texts(store, "user:4", "I live in Rome") == {"DROP_SUPERSEDED": 1}
    store.run_command("sources", "revoke", "form:user:4-Oslo")
    assert get_fact(store, "user:4") is None


def test_proof_closes_open_cases_and_failed_spot_checks_reopen_them(store):
    store.apply_policy(CITY_FIELDS, extraction={"max_false_rate": 0.2})
    record_messages(store, [make_message(number, f"I live in Town{number}") for number in range(300)])
    assert store.run_pipeline() == {"NEEDS_REVIEW_UNPROVEN": 300}
    rulings = [(case["case_id"], case["values"][0]) for case in get_open_cases(store).values()]
    resolve_cases(store, rulings[1:20])
    store.run_pipeline()
    assert len(store.get_facts()) == 19, "the first case is open, so no ruling counts"

    resolve_cases(store, rulings[:1])
    store.run_pipeline()
    spot_checks = list(get_open_cases(store).values())
    assert {case["reason_code"] for case in spot_checks} == {"NEEDS_REVIEW_SPOT_CHECK"}
    assert len(store.get_facts()) == 300 - len(spot_checks) > 200
    assert record_texts(store, "user:new", "I live in Rome").keys() <= {
        "PROMOTE_SELF_ATTESTED",
        "NEEDS_REVIEW_SPOT_CHECK",
    }

    for case in spot_checks[:3]:
        reject_case(store, case["case_id"])
    store.run_pipeline()
    assert len(store.get_facts()) == 20 and len(get_open_cases(store)) == 301 - 23
    report = store.run_command("report", "--json").json
    assert report["extracted_claims"] == [{"field": "city", "claims": 301, "contradicted": 3}]
    assert [(row["case_count"], row["error_count"], row["is_proven"]) for row in report["extractors"]] == [
        (23, 3, False)
    ]
    assert "unproven" in store.run_command("report").stdout
    assert not get_findings(store)
