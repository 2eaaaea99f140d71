"""The `doctor` command."""

from dataclasses import asdict
from typing import Annotated, Any

import typer

from secondsource.cli import output
from secondsource.cli.shared_options import get_home
from secondsource.formatting import format_short_duration
from secondsource.monitoring.doctor import Diagnosis, diagnose_systems
from secondsource.values.durations import format_duration


def check_systems(
    systems: Annotated[list[str] | None, typer.Argument(metavar="SYSTEM", help="Default: every system.")] = None,
    subject: Annotated[
        str | None, typer.Option(help="A real subject, such as user:42, whose fields are read as a test.")
    ] = None,
    scope: Annotated[str, typer.Option(help="That subject's scope.")] = "",
) -> None:
    """Test each system of record: whether it responds, how old its data is, and whether its login can write.

    Exits 1 if a system fails a test.
    """
    diagnoses = diagnose_systems(get_home(), systems or (), subject=subject, scope=scope)
    if output.is_json_mode():
        output.print_json_lines(map(_build_json_row, diagnoses))
    else:
        columns = ["system", "kind", "status", "data_age", "max_read_age"]
        output.print_rows(map(_build_table_row, diagnoses), columns, empty_message="The policy declares no system.")
        if any(diagnosis.problems or diagnosis.notes for diagnosis in diagnoses):
            output.print_line()
        for diagnosis in diagnoses:
            for error in diagnosis.problems:
                output.print_line(f"{diagnosis.system}: {error}", "red")
            for note in diagnosis.notes:
                output.print_line(f"{diagnosis.system} (note): {note}", "dim")
    if any(diagnosis.problems for diagnosis in diagnoses):
        raise typer.Exit(1)


def _build_json_row(diagnosis: Diagnosis) -> dict[str, Any]:
    row = asdict(diagnosis)
    seconds = {f"{name}_seconds": row.pop(name) for name in ("age", "max_read_age")}
    return row | seconds | {"passed": not diagnosis.problems}


def _build_table_row(diagnosis: Diagnosis) -> dict[str, str]:
    return {
        "system": diagnosis.system,
        "kind": diagnosis.kind,
        "status": "outage" if not diagnosis.answers else "has problems" if diagnosis.problems else "ok",
        "data_age": "unknown" if diagnosis.age is None else format_short_duration(diagnosis.age.total_seconds()),
        "max_read_age": format_duration(diagnosis.max_read_age),
    }
