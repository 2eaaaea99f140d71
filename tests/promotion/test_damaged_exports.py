"""A damaged export makes no wrong fact, and its repair takes effect at once."""

import json

import pytest

from secondsource import Writer
from secondsource.store.repositories import held_facts
from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_case_id, get_open_cases, reject_case

USER_COUNT = 30
EMAILS = {n: f"u{n}@example.com" for n in range(USER_COUNT)}
SHIFTED_EMAILS = {n: EMAILS[(n + 1) % USER_COUNT] for n in EMAILS}


def export_emails(store, emails, **age):
    store.write_export({n: {"email": email} for n, email in emails.items()}, as_of=get_time_ago(**age))


def create_facts(store, **settings):
    store.apply_policy({"email": make_check_field("email", **{"on_change": "adopt"} | settings)})
    export_emails(store, EMAILS, hours=3)
    store.run_pipeline(make_email_claims(EMAILS))


def make_email_claims(emails):
    return [make_claim(f"user:{n}", "email", email) for n, email in emails.items()]


def get_emails(store):
    return {int(subject.removeprefix("user:")): email for subject, email in store.get_facts().items()}


def run_jobs(store):
    store.run_pipeline()
    store.reverify_facts()


def test_hold_outlasts_the_expiry_of_its_facts(store):
    create_facts(store, reverify_every="1h", expires_after="4h")
    export_emails(store, SHIFTED_EMAILS)
    run_jobs(store)
    store.apply_policy({"email": make_check_field("email", on_change="adopt", reverify_every="1h", expires_after="2h")})
    for _ in range(2):
        run_jobs(store)
        assert not get_emails(store) and set(get_open_cases(store)) == {""}
        export_emails(store, SHIFTED_EMAILS)
    export_emails(store, EMAILS)
    run_jobs(store)
    assert get_emails(store) == EMAILS and not get_open_cases(store)


def test_single_claims_adopt_nothing_before_or_after_a_rejection(store):
    create_facts(store)
    export_emails(store, SHIFTED_EMAILS)
    with store.open_pipeline() as worker:
        for index, claim in enumerate(make_email_claims(EMAILS)[:4]):
            store.record_claims([claim])
            worker.probe_systems(is_scheduled=False)
            assert not worker.run_small_pass()[1]
            if index == 1:
                reject_case(store, get_case_id(store, ""))
        assert get_emails(store) == EMAILS and not get_open_cases(store)
        export_emails(store, EMAILS)
        worker.probe_systems(is_scheduled=False)
        assert worker.run_small_pass()[1] == {"PROMOTE_INDEPENDENT_MATCH": 4}


def test_requests_adopt_nothing_and_fail_a_check(store):
    create_facts(store)
    export_emails(store, SHIFTED_EMAILS)
    with Writer(store.home.get_url("writer")) as writer, store.open_pipeline() as worker:
        for user_id in range(3):
            writer.request_reverification(f"user:{user_id}")
            assert not worker.reverify_requested_facts()
    assert get_emails(store) == EMAILS
    assert "demotions_held" in store.run_command("health", status=1).stdout


def test_rechecks_promote_nothing_from_a_rejected_export(store):
    create_facts(store, on_change="demote")
    assert store.run_pipeline(make_email_claims({n: SHIFTED_EMAILS[n] for n in range(3)})) == {"DROP_CONTRADICTED": 3}
    export_emails(store, SHIFTED_EMAILS)
    store.reverify_facts()
    reject_case(store, get_case_id(store, ""))
    run_jobs(store)
    assert get_emails(store) == EMAILS


@pytest.mark.parametrize("on_change", ["adopt", "demote"])
def test_repair_of_a_few_rows_needs_no_cadence_or_remaining_attempt(store, on_change):
    create_facts(store, on_change=on_change)
    damaged_emails = {n: SHIFTED_EMAILS[n] for n in range(3)}
    export_emails(store, EMAILS | damaged_emails)
    assert store.reverify_facts()["DROP_CONTRADICTED"] == 3
    store.execute_sql("update pending_read set attempt_count = 6, due_at = null")
    export_emails(store, EMAILS)
    store.run_pipeline()
    assert get_emails(store) == EMAILS


