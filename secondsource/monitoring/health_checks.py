"""The registry of health checks, and the function that runs them for both Dagster and `secondsource health`.

To add a check:

1. Write `check_<name>` in a module of `checks/`. Its queries go in `store/queries/health_checks.sql`, with a
   function in `store/repositories/health_checks.py`. Its thresholds go in `policy/health.py` (then run `make docs`).
2. Add it to `HEALTH_CHECKS`, which is in display order.
3. Add a table row and a section `### <name>` to `runbook.md` in this directory, then run `make docs`.
"""

from collections.abc import Iterable, Sequence

from secondsource.home import Home
from secondsource.monitoring.checks import audit, data_quality, reads, review, stale_probe, systems, throughput, worker
from secondsource.monitoring.models import Finding, HealthCheck, HealthCheckContext, HealthCheckResult
from secondsource.monitoring.runbook import build_runbook_link
from secondsource.store.connection import Connection
from secondsource.store.repositories.health_checks import Acknowledgement, list_acknowledgements
from secondsource.store.repositories.key_states import get_database_time
from secondsource.store.repositories.policy import get_current_policy

HEALTH_CHECKS = (
    HealthCheck("contradiction_rate", reads.check_contradiction_rate, "evaluations"),
    HealthCheck("stale_fires", reads.check_stale_fires, "evaluations", severity="warning"),
    HealthCheck("stale_probe", stale_probe.check_stale_probe, "evaluations"),
    HealthCheck("system_fresh", reads.check_system_fresh, "checker_reads"),
    HealthCheck("read_shape", reads.check_read_shape, "checker_reads", severity="warning"),
    HealthCheck("checker_errors", systems.check_checker_errors, "checker_reads"),
    HealthCheck("match_rate", data_quality.check_match_rate, "evaluations"),
    HealthCheck("export_reverted", data_quality.check_export_reverted, "checker_reads"),
    HealthCheck("value_guessing", data_quality.check_value_guessing, "evaluations", severity="warning"),
    HealthCheck("demotions_held", systems.check_demotions_held, "promotions"),
    HealthCheck("reverification_overdue", systems.check_reverification_overdue, "reverifications"),
    HealthCheck("facts_overdue", systems.check_facts_overdue, "promotions", severity="warning"),
    HealthCheck("rubber_stamp", review.check_rubber_stamp, "promotions", granularity="store"),
    HealthCheck("false_rate", review.check_false_rate, "promotions", granularity="field"),
    HealthCheck("capacity", systems.check_capacity, "drafts"),
    HealthCheck("draft_growth", throughput.check_draft_growth, "drafts", severity="warning", granularity="store"),
    HealthCheck("review_backlog", review.check_review_backlog, "promotions", severity="warning", granularity="store"),
    HealthCheck("ledger_intact", audit.check_ledger_intact, "promotions", granularity="store"),
    HealthCheck("configuration", audit.check_configuration, "promotions", severity="warning", granularity="store"),
    HealthCheck("pipeline_running", throughput.check_pipeline_running, None, granularity="store"),
    HealthCheck("worker_alive", worker.check_worker_alive, "drafts", severity="warning", granularity="store"),
)
HEALTH_CHECKS_BY_NAME = {check.name: check for check in HEALTH_CHECKS}


def run_health_checks(
    connection: Connection,
    checks: Sequence[HealthCheck] = HEALTH_CHECKS,
    *,
    may_write: bool = False,
    home: Home | None = None,
) -> list[HealthCheckResult]:
    """Return at least one result for each of `checks`.

    Args:
        connection: A connection of the auditor or the promoter.
        checks: The checks to run.
        may_write: Whether to advance the audit's checkpoint, which needs the promoter.
        home: The home, for the checks on its saved heads and its configuration.
    """
    policy = get_current_policy(connection).policy
    context = HealthCheckContext(connection, policy, get_database_time(connection), may_write, home)
    acknowledgements = list_acknowledgements(connection)
    return [
        _build_result(context, check, finding, acknowledgements)
        for check in checks
        for finding in _evaluate_check(context, check)
    ]


def _evaluate_check(context: HealthCheckContext, check: HealthCheck) -> list[Finding]:
    not_applicable = Finding(None, True, f"The policy has no {check.granularity} that this applies to.")
    return list(check.evaluate(context)) or [not_applicable]


def _build_result(
    context: HealthCheckContext, check: HealthCheck, finding: Finding, acknowledgements: Iterable[Acknowledgement]
) -> HealthCheckResult:
    detail, private_detail, until = finding.detail, finding.private_detail, None
    applicable = [
        acknowledgement
        for acknowledgement in acknowledgements
        if acknowledgement.check_name == check.name and acknowledgement.system in (finding.system, None)
    ]
    if applicable and not finding.passed:
        last_to_expire = applicable[-1]
        until = last_to_expire.until
        detail = f"{detail} Acknowledged until {until:%Y-%m-%d %H:%M}Z."
        private_detail = f"{private_detail} {last_to_expire.actor} says: {last_to_expire.reason}".strip()
    return HealthCheckResult(
        check=check.name,
        system=finding.system,
        passed=finding.passed or until is not None,
        severity=check.severity,
        detail=detail,
        runbook=build_runbook_link(context.thresholds.runbook_url, check.name),
        acknowledged_until=until,
        private_detail=private_detail,
    )
