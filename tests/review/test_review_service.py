from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psycopg
import pytest
from psycopg.types.json import Jsonb

from secondsource.errors import Refused
from secondsource.review.service import ReviewService
from support import make_claim, make_corroborate_field, make_quorum_claims
from support.cases import (
    approve_case,
    get_case_id,
    get_open_cases,
    get_tombstoned_values,
    make_conflicting_claims,
    reject_case,
    resolve_cases,
)


@pytest.fixture
def store(store):
    store.apply_policy(
        {
            "city": make_corroborate_field(owners=["app"]),
            "price": make_corroborate_field("decimal", decimal_mark=","),
            "role": make_corroborate_field(high_impact=True),
        }
    )
    return store


def test_approval_promotes_one_candidate_and_tombstones_the_others(store):
    store.run_pipeline(make_conflicting_claims("user:1", values=("Oslo", "Rome", "Bern")))
    case_id = get_case_id(store)
    assert "3 candidates" in approve_case(store, case_id, status=2).stderr
    approve_case(store, case_id, "--value", " Rome ", "--note", "Asked her.")

    assert store.get_facts() == {"user:1": "Rome"}
    assert get_tombstoned_values(store) == {"Oslo", "Bern"}
    assert not get_open_cases(store)
    rows = store.get_decisions(kind="review")
    assert {(row["asserted_value"], row["reason_code"], row["source_id"]) for row in rows} == {
        ("Oslo", "DROP_REVIEWED", "site:a0"),
        ("Rome", "PROMOTE_REVIEWED", "site:a1"),
        ("Bern", "DROP_REVIEWED", "site:a2"),
    }
    assert {(row["actor"], row["detail"]["note"]) for row in rows} == {("reviewer:dana", "Asked her.")}
    assert len({row["decided_at"] for row in rows}) == 1
    assert "dana approved it as “Rome”" in store.run_command("review", "show", case_id).stdout


def test_rejected_values_from_the_same_sources_are_dropped(store):
    store.run_pipeline(make_conflicting_claims("user:1"))
    reject_case(store, get_case_id(store))
    assert store.run_pipeline(make_conflicting_claims("user:1", values=("OSLO", "rome"))) == {"DROP_TOMBSTONED": 4}
    assert not store.get_facts() and not get_open_cases(store)


def test_approval_removes_tombstone(store):
    store.run_pipeline(make_conflicting_claims("user:1"))
    reject_case(store, get_case_id(store))
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo", by=("site:x", "site:y")))
    assert "Tombstone: “Oslo”" in store.run_command("review", "show", get_case_id(store)).stdout
    approve_case(store, get_case_id(store))
    assert store.get_facts() == {"user:1": "Oslo"} and get_tombstoned_values(store) == {"Rome"}


def test_conflicting_fact_is_demoted_by_approval_and_kept_by_rejection(store):
    store.run_pipeline([*make_quorum_claims("user:1", "city", "Oslo"), *make_quorum_claims("user:2", "city", "Oslo")])
    store.run_pipeline([*make_quorum_claims("user:1", "city", "Rome"), *make_quorum_claims("user:2", "city", "Rome")])
    approve_case(store, get_case_id(store, "user:1"))
    reject_case(store, get_case_id(store, "user:2"))

    assert store.get_facts() == {"user:1": "Rome", "user:2": "Oslo"}
    (demotion,) = store.get_decisions(kind="demotion")
    assert (demotion["previous_value"], demotion["actor"]) == ("Oslo", "reviewer:dana")
    assert store.execute_sql("select subject, value from tombstone order by 1") == [
        {"subject": "user:1", "value": "Oslo"},
        {"subject": "user:2", "value": "Rome"},
    ]


def test_approved_value_is_parsed_as_the_field_type(store):
    store.run_pipeline(
        [
            *make_conflicting_claims("user:1", "price", ("1,234", "2")),
            *make_conflicting_claims("user:2", "price", ("1", "2")),
        ]
    )
    assert "stays open" in approve_case(store, get_case_id(store), "--value", "cheap", status=1).stderr
    approve_case(store, get_case_id(store), "--value", "", status=1)
    assert get_open_cases(store)["user:1"]["values"] == ["1.234", "2"]
    approve_case(store, get_case_id(store), "--value", "1.234")
    approve_case(store, get_case_id(store, "user:2"), "--value", "3,50")
    assert store.get_facts() == {"user:1": "1.234", "user:2": "3.5"}
    assert store.get_decisions(asserted_value="3.5")[0]["source_id"] == "reviewer:dana"


