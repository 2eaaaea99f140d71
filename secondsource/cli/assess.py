"""The `assess` command."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from secondsource.assessment.service import MemoryFile, assess_memories
from secondsource.assessment.summary import (
    FieldSummary,
    count_causes,
    summarize_fields,
    summarize_findings,
    write_details,
)
from secondsource.cli import file_options, output
from secondsource.cli.shared_options import get_home
from secondsource.files.memory_exports import ExportLayout, MemoryFormat
from secondsource.policy import load_policy

MAX_CAUSES_PRINTED = 5
TABLE_COLUMNS = ("field", "confirmed", "contradicted", "unknown", "false_share", "95%_interval")


def assess_file(
    file: Annotated[str, typer.Argument(help="The exported memories. `-` is standard input.")],
    memory_format: file_options.Format = MemoryFormat.CLAIMS,
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Assess a random sample of this many memories.")
    ] = None,
    details: Annotated[Path | None, typer.Option(metavar="FILE", help="Save each memory's verdict as CSV.")] = None,
    scope: Annotated[str, typer.Option("--scope", metavar="S", help="The scope of the memories that have none.")] = "",
    subject_type: file_options.SubjectType = "user",
    namespace: file_options.Namespace = None,
    encoding: file_options.Encoding = None,
    sheet: file_options.Sheet = None,
    column: file_options.ColumnMappings = None,
    ignore_column: file_options.IgnoredColumns = None,
) -> None:
    """Say what share of an existing memory the systems of record contradict. It needs no store, and records nothing.

    Exits 0 whatever it finds. Exits 2 if the policy or the file is unreadable.
    """
    file_options.validate_paths([file], "--details", details)
    layout = ExportLayout(memory_format, subject_type, namespace)
    column_options = file_options.parse_column_options(memory_format, column, ignore_column)
    home = get_home()
    policy = load_policy(home.policy_file)
    with output.show_progress() as on_progress:
        memory_file = MemoryFile(file, layout, scope, encoding, sheet, column_options)
        findings = assess_memories(home, policy, memory_file, sample, on_progress)
    if details:
        write_details(findings, details)

    summaries = summarize_fields(findings, policy)
    if output.is_json_mode():
        output.print_json_lines(map(asdict, summaries))
    else:
        totals = [summarize_findings("(all)", findings)] if len(summaries) > 1 else []
        rows = map(_build_table_row, summaries + totals)
        output.print_rows(rows, TABLE_COLUMNS, empty_message="The policy has no field on the route check.", limit=None)
    for summary in summaries:
        for line in _format_causes(f"unknown in {summary.field}", summary.unknown_causes):
            output.print_line(line)
    for line in _format_causes("skipped", count_causes(findings, "skipped")):
        output.print_warning(line)


def _build_table_row(summary: FieldSummary) -> dict[str, Any]:
    interval = summary.false_share_interval
    return asdict(summary) | {
        "false_share": interval and f"{summary.false_share:.1%}",
        "95%_interval": interval and "{:.1%} to {:.1%}".format(*interval),
    }


def _format_causes(label: str, counts: dict[str, int]) -> list[str]:
    lines = [f"{count:,} {label}: {cause}" for cause, count in counts.items()][:MAX_CAUSES_PRINTED]
    other_count = sum(list(counts.values())[MAX_CAUSES_PRINTED:])
    return [*lines, f"{other_count:,} {label}: other causes, which --details lists"] if other_count else lines
