"""Each state change sends exactly one alert, despite webhook failures and concurrent runs."""

import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondsource.monitoring.alerts import alert_job_crash
from secondsource.monitoring.health_checks import HEALTH_CHECKS_BY_NAME
from support import find_free_port, get_time_ago, make_check_field, make_corroborate_field
from support.monitoring import WEBHOOK_SETTINGS, finish_job, serve_webhook

FAILING, RECOVERED = ("checker_errors", "crm", "failing"), ("checker_errors", "crm", "recovered")


@pytest.fixture
def webhook(store, monkeypatch):
    store.apply_policy({"plan": make_check_field()}, alerts=WEBHOOK_SETTINGS)
    with serve_webhook(monkeypatch) as webhook:
        yield webhook


def run_outage_check(store, *, has_outage, system="crm"):
    store.execute_sql("delete from incident")
    if has_outage:
        store.execute_sql(
            "insert into incident (kind, system, message) values ('outage', %s, 'no such file')", [system]
        )
    finish_job(store, [HEALTH_CHECKS_BY_NAME["checker_errors"]])


def acknowledge_outage(store):
    tomorrow = get_time_ago(days=-1).date()
    store.run_command("health", "ack", "checker_errors", "--reason", "a private reason", "--until", tomorrow)


def test_each_failure_and_recovery_sends_one_alert(store, webhook):
    for has_outage in (False, True, True, False, False, True):
        run_outage_check(store, has_outage=has_outage)
    assert webhook.changes == [FAILING, RECOVERED, FAILING]
    text = webhook.alerts[0]["text"]
    assert all(part in text for part in ("checker_errors for crm", "no such file", "doctor", "Meaning: ", "Fix: "))
    assert ".md" not in text


def test_concurrent_runs_send_one_alert(store, webhook):
    store.execute_sql("insert into incident (kind, system, message) values ('outage', 'crm', 'no such file')")
    with ThreadPoolExecutor(6) as executor:
        list(executor.map(lambda _: finish_job(store, [HEALTH_CHECKS_BY_NAME["checker_errors"]]), range(6)))
    assert webhook.changes == [FAILING]


def test_run_of_other_checks_sends_no_recovery(store, webhook):
    run_outage_check(store, has_outage=True)
    finish_job(store, [HEALTH_CHECKS_BY_NAME["capacity"]])
    assert webhook.changes == [FAILING]


def test_undelivered_alerts_are_retried_in_order_without_exposing_the_url(store, webhook, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    webhook.status = 503
    urls_by_error = {
        "did not answer": f"http://127.0.0.1:{find_free_port()}/hook-secret",
        "does not hold an http": "hook-secret",
        "is not set": "",
    }
    for expected_error, url in urls_by_error.items():
        with monkeypatch.context() as patch:
            patch.setenv(WEBHOOK_SETTINGS["webhook_env"], url)
            run_outage_check(store, has_outage=True)
        outcome = store.run_command("health", status=1)
        assert expected_error in outcome.stderr and "hook-secret" not in outcome.stdout + outcome.stderr
    run_outage_check(store, has_outage=False)
    assert "2 alerts could not be delivered: the webhook answered 503" in store.run_command("health").stderr

    webhook.status = 200
    for _ in range(2):
        run_outage_check(store, has_outage=False)
    assert webhook.changes == [FAILING, RECOVERED] and "Delivered late" in webhook.alerts[0]["text"]
    assert store.run_command("health").stderr == "" and "hook-secret" not in caplog.text


def test_acknowledged_check_sends_no_alert_until_withdrawn(store, webhook):
    acknowledge_outage(store)
    for has_outage in (True, False, True):
        run_outage_check(store, has_outage=has_outage)
    assert webhook.changes == []
    store.run_command("health", "unack", "checker_errors")
    run_outage_check(store, has_outage=True)
    acknowledge_outage(store)
    run_outage_check(store, has_outage=True)
    assert webhook.changes == [FAILING]
    run_outage_check(store, has_outage=False)
    assert webhook.changes == [FAILING, RECOVERED] and "private" not in str(webhook.alerts)


def test_new_webhook_receives_current_failures_and_removed_system_recovers(store, webhook):
    store.apply_policy({"plan": make_check_field()})
    for has_outage in (True, False, True):
        run_outage_check(store, has_outage=has_outage)
    store.apply_policy({"plan": make_check_field()}, alerts=WEBHOOK_SETTINGS)
    run_outage_check(store, has_outage=True)
    assert webhook.changes == [FAILING]
    store.apply_policy({"plan": make_corroborate_field()}, alerts=WEBHOOK_SETTINGS)
    run_outage_check(store, has_outage=True)
    assert webhook.changes == [FAILING, RECOVERED]


def test_system_name_is_escaped_for_slack(store, webhook):
    name = "<!channel> & co"
    store.apply_policy({"plan": make_check_field(system=name)}, alerts=WEBHOOK_SETTINGS)
    run_outage_check(store, has_outage=True, system=name)
    assert "for &lt;!channel&gt; &amp; co" in webhook.alerts[0]["text"] and "<" not in webhook.alerts[0]["text"]


def test_repeated_crash_alerts_once_and_recovers_only_when_the_same_job_succeeds(store, webhook):
    for _ in range(2):
        alert_job_crash(store.connect("promoter"), "reverify", "KeyError in evaluate.")
    finish_job(store, [], job="promote")
    assert webhook.changes == [("job_crashed", "reverify", "failing")]
    finish_job(store, [], job="reverify")
    assert webhook.changes[1:] == [("job_crashed", "reverify", "recovered")]


def test_check_on_the_whole_store_alerts_once_with_an_empty_system(store, webhook, tmp_path):
    checks = [HEALTH_CHECKS_BY_NAME["configuration"]]
    for _ in range(2):
        finish_job(store, checks)
    assert store.execute_sql("select system from failing_check") == [{"system": None}]
    store.apply_policy(
        {"plan": make_check_field()}, alerts=WEBHOOK_SETTINGS, audit={"heads_to": str(tmp_path / "heads")}
    )
    for _ in range(2):
        finish_job(store, checks)
    assert webhook.changes == [("configuration", "", "failing"), ("configuration", "", "recovered")]
