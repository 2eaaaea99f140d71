"""Retracting one member, and reopening its case."""

import pytest

from secondsource import Owner, Writer
from support import make_check_field, make_claim, make_corroborate_field
from support.cases import approve_case, reject_case
from support.sets import get_case_ids, get_members, make_member_claims, write_products


def test_reviewer_and_owner_retract_one_member(store):
    store.apply_policy({"product": make_check_field(cardinality="many", owners=["billing"], on_change="adopt")})
    write_products(store, "chat", "drive", "mail", "video", hours=1)
    store.run_pipeline(make_member_claims("chat", "drive", "mail"))
    assert "--value" in store.run_command("retract", "user:1", "product", "--as", "dana", status=None).stderr
    store.run_command("retract", "user:1", "product", "--value", "chat", "--as", "dana")
    with Owner(store.home.get_url("owner", owner="billing")) as owner:
        assert owner.clear_value("user:1", "product", value="drive")
    assert get_members(store) == ["mail"]

    write_products(store, "chat", "drive", "video", "voice")
    store.run_pipeline(make_member_claims("chat", "video"))
    assert (get_members(store), get_case_ids(store).keys()) == (["video"], {"chat"})


def test_member_returns_from_a_reopened_case_only_if_it_has_room(store):
    store.apply_policy({"product": make_check_field(cardinality="many", max_members=2)})
    write_products(store, "chat", "mail", hours=2)
    store.run_pipeline(make_member_claims("chat", "mail"))
    write_products(store, "Chat", "mail", hours=1)
    store.reverify_facts(force=True)
    case_id = get_case_ids(store)["chat"]
    reject_case(store, case_id)
    write_products(store, "drive", "mail")
    store.run_pipeline(make_member_claims("drive"))
    assert "max_members" in store.run_command("review", "reopen", case_id, "--as", "dana", status=1).stderr

    store.run_command("retract", "user:1", "product", "--value", "drive", "--as", "dana")
    store.run_command("review", "reopen", case_id, "--as", "dana")
    assert (get_members(store), get_case_ids(store)) == (["chat", "mail"], {"chat": case_id})


@pytest.mark.parametrize("field", [make_check_field(), make_corroborate_field(self_attested=True)])
def test_retraction_frees_room_in_the_same_pass(store, field):
    store.apply_policy({"product": field | {"cardinality": "many", "max_members": 2}})
    write_products(store, "chat", "mail", hours=1)
    store.run_pipeline(make_member_claims("chat", "mail", source="user:1"))
    write_products(store, "drive", "mail")
    with Writer(store.home.get_url("writer")) as writer:
        assert writer.record_retraction("user:1", "product", "chat", "user:1")
    store.run_pipeline(make_member_claims("drive", source="user:1"))
    assert get_members(store) == ["drive", "mail"]


def test_corroborated_member_is_retracted_by_any_spelling(store):
    store.apply_policy({"product": make_corroborate_field(cardinality="many")})
    store.run_pipeline([make_claim("user:1", "product", *claim) for claim in [("Mail", "site:a"), ("MAIL.", "site:b")]])
    assert get_members(store) == ["Mail"]
    store.run_command("retract", "user:1", "product", "--value", "mail", "--as", "dana")
    assert get_members(store) == []


def test_approving_another_spelling_of_a_member_adds_no_member(store):
    store.apply_policy({"product": make_corroborate_field(cardinality="many", high_impact=True)})
    store.run_command("correct", "user:1", "product", "Mail", "--as", "dana")
    assert "“Mail”" in store.run_command("correct", "user:1", "product", "mail.", "--as", "dana").stdout
    store.run_pipeline([*make_member_claims("post", source="site:a"), *make_member_claims("post", source="site:b")])
    approve_case(store, get_case_ids(store)["post"], "--value", "MAIL")
    assert (get_members(store), get_case_ids(store)) == (["Mail"], {})
