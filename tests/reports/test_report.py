"""The `report` command in each output format, and the SQL in docs/analysts.md."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from secondsource.reports.charts import AgeHistogram
from support import get_time_ago, make_check_field, make_corroborate_field, make_export_system, make_quorum_claims
from support.browser import open_browser_page
from support.cases import get_case_id, make_conflicting_claims, resolve_cases
from support.monitoring import make_plan_claims, make_plan_rows

MARKUP_FIELD = "<script>alert(1)</script> [red]"


@pytest.fixture(scope="module")
def populated_store(new_store):
    with new_store() as store:
        fields = {
            "plan": make_check_field(reverify_every="2h"),
            "city": make_corroborate_field(),
            MARKUP_FIELD: make_corroborate_field(),
        }
        store.apply_policy(fields, systems={"crm": make_export_system(budget="100/hour")})
        store.write_export(
            make_plan_rows(range(6), as_of=get_time_ago(minutes=2))
            | make_plan_rows([6], as_of=get_time_ago(hours=7))
            | make_plan_rows([7], "free")
            | make_plan_rows([8], as_of=get_time_ago(days=3))
        )
        single_source_claims = make_quorum_claims("user:3", "city", "Oslo", by=["site:a"])
        store.run_pipeline(
            make_plan_claims(range(10))
            + make_conflicting_claims("user:1")
            + make_conflicting_claims("user:2")
            + single_source_claims
            + make_quorum_claims("user:1", MARKUP_FIELD, "x")
        )
        resolve_cases(store, [(get_case_id(store), "Oslo")])
        store.record_claims(make_plan_claims(range(20, 25)))
        yield store


def test_json_report_matches_the_recorded_activity(populated_store):
    report = populated_store.run_command("report", "--json").json
    approved = len(populated_store.get_decisions(reason_code="PROMOTE_REVIEWED"))
    counts = {"drafts": 26, "pending": 6, "judged": 20, "upheld": 17, "promoted": 9, "demoted": 0, "facts": 9}
    assert report["funnel"] == counts | {"approved": approved}
    assert {row["reason_code"]: row["decisions"] for row in report["reasons"] if row["system"] == "crm"} == {
        "PROMOTE_INDEPENDENT_MATCH": 7,
        "DROP_CONTRADICTED": 1,
        "DROP_STALE": 1,
        "DROP_NO_READ": 1,
    }
    ages = {bucket["age_from_seconds"]: (bucket["reads"], bucket["stale"]) for bucket in report["read_ages"]}
    assert (ages[60], ages[6 * 3600], ages[2 * 86400]) == ((6, 0), (1, 0), (1, 1))
    (plan,) = (field for field in report["fact_ages"] if field["field"] == "plan")
    assert (plan["facts"], plan["fresh"], plan["overdue"]) == (7, 6, 1)
    week = report["review_weeks"][-1]
    assert (report["open_cases"], week["opened"], week["closed"], week["in_bulk"], week["by_hand"]) == (1, 2, 1, 1, 0)
    (crm,) = report["capacity"]
    assert (crm["due_per_hour"], crm["backlog"], crm["drain_hours_at_best"]) == (3.5, 6, 0.06)
    assert crm["drain_hours"] == pytest.approx(6 / (100 - crm["average_per_hour"]))


def test_terminal_report_shows_each_section_and_escapes_markup(populated_store):
    stdout = populated_store.run_command("report", "--days", 30).stdout
    assert all(
        part in stdout for part in ("Funnel", "DROP_STALE", "2d to 4d", "Review burden", "100/hour", MARKUP_FIELD)
    )


def test_html_report_loads_no_resource_and_runs_no_script(populated_store, tmp_path):
    populated_store.run_command("report", "--html", tmp_path / "report.html")
    assert populated_store.run_command("report", "--html").stdout.startswith("<!doctype html>")
    with open_browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert len(requests) == 1 and page.locator("script").count() == 0
        assert page.get_by_role("img", name="Read ages of crm").get_by_text("cutoff 1d").is_visible()
        assert page.get_by_role("img", name="By field").get_by_text(MARKUP_FIELD).is_visible()
        count_clipped_texts = (
            "texts => texts.filter(t => t.getBBox().x < 0 || t.getBBox().x + t.getBBox().width > 720).length"
        )
        assert page.locator("svg text").evaluate_all(count_clipped_texts) == 0


def test_empty_store_has_a_report_and_invalid_options_are_refused(store):
    store.apply_policy({"plan": make_check_field()})
    assert (
        "Nothing yet" in store.run_command("report").stdout
        and "Nothing yet" in store.run_command("report", "--html").stdout
    )
    assert "needs --html" in store.run_command("report", "page.html", status=2).stderr
    assert "Name a file" in store.run_command("report", "--html", "--json", status=2).stderr
    assert "Traceback" not in store.run_command("report", "--html", store.path / "no" / "page.html", status=2).stderr


@pytest.mark.parametrize(("cutoff", "position"), [(10, 1), (35, 1.5), (5, 0.5), (6000, 2.5)])
def test_cutoff_position_is_interpolated_within_its_bucket(cutoff, position):
    chart = AgeHistogram("Ages", [0, 10, 60], cutoff, fresh_counts={0: 3}, stale_counts={})
    assert chart.cutoff_position == pytest.approx(position, abs=0.01)
    assert "cutoff" in "".join(ElementTree.fromstring(chart.render_svg()).itertext())


def test_documented_queries_return_rows_for_an_auditor(populated_store):
    page = (Path(__file__).parents[2] / "docs" / "analysts.md").read_text("utf-8")
    queries = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    assert queries and all(populated_store.execute_sql(query, role="auditor") for query in queries)
