"""The `metrics` command."""

from prometheus_client.parser import text_string_to_metric_families

from support import make_check_field, make_export_system
from support.monitoring import make_plan_claims, make_plan_rows

FIELD = 'pl"an\\'


def test_metrics_hold_checks_totals_backlog_and_budgets(store):
    fields = {FIELD: make_check_field(column="plan"), "echo": make_check_field(system="mirror")}
    store.apply_policy(fields, systems={"crm": make_export_system(budget="3/day")})
    store.write_export(make_plan_rows(range(5)))
    store.run_pipeline(make_plan_claims(range(5), field=FIELD) + make_plan_claims([1], field="echo"))
    text = store.run_command("metrics").stdout
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def get_value(name, **labels):
        (value,) = (
            sample.value
            for sample in samples
            if sample.name == f"secondsource_{name}" and labels.items() <= sample.labels.items()
        )
        return value

    assert all(sample.name.startswith("secondsource_") for sample in samples) and "user:" not in text
    assert [get_value("check_passed", check="checker_errors", system=name) for name in ("crm", "mirror")] == [1, 0]
    assert get_value("decisions_total", field=FIELD, reason_code="PROMOTE_INDEPENDENT_MATCH") == 3
    assert [get_value(f"budget_{name}") for name in ("limit_keys", "used_keys", "period_seconds")] == [3, 3, 86400]
    assert (get_value("facts", field=FIELD), get_value("backlog_keys", system="crm")) == (3, 2)
    assert get_value("pending_drafts") == len(store.run_command("drafts", "--pending", "--json").rows)
    assert len(store.run_command("metrics", "--json").rows) == len(samples)
