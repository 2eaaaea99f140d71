"""A reviewer's decisions, and validation of the reviewer's input."""

from dataclasses import dataclass
from datetime import datetime

from secondsource.errors import UsageError
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.records import Key
from secondsource.store.repositories.case_evidence import SecondRead
from secondsource.store.repositories.review import ApprovalRecord, CaseToResolve, DecisionRecord

MAX_NAME_LENGTH = 200
MAX_NOTE_LENGTH = 4096
MAX_CASE_ID = 2**63 - 1


class CanonicalValue(str):
    """A value that was selected from the evidence. Unlike typed input, it ignores the field's `decimal_mark`."""


@dataclass
class Approval:
    """A value that a reviewer approves for `key`, and the result of its second read."""

    key: Key
    # The value in the field's input format, and in canonical form.
    raw_value: str
    value: str
    # The reason code of the key's open case, if it has one.
    case_reason: str | None = None
    # The second read, if it confirmed the value.
    observed_value: str | None = None
    read_time: datetime | None = None
    lookup_id: str | None = None
    # Why the second read did not confirm the value.
    unconfirmed: str | None = None
    # The system could not give a fresh read, so the fact is due for re-verification at once.
    is_due: bool = False
    # Why the approval is refused, and the read that refused it.
    refusal: str | None = None
    refusing_read: SecondRead | None = None

    def to_record(self) -> ApprovalRecord:
        """Return the approval as the store accepts it."""
        return ApprovalRecord(
            value=self.value,
            observed_value=self.observed_value,
            read_time=self.read_time.isoformat() if self.read_time else None,
            lookup_id=self.lookup_id,
            unconfirmed=self.unconfirmed,
            is_due=self.is_due,
        )


@dataclass
class Decision:
    """The approval or rejection of `case`."""

    case: CaseToResolve
    approves: bool
    # A rejection that also retracts the key's fact.
    retracts: bool = False
    # None for a rejection, and for a case about a system.
    approval: Approval | None = None
    is_correction: bool = False

    @property
    def value(self) -> str | None:
        """The approved value, in canonical form."""
        return self.approval.value if self.approval else None

    @property
    def unconfirmed(self) -> str | None:
        """Why the second read did not confirm the approved value."""
        return self.approval.unconfirmed if self.approval else None

    def format_summary(self) -> str:
        """Return a description of the decision's effect."""
        return f"{'Approved' if self.approves else 'Rejected'} case {self.case.case_id}: {self._describe_effect()}"

    def to_record(self) -> DecisionRecord:
        """Return the decision as the store accepts it."""
        approval_record: ApprovalRecord = self.approval.to_record() if self.approval else {}
        return {
            "case_id": self.case.case_id,
            "approves": self.approves,
            "size": self.case.size,
            "mark": self.case.mark,
            "is_correction": self.is_correction,
            "retracts": self.retracts,
            **approval_record,
        }

    def _describe_effect(self) -> str:
        case = self.case
        if case.kind == CaseKind.REVERTED_EXPORT:
            return "the export is dated by its modification time." if self.approves else "the export stays unused."
        if case.kind == CaseKind.HOLD:
            return "its demotions are applied." if self.approves else "its facts are kept, and its fields stay held."
        if case.is_reading and self.value in (None, *case.candidates) and not (self.retracts or self.is_correction):
            return f"the extractor read the {case.field} of {case.subject} {'' if self.approves else 'in'}correctly."
        if not self.approves:
            suffix = ", and its fact is retracted" if self.retracts else ""
            return f"no candidate is the {case.field} of {case.subject}{suffix}."
        warning = f" The approval is unconfirmed: {self.unconfirmed}." if self.unconfirmed else ""
        return f"the {case.field} of {case.subject} is “{self.value}”.{warning}"


def validate_reviewer_name(name: str) -> str:
    """Return `name` without surrounding whitespace, or raise UsageError."""
    name = name.strip()
    if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise UsageError(f"A reviewer's name must be 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def validate_note(note: str) -> str | None:
    """Return `note` without surrounding whitespace, or None if it is blank. Raise UsageError if it is invalid."""
    if len(note) > MAX_NOTE_LENGTH or "\0" in note:
        raise UsageError(f"A note must have at most {MAX_NOTE_LENGTH:,} characters, and no NUL.")
    return note.strip() or None
