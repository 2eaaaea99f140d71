"""The metrics of `report` and of the charts in Dagster. They come from running totals, and hold no subject or value."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from functools import cached_property
from math import ceil
from typing import Any

from secondsource.reports.capacity import Capacity, compute_capacity
from secondsource.reports.extractors import load_extractor_record
from secondsource.rules.reasons import Reason
from secondsource.store.connection import Connection
from secondsource.store.records import Record
from secondsource.store.repositories import extractors, metrics
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.names import normalize_scope
from secondsource.store.repositories.policy import get_current_policy
from secondsource.store.transactions import open_snapshot

DRAFT_DECISION_KINDS = ("evaluation", "recheck")
EXTRACTOR_KEYS = ("case_count", "error_count", "upper_bound", "is_proven")
MIN_REVIEW_WEEKS = 4
MIN_GROWTH_PERIOD = timedelta(days=14)


class Metrics:
    """The metrics of the last `period`, by default the policy's `health.window`. Each is fetched on first use.

    With a normalized `scope`, they cover only that scope, apart from `capacity`, which belongs to the systems.
    """

    def __init__(self, connection: Connection, period: timedelta | None = None, scope: str | None = None) -> None:
        self.scope = scope
        self._connection = connection
        self.policy = get_current_policy(connection).policy
        self.period = period or self.policy.health.window
        self.now = get_database_time(connection)
        self.since = self.now - self.period

    @cached_property
    def decisions(self) -> list[metrics.DecisionCount]:
        """Ledger rows by field, system, kind and reason code."""
        return metrics.count_decisions(self._connection, self.since, self.scope)

    @cached_property
    def refusals(self) -> list[Record]:
        """Refused claims by field and cause. A refusal is not counted by scope."""
        return metrics.count_refusals(self._connection, self.since) if self.scope is None else []

    @cached_property
    def extracted_claims(self) -> list[Record]:
        """Extracted drafts by field, with how many a system or a reviewer has contradicted."""
        return extractors.count_contradictions(self._connection, self.since, self.scope)

    @cached_property
    def extractors(self) -> list[Record]:
        """Each extractor's track record, which covers all time and every scope."""
        max_false_rate, names = self.policy.extraction.max_false_rate, extractors.list_extractors(self._connection)
        records = {name: load_extractor_record(self._connection, name, max_false_rate) for name in names}
        return [
            {"extractor": name} | {key: getattr(record, key) for key in EXTRACTOR_KEYS}
            for name, record in records.items()
        ]

    @cached_property
    def funnel(self) -> dict[str, int]:
        """Counts by stage. A recheck can advance a draft to a later stage, but does not count as another draft."""

        def sum_decisions(*kinds: str, prefix: str = "") -> int:
            rows = self.filter_decisions(*kinds)
            return sum(row["decisions"] for row in rows if row["reason_code"].startswith(prefix))

        evaluated_count, pending_count = sum_decisions("evaluation"), self.pending_by_day[-1]["drafts"]
        promoted_count = sum_decisions(*DRAFT_DECISION_KINDS, prefix="PROMOTE")
        review_count = sum_decisions(*DRAFT_DECISION_KINDS, prefix="NEEDS_REVIEW")
        checker_error_count = sum_decisions(*DRAFT_DECISION_KINDS, prefix=Reason.NEEDS_REVIEW_CHECKER_ERROR)
        return {
            "drafts": evaluated_count + pending_count,
            "pending": pending_count,
            "judged": evaluated_count,
            "upheld": promoted_count + review_count - checker_error_count,
            "promoted": promoted_count,
            "approved": sum_decisions("review", prefix="PROMOTE"),
            "demoted": sum_decisions("demotion"),
            "facts": sum(row["facts"] for row in self.fact_ages),
        }

    @cached_property
    def read_ages(self) -> list[Record]:
        """Each `ReadAgeCount` with its `cutoff_seconds`, for the systems that are still in the policy."""
        systems = self.policy.systems
        return [
            {**row, "cutoff_seconds": systems[row["system"]].max_read_age.total_seconds()}
            for row in metrics.count_reads_by_age(self._connection, self.since, self.scope)
            if row["system"] in systems
        ]

    @cached_property
    def read_age_buckets(self) -> list[float]:
        """The lower bound of each bucket of `read_ages`, in seconds."""
        return metrics.get_read_age_buckets(self._connection)

    @cached_property
    def fact_ages(self) -> list[Record]:
        """Each `FactAgeCount` with its `route`, which is empty for a field that is no longer in the policy."""
        fields = self.policy.fields
        rows = metrics.count_facts_by_age(self._connection, fields, self.policy.health.overdue_cadences, self.scope)
        return [{**row, "route": fields[row["field"]].route if row["field"] in fields else ""} for row in rows]

    @cached_property
    def pending_by_day(self) -> list[metrics.PendingCount]:
        """Pending drafts at the end of each day, and now."""
        return metrics.count_pending_by_day(
            self._connection, self.now - max(self.period, MIN_GROWTH_PERIOD), self.scope
        )

    @cached_property
    def review_weeks(self) -> list[Record]:
        """Each week's `CaseCount` and `ResolutionCount`, oldest first."""
        week_count = max(MIN_REVIEW_WEEKS, ceil(self.period / timedelta(weeks=1)))
        weeks = metrics.count_cases_by_week(self._connection, week_count, self.scope)
        return [
            {**week, **metrics.count_resolutions(self._connection, week["week_from"], self.scope)} for week in weeks
        ]

    @cached_property
    def open_case_count(self) -> int:
        """The number of cases that are open now."""
        return metrics.count_open_cases(self._connection, self.scope)

    @cached_property
    def capacity(self) -> list[Capacity]:
        """Each system's capacity, over `health.window` regardless of `period`."""
        return [compute_capacity(self._connection, self.policy, system) for system in sorted(self.policy.systems)]

    @property
    def scope_note(self) -> str:
        """What a report on one scope covers, or "" for a report on every scope."""
        if self.scope is None:
            return ""
        name = f"the scope {self.scope}" if self.scope else "unscoped claims"
        return f"Only {name}. Capacity covers every scope, and refusals and past days' backlogs are left out."

    def filter_decisions(self, *kinds: str) -> list[metrics.DecisionCount]:
        """Return the `decisions` whose ledger kind is one of `kinds`."""
        return [row for row in self.decisions if row["kind"] in kinds]

    def to_json(self) -> dict[str, Any]:
        """Return the document of `report --json`."""
        return {
            "from": self.since,
            "to": self.now,
            "scope": self.scope,
            "funnel": self.funnel,
            "refusals": self.refusals,
            "reasons": self.decisions,
            "extracted_claims": self.extracted_claims,
            "extractors": self.extractors,
            "read_ages": self.read_ages,
            "fact_ages": self.fact_ages,
            "open_cases": self.open_case_count,
            "review_weeks": self.review_weeks,
            "pending_by_day": self.pending_by_day,
            "capacity": [asdict(capacity) for capacity in self.capacity],
        }


@contextmanager
def read_metrics_snapshot(
    connection: Connection, period: timedelta | None = None, scope: str | None = None
) -> Iterator[Metrics]:
    """Yield the metrics of the last `period` in `scope`. Within the block, all are read from one snapshot."""
    with open_snapshot(connection):
        yield Metrics(connection, period, scope and normalize_scope(connection, scope))
