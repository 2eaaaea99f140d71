"""The descriptions that the review page, `review show` and `explain` share."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from secondsource.formatting import format_count, format_duration_in_words
from secondsource.reports.cases import Case
from secondsource.reports.source_graph import SourceGraph
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.reasons import Reason
from secondsource.store.records import Record
from secondsource.store.repositories.case_evidence import HeldChange, ReadRow

SYSTEM_CASE_DESCRIPTIONS: dict[str, str] = {
    CaseKind.OUTAGE: "The system cannot be read.",
    CaseKind.REVERTED_EXPORT: "The export has a new modification time, but the content of a superseded version.",
}
# These codes open a case only in situations that are narrower than their general meaning.
KEY_CASE_DESCRIPTIONS: dict[str, str] = {
    Reason.NEEDS_REVIEW_CHECKER_ERROR: "The system's answer for this key is unusable.",
    Reason.DROP_NO_READ: "The system no longer has a value for this fact.",
    Reason.DROP_SCOPE_MISMATCH: "The system now has this fact's subject only in another scope.",
    Reason.DROP_CONFLICTS_VERIFIED: "New claims conflict with the current fact.",
    Reason.DROP_TOMBSTONED: "A value that was demoted, rejected or retracted has new support.",
}
SYSTEM_RULING_DESCRIPTIONS: dict[tuple[str, str], str] = {
    (CaseKind.HOLD, "approved"): "approved the demotions in",
    (CaseKind.HOLD, "rejected"): "kept the facts in",
    (CaseKind.REVERTED_EXPORT, "approved"): "approved the export in",
    (CaseKind.REVERTED_EXPORT, "rejected"): "rejected the export in",
}
DISPUTE_DESCRIPTION = "Independent sources say that the fact no longer holds."
READING_QUESTION = "An extractor read this in the subject's message. Does the quote say it of the subject, now?"
RETRACTION_DESCRIPTIONS: dict[str, str] = {
    Reason.NEEDS_REVIEW_CONFLICT: DISPUTE_DESCRIPTION,
    Reason.DROP_CONTRADICTED: "The system of record still had the value.",
    Reason.DROP_RETRACTED: "The value is not served.",
}
# A code's general meaning is in the present tense, but the system may have changed since the read.
PAST_READ_DESCRIPTIONS: dict[str, str] = {
    Reason.PROMOTE_INDEPENDENT_MATCH: "It matched the system of record.",
    Reason.PROMOTE_SCOPED_MATCH: "It matched the system of record, in the same scope.",
    Reason.DROP_NO_READ: "The system had no value.",
}
MISSING_VALUE_DESCRIPTIONS: dict[str, str] = {
    Reason.DROP_SCOPE_MISMATCH: "the subject only in another scope",
    Reason.NEEDS_REVIEW_CHECKER_ERROR: "no usable answer",
}


def describe_case_reason(reason_code: str, kind: str) -> str:
    """Return why a case of this `kind` and `reason_code` was opened."""
    return SYSTEM_CASE_DESCRIPTIONS.get(kind) or KEY_CASE_DESCRIPTIONS.get(reason_code, Reason(reason_code).meaning)


def describe_case(case: Case) -> str:
    """Return why `case` was opened, given its evidence."""
    if case.is_reading:
        is_spot_check = case.reason_code == Reason.NEEDS_REVIEW_SPOT_CHECK
        return f"{READING_QUESTION} {'It was picked at random.' if is_spot_check else 'The extractor is unproven.'}"
    if case.is_disputed and len(case.values) == 1:
        return DISPUTE_DESCRIPTION
    return describe_case_reason(case.reason_code, case.kind)


def describe_closure(case: Case) -> str:
    """Return what closed `case`, which has no resolution."""
    if case.fact and case.fact["basis"] == Reason.PROMOTE_TRACK_RECORD and case.fact["value"] in case.values:
        return "Track records closed it"
    return "It closed without a ruling"


def describe_ruling(kind: str, outcome: str) -> str:
    """Return what a reviewer did to a case of this `kind`, as a verb phrase whose object is the case."""
    return SYSTEM_RULING_DESCRIPTIONS.get((kind, outcome), outcome)


def describe_held_fields(case: Case) -> str:
    """Return which fields the hold `case` stops, and until when. It must stop at least one."""
    ending = "the data passes a control sample" + ("" if case.closed_at else ", or the demotions are approved")
    return f"Held fields: {', '.join(case.held_fields)}. All their drafts and re-verifications wait until {ending}."


def describe_reason(reason_code: str) -> str:
    """Return the meaning of `reason_code`, for a decision that was made in the past."""
    return PAST_READ_DESCRIPTIONS.get(reason_code) or Reason(reason_code).meaning


def describe_answer(value: str | None, reason_code: str, error: str | None = None) -> str:
    """Return what a system had, given its `value`, the verdict `reason_code`, and the read's `error`."""
    if value is not None:
        return f"the invalid value “{value}” ({error})" if error else f"“{value}”"
    if error:
        return f"an invalid value or no usable answer ({error})"
    return MISSING_VALUE_DESCRIPTIONS.get(reason_code, "no value")


