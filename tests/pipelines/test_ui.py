"""Follows the steps of the docs in the Dagster UI, in a browser. The tests share one `secondsource up`."""

from base64 import b64decode
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from secondsource.monitoring.runbook import get_runbook_entry
from secondsource.resources.run_storage import SCHEMA
from support import Harness, find_free_port, get_time_ago, make_check_field, make_export_system, wait_until
from support.browser import open_browser_page
from support.monitoring import make_plan_claims, make_plan_rows
from support.programs import is_listening

TIMEOUT_SECONDS = 300
RUNBOOK_URL = "https://wiki.example.org/runbook"


def list_statuses(home, job_name, tag):
    query = f"""select status from {SCHEMA}.runs join {SCHEMA}.run_tags using (run_id)
        where pipeline_name = %s and key = %s order by runs.id"""
    return [run["status"] for run in home.execute_sql(query, [job_name, tag])]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A home with three facts from an export of three days ago. All match, so that `contradiction_rate` fails."""
    harness = Harness(tmp_path_factory.mktemp("home"))
    harness.write_policy(
        {"plan": make_check_field(reverify_every="30d")},
        systems={"crm": make_export_system(max_read_age="7d")},
        health={"contradiction_sample": 2, "runbook_url": RUNBOOK_URL},
    )
    harness.write_export(make_plan_rows(range(3)), as_of=get_time_ago(days=3))
    harness.run_command("ingest", harness.write_claims(make_plan_claims(range(3))))
    harness.run_command("run")
    yield harness
    harness.close()
    harness.home.server.stop()


@pytest.fixture(scope="module")
def addresses(home):
    try:
        ports = ["--port", find_free_port(), "--review-port", find_free_port()]
        addresses = home.run_subprocess("up", "--json", *ports, env={"SECONDSOURCE_CRON": "* * * * *"}).json
        yield addresses
    finally:
        stopped = home.run_command("stop", "--json").json["stopped"]
    assert len(stopped) == 4
    assert not any(is_listening(urlsplit(address).port) for address in addresses.values())


@pytest.fixture(scope="module")
def page(addresses):
    with open_browser_page(1440, 900, base_url=addresses["dagster"]) as page:
        page.set_default_timeout(TIMEOUT_SECONDS * 1000)
        yield page


def open_asset(page, name):
    page.goto("/runs")
    page.get_by_role("link", name="Catalog").first.click()
    page.locator(f'a[href="/assets/{name}"]').first.click()


def test_second_up_changes_nothing(home, addresses, page):
    assert home.run_command("up", "--json").json == addresses
    assert page.request.get(addresses["review"]).ok


def test_failed_check_shows_its_runbook_entry_and_link(page):
    open_asset(page, "evaluations")
    page.get_by_text("Checks", exact=True).first.click()
    page.get_by_text("contradiction_rate").first.click()
    page.get_by_text("crm: 0 of 3 compared drafts").wait_for()
    for text in get_runbook_entry("contradiction_rate").sections.values():
        page.get_by_text(text).wait_for()
    link = f"{RUNBOOK_URL}#contradiction_rate"
    expect(page.get_by_role("link", name=link)).to_have_attribute("href", link)


def test_asset_shows_its_counts_and_chart(page):
    open_asset(page, "evaluations")
    count_heading = page.get_by_role("row", name="Reason codes: table").get_by_text("count", exact=True)
    assert count_heading.bounding_box()["x"] < 900  # The metadata ends at about 1,050 px.
    page.get_by_role("row", name="Reason codes: chart").get_by_text("Show Markdown").click()
    chart = page.get_by_role("dialog").get_by_role("img", name="Reason codes").first
    expect(chart).to_have_js_property("naturalWidth", 720, timeout=TIMEOUT_SECONDS * 1000)
    assert "PROMOTE_INDEPENDENT_MATCH" in b64decode(chart.get_attribute("src").split(",")[1]).decode()


def test_forced_backfill_is_one_run_that_shows_its_result(home, page):
    home.write_export(make_plan_rows(range(3)) | make_plan_rows([0], "team"))
    page.goto("/runs")
    page.get_by_role("link", name="Jobs").first.click()
    page.locator('a[href$="/jobs/reverify"]').first.click()
    page.get_by_role("button", name="Materialize").first.click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="All", exact=True).click()
    dialog.get_by_text("Config", exact=True).click()
    page.get_by_role("button", name="Add config").click()
    for line in ("fields: []", "scopes: []", "force: false"):
        page.locator(".CodeMirror-line", has_text=line).click()
    page.keyboard.press("End")
    page.keyboard.press("Control+Backspace")
    page.keyboard.type("true")
    page.get_by_role("button", name="Save config").click()
    page.get_by_role("button", name="Launch backfill").click()
    wait_until(
        lambda: list_statuses(home, "reverify", "dagster/backfill") == ["SUCCESS"], "the run", timeout=TIMEOUT_SECONDS
    )
    assert home.get_facts() == {"user:1": "pro", "user:2": "pro"}

    (run,) = home.execute_sql(f"select run_id from {SCHEMA}.runs where backfill_id is not null")
    page.goto(f"/runs/{run['run_id']}")
    page.get_by_placeholder("Filter…").fill("Result")
    page.get_by_text("refreshed: 2, demoted: 1, sent_to_review: 0, unchanged: 0, remaining: 0").wait_for()


def test_job_page_lists_the_runs_of_the_schedule_and_of_commands(home, page):
    wait_until(
        lambda: "SUCCESS" in list_statuses(home, "promote", "dagster/schedule_name"), "a tick", timeout=TIMEOUT_SECONDS
    )
    (command_run,) = home.execute_sql(f"select run_id from {SCHEMA}.run_tags where key = 'secondsource/command'")
    page.goto("/locations/secondsource/jobs/promote/runs")
    page.get_by_text("promote_schedule").first.wait_for()
    page.get_by_text(command_run["run_id"][:8]).wait_for()
