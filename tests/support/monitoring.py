"""Helpers for tests of the health checks and their alerts."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from secondsource.monitoring.alerts import run_checks_and_alert
from secondsource.monitoring.health_checks import HEALTH_CHECKS, HEALTH_CHECKS_BY_NAME, run_health_checks
from support.inputs import make_claim

WEBHOOK_SETTINGS = {"webhook_env": "TEST_WEBHOOK"}


def run_health_check(store, check, system=None):
    """Run the check named `check` as `health` does, and return its result for `system`, or its only result."""
    with store.home.connect("auditor") as connection:
        (result,) = (
            candidate
            for candidate in run_health_checks(connection, [HEALTH_CHECKS_BY_NAME[check]], home=store.home)
            if system in (None, candidate.system)
        )
    return result


def finish_job(store, checks=HEALTH_CHECKS, job="promote", sinks=None):
    """Run the last step of `job`, with `checks`, without Dagster."""
    return run_checks_and_alert(store.home, checks, job, sinks)


def make_plan_claims(ids, value="pro", field="plan"):
    return [make_claim(f"user:{id}", field, value) for id in ids]


def make_plan_rows(ids, value="pro", **columns):
    """Return a row with the plan `value` for each of `ids`, for `Harness.write_export`."""
    return {id: {"plan": value, **columns} for id in ids}


@dataclass
class MockWebhook:
    status: int = 200
    alerts: list = field(default_factory=list)

    @property
    def changes(self):
        return [(alert["check"], alert["system"], alert["state"]) for alert in self.alerts]


@contextmanager
def serve_webhook(monkeypatch):
    """Serve a webhook on loopback, with its URL in the variable of WEBHOOK_SETTINGS. The URL's path is the secret."""
    webhook = MockWebhook()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if webhook.status == 200:
                webhook.alerts.append(body)
            self.send_response_only(webhook.status)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv(WEBHOOK_SETTINGS["webhook_env"], f"http://127.0.0.1:{server.server_port}/hook-secret")
        try:
            yield webhook
        finally:
            server.shutdown()
