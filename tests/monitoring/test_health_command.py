"""The `health` command and its acknowledgements."""

import re

import pytest

from secondsource.monitoring.alerts import JOB_CRASHED
from secondsource.monitoring.health_checks import HEALTH_CHECKS_BY_NAME
from secondsource.monitoring.runbook import load_runbook_entries, read_runbook
from support import get_time_ago, make_check_field
from support.monitoring import make_plan_claims, run_health_check

TOMORROW = get_time_ago(days=-1).date()


@pytest.fixture
def outage_store(store):
    """A store whose two systems lack their exports."""
    store.apply_policy({"plan": make_check_field(), "echo": make_check_field(system="mirror")})
    store.run_pipeline(make_plan_claims([1]) + make_plan_claims([1], field="echo"))
    return store


def acknowledge(store, check="checker_errors", *options, reason="Planned move", until=TOMORROW, status=0):
    return store.run_command("health", "ack", check, "--reason", reason, "--until", until, *options, status=status)


def test_every_check_has_a_line_in_an_empty_store(store):
    store.apply_policy({})
    lines = store.run_command("health", "--json").rows
    assert [line["check"] for line in lines] == list(HEALTH_CHECKS_BY_NAME)
    assert all(line["detail"] and line["system"] == "" for line in lines)
    assert [line["check"] for line in lines if not line["passed"]] == ["configuration"]


def test_every_check_has_a_function_named_after_it_and_a_runbook_entry():
    runbook = read_runbook()
    assert list(load_runbook_entries()) == re.findall(r"^### (\w+)$", runbook, re.MULTILINE)
    assert {*HEALTH_CHECKS_BY_NAME, JOB_CRASHED} <= load_runbook_entries().keys()
    for name, check in HEALTH_CHECKS_BY_NAME.items():
        assert check.evaluate.__name__ == f"check_{name}"
        assert f"| [{name}](#{name}) | {check.severity} |" in runbook


def test_health_prints_the_runbook_entry_and_links_only_to_a_url(outage_store):
    text = outage_store.run_command("health", status=1).stdout
    entry = outage_store.run_command("health", "runbook", "checker_errors").stdout.splitlines()
    assert [line.split(":")[0] for line in entry] == ["Meaning", "Diagnosis", "Fix"]
    assert all(line in text for line in entry) and ".md" not in text and "Runbook" not in text
    assert "Did you mean capacity" in outage_store.run_command("health", "runbook", "capasity", status=2).stderr
    assert not [entry for entry in load_runbook_entries().values() if ".md" in entry.to_markdown()]

    for url, expected in {"https://wiki.example.org/r#top": "https://wiki.example.org/r#capacity", "a.md": ""}.items():
        outage_store.apply_policy({"plan": make_check_field()}, health={"runbook_url": url})
        assert run_health_check(outage_store, "capacity").runbook == expected


def test_acknowledgement_covers_one_system_until_it_expires(outage_store):
    assert "secondsource doctor" in outage_store.run_command("health", status=1).stdout
    acknowledge(outage_store, "checker_errors", "--system", "crm", "--as", "ines")
    assert not run_health_check(outage_store, "checker_errors", "mirror").passed
    result = run_health_check(outage_store, "checker_errors", "crm")
    assert result.passed and f"Acknowledged until {TOMORROW} 23:59Z" in result.detail and "Planned" not in result.detail
    (row,) = outage_store.get_decisions(kind="acknowledgement")
    assert (row["actor"], row["system"], row["detail"]["reason"]) == ("ines", "crm", "Planned move")

    assert acknowledge(outage_store, "checker_errors", "--json").json["system"] == ""
    assert outage_store.execute_sql("select system from acknowledgement order by 1") == [
        {"system": "crm"},
        {"system": None},
    ]
    assert "says: Planned move" in outage_store.run_command("health").stdout
    outage_store.run_command("health", "unack", "checker_errors")
    assert not run_health_check(outage_store, "checker_errors", "mirror").passed
    outage_store.run_command("audit", "verify")
    outage_store.execute_sql("update acknowledgement set until = now()")
    assert not run_health_check(outage_store, "checker_errors", "crm").passed


def test_invalid_acknowledgement_is_refused_without_a_ledger_row(outage_store):
    refusals = {
        "Did you mean checker_errors": acknowledge(outage_store, "checker_error", status=2),
        "no system 'crn'": acknowledge(outage_store, "checker_errors", "--system", "crn", status=2),
        "leave out --system": acknowledge(outage_store, "rubber_stamp", "--system", "crm", status=2),
        "has passed": acknowledge(outage_store, until="2020-01-01", status=2),
        "is not a time": acknowledge(outage_store, until="soon", status=2),
        "out of range": acknowledge(outage_store, until="9999-12-31T23:00-05:00", status=2),
        "one line": acknowledge(outage_store, reason=" ", status=2),
        "is not acknowledged": outage_store.run_command("health", "unack", "capacity", status=2),
    }
    assert [message for message, outcome in refusals.items() if message not in outcome.stderr] == []
    assert outage_store.get_decisions(kind="acknowledgement") == []


def test_only_admin_can_acknowledge(outage_store):
    for role in ("promoter", "reviewer", "auditor"):
        query = "select has_table_privilege('acknowledgement', 'insert, update') as may_write"
        assert outage_store.execute_sql(query, role=role) == [{"may_write": False}]
