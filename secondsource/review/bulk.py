"""Approves the cases that a file lists."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from secondsource.files import read_rows
from secondsource.review.decisions import MAX_CASE_ID
from secondsource.review.service import ReviewService
from secondsource.store.connection import Connection


@dataclass(frozen=True)
class BulkApprovalResult:
    """How many cases were `resolved`, how many of those are `unconfirmed`, and the `refusals` by line number."""

    resolved: int
    unconfirmed: int
    refusals: dict[int, str]


def approve_cases_from_file(
    service: ReviewService,
    connection: Connection,
    path: Path | str,
    reviewer: str,
    note: str = "",
    encoding: str | None = None,
) -> BulkApprovalResult:
    """Approve the `case_id` and `value` of each row of the file at `path`, as `reviewer`.

    An empty value selects the only candidate. If the file cannot be read to its end, nothing is approved.
    """
    line_errors: dict[int, str] = {}
    case_errors: dict[int, str] = {}
    lines_by_case: dict[int, list[int]] = defaultdict(list)
    values: dict[int, str | None] = {}
    for table in read_rows(path, ["case_id", "value"], encoding=encoding):
        for row in table.select(["line", "problem", "case_id", "value"]).to_pylist():
            if row["problem"] or (case_id := _parse_case_id(row["case_id"].strip())) is None:
                line_errors[row["line"]] = row["problem"] or "The case_id is not the number of a case."
                continue
            lines_by_case[case_id].append(row["line"])
            value = row["value"] if row["value"].strip() else None
            if values.setdefault(case_id, value) != value:
                case_errors[case_id] = f"The file gives case {case_id} more than one value."
    unique_values = {case_id: value for case_id, value in values.items() if case_id not in case_errors}
    decisions, refusals = service.approve_cases(connection, unique_values, reviewer, note)
    for case_id, message in (case_errors | refusals).items():
        line_errors |= dict.fromkeys(lines_by_case[case_id], message)
    unconfirmed_count = sum(decision.unconfirmed is not None for decision in decisions)
    return BulkApprovalResult(len(decisions), unconfirmed_count, dict(sorted(line_errors.items())))


def _parse_case_id(text: str) -> int | None:
    is_valid = text.isdecimal() and len(text) <= len(str(MAX_CASE_ID)) and int(text) <= MAX_CASE_ID
    return int(text) if is_valid else None
