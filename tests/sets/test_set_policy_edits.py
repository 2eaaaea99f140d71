"""Changes of `cardinality`, of `max_members`, and of the canonical form of members."""

import pytest

from secondsource.errors import UsageError
from support import make_corroborate_field
from support.cases import approve_case, make_conflicting_claims
from support.sets import get_case_ids, get_members, make_member_claims, make_member_quorums


def apply_field(store, type="text", **settings):
    return store.apply_policy({"product": make_corroborate_field(type, **settings)})


def test_fact_is_kept_from_one_to_many_and_back(store):
    apply_field(store, self_attested=True)
    for value in ("chat", "mail"):
        store.run_pipeline(make_member_claims(value, source="user:1"))
    facts = store.run_command("facts", "--json").rows
    store.write_policy({"product": make_corroborate_field(self_attested=True, cardinality="many")})
    assert '\n  cardinality: "one" -> "many"\n' in store.run_command("init", "--plan").stdout
    apply_field(store, self_attested=True, cardinality="many")
    assert store.run_command("facts", "--json").rows == facts

    store.run_pipeline(make_member_quorums("drive"))
    assert get_members(store) == ["drive", "mail"]
    store.run_command("audit", "verify")
    with pytest.raises(UsageError, match=r'cardinality = "one" is refused.* 1 set of more than 1 member'):
        apply_field(store, self_attested=True)

    store.run_command("sources", "revoke", "site:a")
    apply_field(store, self_attested=True)
    assert store.run_command("facts", "--json").rows == facts
    store.run_pipeline(make_member_claims("video", source="user:1"))
    assert get_members(store) == ["video"]


def test_open_conflict_becomes_a_case_for_each_member(store):
    apply_field(store)
    store.run_pipeline(make_conflicting_claims("user:1", "product", ("chat", "drive", "mail")))
    apply_field(store, cardinality="many")
    store.run_command("audit", "verify")
    with pytest.raises(UsageError, match="several open cases"):
        apply_field(store)
    apply_field(store, cardinality="many")
    for case_id in get_case_ids(store).values():
        approve_case(store, case_id)
    assert get_members(store) == ["chat", "drive", "mail"]


def test_max_members_cannot_fall_below_a_set(store):
    apply_field(store, cardinality="many")
    store.run_pipeline(make_member_quorums("chat", "drive", "mail"))
    with pytest.raises(UsageError, match=r"max_members = 2 is refused.*the largest has 3"):
        apply_field(store, cardinality="many", max_members=2)
    assert apply_field(store, cardinality="many", max_members=3)


def test_members_take_their_new_canonical_form(store):
    apply_field(store, cardinality="many")
    store.run_pipeline(make_member_quorums("Chat", "chat", "E-mail", "fax"))
    (change,) = apply_field(store, "enum", cardinality="many", values=["chat", "mail"], aliases={"E-mail": "mail"})
    assert "demotes 1 fact and gives 2 members a new canonical form" in str(change)
    assert get_members(store) == ["chat", "mail"]
    assert [row["value"] for row in store.run_command("quarantine", "--json").rows] == ["fax"]


def test_fact_whose_form_changed_in_place_becomes_a_member(store):
    apply_field(store)
    store.run_pipeline(make_member_quorums("E-mail"))
    apply_field(store, aliases={"E-mail": "mail"})
    store.run_pipeline(make_member_quorums("mail", by=("site:c", "site:d")))
    apply_field(store, aliases={"E-mail": "mail"}, cardinality="many")
    assert get_members(store) == ["mail"]


def test_removed_field_returns_with_its_members(store):
    apply_field(store, cardinality="many", self_attested=True)
    store.run_pipeline(make_member_quorums("chat", "drive") + make_member_claims("mail", source="user:1"))
    store.apply_policy({"city": make_corroborate_field()})
    with pytest.raises(UsageError, match="cardinality"):
        apply_field(store)
    apply_field(store, cardinality="many")
    assert get_members(store) == ["chat", "drive"]


@pytest.mark.parametrize(
    "statement",
    [
        "delete from memory_readonly where value = 'chat'",
        "update memory_readonly set value = 'video', member = 'video' where value = 'chat'",
        "update memory_readonly set member = '' where value = 'chat'",
    ],
)
def test_audit_finds_a_changed_member(new_store, statement):
    with new_store() as store:
        apply_field(store, cardinality="many")
        store.run_pipeline(make_member_quorums("chat", "mail"))
        store.execute_sql(statement)
        assert "fact" in store.run_command("audit", "verify", status=1).stdout
