import pytest

from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, get_case_id, get_open_cases, get_tombstoned_values, reject_case, resolve_cases


def open_case(store, claimed_value, system_value, *, system=None, **field_options):
    store.apply_policy({"name": make_check_field(**field_options)}, systems={"crm": make_export_system(**system or {})})
    store.write_export({1: {"name": system_value}}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim("user:1", "name", claimed_value)])
    return get_case_id(store)


def test_fresh_contradicting_read_refuses_approval(store):
    case_id = open_case(store, "DE89", "DE89", high_impact=True)
    assert "now holds “DE89”" in approve_case(store, case_id, "--value", "FR76", status=1).stderr
    read_time = get_time_ago(hours=1)
    store.write_export({1: {"name": "GB29"}}, as_of=read_time)
    assert "now holds “GB29”" in approve_case(store, case_id, status=1).stderr
    assert not store.get_facts()

    approve_case(store, case_id, "--value", "GB29")
    assert store.execute_sql("select value, verified_at from memory_readonly") == [
        {"value": "GB29", "verified_at": read_time}
    ]
    (row,) = store.get_decisions(reason_code="PROMOTE_REVIEWED")
    assert (row["system"], row["observed_value"]) == ("crm", "GB29")


INCONCLUSIVE_EXPORTS = {
    "cannot be read": lambda store: store.write_csv("crm.csv", [{"id": 1, "as_of": get_time_ago(hours=1)}]),
    "too old": lambda store: store.write_export({1: {"name": "Other"}}, as_of=get_time_ago(days=3)),
    "no value": lambda store: store.write_export({2: {"name": "Other"}}),
}


@pytest.mark.parametrize("expected_cause", INCONCLUSIVE_EXPORTS)
def test_inconclusive_read_refuses_only_high_impact_approval(store, expected_cause):
    case_id = open_case(store, "Acme Inc", "ACME, Inc.", high_impact=True)
    INCONCLUSIVE_EXPORTS[expected_cause](store)
    assert expected_cause in approve_case(store, case_id, status=1).stderr

    store.apply_policy({"name": make_check_field()})
    assert "The approval is unconfirmed" in approve_case(store, case_id).stdout
    (row,) = store.get_decisions(kind="review")
    assert expected_cause in row["detail"]["unconfirmed"] and row["read_time"] is None


def test_invalid_read_that_opened_the_case_allows_approval(store):
    case_id = open_case(store, "5", "five", type="decimal", high_impact=True)
    assert "does not parse" in store.run_command("review", "show", case_id).stdout
    approve_case(store, case_id)
    assert store.get_facts() == {"user:1": "5"}


@pytest.mark.parametrize(
    ("resolve", "verdict", "facts"),
    [
        (approve_case, "PROMOTE_INDEPENDENT_MATCH", {"user:1": "Acme Inc"}),
        (reject_case, "DROP_CONTRADICTED", {}),
        (lambda *args: approve_case(*args, "--value", "ACME, Inc."), "DROP_CONTRADICTED", {"user:1": "ACME, Inc."}),
        (lambda *args: approve_case(*args, "--value", "Acme, Inc."), "DROP_CONTRADICTED", {"user:1": "Acme, Inc."}),
    ],
)
def test_ruling_on_close_values_applies_to_later_reads(store, resolve, verdict, facts):
    resolve(store, open_case(store, "Acme Inc", "ACME, Inc."))
    store.write_export({1: {"name": "ACME, Inc."}})
    assert store.run_pipeline([make_claim("user:1", "name", "Acme Inc")]) == {verdict: 1}
    store.write_export({1: {"name": "ACME, Inc."}})
    assert +store.reverify_facts(force=True) == ({"PROMOTE_INDEPENDENT_MATCH": 1} if facts else {})
    assert store.get_facts() == facts and not get_open_cases(store)


def test_no_ruling_is_recorded_for_a_read_that_was_not_shown(store):
    case_id = open_case(store, "Acme Inc", "ACME, Inc.")
    store.write_export({1: {"name": "acme-inc"}}, as_of=get_time_ago(hours=1))
    approve_case(store, case_id)
    store.reverify_facts(force=True)
    assert get_open_cases(store)["user:1"]["reason_code"] == "NEEDS_REVIEW_AMBIGUOUS"


def test_later_ruling_overrides_earlier_ruling(store):
    reject_case(store, open_case(store, "Acme Inc", "ACME, Inc."))
    store.run_pipeline([make_claim("user:1", "name", "acme inc")])
    approve_case(store, get_case_id(store), "--value", "Acme Inc")
    store.write_export({1: {"name": "ACME, Inc."}})
    assert +store.reverify_facts(force=True) == {"PROMOTE_INDEPENDENT_MATCH": 1}


def test_missing_fact_is_kept_by_approval_and_demoted_by_rejection(store):
    store.apply_policy({"name": make_check_field(high_impact=True)})
    store.write_export({n: {"name": "Acme"} for n in (1, 2)}, as_of=get_time_ago(hours=2))
    store.run_pipeline([make_claim(f"user:{n}", "name", "Acme") for n in (1, 2)])
    for case in get_open_cases(store).values():
        approve_case(store, case["case_id"])
    store.write_export({3: {"name": "Acme"}})
    store.reverify_facts(force=True)

    approve_case(store, get_case_id(store, "user:1"))
    reject_case(store, get_case_id(store, "user:2"))
    assert store.get_facts() == {"user:1": "Acme"} and get_tombstoned_values(store) == {"Acme"}
    assert [row["reason_code"] for row in store.run_command("quarantine", "--json").rows] == ["DROP_REVIEWED"]


def test_bulk_approval_reads_again_within_the_budget(store):
    store.apply_policy({"name": make_check_field()}, systems={"crm": make_export_system(budget="7/hour")})
    store.write_export({n: {"name": "ACME"} for n in range(4)}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim(f"user:{n}", "name", "Acme") for n in range(4)])
    rows = [(get_case_id(store, f"user:{n}"), "") for n in range(4)]
    assert "4 more reads would exceed systems.crm.budget" in resolve_cases(store, rows, status=1).stderr

    store.write_export({0: {"name": "ACME"}, 1: {"name": "Other"}, 3: {"name": "ACME"}})
    result = resolve_cases(store, rows[:3], "--json", status=1).json
    assert (result["resolved"], result["unconfirmed"], result["refused"]) == (2, 1, 1)
    approve_case(store, rows[3][0])
    assert set(store.get_facts()) == {"user:0", "user:2", "user:3"}
    assert store.execute_sql("select sum(keys) from budget_use") == [{"sum": 8}]