@pytest.mark.parametrize(
    "resolve", [lambda *args, **kwargs: approve_case(*args, "--value", "Oslo", **kwargs), reject_case]
)
def test_case_that_changed_since_the_last_view_is_refused(store, resolve):
    store.run_pipeline(make_conflicting_claims("user:1"))
    case_id = get_case_id(store)
    store.run_command("review", "show", case_id)
    store.run_pipeline(make_quorum_claims("user:1", "city", "Bern"))
    assert "gained a candidate" in resolve(store, case_id, status=1).stderr

    store.run_command("review", "show", case_id, "--as", "dana")
    store.record_claims([{"subject": "user:1", "field": "city", "value": "Nice"}], owner="app")
    store.run_command("review", "show", case_id, "--as", "lee")
    assert "new fact" in resolve(store, case_id, status=1).stderr

    store.run_command("review", "show", case_id, "--as", "dana")
    store.run_pipeline(make_quorum_claims("user:1", "city", "Nice"))
    resolve(store, case_id)


def test_unapplied_candidate_changes_the_case_version(store):
    store.run_pipeline(make_conflicting_claims("user:1"))
    case_id = get_case_id(store)
    store.run_command("review", "show", case_id)
    store.record_claims(make_quorum_claims("user:1", "city", "Bern"))
    with store.open_pipeline() as pipeline:
        pipeline.plan_drafts()
        pipeline.evaluate_batches()
    assert "gained a candidate" in approve_case(store, case_id, "--value", "Oslo", status=1).stderr


def test_concurrent_approvals_resolve_the_case_once(store):
    store.run_pipeline(make_conflicting_claims("user:1"))
    case_id, barrier = get_case_id(store), Barrier(4)

    def approve_as(name):
        with store.home.connect("reviewer") as connection:
            barrier.wait()
            try:
                return ReviewService(store.path).resolve_case(connection, case_id, name, approve=True, value=name)
            except Refused as refusal:
                return str(refusal)

    with ThreadPoolExecutor(4) as executor:
        outcomes = list(executor.map(approve_as, ["ann", "bo", "cy", "di"]))
    winner = store.get_facts()["user:1"]
    assert sum(f"{winner} approved it at 2" in str(outcome) for outcome in outcomes) == 3
    assert len(store.get_decisions(reason_code="PROMOTE_REVIEWED")) == 1


