"""Sets on the route `check`."""

import pytest

from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_open_cases, get_tombstoned_values, reject_case
from support.sets import get_case_ids, get_last_reasons, get_members, make_member_claims, write_products


def apply_set_policy(store, type="text", **settings):
    store.apply_policy({"product": make_check_field(type, cardinality="many", **settings), "plan": make_check_field()})


def test_member_is_demoted_and_restored_alone(store):
    apply_set_policy(store)
    write_products(store, "mail", "chat", "drive", hours=2)
    store.run_pipeline(make_member_claims("mail", "chat", "video"))
    assert get_members(store) == ["chat", "mail"]
    (refused,) = store.get_decisions(asserted_value="video")
    assert (refused["reason_code"], refused["observed_value"]) == ("DROP_CONTRADICTED", "[chat, drive, mail]")

    write_products(store, "mail", "drive")
    store.reverify_facts(force=True)
    assert (get_members(store), get_tombstoned_values(store)) == (["mail"], {"chat"})

    write_products(store, "mail", "chat", "video")
    store.run_pipeline()
    assert (get_members(store), get_tombstoned_values(store)) == (["chat", "mail", "video"], set())


def test_set_and_plain_field_share_a_batch(store):
    apply_set_policy(store, separator=";")
    store.write_export({id: {"product": "mail; chat", "plan": "pro"} for id in range(3)})
    claims = [
        make_claim(f"user:{id}", field, value, source)
        for id in range(3)
        for field, value in [("product", "chat"), ("plan", "pro"), ("product", "mail"), ("plan", "free")]
        for source in ("user:a", "system:crm")
    ]
    assert store.run_pipeline(claims) == {
        "PROMOTE_INDEPENDENT_MATCH": 9,
        "DROP_CONTRADICTED": 3,
        "DROP_NOT_INDEPENDENT": 12,
    }
    assert store.reverify_facts(force=True) == {"PROMOTE_INDEPENDENT_MATCH": 9}
    assert get_members(store, "user:2") == ["chat", "mail", "pro"]


def test_only_the_due_member_is_reverified(store):
    apply_set_policy(store)
    store.write_export(
        [{"id": 1, "product": "mail", "as_of": get_time_ago(hours=3)}, {"id": 1, "product": "chat"}],
    )
    store.run_pipeline(make_member_claims("mail", "chat"))
    apply_set_policy(store, reverify_every="2h")
    write_products(store, "mail", "chat")
    store.reverify_facts()
    assert [row["asserted_value"] for row in store.get_decisions(kind="reverification")] == ["mail"]


def test_read_for_a_draft_demotes_another_member_and_frees_its_room(store):
    apply_set_policy(store, max_members=2)
    write_products(store, "mail", "chat", hours=2)
    store.run_pipeline(make_member_claims("mail", "chat"))
    write_products(store, "mail", "drive")
    store.run_pipeline(make_member_claims("drive"))
    assert get_members(store) == ["drive", "mail"]
    assert len(store.get_decisions(asserted_value="mail")) == 1


def test_stale_row_promotes_no_member(store):
    apply_set_policy(store)
    store.write_export([{"id": 1, "product": "mail", "as_of": get_time_ago(days=3)}, {"id": 1, "product": "chat"}])
    store.run_pipeline(make_member_claims("mail", "chat"))
    assert get_last_reasons(store) == {"mail": "DROP_STALE", "chat": "PROMOTE_INDEPENDENT_MATCH"}


@pytest.mark.parametrize(("cell", "members", "case_count"), [("[]", [], 0), ("", ["chat", "mail"], 2)])
def test_empty_list_contradicts_and_blank_cell_is_missing(store, cell, members, case_count):
    apply_set_policy(store)
    write_products(store, '["mail", "chat"]', hours=2)
    store.run_pipeline(make_member_claims("mail", "chat"))
    write_products(store, cell)
    store.reverify_facts(force=True)
    assert (get_members(store), len(get_case_ids(store))) == (members, case_count)

    write_products(store, '["mail", "chat"]')
    store.reverify_facts(force=True)
    assert get_case_ids(store) == {}


def test_close_members_have_a_case_each(store):
    apply_set_policy(store)
    write_products(store, "Mail", "Chat", "go", "GO")
    store.run_pipeline(make_member_claims("mail", "chat", "go", "GO"))
    case_ids = get_case_ids(store)
    assert (case_ids.keys(), get_members(store)) == ({"mail", "chat"}, ["GO", "go"])

    approve_case(store, case_ids["mail"])
    reject_case(store, case_ids["chat"])
    write_products(store, "Mail", "Chat", "go", "GO")
    store.reverify_facts(force=True)
    assert (get_members(store), get_case_ids(store)) == (["GO", "go", "mail"], {})


def test_approval_reads_the_set_again(store):
    apply_set_policy(store, high_impact=True)
    write_products(store, "mail", "chat", hours=1)
    store.run_pipeline(make_member_claims("mail", "chat"))
    write_products(store, "mail")
    case_ids = get_case_ids(store)
    approve_case(store, case_ids["mail"])
    assert "[mail]" in approve_case(store, case_ids["chat"], status=1).stderr
    assert get_members(store) == ["mail"]


