"""The Great Expectations suites, on real frames."""

import pytest

from secondsource.errors import UsageError
from secondsource.monitoring.expectations import run_expectation_suites
from support import get_time_ago, make_check_field
from support.monitoring import WEBHOOK_SETTINGS, make_plan_claims, make_plan_rows, run_health_check, serve_webhook

SAMPLES = dict.fromkeys(["contradiction_sample", "stale_sample", "fresh_sample", "shape_sample"], 2)
MAX_AGE = {
    "type": "expect_column_values_to_be_between",
    "system": "crm",
    "kwargs": {"column": "read_age_seconds", "max_value": 3600},
}


def apply_expectations(store, *expectations):
    fields = {"plan": make_check_field(), "echo": make_check_field(system="../idle.v2")}
    store.apply_policy(fields, health=SAMPLES | {"expectations": list(expectations)}, alerts=WEBHOOK_SETTINGS)


def test_suites_agree_with_health_and_alert_only_on_user_expectations(store, monkeypatch):
    import great_expectations as gx
    from great_expectations.data_context.data_context.context_factory import project_manager

    apply_expectations(store, MAX_AGE)
    store.write_export(
        make_plan_rows(["zq1", "zq2", "zq3"], "zq") | make_plan_rows(["zq4"], "zq", as_of=get_time_ago(days=3))
    )
    store.run_pipeline(make_plan_claims(["zq1", "zq2", "zq3", "zq4"], "zq"))
    own_context = gx.get_context(mode="ephemeral")
    extra = gx.expectations.ExpectColumnValuesToBeInSet(column="kind", value_set=["evaluation"])
    with serve_webhook(monkeypatch) as webhook:
        report = run_expectation_suites(store.home, extra_expectations=[extra])
        idle, crm = report.suites
        assert (idle.row_count, idle.outcomes, idle.passed) == (0, [], True)
        builtin = {outcome.description.split(":")[0]: outcome for outcome in crm.outcomes if outcome.is_builtin}
        assert {name: (outcome.passed, outcome.observed) for name, outcome in builtin.items()} == {
            name: (run_health_check(store, name, "crm").passed, share)
            for name, share in zip(
                ["contradiction_rate", "stale_fires", "system_fresh", "read_shape"],
                ["0%", "25%", "25%", "0%"],
                strict=True,
            )
        }
        assert [outcome.observed for outcome in crm.failures] == ["1 of 4 rows are unexpected"]
        pages = "".join(page.read_text("utf-8") for page in report.data_docs_path.parent.rglob("*.html"))
        assert "read_age_seconds" in pages and "zq" not in pages + str(webhook.alerts)
        assert project_manager._project is own_context

        apply_expectations(store)
        assert run_expectation_suites(store.home, extra_expectations=[extra]).suites[1].passed
        assert webhook.changes == [("expectations", "crm", "failing"), ("expectations", "crm", "recovered")]


def test_command_fails_for_an_expectation_that_cannot_be_evaluated(store):
    row_count = {"type": "expect_table_row_count_to_be_between", "kwargs": {"min_value": 1}}
    text_mean = {"type": "expect_column_mean_to_be_between", "kwargs": {"column": "field", "max_value": 1}}
    misspelled = [MAX_AGE | {"type": "expect_nothing"}, MAX_AGE | {"kwargs": {"column": "kind", "max_vlue": 1}}]
    apply_expectations(store, row_count, text_mean, *misspelled)
    store.write_export(make_plan_rows([1]))
    store.run_pipeline(make_plan_claims([1]))
    rows = store.run_command("health", "expectations", "--json", status=1).rows
    assert sorted((row["system"], row["passed"], row["observed"].split(":")[0]) for row in rows) == [
        ("../idle.v2", False, "0"),
        *[("crm", False, "not evaluated")] * 3,
        ("crm", True, "1"),
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"system": "crn"}, "Did you mean crm"),
        ({"kwargs": {"column": "subject"}}, "kwargs.column: the frame has no such column"),
        ({"type": "ExpectIt"}, "snake case"),
        ({"type": None}, "type: is missing"),
    ],
)
def test_policy_refuses_an_invalid_expectation(store, change, message):
    with pytest.raises(UsageError, match=message):
        apply_expectations(store, {key: value for key, value in (MAX_AGE | change).items() if value})
