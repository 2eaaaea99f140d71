from support import Harness, make_check_field, make_claim, make_corroborate_field, make_quorum_claims
from support.inputs import get_time_ago, make_export_system

MATCH = "PROMOTE_INDEPENDENT_MATCH"


def test_auditor_plans_verdict_changes_and_checks_for_demotions(store, tmp_path, monkeypatch):
    fields = {
        "plan": make_check_field(type="enum", values=["free", "pro"]),
        "seats": make_check_field(type="integer"),
        "city": make_corroborate_field(self_attested=True),
    }
    store.apply_policy(fields)
    store.write_export({n: {"plan": "pro", "seats": 10} for n in (1, 2)}, as_of=get_time_ago(hours=10))
    claims = [("user:1", "plan", "pro"), ("user:2", "plan", "free"), ("user:1", "seats", "11")]
    store.run_pipeline([*(make_claim(*claim) for claim in claims), *make_quorum_claims("user:1", "city", "Oslo")])
    monkeypatch.setenv("SECONDSOURCE_AUDITOR_URL", store.home.get_url("auditor"))
    checkout = Harness(tmp_path)

    def plan_edit(edits, status=0, **tables):
        edited = {name: settings | edits[name] if name in edits else settings for name, settings in fields.items()}
        checkout.write_policy(edited, **tables)
        plan = checkout.run_command("init", "--plan", "--check", "--json", status=status).json
        return [tuple(change.values()) for change in plan["verdict_changes"]]

    assert plan_edit({}) == plan_edit({"city": {"self_attested": False}}) == plan_edit({"plan": {"column": "x"}}) == []
    assert plan_edit({"seats": {"tolerance": 1}}) == [("seats", "DROP_CONTRADICTED", "NEEDS_REVIEW_AMBIGUOUS", 1)]
    assert plan_edit({"plan": {"high_impact": True}}) == [("plan", MATCH, "NEEDS_REVIEW_HIGH_IMPACT", 1)]
    assert plan_edit({"seats": {"null_values": ["10"]}}) == [("seats", "DROP_CONTRADICTED", "DROP_NO_READ", 1)]
    assert plan_edit({}, systems={"crm": make_export_system("crm") | {"max_read_age": "6h"}}) == [
        ("plan", "DROP_CONTRADICTED", "DROP_STALE", 1),
        ("plan", MATCH, "DROP_STALE", 1),
        ("seats", "DROP_CONTRADICTED", "DROP_STALE", 1),
    ]
    assert plan_edit({"plan": {"values": ["free", "team"]}}, status=1) == [("plan", MATCH, "DROP_INVALID", 1)]
    assert f"plan: 1 recent draft would get DROP_INVALID, not {MATCH}" in checkout.run_command("init", "--plan").stdout
    assert "only with --plan" in checkout.run_command("init", "--check", status=2).stderr