def test_review_time_is_measured_from_the_last_view(store):
    store.run_pipeline([claim for n in (1, 2, 3) for claim in make_conflicting_claims(f"user:{n}")])
    viewed, unviewed, in_bulk = (get_case_id(store, f"user:{n}") for n in (1, 2, 3))
    store.run_command("review", "show", viewed)
    store.run_command("review", "show", unviewed, "--as", "lee")
    store.execute_sql("update case_view set shown_at = shown_at - interval '1 hour'")
    reject_case(store, viewed)
    reject_case(store, unviewed)
    resolve_cases(store, [(in_bulk, "Oslo")])
    rows = store.execute_sql("select * from case_resolution order by resolved_at")
    assert [(row["seconds"] // 3600, row["bulk"], row["outcome"]) for row in rows] == [
        (1, False, "rejected"),
        (0, False, "rejected"),
        (0, True, "approved"),
    ]
    assert rows[1]["seconds"] == 0 and not store.execute_sql("select from case_view")


def test_bulk_approval_applies_valid_rows_and_reports_the_others(store):
    store.run_pipeline(
        [
            *(claim for n in (1, 2, 3) for claim in make_conflicting_claims(f"user:{n}")),
            *make_conflicting_claims("user:4", "price", ("1", "2")),
            *make_quorum_claims("user:5", "role", "admin"),
        ]
    )
    valid, inconsistent, blank, mistyped, high_impact = (get_case_id(store, f"user:{n}") for n in range(1, 6))
    rows = [
        (valid, "Rome"),
        (valid, "Rome"),
        (inconsistent, "Oslo"),
        (inconsistent, "Rome"),
        (blank, ""),
        (mistyped, "x"),
    ]
    rows += [(high_impact, "admin"), (999, "Oslo"), ("one", "Oslo"), ("9" * 5000, "Oslo")]
    result = resolve_cases(store, rows, "--json", status=1).json

    assert (result["resolved"], result["refused"]) == (1, 8)
    expected_messages = [
        "more than one",
        "more than one",
        "2 candidates",
        "cannot take",
        "high-impact",
        "no case",
        "number",
        "number",
    ]
    assert [refusal["line"] for refusal in result["refusals"]] == list(range(4, 12))
    assert all(
        message in refusal["reason"] for message, refusal in zip(expected_messages, result["refusals"], strict=True)
    )
    assert store.get_facts() == {"user:1": "Rome"} and len(get_open_cases(store)) == 4


def test_bulk_approval_of_unviewed_case_keeps_newer_fact(store):
    store.run_pipeline([*make_conflicting_claims("user:1"), *make_quorum_claims("user:2", "city", "Oslo")])
    store.run_pipeline(make_quorum_claims("user:2", "city", "Rome"))
    rows = [(case["case_id"], "Rome") for case in get_open_cases(store).values()]
    store.record_claims([make_claim("user:1", "city", "Nice")], owner="app")
    assert "new fact" in resolve_cases(store, rows, status=1).stderr
    assert store.get_facts() == {"user:1": "Nice", "user:2": "Rome"}
    store.run_command("review", "show", get_case_id(store))
    resolve_cases(store, [(get_case_id(store), "Rome")])


def test_invalid_arguments_change_nothing(store):
    store.run_pipeline(make_conflicting_claims("user:1"))
    case_id = get_case_id(store)
    for name in (" ", "da\x1b[2Jna", "x" * 201):
        reject_case(store, case_id, by=name, status=2)
    reject_case(store, case_id, "--note", "x" * 5000, status=2)
    reject_case(store, 10**30, status=2)
    assert "no case 77" in reject_case(store, 77, status=1).stderr
    store.run_command("review", "show", 77, status=1)
    store.run_command("review", "resolve", store.write_csv("wrong.csv", [{"id": case_id}]), "--as", "dana", status=2)
    assert get_open_cases(store) and not store.get_decisions(kind="review")


def test_queue_lists_high_impact_first_and_applies_filters(store):
    store.run_pipeline(make_conflicting_claims("user:1", scope="acme"))
    store.run_pipeline(make_conflicting_claims("user:2"))
    store.run_pipeline(make_quorum_claims("user:3", "role", "admin"))

    def list_subjects(*options):
        return [row["subject"] for row in store.run_command("review", "list", "--json", *options).rows]

    assert list_subjects() == ["user:3", "user:1", "user:2"]
    assert list_subjects("--scope", "") == ["user:3", "user:2"]
    assert (
        list_subjects("--field", "city") == list_subjects("--reason", "needs_review_conflict") == ["user:1", "user:2"]
    )
    assert list_subjects("--high-impact") == list_subjects("user:3") == ["user:3"]


def test_terminal_output_escapes_markup_and_control_characters(store):
    store.run_pipeline(make_conflicting_claims("user:[red]1", values=("[bold]Os\u202elo[/bold]", "Ro\x1b[31m\nme")))
    case_id = get_case_id(store, "user:[red]1")
    for output in (store.run_command("review", "list").stdout, store.run_command("review", "show", case_id).stdout):
        assert "[bold]Os⟨U+202E⟩lo[/bold]" in output and "\x1b" not in output
        assert "user:[red]1" in output


def test_show_reports_shared_ancestors(store):
    copies = [make_claim("user:1", "city", "Oslo", source, parents="user:mal") for source in ("email:1", "summary:1")]
    store.run_pipeline([*make_conflicting_claims("user:1"), *copies, make_claim("user:1", "city", "Bern", "site:z")])
    output = store.run_command("review", "show", get_case_id(store)).stdout
    assert output.count("from user:mal  [root, shared]") == 2 and "no quorum: “Bern”" in output


def test_reviewer_role_can_write_only_through_resolve_cases(store):
    store.run_pipeline(make_quorum_claims("user:1", "role", "admin"))
    reviewer = store.connect("reviewer")
    for statement in (
        "insert into ledger (kind, actor) values ('review', 'reviewer:x')",
        "update review_case set high_impact = false",
        "delete from memory_readonly",
        "update case_view set shown_at = '2000-01-01'",
        "insert into reviewer_token (reviewer, digest, read_only) values ('x', 'x', false)",
        "select resolve_keys('{}', 'x', null, now())",
        "select apply_ledger('{1}', null)",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            reviewer.execute(statement)
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        store.connect("promoter").execute("select resolve_cases('[]', 'x', null, false, 1)")

    def get_error_code(bulk=False, version=1, **changes):
        decision = {"case_id": get_case_id(store), "approves": True, "value": "admin", "size": 1, "mark": 0} | changes
        query = "select error_code from resolve_cases(%s, 'x', null, %s, %s)"
        return reviewer.execute(query, [Jsonb([decision]), bulk, version]).fetchone()[0]

    assert get_error_code(bulk=True) == "high_impact_in_bulk"
    assert get_error_code(version=0) == "new_policy"
    assert get_error_code(value=None) == get_error_code(approves=None) == "no_value"
    assert get_error_code(size=0) == "new_candidate"
    assert not store.get_facts()
