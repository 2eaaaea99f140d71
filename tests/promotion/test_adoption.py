"""`on_change = "adopt"`."""

import pytest

from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_case_id, get_open_cases, reject_case
from support.monitoring import make_plan_claims, make_plan_rows

HELD_IDS = range(20)


def make_adopting_fields(type_name="text", **settings):
    return {"plan": make_check_field(type_name, on_change="adopt", **settings)}


def promote_plans(store, fields, ids=(1,), value="pro"):
    """Make `value` the fact of each of `ids`, from an export that also has the unclaimed user:99."""
    store.apply_policy({name: field | {"high_impact": False} for name, field in fields.items()})
    store.write_export(make_plan_rows([*ids, 99], value), as_of=get_time_ago(hours=3))
    store.run_pipeline([make_claim(f"user:{id}", "plan", value) for id in ids])
    store.apply_policy(fields)


def change_plans(store, value, ids=(1,), hours=2):
    store.write_export(make_plan_rows([*ids, 99], value), as_of=get_time_ago(hours=hours))


def list_open_candidates(store):
    return [
        row["candidates"] for row in store.execute_sql("select candidates from review_case where closed_at is null")
    ]


@pytest.fixture(autouse=True)
def verify_audit(store):
    yield
    store.run_command("audit", "verify")


def test_reverification_adopts_in_the_transaction_that_demotes(store):
    promote_plans(store, make_adopting_fields("decimal"), value="5")
    change_plans(store, "1.00")
    with store.open_pipeline() as service:
        result = service.reverify_facts(force=True)
        assert not service.has_due_facts()
    assert result.reasons == {"DROP_CONTRADICTED": 1, "PROMOTE_ADOPTED": 1}
    assert (result.demoted, result.refreshed, result.unchanged, result.remaining) == (1, 0, 0, 0)
    assert store.execute_sql("select subject, value, precise_value, source_id from memory_readonly") == [
        {"subject": "user:1", "value": "1", "precise_value": "1.00", "source_id": "system:crm"}
    ]
    old, new = store.execute_sql("select served_from, served_until from served order by 1")
    assert old["served_until"] == new["served_from"]
    explanation = store.run_command("explain", "user:1").stdout
    assert "PROMOTE_ADOPTED" in explanation and "did not confirm" not in explanation


@pytest.mark.parametrize(
    ("claimed", "expected"),
    [("pro", {"DROP_CONTRADICTED": 1, "PROMOTE_ADOPTED": 1}), ("team", {"PROMOTE_INDEPENDENT_MATCH": 1})],
)
def test_read_for_a_draft_adopts_unless_the_draft_has_the_value(store, claimed, expected):
    promote_plans(store, make_adopting_fields())
    change_plans(store, "team")
    assert store.run_pipeline([make_claim("user:1", "plan", claimed)]) == expected
    assert store.get_facts() == {"user:1": "team"}


def test_contradicted_draft_does_not_fill_an_empty_key(store):
    store.apply_policy(make_adopting_fields())
    for hours in (1, 0):
        change_plans(store, "team", hours=hours)
        store.run_pipeline(make_plan_claims([1]))
    assert store.get_facts() == {}


def test_restoration_undoes_the_adoption_of_a_bad_export(store):
    promote_plans(store, make_adopting_fields())
    change_plans(store, "wrong")
    store.reverify_facts(force=True)
    change_plans(store, "pro", hours=1)
    assert store.run_pipeline() == {"PROMOTE_INDEPENDENT_MATCH": 1}
    assert store.get_facts() == {"user:1": "pro"}


def test_requeue_restores_an_adopted_fact(store):
    promote_plans(store, make_adopting_fields())
    for value, hours in (("team", 2), ("wrong", 1)):
        change_plans(store, value, hours=hours)
        store.reverify_facts(force=True)
    change_plans(store, "team", hours=0)
    store.run_command("requeue", "--since", get_time_ago(hours=1))
    store.run_pipeline()
    assert store.get_reasons(kind="evaluation", asserted_value="team") == {"user:1": ["PROMOTE_INDEPENDENT_MATCH"]}