def describe_read(read: ReadRow) -> str:
    """Return what the system of `read` had."""
    return describe_answer(read["value"], read["reason_code"], read["error"])


def describe_held_read(change: HeldChange) -> str:
    """Return the value that was read for `change`, or in parentheses why there is none."""
    value = change["observed_value"]
    return f"({describe_answer(None, change['reason_code'])})" if value is None else value


def describe_hold_size(case: Case) -> str:
    """Return how many facts the hold `case` has, or had when it was resolved."""
    if (resolution := case.resolution) is None:
        return f"{format_count(case.size, 'fact')}, the most common changes first"
    held_count = resolution["held_count"] or 0
    summary = f"{format_count(held_count, 'fact')} {'was' if held_count == 1 else 'were'} held"
    if resolution["outcome"] == "approved":
        return f"{summary}. The approval applied these changes, the most common first"
    released_count = held_count - case.size
    return f"{summary}, and kept" + (f". Newer reads have since superseded {released_count:,}" * (released_count > 0))


def describe_decision(row: Record) -> str:
    """Return the meaning of the ledger `row`, with its read."""
    detail: Mapping[str, Any] = row["detail"] or {}
    sentences = [_describe_verdict(row, detail)]
    if row["system"] and (row["read_time"] or detail.get("error")):
        answer = describe_answer(row["observed_value"], row["reason_code"], detail.get("error"))
        answer = answer if detail.get("error") else row["observed_value"] or answer
        age = row["read_time"] and format_duration_in_words(timedelta(seconds=row["read_age_seconds"]))
        sentences.append(f"{row['system']} had {answer}" + (f", in data {age} old." if age else "."))
    elif error := detail.get("error"):
        sentences.append(f"({error})")
    if cause := detail.get("unconfirmed"):
        sentences.append(f"It is unconfirmed: {cause}.")
    return " ".join(filter(None, sentences))


def is_about_retraction(row: Record) -> bool:
    """Return whether the ledger `row` is the verdict on a draft which says that its value no longer holds."""
    return row["kind"] in ("evaluation", "recheck") and bool((row["detail"] or {}).get("retraction"))


def describe_independence(graph: SourceGraph) -> str | None:
    """Return why two sources of `graph` are independent, if two are."""
    if not graph.independent_roots:
        return None
    first, second = (
        name if name == root else f"{name} (from {root})" for name, root in graph.independent_roots.items()
    )
    return f"{first} and {second} are independent: each has a root, and they share no ancestor."


def _describe_verdict(row: Record, detail: Mapping[str, Any]) -> str:
    if row["kind"] == "reopening":
        if "lifts" in detail:
            return "The ruling was undone, and the case is open again."
        return "The fact returned." if row["decision"] == "promote" else "The value's tombstone returned."
    if row["actor"] == "rule.transfer.v1":
        if "original" in detail:
            return f"A merge or a split brought it here. {describe_reason(row['reason_code'])}"
        return "After a merge or a split, it is evaluated again under the subject that its name belongs to."
    if row["kind"] == "replay":
        if "lifts" in detail:
            return "The tombstone was lifted, since the source of its retraction was revoked."
        effect = "is the fact" if row["decision"] == "promote" else "is retracted"
        return f"Without the statements of a revoked source, the value {effect}."
    if is_about_retraction(row) and row["reason_code"] in RETRACTION_DESCRIPTIONS:
        return RETRACTION_DESCRIPTIONS[row["reason_code"]]
    return describe_reason(row["reason_code"]) if row["reason_code"] else ""
