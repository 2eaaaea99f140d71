"""Policy edits that demote facts or erase keys, and the normalization of names in the policy."""

import time

import pytest

from secondsource.admin.setup import set_up_store
from secondsource.errors import UsageError
from support import (
    get_time_ago,
    make_check_field,
    make_claim,
    make_corroborate_field,
    make_export_system,
    make_quorum_claims,
)


def make_enum_fields(*values):
    return {"channel": make_corroborate_field(type="enum", values=list(values))}


def assert_requires_init(store, expected_effect):
    facts = store.get_facts()
    with pytest.raises(UsageError, match=f"not applied.*{expected_effect}.*secondsource init"):
        set_up_store(store.home, explicit=False)
    assert expected_effect in store.run_command("init", "--plan").stdout
    assert store.execute_sql("select count(*) from memory_readonly") == [{"count": len(facts)}]


@pytest.fixture
def channel_store(store):
    store.apply_policy(make_enum_fields("email", "phone", "fax"))
    store.run_pipeline(
        make_quorum_claims("user:1", "channel", "email") + make_quorum_claims("user:2", "channel", "phone")
    )
    return store


def test_removed_enum_value_demotes_its_facts(channel_store):
    channel_store.write_policy(make_enum_fields("phone"))
    assert_requires_init(channel_store, "demotes 1 fact")
    assert 'values: ["email", "phone", "fax"] -> ["phone"]' in channel_store.run_command("init", "--plan").stdout
    set_up_store(channel_store.home)
    assert channel_store.get_facts() == {"user:2": "phone"}
    assert channel_store.get_reasons(kind="demotion") == {"user:1": ["DROP_INVALID"]}
    assert not channel_store.execute_sql("select from tombstone")
    channel_store.run_command("audit", "verify")


def test_edit_that_demotes_nothing_needs_no_init(channel_store):
    channel_store.write_policy(make_enum_fields("email", "phone"))
    assert set_up_store(channel_store.home, explicit=False).changes
    assert len(channel_store.get_facts()) == 2


def test_restored_field_returns_only_its_valid_current_facts(channel_store):
    channel_store.apply_policy(make_enum_fields("phone", "fax"))
    channel_store.run_pipeline(make_quorum_claims("user:1", "channel", "fax"))
    channel_store.apply_policy({"city": make_corroborate_field()})
    assert "with 2 facts, which demotes 1 fact" in "".join(channel_store.apply_policy(make_enum_fields("email", "fax")))
    assert channel_store.get_facts() == {"user:1": "fax"}


def test_ending_self_attestation_keeps_facts_with_quorum(store):
    store.apply_policy({"name": make_corroborate_field(self_attested=True)})
    store.run_pipeline([make_claim(f"user:{index}", "name", "Sam", f"user:{index}") for index in (1, 2)])
    store.run_pipeline(make_quorum_claims("user:2", "name", "Sam") + make_quorum_claims("user:3", "name", "Sam"))
    store.write_policy({"name": make_corroborate_field()})
    assert_requires_init(store, "demotes 1 fact")
    set_up_store(store.home)
    assert store.get_facts() == {"user:2": "Sam", "user:3": "Sam"}


def test_removed_root_kind_demotes_facts_that_needed_it(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline(
        make_quorum_claims("user:1", "city", "Oslo") + make_quorum_claims("user:2", "city", "Oslo", ("site:a", "api:b"))
    )
    store.apply_policy({"city": make_corroborate_field()}, sources={"root_kinds": ["site"]})
    assert store.get_facts() == {"user:1": "Oslo"}


def test_authoritative_route_keeps_only_owner_facts(store):
    store.apply_policy({"city": make_corroborate_field(owners=["app"])})
    store.run_pipeline(make_quorum_claims("user:1", "city", "Oslo"))
    store.record_claims([make_claim("user:2", "city", "Rome")], owner="app")
    store.apply_policy({"city": {"type": "text", "route": "authoritative", "owners": ["app"]}})
    assert store.get_facts() == {"user:2": "Rome"}


def test_new_type_demotes_text_that_does_not_parse(store):
    store.apply_policy({"size": make_corroborate_field()})
    store.run_pipeline(make_quorum_claims("user:1", "size", "12 pcs") + make_quorum_claims("user:2", "size", "12 kg"))
    store.apply_policy({"size": make_corroborate_field(type="quantity")})
    assert store.get_facts() == {"user:2": "12 kg"}


def test_precision_survives_field_removal_but_not_a_new_type(store):
    store.apply_policy({"price": make_check_field("decimal"), "flag": make_check_field("decimal")})
    store.write_export({1: {"price": "1.00", "flag": "1.00"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", field, "1.00") for field in ("price", "flag")])
    store.apply_policy({"flag": make_check_field("boolean")})
    store.apply_policy({"price": make_check_field("decimal"), "flag": make_check_field("boolean")})
    store.write_export({1: {"price": "1.49", "flag": "no"}})
    assert store.reverify_facts(force=True) == {"DROP_CONTRADICTED": 2}
    store.run_command("audit", "verify")


def test_plan_counts_keys_that_retain_for_erases(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline([*make_quorum_claims("user:1", "city", "Oslo"), make_claim("user:2", "city", "Rome")])
    store.write_policy({"city": make_corroborate_field(retain_for="1d")})
    assert "erases 0 keys" in set_up_store(store.home, explicit=False).changes[0]
    time.sleep(1)
    store.write_policy({"city": make_corroborate_field(retain_for="1s")})
    assert_requires_init(store, "erases 2 keys")


def test_names_in_policy_are_normalized(store):
    sources = {"root_kinds": ["Site"], "rate_limits": {"Site: Example.ORG": "1/hour"}}
    fields = {"city": make_corroborate_field(), "plan": make_check_field(system="CRM")}
    systems = {"CRM": make_export_system("crm") | {"subject_type": "User"}}
    store.apply_policy(fields, sources=sources, systems=systems)
    assert store.apply_policy(fields, sources=sources, systems=systems) == []
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "pro"}})
    store.record_claims([make_claim("user:3", "city", "Oslo", "site:example.org")] * 2, refused=1)
    claims = [make_claim("user:1", "plan", "pro"), make_claim("user:2", "plan", "pro", "system:crm")]
    assert store.run_pipeline([*claims, make_claim("user:3", "city", "Oslo", "site:b")]) == {
        "PROMOTE_INDEPENDENT_MATCH": 1,
        "DROP_NOT_INDEPENDENT": 1,
        "PROMOTE_CORROBORATED": 2,
    }


def test_two_limits_for_one_source_are_refused(store):
    with pytest.raises(UsageError, match="two keys name site:a"):
        store.apply_policy({}, sources={"rate_limits": {"site:A": "1/hour", "site:a": "2/hour"}})


def test_ledger_summary_quotes_no_source_name(store):
    (change,) = store.apply_policy({}, sources={"rate_limits": {"user:42": "1/hour"}})
    assert "user:42" in change
    assert "user:42" not in str(store.execute_sql("select detail -> 'changes' from ledger"))
