from support import make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.inputs import get_time_ago


def get_bases(store):
    return {row["subject"]: row["basis"] for row in store.run_command("facts", "--json").rows}


def test_next_pass_checks_the_facts_of_a_field_that_becomes_checked(store):
    store.apply_policy({"plan": make_corroborate_field(self_attested=True, owners=["app"])})
    store.run_pipeline([make_claim(f"user:{n}", "plan", "pro", f"user:{n}") for n in (1, 2, 3)])
    store.record_claims([{"subject": f"user:{n}", "field": "plan", "value": "pro"} for n in (4, 5)], owner="app")
    fields, rows = (
        {"plan": make_check_field(owners=["app"])},
        {1: {"plan": "pro"}, 2: {"plan": "free"}, 4: {"plan": "free"}},
    )
    store.write_policy(fields)
    assert "checks 5 facts" in store.run_command("init", "--plan", "--check", status=1).stdout
    store.apply_policy(fields)
    assert len(store.get_facts()) == 5
    store.run_command("audit", "verify")

    store.write_export(rows, as_of=get_time_ago(hours=1))
    store.run_pipeline()
    assert get_bases(store) == {"user:1": "PROMOTE_INDEPENDENT_MATCH", "user:5": "PROMOTE_AUTHORITATIVE"}
    store.run_command("audit", "verify")

    store.write_export(rows | {3: {"plan": "pro"}})
    store.run_pipeline()
    assert set(store.get_facts()) == {"user:1", "user:3", "user:5"}


def test_checked_facts_need_a_quorum_on_the_route_corroborate(store):
    store.apply_policy({"plan": make_check_field(owners=["app"])})
    store.write_export({n: {"plan": "pro"} for n in (1, 2, 3)})
    claims = [make_claim("user:2", "plan", "pro", "site:a"), make_claim("user:3", "plan", "pro", "user:3")]
    store.run_pipeline([*make_quorum_claims("user:1", "plan", "pro"), *claims])
    store.record_claims([{"subject": "user:4", "field": "plan", "value": "pro"}], owner="app")

    (change,) = store.apply_policy({"plan": make_corroborate_field(self_attested=True, owners=["app"])})[-1:]
    assert "demotes 1 fact" in change
    bases = {"user:1": "PROMOTE_CORROBORATED", "user:3": "PROMOTE_SELF_ATTESTED", "user:4": "PROMOTE_AUTHORITATIVE"}
    assert get_bases(store) == bases
    assert [row["subject"] for row in store.run_command("quarantine", "--json").rows] == ["user:2"]
    store.run_pipeline([make_claim("user:2", "plan", "pro", "site:b")])
    assert get_bases(store) == bases | {"user:2": "PROMOTE_CORROBORATED"}
    store.run_command("audit", "verify")
