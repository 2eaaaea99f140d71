"""Counts the findings of each field, and writes them to a file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from secondsource.assessment.verdicts import Finding
from secondsource.files.writing import CsvWriter, create_csv
from secondsource.policy import Policy
from secondsource.rules.trust.bounds import compute_lower_bound, compute_upper_bound

DETAIL_COLUMNS = ("line", "subject", "scope", "field", "value", "verdict", "system_value", "read_time", "cause", "text")


@dataclass(frozen=True)
class FieldSummary:
    """The verdicts on `field`. `false_share` and its interval leave out the unknown, and are None if all are."""

    field: str
    confirmed: int
    contradicted: int
    unknown: int
    false_share: float | None
    false_share_interval: tuple[float, float] | None
    unknown_causes: dict[str, int]


def summarize_fields(findings: Iterable[Finding], policy: Policy) -> list[FieldSummary]:
    """Return a summary of `findings` for each checked field of `policy`."""
    findings_by_field: dict[str, list[Finding]] = {name: [] for name, field in policy.fields.items() if field.system}
    for finding in findings:
        if finding.verdict != "skipped":
            findings_by_field[finding.memory.field].append(finding)
    return [summarize_findings(name, field_findings) for name, field_findings in findings_by_field.items()]


def summarize_findings(name: str, findings: list[Finding]) -> FieldSummary:
    """Return the summary of `findings`, with `name` as its field."""
    counts = Counter(finding.verdict for finding in findings)
    false_count, known_count = counts["contradicted"], counts["contradicted"] + counts["confirmed"]
    share = interval = None
    if known_count:
        arguments = false_count, known_count
        share = false_count / known_count
        interval = float(compute_lower_bound(*arguments)), float(compute_upper_bound(*arguments))
    causes = count_causes(findings, "unknown")
    return FieldSummary(name, counts["confirmed"], false_count, counts["unknown"], share, interval, causes)


def count_causes(findings: Iterable[Finding], verdict: str) -> dict[str, int]:
    """Return the number of `findings` with `verdict` for each cause, the most frequent first."""
    return dict(Counter(finding.cause for finding in findings if finding.verdict == verdict).most_common())


def write_details(findings: Iterable[Finding], path: Path) -> None:
    """Write `findings` to `path`, as CSV in which a spreadsheet evaluates nothing."""
    with create_csv(path) as file:
        rows = (finding._asdict() | finding.memory._asdict() for finding in findings)
        CsvWriter(file, DETAIL_COLUMNS).write(map(row.get, DETAIL_COLUMNS) for row in rows)
