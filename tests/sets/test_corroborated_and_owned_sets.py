"""Sets on the routes `corroborate` and `authoritative`."""

from datetime import UTC, datetime

from secondsource import OwnedValue, Owner
from support import make_authoritative_field, make_corroborate_field
from support.cases import approve_case, reject_case, resolve_cases
from support.sets import get_case_ids, get_last_reasons, get_members, make_member_claims, make_member_quorums


def apply_set_policy(store, type="text", **settings):
    store.apply_policy({"product": make_corroborate_field(type, cardinality="many", **settings)})


def test_each_member_needs_its_own_quorum(store):
    apply_set_policy(store)
    store.run_pipeline(make_member_quorums("mail", "chat") + make_member_claims("drive", source="site:a"))
    assert (get_members(store), get_case_ids(store)) == (["chat", "mail"], {})
    store.run_pipeline(make_member_claims("drive", "video", source="site:b"))
    assert get_members(store) == ["chat", "drive", "mail"]


def test_later_statement_replaces_no_member(store):
    apply_set_policy(store, self_attested=True)
    for values in (["shellfish"], ["peanut", "egg"], ["shellfish"]):
        store.run_pipeline(make_member_claims(*values, source="user:1"))
    assert get_last_reasons(store) == dict.fromkeys(["egg", "peanut", "shellfish"], "PROMOTE_SELF_ATTESTED")
    assert get_members(store) == ["egg", "peanut", "shellfish"]


def test_equivalent_values_are_one_member(store):
    apply_set_policy(store, "decimal")
    store.run_pipeline(
        make_member_claims("0.3", "7", source="site:a") + make_member_claims("0.30000000000000004", source="site:b")
    )
    store.run_pipeline(make_member_quorums("0.30000000000000004"))
    assert get_members(store) == ["0.3"]


def test_tombstone_covers_other_spellings_and_no_other_member(store):
    apply_set_policy(store, high_impact=True)
    store.run_pipeline(make_member_quorums("chat", "mail"))
    reject_case(store, get_case_ids(store)["mail"])
    store.run_pipeline(make_member_quorums("drive", "M-A-I-L"))
    assert get_last_reasons(store)["M-A-I-L"] == "DROP_TOMBSTONED"
    assert get_case_ids(store).keys() == {"chat", "drive"}


def test_reviewer_corrects_one_member(store):
    apply_set_policy(store, high_impact=True)
    store.run_pipeline(make_member_quorums("chat", "mial"))
    case_ids = get_case_ids(store)
    approve_case(store, case_ids["chat"])
    approve_case(store, case_ids["mial"], "--value", "mail")
    assert get_members(store) == ["chat", "mail"]


def test_members_past_max_members_are_refused(store):
    apply_set_policy(store, max_members=2)
    store.run_pipeline(make_member_quorums("mail"))
    store.run_pipeline(make_member_quorums("video", "chat", "mail") + make_member_quorums("chat", subject="user:2"))
    assert (get_members(store), get_members(store, "user:2")) == (["mail", "video"], ["chat"])
    refused = store.get_decisions(subject="user:1", asserted_value="chat")
    assert [row["reason_code"] for row in refused] == ["DROP_INVALID"] * 2
    assert "max_members (2)" in refused[0]["detail"]["error"]
    assert "max_members" in store.run_command("explain", "user:1").stdout


def test_approval_past_max_members_is_refused(store):
    apply_set_policy(store, max_members=2, max_false_rate=0.05)
    store.run_pipeline(make_member_quorums("chat", "drive", "mail"))
    case_ids = get_case_ids(store)
    result = resolve_cases(store, [(case_id, value) for value, case_id in case_ids.items()], status=1)
    assert "max_members" in result.stderr + result.stdout
    assert (len(get_members(store)), len(get_case_ids(store))) == (2, 1)


def test_revocation_demotes_only_the_member_that_loses_its_quorum(store):
    apply_set_policy(store)
    store.run_pipeline(make_member_quorums("chat") + make_member_quorums("mail", by=("site:a", "site:b", "site:c")))
    served_at = datetime.now(UTC).isoformat()
    store.run_command("sources", "revoke", "site:a")
    assert get_members(store) == ["mail"]
    assert [row["value"] for row in store.run_command("facts", "--as-of", served_at, "--json").rows] == ["chat", "mail"]


def test_owner_adds_members_up_to_max_members(store):
    store.apply_policy({"product": make_authoritative_field("billing", cardinality="many", max_members=3)})
    with Owner(store.home.get_url("owner", owner="billing")) as owner:
        assert owner.record_value("user:1", "product", "mail")
        values = ["chat", "chat", "", "drive", "video", "mail", "video"]
        receipts = owner.record_values([OwnedValue("user:1", "product", value) for value in values])
    assert list(map(bool, receipts)) == [True, True, False, True, False, True, False]
    assert "max_members" in receipts[4].reason
    assert get_members(store) == ["chat", "drive", "mail"]


def test_erasure_removes_every_member(store):
    apply_set_policy(store, high_impact=True)
    store.run_pipeline(make_member_quorums("chat", "drive", "mail"))
    approve_case(store, get_case_ids(store)["chat"])
    store.run_command("forget", "user:1")
    assert (get_members(store), get_case_ids(store)) == ([], {})
