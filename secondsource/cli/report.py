"""The `report` command."""

import sys
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from secondsource.cli import output
from secondsource.cli.arguments import ScopeOption
from secondsource.cli.shared_options import get_initialized_home
from secondsource.errors import UsageError
from secondsource.reports import sections
from secondsource.reports.metrics import Metrics, read_metrics_snapshot


def show_report(
    days: Annotated[
        int | None,
        typer.Option(min=1, max=3660, metavar="N", help="The number of days to cover. Default: the checks' window."),
    ] = None,
    scope: ScopeOption = None,
    html: Annotated[bool, typer.Option("--html", help="Render one self-contained page, with charts.")] = False,
    file: Annotated[
        Path | None, typer.Argument(dir_okay=False, help="With --html, the output file. Default: standard output.")
    ] = None,
) -> None:
    """Show the funnel, refusals, reason codes, read and fact ages, review burden, draft growth and capacity."""
    if file and not html:
        raise UsageError("A file needs --html: secondsource report --html report.html")
    if html and not file and (output.is_json_mode() or sys.stdout.isatty()):
        raise UsageError("Name a file for the page: secondsource report --html report.html")
    period = timedelta(days=days) if days else None
    with (
        get_initialized_home().connect("auditor") as connection,
        read_metrics_snapshot(connection, period, scope) as metrics,
    ):
        if file:
            file.write_text(sections.render_html_report(metrics), "utf-8")
            output.print_result({"html": str(file)}, f"Wrote {file}.")
        elif html:
            sys.stdout.buffer.write(sections.render_html_report(metrics).encode())
        elif output.is_json_mode():
            output.print_json(metrics.to_json())
        else:
            _print_sections(metrics)


def _print_sections(metrics: Metrics) -> None:
    output.print_line(f"From {metrics.since:%Y-%m-%d %H:%M} to {metrics.now:%Y-%m-%d %H:%M} UTC", "dim")
    if metrics.scope_note:
        output.print_line(metrics.scope_note, "dim")
    for build_section in sections.SECTION_BUILDERS:
        section = build_section(metrics)
        output.print_line()
        output.print_line(section.title, "bold")
        output.print_line(section.note, "dim")
        rows = [{heading.replace(" ", "_"): value for heading, value in row.items()} for row in section.rows]
        output.print_rows(rows, list(rows[0]) if rows else [], empty_message="Nothing yet.", limit=None)
