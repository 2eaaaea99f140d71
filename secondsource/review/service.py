"""Resolves cases and corrects facts, for the review page and the commands."""

import logging
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from secondsource.errors import Refused, UsageError
from secondsource.formatting import format_count
from secondsource.policy import Policy
from secondsource.review.corrections import Correction, find_fact_value
from secondsource.review.decisions import Approval, CanonicalValue, Decision, validate_note, validate_reviewer_name
from secondsource.review.holds import apply_approved_hold
from secondsource.review.refusals import describe_errors
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.records import Key
from secondsource.store.connection import Connection
from secondsource.store.repositories import names, retractions, review
from secondsource.store.repositories.case_evidence import record_case_reads
from secondsource.store.repositories.policy import AppliedPolicy, get_current_policy
from secondsource.store.repositories.review import CaseToResolve, CaseVersion
from secondsource.values import InvalidValueError

if TYPE_CHECKING:
    from secondsource.checkers.pool import CheckerPool

logger = logging.getLogger(__name__)


class ResolutionResult(NamedTuple):
    """The `decisions` that were applied, and the message for each case that was left unchanged, by case id."""

    decisions: list[Decision]
    refusals: dict[int, str]


def record_case_view(connection: Connection, case_id: int, version: CaseVersion, reviewer: str | None) -> None:
    """Record that `reviewer` was shown `version` of the case `case_id`, which starts their review time.

    If `reviewer` is None, the view counts for every reviewer who has none of their own.
    """
    review.record_case_view(
        connection, case_id, version, None if reviewer is None else validate_reviewer_name(reviewer)
    )


class ReviewService:
    """Resolves cases, with the checkers of the home at `home_directory`. Keep one instance for each process.

    Each method takes a `connection` of the reviewer role that is not in a transaction.
    """

    def __init__(self, home_directory: Path) -> None:
        self._home_directory, self._lock = home_directory, threading.Lock()
        self._checkers: CheckerPool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._checkers:
            self._checkers.close()

    def resolve_case(
        self,
        connection: Connection,
        case_id: int,
        reviewer: str,
        *,
        approve: bool,
        value: str | None = None,
        retract: bool = False,
        note: str = "",
        version: CaseVersion | None = None,
        is_correction: bool = False,
    ) -> Decision:
        """Approve `value` (by default the only candidate) for the case `case_id`, or reject it. Raise Refused if not.

        With `retract`, a rejection also retracts the key's fact. The case must still have `version`, which defaults to
        that of the last view of `reviewer`. With `is_correction`, `value` is the reviewer's own, and not merely an
        extractor's reading that they confirm.
        """
        if approve and retract:
            raise UsageError("Only a rejection can retract the current fact. An approval replaces it.")
        decisions, refusals = self._resolve_cases(
            connection,
            {case_id: value},
            reviewer,
            note,
            approve=approve,
            retract=retract,
            is_bulk=False,
            version=version,
            is_correction=is_correction,
        )
        if refusals:
            raise Refused(refusals[case_id])
        return decisions[0]

    def approve_cases(
        self, connection: Connection, values: Mapping[int, str | None], reviewer: str, note: str = ""
    ) -> ResolutionResult:
        """Approve `values`, by case id, in one transaction. A refused case does not affect the others."""
        return self._resolve_cases(connection, values, reviewer, note, approve=True, is_bulk=True, version=None)

    def correct_fact(
        self,
        connection: Connection,
        subject: str,
        field: str,
        value: str,
        reviewer: str,
        *,
        scope: str = "",
        note: str = "",
    ) -> Correction:
        """Make `value` a fact for `field` of `subject` in `scope`, as `reviewer`. Raise Refused if it cannot be one.

        If the key has an open case, this approves `value` for that case.
        """
        reviewer, stored_note = validate_reviewer_name(reviewer), validate_note(note)
        key = Key(names.resolve_subject(connection, subject, scope), field, names.normalize_scope(connection, scope))
        applied = get_current_policy(connection)
        if field not in applied.policy.fields:
            raise Refused(f"Nothing was corrected: the policy has no field {field!r}.")
        try:
            approval = _build_approval(connection, applied.policy, key, value)
        except InvalidValueError as error:
            raise Refused(f"Nothing was corrected, as {field} cannot take that value: {error}") from None
        if open_case := review.find_open_case(connection, key, approval.value):
            # A correction does not depend on an earlier view of the case, so it passes the current version.
            case_id, version = open_case
            value = CanonicalValue(approval.value)
            decision = self.resolve_case(
                connection, case_id, reviewer, approve=True, value=value, note=note, version=version, is_correction=True
            )
            return Correction(key.subject, field, key.scope, approval.value, decision.unconfirmed, case_id)
        # The store validates again under its locks. Validating now keeps an erased name from reaching a system.
        if message := review.get_correction_error(connection, key, approval.value):
            raise Refused(f"Nothing was corrected: {message}.")
        self._confirm_approvals(connection, applied, [approval], is_bulk=False)
        if approval.refusal:
            raise Refused(f"Nothing was corrected: {approval.refusal}")
        if message := review.correct_fact(
            connection, key, approval.to_record(), reviewer, stored_note, applied.version
        ):
            raise Refused(f"Nothing was corrected: {message}.")
        return Correction(key.subject, field, key.scope, approval.value, approval.unconfirmed)

    def _resolve_cases(
        self,
        connection: Connection,
        values: Mapping[int, str | None],
        reviewer: str,
        raw_note: str,
        *,
        approve: bool,
        is_bulk: bool,
        version: CaseVersion | None,
        retract: bool = False,
        is_correction: bool = False,
    ) -> ResolutionResult:
        reviewer, note = validate_reviewer_name(reviewer), validate_note(raw_note)
        applied = get_current_policy(connection)
        # The store validates again under its locks. Validating now avoids second reads for cases that it would refuse.
        cases = review.list_cases_to_resolve(connection, values, reviewer, version, is_bulk=is_bulk)
        error_codes = {case.case_id: case.error_code for case in cases if case.error_code}
        decisions = {
            case.case_id: Decision(case, approve, retract, is_correction=is_correction)
            for case in cases
            if not case.error_code
        }
        refusals: dict[int, str] = {}
        if approve:
            for case_id, decision in decisions.items():
                try:
                    decision.approval = _build_case_approval(connection, applied.policy, decision.case, values[case_id])
                except (Refused, UsageError) as error:
                    if not is_bulk:
                        raise
                    refusals[case_id] = str(error)
            approvals = {case_id: decision.approval for case_id, decision in decisions.items() if decision.approval}
            self._confirm_approvals(connection, applied, list(approvals.values()), is_bulk=is_bulk)
            refusals |= _record_refused_approvals(connection, approvals)
        if records := [decision.to_record() for case_id, decision in decisions.items() if case_id not in refusals]:
            with connection.transaction():
                error_codes |= review.resolve_cases(
                    connection, records, reviewer, note, applied.version, is_bulk=is_bulk
                )
                for case_id, decision in decisions.items():
                    if approve and decision.case.kind == CaseKind.HOLD and case_id not in error_codes:
                        apply_approved_hold(connection, applied.policy, case_id)
        refusals |= describe_errors(connection, error_codes)
        resolved = [decision for case_id, decision in decisions.items() if case_id not in refusals]
        logger.info("Resolved %s, and refused %d", format_count(len(resolved), "case"), len(refusals))
        return ResolutionResult(resolved, refusals)

    def _confirm_approvals(
        self, connection: Connection, applied: AppliedPolicy, approvals: list[Approval], *, is_bulk: bool
    ) -> None:
        if not any(applied.policy.fields[approval.key.field].system for approval in approvals):
            return
        # These import pandas, which only the approval of a checked value needs.
        from secondsource.checkers.pool import CheckerPool
        from secondsource.review.confirmation import confirm_approvals

        with self._lock:
            checkers = self._checkers = self._checkers or CheckerPool(self._home_directory)
        confirm_approvals(connection, checkers, applied, approvals, is_bulk=is_bulk)


