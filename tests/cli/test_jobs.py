from support import make_check_field, make_claim, make_export_system


def test_run_logs_budget_and_outage_to_stderr_only(store):
    systems = {"crm": make_export_system(budget="1/hour"), "erp": make_export_system("erp")}
    store.apply_policy({"plan": make_check_field(), "tier": make_check_field(system="erp")}, systems=systems)
    store.write_export({1: {"plan": "pro"}, 2: {"plan": "pro"}})
    store.record_claims([make_claim(f"user:{number}", field, "pro") for number in (1, 2) for field in ("plan", "tier")])

    result = store.run_subprocess("run", "--json")

    assert result.json["pending"] == 1, "one draft of crm is over the budget"
    lines = result.stderr.splitlines()
    assert sum(line.startswith("Warning: ") and "erp" in line and "outage" in line for line in lines) == 1
    assert any("budget" in line and "crm" in line for line in lines)
    assert "user:" not in result.stderr


def test_reverify_selects_a_subject_without_storing_it_in_dagster(store):
    store.apply_policy({"plan": make_check_field(), "tier": make_check_field(column="plan")})
    store.write_export({"needle-1": {"plan": "pro"}, "needle-2": {"plan": "pro"}})
    store.run_pipeline([make_claim(f"user:needle-{n}", field, "pro") for n in (1, 2) for field in ("plan", "tier")])
    store.write_export({"needle-1": {"plan": "free"}, "needle-2": {"plan": "free"}})
    assert "Did you mean plan" in store.run_command("reverify", "--field", "plam", status=2).stderr

    options = ["--force", "--field", "plan", "--scope", "", "--json"]
    result = store.run_command("reverify", "--subject", "User:needle-1", *options).json
    counts = [result[name] for name in ("refreshed", "demoted", "sent_to_review", "unchanged", "remaining")]
    assert counts == [0, 1, 0, 0, 0]
    unknown = store.run_command("reverify", "--subject", "user:needle-3", *options)
    assert unknown.json["reasons"] == {} and "has no fact" in unknown.stderr
    assert store.get_facts("plan") == {"user:needle-2": "pro"}

    tables = store.execute_sql("select schemaname, tablename from pg_tables where schemaname ~ 'dagster'")
    stored_text = str([store.execute_sql("select * from {schemaname}.{tablename}".format(**row)) for row in tables])
    assert "subject_ledger_id" in stored_text and "needle-" not in stored_text