@pytest.mark.parametrize("bad_value", ["unlisted", ""])
def test_key_that_bad_data_emptied_adopts_the_next_valid_value(store, bad_value):
    promote_plans(store, make_adopting_fields("enum", values=["pro", "team"], on_missing="demote"))
    change_plans(store, bad_value)
    store.reverify_facts(force=True)
    assert store.get_facts() == {}
    change_plans(store, "TEAM", hours=1)
    store.run_pipeline()
    assert store.get_facts() == {"user:1": "team"}


def test_high_impact_value_needs_an_approval_that_a_second_read_confirms(store):
    promote_plans(store, make_adopting_fields(high_impact=True))
    change_plans(store, "team")
    assert store.reverify_facts(force=True) == {"DROP_CONTRADICTED": 1, "NEEDS_REVIEW_HIGH_IMPACT": 1}
    assert store.get_facts() == {}
    change_plans(store, "max", hours=1)
    assert "now holds “max”" in approve_case(store, get_case_id(store, "user:1"), status=1).stderr
    store.run_pipeline()
    assert list_open_candidates(store) == [["max", "team"]]
    approve_case(store, get_case_id(store, "user:1"), "--value", "max")
    assert store.get_facts() == {"user:1": "max"}


def test_rejected_value_is_not_proposed_again(store):
    promote_plans(store, make_adopting_fields(high_impact=True))
    change_plans(store, "team")
    store.reverify_facts(force=True)
    reject_case(store, get_case_id(store, "user:1"))
    change_plans(store, "team", hours=0)
    store.run_pipeline()
    assert store.get_facts() == {} and not get_open_cases(store)


def test_set_does_not_adopt_another_member(store):
    promote_plans(store, make_adopting_fields(cardinality="many"))
    change_plans(store, "team")
    assert store.reverify_facts(force=True) == {"DROP_CONTRADICTED": 1}
    assert store.get_facts() == {}


@pytest.mark.parametrize(
    ("later_settings", "adopted_value", "case_count"),
    [
        ({}, "team", 0),
        ({"high_impact": True}, None, 19),
        ({"on_change": "demote"}, None, 0),
        ({"values": ["pro"]}, None, 0),
    ],
)
def test_approved_hold_adopts_under_the_current_policy(store, later_settings, adopted_value, case_count):
    fields = make_adopting_fields("enum", values=["pro", "team"])
    promote_plans(store, fields, HELD_IDS)
    store.write_export(make_plan_rows(HELD_IDS, "Team") | make_plan_rows([0], "unlisted"))
    assert store.reverify_facts(force=True) == {"NEEDS_REVIEW_MASS_DEMOTION": 20}
    assert set(store.get_facts().values()) == {"pro"}
    store.apply_policy({"plan": fields["plan"] | later_settings})
    approve_case(store, get_case_id(store, ""))
    assert store.get_facts() == {f"user:{id}": adopted_value for id in HELD_IDS[1:] if adopted_value}
    assert list_open_candidates(store) == [["team"]] * case_count


def test_rejected_hold_adopts_nothing(store):
    promote_plans(store, make_adopting_fields(), HELD_IDS)
    change_plans(store, "team", HELD_IDS)
    store.reverify_facts(force=True)
    reject_case(store, get_case_id(store, ""))
    store.reverify_facts(force=True)
    assert list(store.get_facts().values()) == ["pro"] * 20


@pytest.mark.parametrize("ids", [range(1, 2), HELD_IDS])
def test_retracted_value_is_not_adopted_in_any_spelling(store, ids):
    promote_plans(store, make_adopting_fields(), [1], value="team")
    store.run_command("retract", "user:1", "plan", "--as", "reviewer")
    change_plans(store, "pro", ids, hours=1)
    store.run_pipeline(make_plan_claims(ids))
    change_plans(store, "TEAM", ids, hours=0)
    store.reverify_facts(force=True)
    if ids is HELD_IDS:
        approve_case(store, get_case_id(store, ""))
    assert store.get_facts() == {f"user:{id}": "TEAM" for id in ids if id != 1}
    assert list(get_open_cases(store)) == ["user:1"]


def test_audit_detects_a_changed_adopted_fact(store):
    promote_plans(store, make_adopting_fields())
    change_plans(store, "team")
    store.reverify_facts(force=True)
    store.execute_sql("update memory_readonly set value = 'max'")
    store.run_command("audit", "verify", status=1)
    store.execute_sql("update memory_readonly set value = 'team'")