def test_truncated_last_cell_is_not_adopted(store):
    store.apply_policy({"plan": make_check_field(on_change="adopt")})
    store.write_export({1: {"plan": "enterprise"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "plan", "enterprise")])
    path = store.write_export({1: {"plan": "enterprise"}})
    path.write_text(path.read_text().removesuffix("prise\n"))
    assert store.reverify_facts(force=True) == {"NEEDS_REVIEW_CHECKER_ERROR": 1}
    assert store.get_facts() == {"user:1": "enterprise"}


def test_members_of_one_subject_open_no_hold(store):
    store.apply_policy({"product": make_check_field(cardinality="many")})
    rows = [{"id": 0, "product": f"old {n}"} for n in range(100)] + [{"id": n, "product": "a"} for n in range(1, 21)]
    store.write_export(rows, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim(f"user:{row['id']}", "product", row["product"]) for row in rows])
    store.write_export([{"id": 0, "product": "new"}, *rows[100:]])
    assert store.reverify_facts() == {"DROP_CONTRADICTED": 100} and not get_open_cases(store)


def test_reads_of_a_held_version_decide_nothing_after_the_repair(store):
    create_facts(store)
    store.record_claims(make_email_claims(EMAILS))
    with store.open_pipeline() as run, store.open_pipeline() as worker:
        run.plan_drafts()
        export_emails(store, SHIFTED_EMAILS)
        run.read_batches()
        export_emails(store, EMAILS)
        worker.probe_systems(is_scheduled=False)
        run.evaluate_batches(), run.apply_ledger_rows()
    assert get_emails(store) == EMAILS
    assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": USER_COUNT}


@pytest.mark.parametrize("earlier_value", ["invalid", ""])
def test_cases_from_earlier_damage_do_not_prevent_a_hold(store, earlier_value):
    create_facts(store)
    export_emails(store, EMAILS | dict.fromkeys(range(12), earlier_value))
    store.reverify_facts(force=True)
    assert len(get_open_cases(store)) == 12
    export_emails(store, SHIFTED_EMAILS)
    run_jobs(store)
    assert get_emails(store) == EMAILS


def test_approval_does_not_restore_an_erased_subject(store):
    create_facts(store)
    export_emails(store, SHIFTED_EMAILS)
    run_jobs(store)
    store.run_command("forget", "user:0")
    approve_case(store, get_case_id(store, ""))
    run_jobs(store)
    assert get_emails(store) == {n: SHIFTED_EMAILS[n] for n in range(1, USER_COUNT)}
    store.run_command("audit", "verify")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"on_change": "demote"}, "PROMOTE_ADOPTED"),
        ({"high_impact": True}, "PROMOTE_ADOPTED"),
        ({}, "PROMOTE_AUTHORITATIVE"),
    ],
)
def test_approval_writes_no_adoption_that_the_policy_forbids(store, monkeypatch, settings, reason):
    def apply_invalid_outcomes(reviewer, case_id, last_held_id, outcomes):
        document = [
            {
                "held_id": held_id,
                "reads": [],
                "rows": [
                    {"kind": "demotion", "reason_code": "DROP_CONTRADICTED", "tombstone_at": "2999-01-01"} | flags,
                    {"kind": "adoption", "reason_code": reason, "asserted_value": outcome.evidence.observed} | flags,
                ],
            }
            for held_id, outcome in outcomes.items()
        ]
        reviewer.execute("select apply_approved_hold(%s, %s, %s::jsonb)", [case_id, last_held_id, json.dumps(document)])

    flags = {"opens_case": False, "keeps_fact": False}
    create_facts(store)
    store.apply_policy({"email": make_check_field("email", **{"on_change": "adopt"} | settings)})
    export_emails(store, SHIFTED_EMAILS)
    run_jobs(store)
    monkeypatch.setattr(held_facts, "apply_approved_hold", apply_invalid_outcomes)
    approve_case(store, get_case_id(store, ""))
    assert not get_emails(store)
    assert store.execute_sql("select count(*) from tombstone where dated < now()") == [{"count": USER_COUNT}]
