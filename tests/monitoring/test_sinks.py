"""PagerDuty, the severity filter, and delivery to sinks that refuse alerts. Every endpoint is a loopback mock."""

import os

import pytest

from secondsource.monitoring.alerts import alert_job_crash
from secondsource.monitoring.health_checks import HEALTH_CHECKS_BY_NAME
from secondsource.monitoring.sinks import DeliveryError
from support import make_check_field
from support.monitoring import WEBHOOK_SETTINGS, finish_job, serve_webhook


class RefusingSink:
    """Refuses the failures of the job `promote` with `error`, while that is set."""

    name = "refusing"

    def __init__(self, error):
        self.error, self.accepted = error, []

    def send_alert(self, payload):
        if self.error and (payload["system"], payload["state"]) == ("promote", "failing"):
            raise self.error
        self.accepted.append((payload["system"], payload["state"]))


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setenv("TEST_ROUTING_KEY", "k" * 32)
    with serve_webhook(monkeypatch) as endpoint:
        endpoint.settings = {"pagerduty_key_env": "TEST_ROUTING_KEY", "pagerduty_url": os.environ["TEST_WEBHOOK"]}
        yield endpoint


def test_pagerduty_gets_a_trigger_and_a_resolve_for_each_check_and_system(store, endpoint):
    fields = {"plan": make_check_field(), "echo": make_check_field(system="a & b")}
    store.apply_policy(fields, alerts=endpoint.settings, health={"runbook_url": "https://wiki.example.org/r"})
    checks = [HEALTH_CHECKS_BY_NAME["checker_errors"]]
    store.execute_sql(
        "insert into incident (kind, system, message) values "
        "('outage', 'crm', 'down'), ('outage', 'a & b', repeat('x', 2000))"
    )
    finish_job(store, checks)
    store.execute_sql("delete from incident")
    finish_job(store, checks)
    assert [event["event_action"] for event in endpoint.alerts] == ["trigger", "trigger", "resolve", "resolve"]
    keys = [event["dedup_key"] for event in endpoint.alerts]
    assert keys[:2] == keys[2:] and keys[0] != keys[1]
    trigger = endpoint.alerts[0]
    assert trigger["routing_key"] == "k" * 32 and trigger["payload"]["severity"] == "error"
    assert trigger["payload"]["summary"].startswith("secondsource: checker_errors for a & b is failing.")
    assert len(trigger["payload"]["summary"]) == 1024 and "Fix: " in trigger["payload"]["custom_details"]["details"]
    assert trigger["links"][0]["href"] == "https://wiki.example.org/r#checker_errors"
    assert "k" * 32 not in str(store.execute_sql("select * from alert"))


def test_min_severity_filters_a_warning_and_its_recovery(store, endpoint, tmp_path):
    alerts, checks = WEBHOOK_SETTINGS | {"min_severity": "error"}, [HEALTH_CHECKS_BY_NAME["configuration"]]
    store.apply_policy({}, alerts=alerts)
    assert not finish_job(store, checks)[0].passed
    alert_job_crash(store.connect("promoter"), "reverify", "It died.")
    store.apply_policy({}, alerts=alerts, audit={"heads_to": str(tmp_path / "heads")})
    assert finish_job(store, checks)[0].passed
    assert endpoint.changes == [("job_crashed", "reverify", "failing")]


def test_failing_sink_does_not_block_another(store, endpoint):
    store.apply_policy({}, alerts=endpoint.settings | {"webhook_env": "TEST_UNSET_WEBHOOK"})
    alert_job_crash(store.connect("promoter"), "promote", "It died.")
    finish_job(store, [])
    assert [event["event_action"] for event in endpoint.alerts] == ["trigger", "resolve"]
    assert "2 alerts could not be delivered: the environment variable TEST_UNSET" in store.run_command("health").stderr


@pytest.mark.parametrize("error", [DeliveryError("no", 400), DeliveryError("no", 500), KeyError("a secret")])
def test_refused_alert_blocks_no_later_one_and_never_follows_its_recovery(store, error):
    store.apply_policy({})
    sink, promoter = RefusingSink(error), store.connect("promoter")
    for job in ("promote", "reverify"):
        alert_job_crash(promoter, job, "It died.", [sink])
    assert sink.accepted == [("reverify", "failing")]
    assert "a secret" not in str(store.execute_sql("select * from alert"))
    finish_job(store, [], sinks=[sink])
    sink.error = None
    finish_job(store, [], sinks=[sink])
    assert sink.accepted == [("reverify", "failing"), ("promote", "recovered")]


@pytest.mark.parametrize(("status_code", "expected_count"), [(400, 0), (503, 1)])
def test_old_alert_is_discarded_only_if_the_refusal_is_permanent(store, status_code, expected_count):
    store.apply_policy({})
    sink = RefusingSink(DeliveryError("no", status_code))
    alert_job_crash(store.connect("promoter"), "promote", "It died.", [sink])
    store.execute_sql("update alert set raised_at = now() - interval '8 days'")
    finish_job(store, [], job="reverify", sinks=[sink])
    assert len(store.execute_sql("select from alert")) == expected_count
