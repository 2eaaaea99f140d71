"""Corrections and adoption, combined with holds, sets and policy edits."""

import pytest

from support import get_time_ago, make_check_field, make_corroborate_field
from support.cases import approve_case, get_case_id, get_open_cases, open_hold, reject_case
from support.monitoring import make_plan_claims, make_plan_rows
from support.sets import get_case_ids, get_members, make_member_claims, write_products


@pytest.fixture(autouse=True)
def verify_audit(store):
    yield
    store.run_command("audit", "verify")


def test_retraction_covers_other_spellings_after_a_stricter_pattern(store):
    field = make_corroborate_field(self_attested=True)
    store.apply_policy({"product": field})
    store.run_pipeline(make_member_claims("PayPal", source="user:1"))
    store.run_command("retract", "user:1", "product", "--as", "dana")
    store.apply_policy({"product": field | {"pattern": "[a-z]+"}})
    assert store.run_pipeline(make_member_claims("paypal", source="user:1")) == {"DROP_TOMBSTONED": 1}


def test_reopened_approval_of_an_existing_member_respects_max_members(store):
    field = make_check_field(cardinality="many", max_members=2)
    store.apply_policy({"product": field})
    write_products(store, "chat", "mail", hours=2)
    store.run_pipeline(make_member_claims("chat", "mail"))
    write_products(store, "Chat", "mail", hours=1)
    store.reverify_facts(force=True)
    case_id = get_case_ids(store)["chat"]
    approve_case(store, case_id, "--value", "mail")
    write_products(store, "drive", "mail")
    store.run_pipeline(make_member_claims("drive"))
    assert "max_members" in store.run_command("review", "reopen", case_id, "--as", "dana", status=1).stderr

    store.apply_policy({"product": field | {"max_members": 3}})
    store.run_command("review", "reopen", case_id, "--as", "dana")
    assert get_members(store) == ["chat", "drive", "mail"]


def test_reverification_undoes_a_mass_adoption_without_a_second_hold(store):
    store.apply_policy({"plan": make_check_field(on_change="adopt")})
    approve_case(store, open_hold(store, 20))
    store.write_export(make_plan_rows(range(20), "pro"))
    store.reverify_facts(force=True)
    store.run_pipeline()
    assert list(store.get_facts().values()) == ["pro"] * 20
    assert not get_open_cases(store)


def test_hold_closes_after_a_ruling_removes_one_of_its_facts(store):
    store.apply_policy({"plan": make_check_field()})
    store.write_export(make_plan_rows(range(25), "pro"), as_of=get_time_ago(hours=3))
    store.run_pipeline(make_plan_claims(range(25)))
    store.write_export(make_plan_rows(range(25), "pro") | make_plan_rows([0], "Pro"), as_of=get_time_ago(hours=2))
    store.reverify_facts(force=True)
    store.write_export(make_plan_rows(range(25), "free"), as_of=get_time_ago(hours=1))
    store.reverify_facts(force=True)
    reject_case(store, get_case_id(store, "user:0"), "--retract")
    assert list(get_open_cases(store)) == [""]
    store.write_export(make_plan_rows(range(25), "pro"))
    store.reverify_facts(force=True)
    assert not get_open_cases(store)
