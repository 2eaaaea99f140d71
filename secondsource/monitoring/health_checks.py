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
from secondsource.store.repositories.key_state import get_database_time
from secondsource.store.repositories.policy import get_current_policy

HEALTH_CHECKS = (
    HealthCheck(
        name="contradiction_rate",
        evaluate=reads.check_contradiction_rate,
        asset="evaluations",
        description="Fails when a system has contradicted none of many drafts. An independent system sometimes "
        "disagrees.",
    ),
    HealthCheck(
        name="stale_fires",
        evaluate=reads.check_stale_fires,
        asset="evaluations",
        description="Warns when none of a system's many reads was stale. Real data is sometimes late.",
        severity="warning",
    ),
    HealthCheck(
        name="stale_probe",
        evaluate=stale_probe.check_stale_probe,
        asset="evaluations",
        description="Evaluates a synthetic stale read with the real rules. Fails unless it is dropped.",
    ),
    HealthCheck(
        name="system_fresh",
        evaluate=reads.check_system_fresh,
        asset="checker_reads",
        description="Fails when most of a system's reads in its latest pass were older than its `max_read_age`.",
    ),
    HealthCheck(
        name="read_shape",
        evaluate=reads.check_read_shape,
        asset="checker_reads",
        description="Warns when most of a system's reads in its latest pass were invalid: the wrong type, or no "
        "usable read time.",
        severity="warning",
    ),
    HealthCheck(
        name="checker_errors",
        evaluate=systems.check_checker_errors,
        asset="checker_reads",
        description="Fails while a system cannot be read, or lacks a column.",
    ),
    HealthCheck(
        name="match_rate",
        evaluate=data_quality.check_match_rate,
        asset="evaluations",
        description="Fails when few of a field's latest evaluated keys had a draft that matches the system.",
    ),
    HealthCheck(
        name="export_reverted",
        evaluate=data_quality.check_export_reverted,
        asset="checker_reads",
        description="Fails while an export that is dated by its modification time has the content of a superseded "
        "version.",
    ),
    HealthCheck(
        name="value_guessing",
        evaluate=data_quality.check_value_guessing,
        asset="evaluations",
        description="Warns when a root has claimed more than five values for one key within a day, none of which the "
        "system held.",
        severity="warning",
    ),
    HealthCheck(
        name="demotions_held",
        evaluate=systems.check_demotions_held,
        asset="promotions",
        description="Fails while a mass demotion is held for review.",
    ),
    HealthCheck(
        name="reverification_overdue",
        evaluate=systems.check_reverification_overdue,
        asset="reverifications",
        description="Fails when checked facts with no open case are long past their field's `reverify_every`.",
    ),
    HealthCheck(
        name="facts_overdue",
        evaluate=systems.check_facts_overdue,
        asset="promotions",
        severity="warning",
        description="Warns when facts that no system verifies are long past an explicit `reverify_every`.",
    ),
    HealthCheck(
        name="rubber_stamp",
        evaluate=review.check_rubber_stamp,
        asset="promotions",
        description="Fails when a reviewer's median time on a case is too short to have read it.",
        granularity="store",
    ),
    HealthCheck(
        name="false_rate",
        evaluate=review.check_false_rate,
        asset="promotions",
        description="Fails when spot checks show that a field's automatic promotions are wrong more often than "
        "`max_false_rate`.",
        granularity="field",
    ),
    HealthCheck(
        name="capacity",
        evaluate=systems.check_capacity,
        asset="drafts",
        description="Fails when more keys arrive or become due than a system's budget can read, at the peak or on "
        "average.",
    ),
    HealthCheck(
        name="draft_growth",
        evaluate=throughput.check_draft_growth,
        asset="drafts",
        description="Warns when the number of pending drafts has grown on consecutive days.",
        severity="warning",
        granularity="store",
    ),
    HealthCheck(
        name="review_backlog",
        evaluate=review.check_review_backlog,
        asset="promotions",
        description="Warns when more cases are opened than closed in consecutive weeks.",
        severity="warning",
        granularity="store",
    ),
    HealthCheck(
        name="ledger_intact",
        evaluate=audit.check_ledger_intact,
        asset="promotions",
        description="Fails when the ledger's chain is broken, a table differs from the ledger, or a row is left "
        "unapplied.",
        granularity="store",
    ),
    HealthCheck(
        name="configuration",
        evaluate=audit.check_configuration,
        asset="promotions",
        description="Warns when a store that is not embedded saves no heads, or has no alert sink.",
        severity="warning",
        granularity="store",
    ),
    HealthCheck(
        name="pipeline_running",
        evaluate=throughput.check_pipeline_running,
        asset=None,
        description="Fails when work is waiting and several scheduled runs were missed.",
        granularity="store",
    ),
    HealthCheck(
        name="worker_alive",
        evaluate=worker.check_worker_alive,
        asset="drafts",
        description="Warns when a worker has run, and none is running now.",
        severity="warning",
        granularity="store",
    ),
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
