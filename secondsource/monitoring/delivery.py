"""Delivers the outbox. Each sink has its own rows, so one sink's failure never delays another."""

import logging
import time
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from secondsource.formatting import format_count
from secondsource.monitoring.sinks import AlertSink, DeliveryError, build_policy_sinks
from secondsource.store.connection import Connection
from secondsource.store.repositories import alerts
from secondsource.store.repositories.alerts import Alert
from secondsource.store.repositories.session_locks import hold_session_lock

logger = logging.getLogger(__name__)

# After this many failed attempts, an alert no longer delays later ones.
MAX_BLOCKING_ATTEMPTS = 2
# No further attempt starts after this time on one sink. The next run continues.
MAX_SECONDS_PER_SINK = 12
# An alert that is refused at this age is discarded.
MAX_ALERT_AGE = timedelta(days=7)


def deliver_alerts(promoter: Connection, sinks: Sequence[AlertSink]) -> None:
    """Send each of `sinks` its undelivered alerts, oldest first."""
    for sink in sinks:
        with hold_session_lock(promoter, f"alert delivery to {sink.name}"):
            _deliver_to_sink(promoter, sink)


def describe_undelivered_alerts(connection: Connection, sinks: Sequence[AlertSink] | None = None) -> str | None:
    """Return a warning about failed deliveries to `sinks` (default: the policy's), or None if there are none."""
    sink_names = [sink.name for sink in (build_policy_sinks(connection) if sinks is None else sinks)]
    warnings = [
        f"{format_count(status.alert_count, 'alert')} could not be delivered: {status.last_error}."
        for status in alerts.list_outbox_statuses(connection, sink_names)
        if status.last_error
    ]
    return f"{' '.join(warnings)} The next run retries." if warnings else None


def _deliver_to_sink(promoter: Connection, sink: AlertSink) -> None:
    deadline = time.monotonic() + MAX_SECONDS_PER_SINK
    blocked_keys: set[tuple[str, str]] = set()
    for alert in alerts.list_undelivered_alerts(promoter, sink.name):
        if (key := (alert.body["check"], alert.body["system"])) in blocked_keys:
            continue
        if time.monotonic() > deadline:
            return
        # Each attempt is committed immediately, so a crash can repeat at most one alert.
        if (error := _send_alert(sink, alert)) is None:
            alerts.record_delivery(promoter, alert.alert_id)
            logger.info("Alert %d was delivered to the sink %s.", alert.alert_id, sink.name)
            continue
        max_age = None if error.is_transient else MAX_ALERT_AGE
        alerts.record_delivery_failure(promoter, alert.alert_id, str(error), max_age)
        logger.info("Alert %d was not delivered: %s.", alert.alert_id, error)
        if error.is_transient and alert.attempt_count + 1 < MAX_BLOCKING_ATTEMPTS:
            if error.status_code is None:
                return
            blocked_keys.add(key)


def _send_alert(sink: AlertSink, alert: Alert) -> DeliveryError | None:
    try:
        sink.send_alert(_build_payload(alert))
    except DeliveryError as error:
        return error
    except Exception as error:  # A user's sink may raise anything, and its message may hold a secret.
        return DeliveryError(f"the sink {sink.name} raised {type(error).__name__}")
    return None


def _build_payload(alert: Alert) -> dict[str, Any]:
    payload: dict[str, Any] = alert.body | {"alert_id": alert.alert_id, "raised_at": alert.raised_at.isoformat()}
    if alert.is_late:
        payload["text"] += f"\nDelivered late: raised at {alert.raised_at:%Y-%m-%d %H:%M}Z."
    return payload
