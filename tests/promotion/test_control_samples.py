import pytest

from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, get_case_id, get_open_cases

HELD = "NEEDS_REVIEW_MASS_DEMOTION"


def export_plans(store, count, plan, **age):
    store.write_export(
        {index: {"plan": plan, "tier": "gold"} for index in range(count)}, as_of=get_time_ago(**age or {"seconds": 0})
    )


def create_facts(store, count, system=None, **settings):
    fields = {"plan": make_check_field(reverify_every="1h", **settings), "tier": make_check_field(reverify_every="1h")}
    store.apply_policy(fields, systems={"crm": make_export_system(**system or {})})
    export_plans(store, count, "pro", hours=2)
    store.run_pipeline([make_claim(f"user:{index}", "plan", "pro") for index in range(count)])


def test_export_is_sampled_whatever_the_budget(store):
    create_facts(store, 40)
    store.apply_policy(
        {"plan": make_check_field(reverify_every="1h")}, systems={"crm": make_export_system(budget="10/day")}
    )
    export_plans(store, 40, "wrong")
    assert store.reverify_facts() == {HELD: 40}
    assert len(store.get_facts()) == 40 and not store.execute_sql("select from budget_use")


def test_hold_is_counted_by_field(store):
    create_facts(store, 150)
    store.run_pipeline([make_claim(f"user:{index}", "tier", "gold") for index in range(150)])
    rows = {index: {"plan": "wrong", "tier": "gold" if index else "silver"} for index in range(150)}
    store.write_export(rows)
    assert store.reverify_facts() == {HELD: 150, "DROP_CONTRADICTED": 1, "PROMOTE_INDEPENDENT_MATCH": 149}


def test_changes_that_drafts_assert_are_not_held(store):
    create_facts(store, 30)
    export_plans(store, 30, "free")
    assert store.run_pipeline([make_claim(f"user:{index}", "plan", "free") for index in range(30)]) == {
        "PROMOTE_INDEPENDENT_MATCH": 30
    }


@pytest.mark.parametrize(("field_hold", "expected_reason"), [({}, HELD), ({"small_window": 6}, "DROP_CONTRADICTED")])
def test_field_overrides_system_thresholds(store, field_hold, expected_reason):
    create_facts(store, 5, {"hold": {"small_window": 5}}, hold=field_hold)
    export_plans(store, 5, "wrong")
    assert store.reverify_facts() == {expected_reason: 5}


def test_hold_closes_itself_after_a_repair_and_counts_no_longer(store):
    create_facts(store, 150)
    export_plans(store, 150, "wrong", minutes=90)
    assert store.reverify_facts() == {HELD: 150}
    export_plans(store, 150, "pro", minutes=80)
    store.reverify_facts()
    assert not get_open_cases(store)
    store.write_export({index: {"plan": "pro" if index else "free", "tier": "gold"} for index in range(150)})
    assert store.reverify_facts()["DROP_CONTRADICTED"] == 1
    store.run_command("audit", "verify")


def test_hold_that_is_read_again_unchanged_can_be_resolved(store):
    create_facts(store, 30)
    export_plans(store, 30, "wrong", hours=1)
    store.reverify_facts()
    store.run_command("review", "show", get_case_id(store, ""))
    export_plans(store, 30, "wrong")
    assert store.reverify_facts() == {HELD: 30}
    approve_case(store, get_case_id(store, ""))
    assert not store.get_facts()


def test_drafts_of_held_keys_do_not_starve_new_drafts(store):
    create_facts(store, 30)
    export_plans(store, 30, "wrong", hours=1)
    store.reverify_facts()
    store.apply_policy(
        {"plan": make_check_field(reverify_every="never"), "tier": make_check_field()},
        systems={"crm": make_export_system(budget="5/day")},
    )
    claims = [make_claim(f"user:{index}", "plan", "team") for index in range(10)]
    assert store.run_pipeline([*claims, make_claim("user:1", "tier", "gold")]) == {"PROMOTE_INDEPENDENT_MATCH": 1}


def test_hold_that_was_approved_by_mistake_is_undone_by_a_repair(store):
    create_facts(store, 30)
    export_plans(store, 30, "wrong", hours=1)
    store.reverify_facts()
    approve_case(store, get_case_id(store, ""))
    assert not store.get_facts() and not store.run_pipeline()
    export_plans(store, 30, "pro")
    store.run_pipeline()
    assert len(store.get_facts()) == 30