def test_invalid_member_blocks_only_a_contradiction(store):
    apply_set_policy(store, "integer")
    write_products(store, "1", "two")
    store.run_pipeline(make_member_claims("1", "2"))
    assert get_last_reasons(store) == {"1": "PROMOTE_INDEPENDENT_MATCH", "2": "NEEDS_REVIEW_CHECKER_ERROR"}


def test_member_that_the_enum_lacks_is_ignored(store):
    apply_set_policy(store, "enum", values=["mail", "chat"])
    write_products(store, "MAIL", "legacy")
    store.run_pipeline(make_member_claims("mail", "chat"))
    assert get_last_reasons(store) == {"mail": "PROMOTE_INDEPENDENT_MATCH", "chat": "DROP_CONTRADICTED"}


def test_system_set_past_max_members_is_a_checker_error(store):
    apply_set_policy(store, max_members=2)
    write_products(store, "mail", "chat", "drive")
    store.run_pipeline(make_member_claims("mail"))
    (decision,) = store.get_decisions(subject="user:1")
    assert decision["reason_code"] == "NEEDS_REVIEW_CHECKER_ERROR"
    assert "max_members (2)" in decision["detail"]["error"]


@pytest.mark.parametrize(
    ("wrong_count", "reason"), [(5, "PROMOTE_INDEPENDENT_MATCH"), (6, "NEEDS_REVIEW_TOO_MANY_VALUES")]
)
def test_guesses_count_across_members_and_passes(store, wrong_count, reason):
    apply_set_policy(store)
    true_values = [f"true{index}" for index in range(8)]
    write_products(store, *true_values)
    store.run_pipeline(make_member_claims(*true_values[1:]))
    for index in range(0, wrong_count, 3):
        store.run_pipeline(make_member_claims(*(f"wrong{each}" for each in range(index, min(index + 3, wrong_count)))))
    store.run_pipeline(make_member_claims("true0"))
    reasons = get_last_reasons(store)
    assert (reasons["true0"], reasons["true7"]) == (reason, "PROMOTE_INDEPENDENT_MATCH")


def test_members_that_a_lagging_system_gains_later_are_no_guesses(store):
    apply_set_policy(store)
    values = [f"new{index}" for index in range(8)]
    write_products(store, "mail", hours=1)
    store.run_pipeline(make_member_claims(*values))
    write_products(store, *values)
    store.run_pipeline()
    assert (get_members(store), get_case_ids(store)) == (values, {})


@pytest.mark.parametrize("resolution", ["approve", "newer_read"])
def test_mass_removal_of_members_is_held(store, resolution):
    def write_export(cell, **age):
        store.write_export({id: {"product": cell} for id in range(60)}, as_of=get_time_ago(**age))

    apply_set_policy(store, separator="|")
    write_export("mail|chat|drive", hours=2)
    store.run_pipeline(
        [c for id in range(60) for c in make_member_claims("mail", "chat", "drive", subject=f"user:{id}")]
    )
    write_export("fax", hours=1)
    store.reverify_facts(force=True)
    assert get_members(store) == ["chat", "drive", "mail"]

    if resolution == "newer_read":
        write_export("mail|chat")
        store.reverify_facts(force=True)
    else:
        approve_case(store, get_open_cases(store)[""]["case_id"])
    assert get_members(store) == ([] if resolution == "approve" else ["chat", "mail"])
    assert not get_open_cases(store)


def test_read_is_the_member_that_compares_best(store):
    """The match keys of the types must not hide a member that is the same or close."""
    cases = {
        "integer": ({}, "123456789012", "7;1.23457E+11", "NEEDS_REVIEW_AMBIGUOUS"),
        "decimal": ({"tolerance": 1}, "0.3", "0.5;0.30000000000000004", "PROMOTE_INDEPENDENT_MATCH"),
        "timestamp": ({}, "2027-01-02T03:04:05Z", "2027-01-02T03:04:05.25Z", "PROMOTE_INDEPENDENT_MATCH"),
        "date": ({"tolerance": "1d"}, "2027-01-02", "2020-01-01;2027-01-03", "NEEDS_REVIEW_AMBIGUOUS"),
        "time": ({}, "09:30", "09:31;10:30:00.5", "DROP_CONTRADICTED"),
        "email": ({}, "Ada@example.org", "ada@example.org", "NEEDS_REVIEW_AMBIGUOUS"),
        "url": ({}, "http://example.org", "https://www.example.org", "NEEDS_REVIEW_AMBIGUOUS"),
        "phone": ({}, "+12025550143", "+12025550143 x12;+12025550144", "NEEDS_REVIEW_AMBIGUOUS"),
    }
    store.apply_policy(
        {name: make_check_field(name, cardinality="many", separator=";", **case[0]) for name, case in cases.items()}
    )
    store.write_export({1: {name: case[2] for name, case in cases.items()}})
    store.run_pipeline([make_claim("user:1", name, case[1]) for name, case in cases.items()])
    reasons = {row["field"]: row["reason_code"] for row in store.get_decisions(subject="user:1")}
    assert reasons == {name: case[3] for name, case in cases.items()}


def test_reverification_replaces_a_member_that_is_not_canonical(store):
    apply_set_policy(store, "enum", values=["mail", "chat"], owners=["billing"])
    owner = store.connect("owner", owner="billing")
    owner.execute("select record_values('{user:1,user:1}', '{product,product}', '{MAIL,chat}')")
    write_products(store, "mail", "chat")
    store.reverify_facts(force=True)
    assert get_members(store) == ["chat", "mail"]
