"""Exposes the checks, the totals, the backlog and the budgets as Prometheus metrics. No label holds a scope."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from secondsource.home import Home
from secondsource.monitoring.health_checks import run_health_checks
from secondsource.monitoring.sinks import build_policy_sinks
from secondsource.reports.metrics import Metrics
from secondsource.store.connection import Connection
from secondsource.store.repositories import alerts, budgets, health_checks
from secondsource.store.repositories.metrics import count_decisions

EPOCH = datetime.fromtimestamp(0, UTC)


class StoreCollector:
    """A Prometheus collector for the store of `home`. Each collection reads it with the auditor's login."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def collect(self) -> Iterator[Metric]:
        """Yield each metric family."""
        with self._home.connect("auditor") as connection:
            metrics = Metrics(connection)
            yield from _collect_checks(connection, self._home)
            yield _collect_decisions(connection)
            yield from _collect_backlog(connection, metrics)
            yield from _collect_budgets(connection, metrics)

    def render_text(self) -> str:
        """Return the metrics in Prometheus's text format."""
        return generate_latest(self).decode()


def _build_gauge(name: str, description: str, label_names: Sequence[str], values: Mapping[Any, float]) -> Metric:
    family = GaugeMetricFamily(f"secondsource_{name}", description, labels=label_names)
    for labels, value in values.items():
        family.add_metric(labels, value)
    return family


def _collect_checks(connection: Connection, home: Home) -> Iterable[Metric]:
    results = run_health_checks(connection, home=home)
    yield _build_gauge(
        "check_passed",
        "1 if the health check passes or is acknowledged, and 0 if it fails.",
        ["check", "system", "severity"],
        {(result.check, result.system or "", result.severity): result.passed for result in results},
    )
    sink_names = [sink.name for sink in build_policy_sinks(connection)]
    counts = {status.sink_name: status.alert_count for status in alerts.list_outbox_statuses(connection, sink_names)}
    values = {(name,): counts.get(name, 0) for name in sink_names}
    yield _build_gauge("undelivered_alerts", "Alerts that a sink has not accepted.", ["sink"], values)


def _collect_decisions(connection: Connection) -> Metric:
    family = CounterMetricFamily(
        "secondsource_decisions", "Ledger rows with a reason code.", labels=["field", "system", "kind", "reason_code"]
    )
    for row in count_decisions(connection, EPOCH):
        family.add_metric([row["field"], row["system"], row["kind"], row["reason_code"]], row["decisions"])
    return family


def _collect_backlog(connection: Connection, metrics: Metrics) -> Iterable[Metric]:
    yield _build_gauge("pending_drafts", "Drafts with no verdict.", [], {(): metrics.pending_by_day[-1]["drafts"]})
    yield _build_gauge("open_cases", "Open review cases.", [], {(): metrics.open_case_count})
    facts = {(row["field"],): row["facts"] for row in metrics.fact_ages}
    yield _build_gauge("facts", "Current facts.", ["field"], facts)
    due_facts = {(row["field"],): row["due"] + row["overdue"] for row in metrics.fact_ages}
    yield _build_gauge("due_facts", "Facts older than their field's reverify_every.", ["field"], due_facts)
    backlogs = {(capacity.system,): capacity.backlog for capacity in metrics.capacity}
    yield _build_gauge("backlog_keys", "Queued drafts and due facts that need a read.", ["system"], backlogs)
    last_run_at = health_checks.get_pipeline_activity(connection, metrics.policy.sources.pending_for).last_run_at
    yield _build_gauge(
        "last_run_timestamp_seconds",
        "When the job promote last made progress, or 0 if it never has.",
        [],
        {(): (last_run_at or EPOCH).timestamp()},
    )


def _collect_budgets(connection: Connection, metrics: Metrics) -> Iterable[Metric]:
    rates = {name: system.budget for name, system in metrics.policy.systems.items() if system.budget}
    limits = {(name,): rate.count for name, rate in rates.items()}
    yield _build_gauge("budget_limit_keys", "Keys that the budget allows in one period.", ["system"], limits)
    periods = {(name,): rate.period.total_seconds() for name, rate in rates.items()}
    yield _build_gauge("budget_period_seconds", "The budget's period.", ["system"], periods)
    used = {(name,): budgets.count_reads(connection, name, rate.period) for name, rate in rates.items()}
    yield _build_gauge("budget_used_keys", "Keys read within the last period.", ["system"], used)
