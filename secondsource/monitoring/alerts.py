"""Raises one alert when a check starts to fail or a job crashes, and one when it recovers.

A state change commits together with its alerts, which go into an outbox. Any later run delivers what remains there.
Wherever `sinks` is None, the sinks of the applied policy are used.
"""

import hashlib
import html
import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from secondsource.formatting import reveal_hidden_characters
from secondsource.home import Home
from secondsource.monitoring.delivery import deliver_alerts
from secondsource.monitoring.health_checks import run_health_checks
from secondsource.monitoring.models import HealthCheck, HealthCheckResult
from secondsource.monitoring.runbook import build_runbook_link, get_runbook_entry
from secondsource.monitoring.sinks import AlertSink, build_policy_sinks
from secondsource.store.connection import Connection
from secondsource.store.repositories import alerts
from secondsource.store.repositories.alerts import AlertSettings, FailingCheck
from secondsource.store.repositories.input_seals import seal_new_inputs
from secondsource.store.repositories.metrics import merge_totals
from secondsource.store.repositories.rate_limits import delete_expired_counters
from secondsource.store.repositories.session_locks import hold_session_lock

logger = logging.getLogger(__name__)

# A crash is stored as a failure of a check with this name, with the job as its system.
JOB_CRASHED = "job_crashed"
# Serializes evaluation and state changes across runs, so that an older result never overwrites a newer one.
CHECKS_LOCK = "health checks"
MAX_DETAIL_LENGTH = 1500

Sinks = Sequence[AlertSink] | None


def run_checks_and_alert(
    home: Home, checks: Sequence[HealthCheck], job: str, sinks: Sinks = None
) -> list[HealthCheckResult]:
    """Run `checks` on `home`, alert `sinks` of state changes, and return the results. It is the last step of `job`."""
    with home.connect("promoter") as promoter:
        merge_totals(promoter)
        seal_new_inputs(promoter)
        delete_expired_counters(promoter)
        with _open_recorder(promoter, sinks) as recorder:
            results = run_health_checks(promoter, checks, may_write=True, home=home)
            with promoter.transaction():
                recorder.record_results(alerts.list_failing_checks(promoter, [check.name for check in checks]), results)
                recorder.record_result(HealthCheckResult(JOB_CRASHED, job, True, "error", "The job has completed."))
    return results


def alert_job_crash(promoter: Connection, job: str, cause: str, sinks: Sinks = None) -> None:
    """Alert `sinks` that `job` has crashed, unless it is already failing. `cause` must hold no subject or value."""
    report_result(promoter, HealthCheckResult(JOB_CRASHED, job, False, "error", cause), sinks)


def report_result(promoter: Connection, result: HealthCheckResult, sinks: Sinks = None) -> None:
    """Store the state of the check and system of `result`, and alert `sinks` if it has changed."""
    with _open_recorder(promoter, sinks) as recorder, promoter.transaction():
        recorder.record_result(result)


def report_check_results(
    promoter: Connection, check_name: str, results: Sequence[HealthCheckResult], sinks: Sinks = None
) -> None:
    """Store `results` as the whole state of `check_name`, and alert `sinks` of each change."""
    with _open_recorder(promoter, sinks) as recorder, promoter.transaction():
        recorder.record_results(alerts.list_failing_checks(promoter, [check_name]), results)


@dataclass(frozen=True)
class _StateRecorder:
    """Updates the stored failures and enqueues their alerts. Its caller holds CHECKS_LOCK and a transaction."""

    promoter: Connection
    settings: AlertSettings
    sinks: Sequence[AlertSink]

    def record_result(self, result: HealthCheckResult) -> None:
        failures = alerts.list_failing_checks(self.promoter, [result.check])
        self.record_results([failure for failure in failures if failure.system == result.system], [result])

    def record_results(self, failures: list[FailingCheck], results: Sequence[HealthCheckResult]) -> None:
        """Update the stored `failures` to match `results`. A failure without a result recovers."""
        unmatched_failures = {(failure.check_name, failure.system): failure for failure in failures}
        for result in results:
            previous = unmatched_failures.pop((result.check, result.system), None)
            if not result.passed or result.acknowledged_until:
                self._record_failure(result, previous)
            elif previous:
                self._record_recovery(previous, result.detail)
        for failure in unmatched_failures.values():
            self._record_recovery(failure, "It no longer applies.")

    def _record_failure(self, result: HealthCheckResult, previous: FailingCheck | None) -> None:
        name = _format_check_name(result.check, result.system)
        if not previous:
            logger.info("%s is failing.", name)
            previous = FailingCheck(result.check, result.system, announced_to=[], is_acknowledged=False)
        is_acknowledged = result.acknowledged_until is not None
        is_filtered = result.severity == "warning" and self.settings.min_severity == "error"
        sink_names = [
            sink.name
            for sink in self.sinks
            if not (is_acknowledged or is_filtered)
            and (previous.is_acknowledged or sink.name not in previous.announced_to)
        ]
        if sink_names:
            icon = "🔴" if result.severity == "error" else "🟡"
            headline = f"{icon} secondsource: {name} {'has crashed' if result.check == JOB_CRASHED else 'is failing'}."
            lines = [headline, result.detail[:MAX_DETAIL_LENGTH], *get_runbook_entry(result.check).to_lines()]
            body = self._build_body(previous, "failing", lines) | {"severity": result.severity}
            alerts.enqueue_alert(self.promoter, sink_names, body)
        announced_to = sorted({*previous.announced_to, *sink_names})
        alerts.upsert_failing_check(
            self.promoter, previous._replace(announced_to=announced_to, is_acknowledged=is_acknowledged)
        )

    def _record_recovery(self, failure: FailingCheck, detail: str) -> None:
        summary = f"{_format_check_name(failure.check_name, failure.system)} has recovered."
        logger.info(summary)
        alerts.delete_failing_check(self.promoter, failure)
        body = self._build_body(failure, "recovered", [f"✅ secondsource: {summary}", detail[:MAX_DETAIL_LENGTH]])
        alerts.enqueue_alert(self.promoter, failure.announced_to, body)

    def _build_body(self, failure: FailingCheck, state: str, lines: list[str]) -> dict[str, Any]:
        if link := build_runbook_link(self.settings.runbook_url, failure.check_name):
            lines = [*lines, f"Runbook: {link}"]
        # Slack parses mentions and links between angle brackets, and requires exactly `&`, `<` and `>` to be escaped.
        text = "\n".join(html.escape(reveal_hidden_characters(line), quote=False) for line in lines)
        # The store's id keeps apart the incidents of stores that share a routing key.
        digest = hashlib.sha256(json.dumps([self.settings.store_id, failure.system]).encode()).hexdigest()
        return {
            "check": failure.check_name,
            "system": failure.system or "",
            "state": state,
            "text": text,
            "runbook": link,
            "dedup_key": f"secondsource/{failure.check_name}/{digest[:16]}",
        }


@contextmanager
def _open_recorder(promoter: Connection, sinks: Sinks) -> Iterator[_StateRecorder]:
    """Yield a recorder for `sinks` under CHECKS_LOCK. Then release the lock, and deliver the outbox."""
    sinks = build_policy_sinks(promoter) if sinks is None else sinks
    with hold_session_lock(promoter, CHECKS_LOCK):
        yield _StateRecorder(promoter, alerts.get_alert_settings(promoter), sinks)
    deliver_alerts(promoter, sinks)


def _format_check_name(check_name: str, system: str | None) -> str:
    if check_name == JOB_CRASHED:
        return f"the job {system}"
    return f"{check_name} for {system}" if system else check_name
