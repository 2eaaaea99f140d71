"""The state of each failing check, and the outbox of alerts."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from psycopg.types.json import Jsonb

from secondsource.store.connection import Connection, fetch_rows
from secondsource.store.query_files import load_queries

SQL = load_queries("alerts")


class FailingCheck(NamedTuple):
    """A check that failed in its latest run, for one `system` or, with None, for the whole store."""

    check_name: str
    system: str | None
    announced_to: list[str]
    is_acknowledged: bool


class Alert(NamedTuple):
    """A row of the outbox. `is_late` means that a delivery has failed, or that it is over a minute old."""

    alert_id: int
    raised_at: datetime
    body: dict[str, Any]
    attempt_count: int
    is_late: bool


class OutboxStatus(NamedTuple):
    """The number of a sink's undelivered alerts, and the last delivery error of the oldest."""

    sink_name: str
    alert_count: int
    last_error: str | None


class AlertSettings(NamedTuple):
    """The policy's `[alerts]` table and `health.runbook_url`. `store_id` is the time of the store's first policy."""

    webhook_env: str | None
    pagerduty_key_env: str | None
    pagerduty_url: str
    min_severity: str | None
    runbook_url: str | None
    store_id: str


def list_failing_checks(connection: Connection, check_names: Collection[str]) -> list[FailingCheck]:
    """Return the stored failures of the checks `check_names`."""
    query = "select check_name, system, announced_to, acknowledged from failing_check where check_name = any (%s)"
    return fetch_rows(connection, FailingCheck, query, [list(check_names)])


def upsert_failing_check(promoter: Connection, failure: FailingCheck) -> None:
    """Store `failure`, replacing the state of the same check and system."""
    promoter.execute(SQL["upsert_failing_check"], failure._asdict())


def delete_failing_check(promoter: Connection, failure: FailingCheck) -> None:
    """Delete the stored state of `failure`."""
    statement = "delete from failing_check where check_name = %s and system is not distinct from %s::text"
    promoter.execute(statement, [failure.check_name, failure.system])


def enqueue_alert(promoter: Connection, sink_names: Collection[str], body: dict[str, Any]) -> None:
    """Append an alert with `body` to the outbox, once for each of `sink_names`."""
    promoter.execute("insert into alert (sink, body) select unnest(%s::text[]), %s", [list(sink_names), Jsonb(body)])


def list_undelivered_alerts(connection: Connection, sink_name: str) -> list[Alert]:
    """Return the undelivered alerts of `sink_name`, oldest first."""
    return fetch_rows(connection, Alert, SQL["list_undelivered_alerts"], {"sink_name": sink_name})


def list_outbox_statuses(connection: Connection, sink_names: Collection[str]) -> list[OutboxStatus]:
    """Return the status of each of `sink_names` that has undelivered alerts."""
    return fetch_rows(connection, OutboxStatus, SQL["list_outbox_statuses"], {"sink_names": list(sink_names)})


def record_delivery(promoter: Connection, alert_id: int) -> None:
    """Mark `alert_id` as delivered, and delete the undelivered alerts that it supersedes."""
    promoter.execute(SQL["record_delivery"], {"alert_id": alert_id})


def record_delivery_failure(promoter: Connection, alert_id: int, error: str, max_age: timedelta | None) -> None:
    """Record that the delivery of `alert_id` failed with `error`, or delete the alert if it is older than `max_age`."""
    promoter.execute(SQL["record_delivery_failure"], {"alert_id": alert_id, "error": error, "max_age": max_age})


def get_alert_settings(connection: Connection) -> AlertSettings:
    """Return the settings without parsing the policy, because an unparsable policy is one of the crashes to report."""
    return fetch_rows(connection, AlertSettings, SQL["get_alert_settings"])[0]
