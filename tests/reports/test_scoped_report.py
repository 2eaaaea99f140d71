"""`report --scope`, and the scope of `decisions_by_hour`."""

from support import make_check_field, make_claim, make_corroborate_field, make_export_system
from support.cases import make_conflicting_claims

TOTALS_QUERY = "select scope, sum(decisions)::int as total from decisions_by_hour group by 1"


def get_totals(store):
    return {row["scope"]: row["total"] for row in store.execute_sql(TOTALS_QUERY, role="auditor")}


def test_report_covers_one_scope_and_totals_lose_an_erased_one(store):
    fields = {"plan": make_check_field(), "city": make_corroborate_field()}
    store.apply_policy(fields, systems={"crm": make_export_system(scopes="any")})
    store.write_export({n: {"plan": "pro"} for n in range(3)})
    plans = [("acme", 0, "pro"), ("acme", 1, "free"), ("globex", 0, "pro"), ("globex", 1, "pro"), ("", 2, "pro")]
    conflict = [claim | {"scope": "globex"} for claim in make_conflicting_claims("user:5")]
    store.run_pipeline([make_claim(f"user:{n}", "plan", value, scope=scope) for scope, n, value in plans] + conflict)
    store.record_claims([make_claim("user:2", "plan", "pro", scope="acme")])

    acme, globex, unscoped = (
        store.run_command("report", "--scope", scope, "--json").json for scope in (" acme", "globex", "")
    )
    assert [acme["funnel"][step] for step in ("drafts", "pending", "promoted", "facts")] == [3, 1, 1, 1]
    assert {row["reason_code"] for row in acme["reasons"]} == {"PROMOTE_SCOPED_MATCH", "DROP_CONTRADICTED"}
    assert [sum(row["reads"] for row in report["read_ages"]) for report in (acme, globex, unscoped)] == [2, 2, 1]
    assert [report["open_cases"] for report in (acme, globex, unscoped)] == [0, 1, 0]
    assert [report["review_weeks"][-1]["opened"] for report in (acme, globex)] == [0, 1]
    for options in ([], ["--html"]):
        assert "Only the scope <none>" in store.run_command("report", "--scope", "<none>", *options).stdout.replace(
            "&lt;none&gt;", "<none>"
        )

    assert get_totals(store) == {"acme": 2, "globex": 2 + len(conflict), "": 1}
    store.run_command("forget", "--scope", "globex", "--all-subjects")
    assert get_totals(store) == {"acme": 2, "": 3 + len(conflict)}
