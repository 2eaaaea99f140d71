"""The second read: confirms an approved value against its system, by the pipeline's rules."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from secondsource.checkers.budget import ReadBudget
from secondsource.checkers.export_tracking import get_version_status
from secondsource.checkers.pool import CheckerPool, build_outage_read
from secondsource.formatting import format_count
from secondsource.review.decisions import Approval
from secondsource.rules.check import get_check_reason, get_remaining_fact
from secondsource.rules.check_keys import assess_members
from secondsource.rules.check_outcomes import Attempt
from secondsource.rules.export_versions import VersionStatus
from secondsource.rules.incidents import IncidentKind
from secondsource.rules.reads import Evidence, build_context
from secondsource.rules.reasons import Reason
from secondsource.rules.records import EMPTY_STATE, Claim
from secondsource.store.connection import Connection
from secondsource.store.repositories.budgets import count_reads
from secondsource.store.repositories.case_evidence import SecondRead
from secondsource.store.repositories.check_state import get_check_states
from secondsource.store.repositories.export_versions import ExportVersions
from secondsource.store.repositories.incidents import list_incidents
from secondsource.store.repositories.key_states import KeyLookup
from secondsource.store.repositories.policy import AppliedPolicy

# The verdicts that come before the comparison: the read neither confirms nor contradicts.
INCONCLUSIVE_READS = {
    Reason.NEEDS_REVIEW_CHECKER_ERROR: "gave no usable answer",
    Reason.DROP_SCOPE_MISMATCH: "has the subject only in another scope",
    Reason.DROP_NO_READ: "has no value",
    Reason.DROP_STALE: "has only data that is too old",
}
REVERTED_EXPORT_MESSAGE = "its export equals a superseded version"
HELD_DATA_MESSAGE = "its data for the field is held"


def confirm_approvals(
    connection: Connection, checkers: CheckerPool, applied: AppliedPolicy, approvals: list[Approval], *, is_bulk: bool
) -> None:
    """Record a second read, and any refusal, on each of `approvals`.

    Every read is charged, but the budget limits only approvals with `is_bulk`, so a backlog cannot block a reviewer.
    """
    approvals_by_system = defaultdict(list)
    for approval in approvals:
        if system := applied.policy.fields[approval.key.field].system:
            approvals_by_system[system].append(approval)
    for system, group in approvals_by_system.items():
        rate = applied.policy.systems[system].budget
        if is_bulk and rate and count_reads(connection, system, rate.period) + len(group) > rate.count:
            for approval in group:
                approval.refusal = (
                    f"{format_count(len(group), 'more read')} would exceed systems.{system}.budget. "
                    "Approve fewer cases, or retry later."
                )
            continue
        verdicts = _evaluate_approvals(connection, checkers, applied, system, group)
        for approval, (evidence, reason) in zip(group, verdicts, strict=True):
            is_high_impact = applied.policy.fields[approval.key.field].high_impact
            approval.refusal = _apply_verdict(approval, system, evidence, reason, is_high_impact=is_high_impact)
            if approval.refusal:
                read_time = evidence.read.read_time
                approval.refusing_read = SecondRead(
                    system=system,
                    reason_code=reason,
                    value=evidence.observed_text,
                    read_time=read_time.isoformat() if read_time else None,
                    error=evidence.error,
                )


def _evaluate_approvals(
    connection: Connection, checkers: CheckerPool, applied: AppliedPolicy, system: str, approvals: list[Approval]
) -> Iterator[tuple[Evidence, Reason]]:
    policy, chunk_size, outage = applied.policy, checkers.get_checker(applied, system).chunk_size, None
    held_fields = {hold.field for hold in list_incidents(connection, system, IncidentKind.HOLD)}
    for start in range(0, len(approvals), chunk_size):
        chunk = approvals[start : start + chunk_size]
        keys = [approval.key for approval in chunk]
        # A system that is down is not tried again for every chunk.
        readable_keys = [key for key in dict.fromkeys(keys) if not outage and key.field not in held_fields]
        budget = ReadBudget(connection, system, "review", policy.systems[system].budget, may_exceed=True)
        answer = checkers.read_keys(connection, applied, system, readable_keys, budget)
        reads, outage = answer.reads, outage or answer.outages.get(None)
        if get_version_status(connection, policy, system, answer) == VersionStatus.REVERTED:
            reads, outage = {}, REVERTED_EXPORT_MESSAGE

        states, now = get_check_states(KeyLookup(connection, set(keys))), answer.fetch.fetched_at
        version = ExportVersions(connection, policy, system).get_current()
        contexts = {
            field: build_context(policy, field, answer.fetch, now, version) for field in {key.field for key in keys}
        }
        for key, approval in zip(keys, chunk, strict=True):
            message = HELD_DATA_MESSAGE if key.field in held_fields else outage or "the key was not read"
            read, context = reads.get(key) or build_outage_read(message), contexts[key.field]
            state = states.get(key, EMPTY_STATE)
            # Resolving a case stores a new ruling on close values, which overrides the earlier ones.
            state = replace(state, rulings=()) if approval.case_reason else state
            claim = Claim(key, approval.raw_value, "", now)
            assessed = assess_members(context, key, state, read, [Attempt(claim)])
            evidence = next(evidence for evidence, attempts in assessed.values() if attempts)
            yield evidence, get_check_reason(context, evidence, claim)


def _apply_verdict(
    approval: Approval, system: str, evidence: Evidence, reason: Reason, *, is_high_impact: bool
) -> str | None:
    """Record the read of `evidence` on `approval`. Return why the verdict `reason` refuses the approval, if it does."""
    read = evidence.read
    if reason == Reason.DROP_CONTRADICTED:
        return f"{system} now holds “{evidence.observed_text}”, as of {read.read_time:%Y-%m-%d %H:%M:%S}Z."
    if reason not in INCONCLUSIVE_READS:
        approval.observed_value, approval.read_time = evidence.observed_text, read.read_time
        approval.lookup_id = read.lookup_id
        return None
    approval.unconfirmed = f"{system} {'cannot be read' if read.is_outage else INCONCLUSIVE_READS[reason]}"
    approval.is_due = read.is_outage or evidence.is_stale
    # If this verdict opened the case, the reviewer approves with knowledge of it.
    was_shown = reason == approval.case_reason and not approval.is_due
    if is_high_impact and approval.value != get_remaining_fact(evidence) and not was_shown:
        cause = f" ({read.error})" if read.is_outage else ""
        return f"a new value of a high-impact field needs a fresh read, and {approval.unconfirmed}{cause}."
    return None
