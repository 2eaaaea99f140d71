"""The effects of a policy edit on facts and pending drafts."""

import pytest

from secondsource.admin.setup import set_up_store
from secondsource.errors import UsageError
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field, make_quorum_claims

MATCH = "PROMOTE_INDEPENDENT_MATCH"


@pytest.fixture
def seats_store(store):
    store.apply_policy({"seats": make_check_field()})
    store.write_export({1: {"seats": "05", "licences": "7"}}, as_of=get_time_ago(hours=1))
    store.run_pipeline([make_claim("user:1", "seats", "05")])
    return store


def test_only_changed_policy_gets_new_version(seats_store):
    assert seats_store.apply_policy({"seats": make_check_field()}) == []
    seats_store.apply_policy({"seats": make_check_field(reverify_every="1d")})
    seats_store.run_pipeline([make_claim("user:1", "seats", "05")])
    assert [row["policy_version"] for row in seats_store.get_decisions(kind="evaluation")] == [1, 2]


def test_new_column_makes_facts_due_for_any_fresh_read(seats_store):
    seats_store.write_policy({"seats": make_check_field(column="licences", reverify_every="never")})
    assert "1 fact due" in seats_store.run_command("init", "--plan").stdout
    assert not seats_store.reverify_facts()
    seats_store.run_command("init")
    assert seats_store.reverify_facts() == {"DROP_CONTRADICTED": 1}
    assert not seats_store.get_facts()


def test_new_type_reformats_matching_fact(seats_store):
    seats_store.apply_policy({"seats": make_check_field("integer")})
    assert seats_store.reverify_facts() == {MATCH: 1} and not seats_store.reverify_facts()
    assert seats_store.get_facts() == {"user:1": "5"} and not seats_store.get_decisions(kind="demotion")


def test_new_alias_does_not_contradict_matching_fact(seats_store):
    seats_store.apply_policy({"seats": make_check_field(aliases={"05": "five"})})
    seats_store.write_export({1: {"seats": "05"}})
    assert seats_store.reverify_facts(force=True) == {MATCH: 1}


def test_field_removal_requires_init_and_is_reversible(seats_store):
    (fact,) = seats_store.run_command("facts", "--json").rows
    seats_store.record_claims([make_claim("user:2", "seats", "1")])
    seats_store.write_policy({"city": make_corroborate_field()})
    with pytest.raises(UsageError, match="secondsource init"):
        set_up_store(seats_store.home, explicit=False)
    seats_store.run_command("init")
    assert not seats_store.get_facts() and seats_store.run_pipeline() == {"DROP_INVALID": 1}
    assert [row["reason_code"] for row in seats_store.run_command("quarantine", "--json").rows] == ["DROP_INVALID"] * 2

    seats_store.apply_policy({"seats": make_check_field()})
    assert seats_store.run_command("facts", "--json").rows == [fact]
    assert [row["subject"] for row in seats_store.run_command("quarantine", "--json").rows] == ["user:2"]


def test_pending_drafts_are_evaluated_on_new_route(store):
    store.apply_policy({"plan": make_corroborate_field()})
    store.run_pipeline([make_claim("user:1", "plan", "pro")])
    store.apply_policy({"plan": make_check_field()})
    store.write_export({1: {"plan": "pro"}})
    assert store.run_pipeline() == {MATCH: 1}


def test_new_root_kind_applies_to_pending_drafts(store):
    store.apply_policy({"city": make_corroborate_field()}, sources={"root_kinds": ["site"]})
    assert not store.run_pipeline(
        [
            make_claim("user:1", "city", "Oslo", "fax:1", parents="office:1"),
            *make_quorum_claims("user:1", "city", "Oslo")[:1],
        ]
    )
    store.apply_policy({"city": make_corroborate_field()}, sources={"root_kinds": ["site", "office"]})
    assert store.run_pipeline() == {"PROMOTE_CORROBORATED": 2}


def test_policy_edit_discards_unevaluated_reads(seats_store):
    seats_store.record_claims([make_claim("user:1", "seats", "7")])
    with seats_store.open_pipeline() as pipeline:
        pipeline.plan_drafts()
        pipeline.read_batches()
        seats_store.apply_policy({"seats": make_check_field(column="licences")})
        assert not pipeline.evaluate_batches()
    assert seats_store.run_pipeline() == {MATCH: 1}
