"""The second read: confirms an approved value against its system, by the pipeline's rules."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.export_tracking import get_version_status
from secondsource.checkers.pool import CheckerPool, build_outage_reads
from secondsource.formatting import format_count
from secondsource.review.decisions import Decision
from secondsource.rules.check_rows import TYPE_ERROR_MESSAGE
from secondsource.rules.export_versions import VersionStatus
from secondsource.rules.reasons import Reason
from secondsource.rules.rule_tables import KEY_COLUMNS, assign_key_ids
from secondsource.rules.set_reads import join_reads
from secondsource.store.check_loading import load_keys
from secondsource.store.connection import Connection
from secondsource.store.repositories.budgets import count_reads
from secondsource.store.repositories.case_evidence import SecondRead, record_case_reads
from secondsource.store.repositories.policy import AppliedPolicy

# The verdicts that come before the comparison: the read neither confirms nor contradicts.
INCONCLUSIVE_READS = {
    Reason.NEEDS_REVIEW_CHECKER_ERROR: "gave no usable answer",
    Reason.DROP_SCOPE_MISMATCH: "has the subject only in another scope",
    Reason.DROP_NO_READ: "has no value",
    Reason.DROP_STALE: "has only data that is too old",
}
REVERTED_EXPORT_MESSAGE = "its export equals a superseded version"


def confirm_approvals(
    connection: Connection, checkers: CheckerPool, applied: AppliedPolicy, approvals: list[Decision], *, is_bulk: bool
) -> dict[int, str]:
    """Record a second read on each of `approvals`. Return a message for each one that is refused, by case id.

    Every read is charged, but the budget limits only approvals with `is_bulk`, so a backlog cannot block a reviewer.
    """
    approvals_by_system = defaultdict(list)
    for approval in approvals:
        if system := applied.policy.fields[approval.case.field].system:
            approvals_by_system[system].append(approval)
    refusals: dict[int, str] = {}
    refusing_reads: dict[int, SecondRead] = {}
    for system, group in approvals_by_system.items():
        rate = applied.policy.systems[system].budget
        if is_bulk and rate and count_reads(connection, system, rate.period) + len(group) > rate.count:
            message = (
                f"{format_count(len(group), 'more read')} would exceed systems.{system}.budget. "
                "Approve fewer cases, or retry later."
            )
            refusals |= {approval.case.case_id: message for approval in group}
            continue
        verdicts = _evaluate_approvals(connection, checkers, applied, system, group)
        for approval, verdict in zip(group, verdicts, strict=True):
            if reason := _apply_verdict(approval, system, verdict):
                refusals[approval.case.case_id] = f"Case {approval.case.case_id} stays open: {reason}"
                refusing_reads[approval.case.case_id] = _build_read_row(system, verdict)
    if refusing_reads:
        record_case_reads(connection, refusing_reads)
    return refusals


def _evaluate_approvals(
    connection: Connection, checkers: CheckerPool, applied: AppliedPolicy, system: str, approvals: list[Decision]
) -> Iterator[Any]:
    chunk_size, outage = checkers.get_checker(applied, system).chunk_size, None
    for start in range(0, len(approvals), chunk_size):
        rows = [
            (approval.case.subject, approval.case.field, approval.case.scope, approval.raw_value, approval.value)
            for approval in approvals[start : start + chunk_size]
        ]
        claims, keys = assign_key_ids(pd.DataFrame(rows, columns=[*KEY_COLUMNS, "value", "asserted"], dtype="str"))
        budget = ReadBudget(connection, system, "review", applied.policy.systems[system].budget, may_exceed=True)
        # A system that is down is not tried again for every chunk.
        answer = checkers.read_keys(connection, applied, system, keys.head(0 if outage else chunk_size), budget)
        reads, outage = answer.reads, outage or answer.outages.get(None)
        if get_version_status(connection, applied.policy, system, answer) == VersionStatus.REVERTED:
            reads, outage = reads.head(0), REVERTED_EXPORT_MESSAGE
        unread = pd.Series(outage or "the key was not read", keys.index.difference(reads.index))
        reads = pd.concat([reads, build_outage_reads(unread, answer.fetched_at)])

        claims = join_reads(applied.policy, claims, reads, answer.members, answer.fetched_at.year)
        loaded = load_keys(connection, applied.policy, system, claims)
        # Earlier rulings on close values are ignored, since a reviewer may override them.
        evaluator = replace(loaded.evaluator, rulings=loaded.evaluator.rulings.head(0))
        compared = evaluator.compare_claims(loaded.claims, loaded.evaluator.assess_keys(loaded.keys))
        evaluated = evaluator.evaluate_claims(compared, loaded.key_state.get_tombstones())
        yield from evaluated[
            ["reason_code", "observed_text", "read_time", "outage", "stale", "error", "is_fact"]
        ].itertuples()


def _build_read_row(system: str, verdict: Any) -> SecondRead:
    error = TYPE_ERROR_MESSAGE if verdict.reason_code == Reason.NEEDS_REVIEW_CHECKER_ERROR else None
    return SecondRead(
        system=system,
        reason_code=verdict.reason_code,
        value=None if pd.isna(verdict.observed_text) else verdict.observed_text,
        read_time=None if pd.isna(verdict.read_time) else verdict.read_time.isoformat(),
        error=error if pd.isna(verdict.error) else verdict.error,
    )


def _apply_verdict(approval: Decision, system: str, verdict: Any) -> str | None:
    """Record the read on `approval`. Return why it refuses the approval, if it does."""
    if verdict.reason_code == Reason.DROP_CONTRADICTED:
        return f"{system} now holds “{verdict.observed_text}”, as of {verdict.read_time:%Y-%m-%d %H:%M:%S}Z."
    if verdict.reason_code not in INCONCLUSIVE_READS:
        approval.observed_value, approval.read_time = verdict.observed_text, verdict.read_time.to_pydatetime()
        return None
    approval.unconfirmed = f"{system} {'cannot be read' if verdict.outage else INCONCLUSIVE_READS[verdict.reason_code]}"
    approval.is_due = bool(verdict.outage or verdict.stale)
    # If this verdict opened the case, the reviewer approves with knowledge of it.
    was_shown = verdict.reason_code == approval.case.reason_code and not approval.is_due
    if approval.case.high_impact and not verdict.is_fact and not was_shown:
        cause = f" ({verdict.error})" if verdict.outage else ""
        return f"a new value of a high-impact field needs a fresh read, and {approval.unconfirmed}{cause}."
    return None
