"""What an unexpected value in a system means for a current fact, and when its case closes."""

import pytest

from support import get_time_ago, make_check_field, make_claim
from support.cases import get_case_id, get_open_cases

MATCH = "PROMOTE_INDEPENDENT_MATCH"


def create_fact(store, value, *field_type, **settings):
    store.apply_policy({"item": make_check_field(*field_type, **settings)})
    store.write_export({1: {"item": value}}, as_of=get_time_ago(hours=2))
    assert store.run_pipeline([make_claim("user:1", "item", value)]) == {MATCH: 1}


def reverify_against(store, value):
    store.write_export({1: {"item": value}, 2: {"item": value}} if value else {2: {"item": "5"}})
    return store.reverify_facts(force=True)


def test_value_outside_the_enum_contradicts(store):
    create_fact(store, "pro", "enum", values=["free", "pro"])
    assert reverify_against(store, "suspended") == {"DROP_CONTRADICTED": 1}
    assert not store.get_facts() and store.get_decisions(kind="demotion")[0]["observed_value"] == "suspended"


def test_invalid_value_opens_a_case_that_shows_it(store):
    create_fact(store, "5", "integer")
    assert reverify_against(store, "many") == {"NEEDS_REVIEW_CHECKER_ERROR": 1}
    assert store.get_facts() == {"user:1": "5"}
    assert "many" in store.run_command("review", "show", get_case_id(store, "user:1")).stdout


@pytest.mark.parametrize("bad_value", ["many", "5.2", None], ids=["invalid", "close", "missing"])
@pytest.mark.parametrize(("later_value", "expected_facts"), [("5", {"user:1": "5"}), ("9", {})])
def test_case_closes_when_a_later_read_removes_its_cause(store, bad_value, later_value, expected_facts):
    create_fact(store, "5", "decimal")
    for _ in range(2):
        reverify_against(store, bad_value)
    assert len(get_open_cases(store)) == 1 and len(store.get_decisions(kind="reverification")) == 1
    reverify_against(store, later_value)
    assert not get_open_cases(store) and store.get_facts() == expected_facts
    assert len(store.get_decisions(kind="case_closed")) == 1
    store.run_command("explain", "user:1")
    store.run_command("audit", "verify")


def test_high_impact_case_does_not_close_itself(store):
    store.apply_policy({"item": make_check_field(high_impact=True)})
    store.write_export({1: {"item": "NO93"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "item", "NO93")])
    store.write_export({1: {"item": "NO"}})
    assert store.run_pipeline([make_claim("user:1", "item", "SE45")]) == {"DROP_CONTRADICTED": 1}
    assert len(get_open_cases(store)) == 1


def test_fact_keeps_its_verified_precision(store):
    create_fact(store, "1.00", "decimal")
    assert reverify_against(store, "1") == {MATCH: 1}
    assert reverify_against(store, "1.49") == {"DROP_CONTRADICTED": 1}
    store.write_export({1: {"item": "1.49"}})
    assert not store.run_pipeline() and not get_open_cases(store)


def test_close_draft_on_a_confirmed_fact_opens_no_case(store):
    create_fact(store, "Oslo")
    assert store.run_pipeline([make_claim("user:1", "item", "OSLO")]) == {"DROP_CONFLICTS_VERIFIED": 1}
    assert not get_open_cases(store)


def test_two_values_that_match_one_read_make_one_fact(store):
    store.apply_policy({"item": make_check_field("timestamp")})
    store.write_export({1: {"item": "2026-05-04T10:00:00.123Z"}})
    values = ("2026-05-04T10:00:00.123456Z", "2026-05-04T10:00:00.123Z")
    assert store.run_pipeline([make_claim("user:1", "item", value) for value in values]) == {
        MATCH: 1,
        "DROP_CONFLICTS_VERIFIED": 1,
    }
    assert store.get_facts() == {"user:1": values[1]}


def test_unrecorded_reverification_still_rests_a_kept_fact(store):
    create_fact(store, "5", on_missing="keep", reverify_every="1h")
    reverify_against(store, None)
    store.execute_sql("update pending_read set started_at = started_at - interval '2 hours'")
    assert store.reverify_facts() == {"DROP_NO_READ": 1}
    assert not store.reverify_facts() and len(store.get_decisions(kind="reverification")) == 1