def _record_refused_approvals(connection: Connection, approvals: Mapping[int, Approval]) -> dict[int, str]:
    """Store the reads that refused any of `approvals` as their cases' evidence. Return the messages, by case id."""
    if reads := {case_id: approval.refusing_read for case_id, approval in approvals.items() if approval.refusing_read}:
        record_case_reads(connection, reads)
    return {
        case_id: f"Case {case_id} stays open: {approval.refusal}"
        for case_id, approval in approvals.items()
        if approval.refusal
    }


def _build_case_approval(
    connection: Connection, policy: Policy, case: CaseToResolve, value: str | None
) -> Approval | None:
    label = f"Case {case.case_id}"
    if case.kind != CaseKind.KEY:
        if value is not None:
            raise UsageError(f"{label} is about a system, so it takes no value.")
        return None
    if value is None:
        if len(case.candidates) != 1:
            raise UsageError(f"{label} has {len(case.candidates):,} candidates. Specify the value to approve.")
        value = case.candidates[0]
    if case.field not in policy.fields:
        raise Refused(f"{label} is on the field {case.field}, which the policy no longer has.")
    try:
        return _build_approval(connection, policy, Key(case.subject, case.field, case.scope), value, case)
    except InvalidValueError as error:
        raise Refused(f"{label} stays open, as {case.field} cannot take that value: {error}") from None


def _build_approval(
    connection: Connection, policy: Policy, key: Key, value: str, case: CaseToResolve | None = None
) -> Approval:
    field = policy.fields[key.field]
    value_type, candidates = field.value_type, case.candidates if case else []
    # A candidate is identified by its canonical form, whatever the field's `decimal_mark`.
    if isinstance(value, CanonicalValue) or value in candidates:
        value = value_type.format_as_input(str(value))
    if (canonical_value := value_type.canonicalize(value)) not in candidates:
        value_type.canonicalize_claim(value)
    if field.cardinality == "many" and field.route == "corroborate":
        # Another spelling of a member refreshes that member.
        members = retractions.list_fact_values(connection, key.subject, key.field, key.scope)
        canonical_value = (
            find_fact_value(field, members, value_type.format_as_input(canonical_value)) or canonical_value
        )
    return Approval(key, value, canonical_value, case.reason_code if case else None)
